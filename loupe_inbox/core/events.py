"""The base class of events. Each feature has its own events in its `events.py`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

TYPES: dict[str, type[Event]] = {}
"""By stored name."""


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Event:
    """Something that happened in a project. Every subclass is a frozen dataclass.

    Its stored name and its fields are a public format: add fields, each with a default, and never rename one.
    """

    stored_as: ClassVar[str]
    activity: ClassVar[tuple[str, str] | None]
    """Its icon on the Activity page, and its words there after the actor's name. None leaves it off that page."""
    owners_only: ClassVar[bool] = False

    def __init_subclass__(cls, stored_as: str = "", activity: tuple[str, str] | None = None) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
        cls.stored_as, cls.activity = stored_as, activity
        if stored_as and TYPES.setdefault(stored_as, cls) is not cls:
            raise TypeError(f"Two events are stored as {stored_as}.")


class TokenCreated(
    Event, stored_as="token_created", activity=("key-round", "created the {e.token_kind} token “{e.name}”")
):
    owners_only = True
    name: str
    token_kind: str


class TokenRevoked(Event, stored_as="token_revoked", activity=("key-round", "revoked the token “{e.name}”")):
    owners_only = True
    name: str
