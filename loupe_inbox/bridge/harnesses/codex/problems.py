"""Telling from Codex's error messages that only the bridge's owner or time can help. It prints no error codes."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from loupe_inbox.bridge.harnesses.problems import Problem

_KINDS: dict[Literal["wrong-key", "no-login", "quota"], str] = {
    "no-login": r"Missing environment variable|unexpected status 401.*(?:Missing bearer|provide an API key)",
    "wrong-key": r"unexpected status 401|access token could not be refreshed",
    "quota": r"Quota exceeded|hit your (?:usage limit|spend cap)|out of credits|To use Codex with your ChatGPT plan",
}
_SIGN_IN = "run `codex login`, or set the key that its model provider takes"


def of(error: str) -> Problem | None:
    said = retried[1] if (retried := re.fullmatch(r"Reconnecting[^(]*\((.*)\)", error, re.DOTALL)) else error
    kind = next((kind for kind, words in _KINDS.items() if re.search(words, said, re.DOTALL)), None)
    return Problem(kind, "Codex", said, _SIGN_IN, _reset_time(said)) if kind else None


def _reset_time(said: str) -> datetime | None:
    """Codex gives it in local time, without its seconds, and without its date if that is today."""
    if found := re.search(r"again at (?:(\w+ \d+)\w\w, (\d+) )?(\d+:\d+ [AP]M)", said):
        day = f"{found[1]} {found[2]}" if found[1] else f"{datetime.now().astimezone():%b %d %Y}"
        with suppress(ValueError):
            return datetime.strptime(f"{day} {found[3]}", "%b %d %Y %I:%M %p").astimezone() + timedelta(minutes=1)
    return None
