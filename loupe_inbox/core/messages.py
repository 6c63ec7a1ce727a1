"""Loupe's own sentences in rows. A row stores a code and its facts, and the English is made when it is read."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core.message_catalog import CATALOG

_KEY = "loupe_message"
_PREFIX = f'{{"{_KEY}":'


class Message(str):
    """English text that remembers its code and facts. Anything made from it with `str` methods is plain text."""

    stored: dict[str, Any]


def message(code: str, /, **facts: Any) -> Message:
    """A fact is a JSON value, another message, or a list of those."""
    wording = CATALOG[code]
    made = Message(wording.format(**facts) if isinstance(wording, str) else wording(**facts))
    made.stored = {_KEY: code} | _encode(facts)
    return made


def joined(separator: str, parts: Iterable[str | None]) -> Message:
    return message("joined", separator=separator, parts=list(filter(None, parts)))


class MessageText(sa.TypeDecorator[str]):
    """A text column that stores a `Message` as JSON, and any other text as it is."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if isinstance(value, Message):
            return json.dumps(value.stored, ensure_ascii=False)
        # What an agent or a person wrote must not be read back as a message.
        return json.dumps({_KEY: "text", "text": value}) if value and value.startswith(_PREFIX) else value

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if value and value.startswith(_PREFIX):
            with suppress(ValueError, LookupError, TypeError):
                value = _decode(json.loads(value))
        return value


class MessageJson(sa.TypeDecorator[Any]):
    """A JSON column whose values may be messages. Its keys must be ours, never an agent's."""

    impl = sa.JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return _encode(value)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return _decode(value)


def _encode(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _encode(each) for name, each in value.items()}
    return [_encode(each) for each in value] if isinstance(value, list) else getattr(value, "stored", value)


def _decode(value: Any) -> Any:
    if not isinstance(value, dict):
        return [_decode(each) for each in value] if isinstance(value, list) else value
    facts = {name: _decode(each) for name, each in value.items() if name != _KEY}
    if _KEY not in value:
        return facts
    # In a rolling deploy, a later release may have written a code that this one lacks.
    return message(value[_KEY], **facts) if value[_KEY] in CATALOG else json.dumps(value, ensure_ascii=False)
