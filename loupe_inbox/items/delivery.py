"""What a result really delivers. One that may yet be cut to fit records what was read only once that is known."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from flask import has_request_context, request


@dataclass(frozen=True)
class Cut:
    """What is left of a result's items, by id."""

    shown: Collection[str]
    responses: Mapping[str, int]
    """The items whose response was delivered whole, and how many of the oldest replies of each were not."""


Record = Callable[[Cut | None], None]
"""Records what was read. It is given None for a result that is whole."""

_deferred: ContextVar[list[Record] | None] = ContextVar("loupe_inbox_deferred_records", default=None)


def record(write: Record) -> None:
    if (later := _deferred.get()) is None:
        write(None)
    else:
        later.append(write)


@contextmanager
def deferring() -> Iterator[list[Record]]:
    """Collects the records, for the caller to write in the same transaction."""
    token = _deferred.set(later := list[Record]())
    try:
        yield later
    finally:
        _deferred.reset(token)


def caller_cannot_page() -> bool:
    """The 0.1.0 client takes a result to be whole, and has no way to ask for the rest. So it gets all of it."""
    return has_request_context() and request.headers.get("User-Agent") == "loupe-inbox/0.1.0"
