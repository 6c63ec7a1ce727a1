from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

PREFIX = "LOUPE_INBOX_"


class SetupError(RuntimeError):
    """The host is not set up for the inbox. The message names the fix."""


@dataclass(frozen=True)
class Config:
    layout: str | None = None
    layout_block: str = "content"
    redis_url: str | None = None
    jobs: str = "thread"
    held_requests: int | None = None
    base_url: str | None = None
    allowed_origins: tuple[str, ...] = ()
    calls_per_minute: int = 6000


def load(settings: Mapping[str, Any]) -> Config:
    values = {}
    for key, value in settings.items():
        # The client's own variables share the prefix, and Flask's from_prefixed_env or a .env file may bring them in.
        if not key.startswith(PREFIX) or value in (None, "") or key in (f"{PREFIX}URL", f"{PREFIX}TOKEN"):
            continue
        name = key.removeprefix(PREFIX)
        if name not in _READERS:
            (nearest,) = get_close_matches(name, _READERS, n=1, cutoff=0)
            raise SetupError(f"{key} is not a setting of the inbox. The nearest is {PREFIX}{nearest}.")
        try:
            values[name.lower()] = _READERS[name](value)
        except ValueError as error:
            raise SetupError(f"{key} must be {error}.") from None
    return Config(**values)


def _jobs(value: Any) -> str:
    if (runner := str(value).lower()) not in ("thread", "off"):
        raise ValueError("'thread' or 'off'")
    return runner


def _whole_number(value: Any, least: int) -> int:
    if not str(value).isdecimal() or int(value) < least:
        raise ValueError(f"a whole number, {least} or more")
    return int(value)


def _web_address(value: Any) -> str:
    parts = urlsplit(str(value))
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise ValueError("a whole address, such as https://board.example.com")
    return str(value).rstrip("/")


def _redis_address(value: Any) -> str:
    if urlsplit(str(value)).scheme not in ("redis", "rediss", "unix"):
        raise ValueError("a Redis address, such as redis://localhost:6379/0")
    return str(value)


def _origins(value: Any) -> tuple[str, ...]:
    origins = value.replace(",", " ").split() if isinstance(value, str) else value
    return tuple(_web_address(origin).lower() for origin in origins)


def _block_name(value: Any) -> str:
    if not str(value).isidentifier():
        raise ValueError("the name of a Jinja block, such as content")
    return str(value)


_READERS: dict[str, Any] = {
    "LAYOUT": str,
    "LAYOUT_BLOCK": _block_name,
    "REDIS_URL": _redis_address,
    "JOBS": _jobs,
    "HELD_REQUESTS": lambda value: _whole_number(value, 0),
    "BASE_URL": _web_address,
    "ALLOWED_ORIGINS": _origins,
    "CALLS_PER_MINUTE": lambda value: _whole_number(value, 1),
}
