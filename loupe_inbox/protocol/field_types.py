"""The types of a form's field: how each reads a value, and what its `minimum` and `maximum` bound."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from loupe_inbox.protocol import numbers_and_dates

Value = str | bool | int | float | list[str] | None

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True)
class FieldType:
    read: Callable[[Any, Sequence[str]], Value]
    """Takes what was sent and the field's options. Its `ValueError` tells a person what to do."""
    read_bound: Callable[[Any], Any] | None = None
    counts: str = ""
    """What the bounds count, if they don't bound the value itself."""
    limits: tuple[str, str] = ("at least {}", "at most {}")
    has_options: bool = False

    def range(self, minimum: object, maximum: object) -> str:
        """Such as `from 1 to 5 characters`. Empty without bounds."""
        if minimum is None and maximum is None:
            return ""
        last = minimum if maximum is None else maximum
        unit = f" {self.counts}{'' if last == 1 else 's'}" if self.counts else ""
        if minimum is None or maximum is None:
            return self.limits[minimum is None].format(last) + unit
        return (f"exactly {last}" if minimum == maximum else f"from {minimum} to {maximum}") + unit


def _long_text(value: object, options: Sequence[str]) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError("Send text.")
    return str(value).replace("\r\n", "\n").replace("\r", "\n").rstrip().lstrip("\n")


def _text(value: object, options: Sequence[str]) -> str:
    if "\n" in (text := _long_text(value, options)):
        raise ValueError("Write one line.")
    return text.strip()


def _boolean(value: object, options: Sequence[str]) -> bool:
    if (word := str(value).strip().lower()) not in _BOOLEANS:
        raise ValueError("Send true or false.")
    return _BOOLEANS[word]


def _choice(value: object, options: Sequence[str]) -> str:
    if (text := " ".join(str(value).split())) not in options:
        raise ValueError(f"Pick from the options: {', '.join(options)}.")
    return text


def _choices(value: object, options: Sequence[str]) -> list[str]:
    if isinstance(value, str) and value.lstrip().startswith("[") and value not in options:
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    picked = {_choice(each, options) for each in (value if isinstance(value, list | tuple) else [value])}
    return [option for option in options if option in picked]


def _count(value: object) -> int:
    if (count := numbers_and_dates.integer(value)) < 0:
        raise ValueError("Send a count, which can't be negative.")
    return count


def _ordered(read: Callable[[object], Value], **traits: Any) -> FieldType:
    return FieldType(lambda value, options: read(value), read, **traits)


TYPES = {
    "text": FieldType(_text, _count, "character"),
    "long-text": FieldType(_long_text, _count, "character"),
    "integer": _ordered(numbers_and_dates.integer),
    "number": _ordered(numbers_and_dates.number),
    "boolean": FieldType(_boolean),
    "date": _ordered(numbers_and_dates.day, limits=("{} or later", "{} or earlier")),
    "choice": FieldType(_choice, has_options=True),
    "choices": FieldType(_choices, _count, "option", has_options=True),
}
NUMERIC = ("integer", "number")
