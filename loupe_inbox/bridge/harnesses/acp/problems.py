"""Telling a wrong key, a missing login and a spent quota from an ACP agent's other errors."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from acp import RequestError

from loupe_inbox.bridge.harnesses.acp.dialects import Dialect
from loupe_inbox.bridge.harnesses.problems import Problem

_AUTH_REQUIRED, _QUOTA_EXCEEDED = -32000, -32003
_WRONG_KEY = re.compile(
    r"api[ _-]?key (?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect|expired)[ _](?:x-)?api[ _-]?key"
    r"|unauthori[sz]ed|authentication[ _](?:error|fail)|invalid authentication|invalid bearer token",
    re.IGNORECASE,
)
_NO_KEY = re.compile(r"api[ _-]?key is missing|missing api[ _-]?key|not (?:logged|signed) in", re.IGNORECASE)
_SPENT = re.compile(
    r"(?:exceeded|exhausted|insufficient)[\w ]{0,20}(?:quota|balance|credits)"
    r"|quota[ _](?:exceeded|exhausted|will reset)|usage[ _](?:limit|exceeded)|credit balance|spend(?:ing)? cap",
    re.IGNORECASE,
)
_LIMITED = re.compile(r"rate[ _-]limit|too many requests", re.IGNORECASE)
_PART = r"(\d{1,9}(?:\.\d+)?) ?(ms|d|h|m|s)(?:ays?|ours?|in(?:ute)?s?|ec(?:ond)?s?)?(?![a-z])"
_DELAY = re.compile(rf"(?:retry|resets?|try again) (?:in|after) ((?:{_PART},? ?)+)", re.IGNORECASE)
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
# A limit for each minute passes by itself, and the agent is left to wait for that.
_SHORT = timedelta(seconds=90)


def words_of(error: RequestError) -> str:
    return f"{error} {json.dumps(error.data, ensure_ascii=False)}" if error.data else str(error)


def of_error(agent: Dialect, error: RequestError) -> Problem | None:
    said = words_of(error)
    if error.code == 401 or _WRONG_KEY.search(said):
        return Problem("wrong-key", agent.title, said, agent.how_to_sign_in)
    if error.code == _AUTH_REQUIRED or _NO_KEY.search(said):
        return Problem("no-login", agent.title, said, agent.how_to_sign_in)
    if error.code in (_QUOTA_EXCEEDED, 429) or _SPENT.search(said) or _LIMITED.search(said):
        return Problem("quota", agent.title, said, resets_at=_stated_reset(error.data) or _reset_in(said))
    return None


def of_retry(agent: Dialect, said: str, next_try: datetime) -> Problem | None:
    """For a request that failed, and that the agent means to repeat."""
    soon, resets_at = datetime.now(UTC) + _SHORT, _reset_in(said)
    if next_try > soon and (_SPENT.search(said) or _LIMITED.search(said)):
        return Problem("quota", agent.title, said, resets_at=next_try)
    if _SPENT.search(said) and (resets_at is None or resets_at > soon):
        return Problem("quota", agent.title, said, resets_at=resets_at)
    return None


def _stated_reset(data: object) -> datetime | None:
    with suppress(ValueError):
        match data:
            case {"resetsAt": str(text)} if (moment := datetime.fromisoformat(text)).tzinfo:
                return moment
    return None


def _reset_in(said: str) -> datetime | None:
    if delay := _DELAY.search(said):
        seconds = sum(float(figure) * _SECONDS[unit] for figure, unit in re.findall(_PART, delay[1].lower()))
        with suppress(OverflowError):
            return datetime.now(UTC) + timedelta(seconds=seconds)
    return None
