"""Python values as a tool's arguments."""

from collections.abc import Mapping, Set
from datetime import datetime, timedelta
from pathlib import PurePath
from typing import Any
from uuid import UUID

from pydantic.alias_generators import to_camel

from loupe_inbox.protocol.coercion import Input


def as_arguments(fields: Mapping[str, Any]) -> dict[str, Any]:
    # The names in `params` are a rule file's own.
    return {
        to_camel(name): dict(value) if name == "params" and isinstance(value, Mapping) else _plain(value)
        for name, value in fields.items()
        if value is not None
    }


def _plain(value: Any) -> Any:
    match value:
        case Input():
            return value.model_dump(by_alias=True, exclude_unset=True)
        case Mapping():
            return as_arguments(value)
        case list() | tuple():
            return [_plain(each) for each in value]
        case Set():
            # In one order in every process, since a repeat is known by its content.
            return sorted(map(_plain, value), key=str)
        case datetime():
            return value.isoformat()
        case timedelta():
            return f"{value.total_seconds():.0f}s"
        case UUID() | PurePath():
            return str(value)
    return value
