"""Loupe's own sentences in rows. A row stores a code and its facts, and the English is made when it is read."""

import json
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core.message_catalog import CATALOG

_KEY = "loupe_message"
_PREFIX = f'{{"{_KEY}":'


class Message(str):
    """English text that remembers its code and facts. Anything made from it with `str` methods is plain text."""

    __slots__ = ("source",)
    source: dict[str, Any] | str
    """The code and facts. One read from a row keeps their JSON, which the garbage collector need not walk."""

    @property
    def facts(self) -> dict[str, Any]:
        source = json.loads(self.source) if isinstance(self.source, str) else self.source
        return {name: value for name, value in source.items() if name != _KEY}


def message(code: str, /, **facts: Any) -> Message:
    """A fact is a JSON value, another message, or a list of those."""
    wording = CATALOG[code]
    made = Message(wording.format_map(facts) if isinstance(wording, str) else wording(**facts))
    made.source = {_KEY: code} | facts
    return made


def joined(separator: str, parts: Iterable[str | None]) -> Message:
    return message("joined", separator=separator, parts=list(filter(None, parts)))


class MessageText(sa.TypeDecorator[str]):
    """A text column that stores a `Message` as JSON, and any other text as it is."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if isinstance(value, Message):
            return json.dumps(_encode(value), ensure_ascii=False)
        # What an agent or a person wrote must not be read back as a message.
        return json.dumps({_KEY: "text", "text": value}) if value and value.startswith(_PREFIX) else value

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        try:
            read = _DECODER.decode(value) if value and value.startswith(_PREFIX) else value
        except (ValueError, LookupError, TypeError):
            return value
        if value and isinstance(read, Message):
            read.source = value
        return read


class MessageJson(sa.TypeDecorator[Any]):
    """A JSON column whose values may be messages. Its keys must be ours, never an agent's."""

    impl = sa.JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return _encode(value)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return _decode(value)


def _encode(value: Any) -> Any:
    if isinstance(value, Message):
        value = json.loads(value.source) if isinstance(value.source, str) else value.source
    if isinstance(value, dict):
        return {name: each if type(each) is str else _encode(each) for name, each in value.items()}
    return [_encode(each) for each in value] if isinstance(value, list) else value


def _decode(value: Any) -> Any:
    if not isinstance(value, dict):
        return [_decode(each) for each in value] if isinstance(value, list) else value
    return _as_message({name: _decode(each) for name, each in value.items()})


def _as_message(value: dict[str, Any]) -> Any:
    if _KEY not in value:
        return value
    # In a rolling deploy, a later release may have written a code that this one lacks.
    return message(value.pop(_KEY), **value) if value[_KEY] in CATALOG else json.dumps(value, ensure_ascii=False)


_DECODER = json.JSONDecoder(object_hook=_as_message)
