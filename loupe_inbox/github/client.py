"""The GitHub API client. It never follows a redirect, so the token goes nowhere else."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote, urlsplit

from loupe_inbox import __version__
from loupe_inbox.core import clock, network
from loupe_inbox.core.messages import message
from loupe_inbox.core.state import log, state
from loupe_inbox.protocol import retry_after
from loupe_inbox.protocol.coercion import one_line

if TYPE_CHECKING:
    from httpx2 import Response

SECONDS = 20.0

_LONGEST_WAIT = timedelta(hours=1)
_LIMIT_TYPES = ("RATE_LIMIT", "RATE_LIMITED")
_REFUSAL_TYPES = ("FORBIDDEN", "INSUFFICIENT_SCOPES", "NOT_FOUND", "STALE_DATA", "UNPROCESSABLE")
_LIMITED = message("github.rate-limited")
_UNREADABLE = message("github.unreadable")


class GitHubError(Exception):
    """A call to GitHub failed. `wait` is how long GitHub asked us to wait before the next."""

    deserves_quick_retries = True

    def __init__(self, fault: str, wait: timedelta = timedelta()) -> None:
        super().__init__(fault)
        self.fault, self.wait = fault, min(wait, _LONGEST_WAIT)


class BadToken(GitHubError):
    """The token or the API's address is wrong, so a retry would be refused too."""

    deserves_quick_retries = False


class QueryFailed(GitHubError):
    """GitHub answered, with errors and no data."""


class Throttled(GitHubError):
    """A rate limit that names no time. GitHub asks for a minute at least, and for longer each time."""

    deserves_quick_retries = False


class Refused(Exception):
    """GitHub said no, and changed nothing. The text is one line, in GitHub's own words where it gave any."""

    def __init__(self, reason: str) -> None:
        super().__init__(one_line(reason, 500))


class Fault(NamedTuple):
    """One of the `errors` that GraphQL sends beside `data`. Any part may be empty."""

    type: str
    message: str
    path: tuple[str | int, ...]


@dataclass(frozen=True)
class Result:
    data: dict[str, Any]
    faults: tuple[Fault, ...] = ()


def query(text: str, variables: dict[str, Any]) -> Result:
    reply, data, errors = _post(text, variables)
    if any(error.get("type") == "INSUFFICIENT_SCOPES" for error in errors):
        raise BadToken(message("github.no-scope"))
    if not isinstance(data, dict):
        log.warning("GitHub could not run a query: %r", [_fault(error).message[:200] for error in errors[:3]])
        raise QueryFailed(message("github.query-failed"), _retry_after(reply))
    return Result(data, tuple(map(_fault, errors)))


def _fault(error: dict[str, Any]) -> Fault:
    path = error["path"] if isinstance(error.get("path"), list) else ()
    return Fault(str(error.get("type") or ""), str(error.get("message") or ""), tuple(path))


def query_whole(text: str, variables: dict[str, Any], field: str) -> dict[str, Any]:
    """The one top-level field of a query or a mutation. An error in any part of it raises."""
    reply, data, errors = _post(text, variables)
    if errors and all(error.get("type") in _REFUSAL_TYPES for error in errors):
        raise Refused(" ".join(dict.fromkeys(str(error.get("message") or error["type"]) for error in errors)))
    if errors or not isinstance(data, dict) or not isinstance(found := data.get(field), dict):
        raise GitHubError(message("github.query-failed"), _retry_after(reply))
    return found


@contextmanager
def reading() -> Iterator[None]:
    """Around code that takes a reply apart, so that one of another shape is a `GitHubError`."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as fault:
        raise GitHubError(_UNREADABLE) from fault


def redirect(path: str) -> str | None:
    """Where a download is, to be fetched without the token. None if it is gone, withheld or not safe to fetch."""
    reply = _send("GET", state().config.github_api_url + path)
    if reply.status_code in (301, 403, 404, 410):
        return None
    if reply.status_code != 302:
        _body(reply)
    address: str = reply.headers.get("Location", "")
    with reading():
        target, api = urlsplit(address), urlsplit(state().config.github_api_url)
    is_safe = target.scheme == "https" or (target.scheme, target.hostname) == (api.scheme, api.hostname)
    return address if is_safe else None


def can_push(repository: str, login: str) -> bool:
    path = f"/repos/{repository}/collaborators/{quote(login, safe='')}/permission"
    reply = _send("GET", state().config.github_api_url + path)
    if reply.status_code == 403:
        log.warning("The GitHub token may not see who can push to %s, so no comment there counts.", repository)
    # The role maintain reads as write here.
    return reply.status_code not in (403, 404) and _body(reply).get("permission") in ("admin", "write")


def _post(text: str, variables: dict[str, Any]) -> tuple["Response", object, list[dict[str, Any]]]:
    address = re.sub(r"(?<=/api)/v3$", "", state().config.github_api_url) + "/graphql"
    reply = _send("POST", address, {"query": text, "variables": variables})
    body = _body(reply)
    data, errors = body.get("data"), body.get("errors") or []
    if not isinstance(errors, list) or not all(isinstance(error, dict) for error in errors):
        raise GitHubError(_UNREADABLE)
    if any(error.get("type") in _LIMIT_TYPES or _says_rate_limit(str(error.get("message"))) for error in errors):
        raise _rate_limit_error(reply)
    return reply, data, errors


def _send(method: str, address: str, body: dict[str, Any] | None = None) -> "Response":
    import httpx2

    headers = {
        "Accept": "application/vnd.github+json",
        "Authorization": f"token {state().config.github_token}",
        "Cache-Control": "no-cache",
        "User-Agent": f"loupe-inbox/{__version__}",
    }
    # With no `auth`, a user name in the address would take the token's place.
    options: dict[str, Any] = {"auth": httpx2.Auth(), "timeout": SECONDS, "follow_redirects": False}
    send = partial(httpx2.request, method, address, json=body, headers=headers, **options)
    try:
        reply = network.call(send, SECONDS)
    # The last three come from a proxy or certificate setting that can't be used. Their words may quote a password.
    except (httpx2.HTTPError, httpx2.InvalidURL, TimeoutError, ImportError, OSError, ValueError):
        raise GitHubError(message("github.unreachable")) from None
    status = reply.status_code
    if status == 429 or (status == 403 and (_retry_after(reply) or _says_rate_limit(reply.text))):
        raise _rate_limit_error(reply)
    return reply


def _body(reply: "Response") -> dict[str, Any]:
    if (status := reply.status_code) != 200:
        is_refusal = status in (401, 403, 404) or 300 <= status < 400
        raise (BadToken if is_refusal else GitHubError)(message("github.status", status=status), _retry_after(reply))
    try:
        body = reply.json()
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise GitHubError(_UNREADABLE)
    return body


def _says_rate_limit(text: str) -> bool:
    """The second is how GitHub words its limit on creating content."""
    return "rate limit" in text.lower() or "was submitted too quickly" in text


def _rate_limit_error(reply: "Response") -> GitHubError:
    return GitHubError(_LIMITED, wait) if (wait := _retry_after(reply)) else Throttled(_LIMITED)


def _retry_after(reply: "Response") -> timedelta:
    """How long the reply asks us to wait, or zero."""
    seconds = retry_after.seconds(reply.headers.get("Retry-After", ""), clock.now())
    reset = reply.headers.get("X-RateLimit-Reset", "")[:12]
    if reset.isdecimal() and reply.headers.get("X-RateLimit-Remaining") == "0":
        seconds = max(seconds, int(reset) - clock.now().timestamp())
    return timedelta(seconds=seconds)
