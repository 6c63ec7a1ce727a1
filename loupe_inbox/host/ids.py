"""Converts the strings that the inbox stores and receives into the host's own ids."""

import re
from collections.abc import Mapping
from typing import Any, Literal, get_args
from uuid import UUID

IdKind = Literal["user", "project", "card", "document"]

MAX_LENGTH = 255
_INTEGER = re.compile(r"-?[0-9]{1,19}")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class IdTypes:
    def __init__(self, id_type: type | Mapping[str, type]) -> None:
        kinds = get_args(IdKind)
        self._types = dict(id_type) if isinstance(id_type, Mapping) else dict.fromkeys(kinds, id_type)
        for kind, chosen in self._types.items():
            if kind not in kinds:
                raise ValueError(f"Board.id_type has the key {kind!r}. Its keys are: {', '.join(kinds)}.")
            if chosen not in (str, int, UUID):
                raise ValueError(f"Board.id_type holds {chosen!r}. Use str, int or uuid.UUID.")

    def to_host(self, kind: IdKind, id: object) -> Any | None:
        """The host's form of an id, or None if no row could have it."""
        chosen = self._types.get(kind, str)
        if chosen is int:
            number = id if type(id) is int else int(str(id)) if _INTEGER.fullmatch(str(id)) else None
            return number if number is not None and abs(number) < 2**63 else None
        if id is None or not 0 < len(text := str(id)) <= MAX_LENGTH or _UNSTORABLE.search(text):
            return None
        try:
            return chosen(text)
        except ValueError:
            return None

    def to_stored(self, kind: IdKind, id: object) -> str | None:
        """The one spelling under which an id is stored: `007` and `7` are the same card."""
        converted = self.to_host(kind, id)
        return None if converted is None else str(converted)
