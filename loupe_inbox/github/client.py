"""Calls to the configured API host. A redirect is never followed, so the token goes nowhere else."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

from loupe_inbox import __version__
from loupe_inbox.core import network
from loupe_inbox.core.state import state

if TYPE_CHECKING:
    from githubkit import GitHub

T = TypeVar("T")

SECONDS = 20.0
ADVICE = "Reading pull requests needs one more library. Run `pip install 'loupe-inbox[github]'`, and restart."

_SECONDARY_LIMIT = timedelta(minutes=1)
_LONGEST_WAIT = timedelta(hours=1)


class Setback(Exception):
    """GitHub said nothing of use. `wait` is how long it asked to be left alone."""

    def __init__(self, fault: str, wait: timedelta = timedelta()) -> None:
        super().__init__(fault)
        self.fault, self.wait = fault, min(wait, _LONGEST_WAIT)


class BadToken(Setback):
    pass


@dataclass(frozen=True)
class Result:
    data: dict[str, Any]
    errors: dict[str, str]
    """By top-level field, the type of its first error."""


def is_installed() -> bool:
    return find_spec("githubkit") is not None


def query(text: str, variables: dict[str, Any]) -> Result:
    return _call(partial(_query, text, variables))


def can_push(repository: str, login: str) -> bool:
    return _call(partial(_can_push, f"/repos/{repository}/collaborators/{quote(login, safe='')}/permission"))


def _query(text: str, variables: dict[str, Any], github: "GitHub[Any]") -> Result:
    from githubkit.exception import GraphQLFailed

    try:
        return Result(github.graphql(text, variables), {})
    except GraphQLFailed as failure:
        errors = failure.response.errors or []
        if any(error.type == "INSUFFICIENT_SCOPES" for error in errors):
            raise BadToken("the token lacks a scope") from None
        if not all(error.path for error in errors) or failure.response.data is None:
            raise Setback("it could not run the query") from None
        return Result(failure.response.data, {str(each.path[0]): each.type or "" for each in errors[::-1] if each.path})


def _can_push(path: str, github: "GitHub[Any]") -> bool:
    from githubkit.exception import RequestFailed

    try:
        # The role maintain reads as write here.
        return github.request("GET", path).json().get("permission") in ("admin", "write")
    except RequestFailed as failure:
        if failure.response.status_code in (403, 404) and not _wait_asked_for(failure):
            return False
        raise


def _call(work: Callable[["GitHub[Any]"], T]) -> T:
    from githubkit import GitHub
    from githubkit.exception import RequestError, RequestFailed

    config = state().config
    github = GitHub(
        config.github_token,
        base_url=config.github_api_url,
        user_agent=f"loupe-inbox/{__version__}",
        follow_redirects=False,
        timeout=SECONDS,
        http_cache=False,
        auto_retry=False,
    )
    try:
        return network.call(partial(work, github), SECONDS)
    except RequestFailed as failure:
        status = failure.response.status_code
        if wait := _wait_asked_for(failure):
            raise Setback("it is rate-limiting the token" if status < 500 else f"it answered {status}", wait) from None
        raise (BadToken if status in (401, 403, 404) else Setback)(f"it answered {status}") from None
    except (RequestError, TimeoutError):
        raise Setback("it could not be reached") from None
    except (ValueError, AttributeError):
        raise Setback("its reply could not be read") from None


def _wait_asked_for(failure: Any) -> timedelta | None:
    response = failure.response
    if (known := getattr(failure, "retry_after", None)) is not None:
        return timedelta(seconds=max(1, math.ceil(known.total_seconds())))
    if (seconds := response.headers.get("Retry-After", "")).isdecimal():
        return timedelta(seconds=max(1, int(seconds[:9])))
    return _SECONDARY_LIMIT if response.status_code == 429 or "rate limit" in response.text.lower() else None
