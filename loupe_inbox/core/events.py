"""The base class of events, and the `subscriber` decorator. Each feature has its own events in its `events.py`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

if TYPE_CHECKING:
    from loupe_inbox.core.changes import Change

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


@dataclass(frozen=True)
class Subscriber:
    takes: tuple[type[Event], ...]
    handle: Callable[[Change, Sequence[Any]], None]


def subscriber(*takes: type[Event]) -> Callable[[Callable[[Change, Sequence[Any]], None]], Subscriber]:
    """For a function of a change and its events of these types, if it has any.

    It runs in the change's transaction, under the project's lock. It may write rows, queue jobs and record further
    events. It must not call the `Board`, or rely on another subscriber having run.
    """
    return lambda handle: Subscriber(takes, handle)


class TokenCreated(
    Event, stored_as="token_created", activity=("key-round", "created the {e.token_kind} token “{e.name}”")
):
    owners_only = True
    name: str
    token_kind: str


class TokenRevoked(Event, stored_as="token_revoked", activity=("key-round", "revoked the token “{e.name}”")):
    owners_only = True
    name: str
