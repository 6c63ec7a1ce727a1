"""Reads a window of a session's transcript, across its runs, in at most three queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.runs import transcripts
from loupe_inbox.runs.models import Run, TranscriptRow
from loupe_inbox.web.session.address import Place

FIRST_ENTRIES, EARLIER_ENTRIES, MOST_ENTRIES = 60, 120, 480
"""What a page opens with, what Earlier adds, and the most that it holds."""
_BYTES_AN_ENTRY = 1_500
"""Longer entries make each of those fewer."""
_FOLLOW_A_CALL = ("tool-result", "not-run", "usage")
_OUTLINE = (TranscriptRow.number, TranscriptRow.kind, TranscriptRow.size)
_WHOLE = (*_OUTLINE, *(getattr(TranscriptRow, name) for name in ("at", "tool", "call_id", "failed", "text")))

Entry = sa.Row[Any]
"""Columns of a `TranscriptRow`, and `run`, as in a `Place`."""


@dataclass(frozen=True)
class Window:
    entries: Sequence[Entry] = ()
    start: Place | None = None
    previous: Place | None = None
    """The entry before its first."""
    earlier: Place | None = None
    later: Place | None = None
    """The starts of the windows to each side, which overlap this one."""
    until: datetime | None = None
    """The time of the entry after its last."""
    is_filling: bool = False
    """It reaches the end, but can't grow for much longer."""

    @classmethod
    def read(cls, runs: Sequence[Run], start: Place | None) -> "Window":
        """A window keeps its start as entries arrive, so nothing moves under a person who is reading."""
        found = _walk(runs, start, MOST_ENTRIES + 1) if start else []
        if not found:
            last = _walk(runs, Place(len(runs), 0), FIRST_ENTRIES + 1, backward=True)
            found = _walk(runs, _start_of(last, FIRST_ENTRIES), MOST_ENTRIES + 1) if last else []
        if not found:
            return cls(start=Place(0, 1))
        entries, start = _fitting(found, MOST_ENTRIES), _place(found[0])
        before = _walk(runs, start, EARLIER_ENTRIES + 1, backward=True)
        has_later = len(found) > len(entries)
        return cls(
            entries=entries,
            start=start,
            previous=_place(before[0]) if before else None,
            earlier=_start_of(before, EARLIER_ENTRIES) if before else None,
            later=_first_call(found[(len(entries) + 1) // 2 :]) if has_later else None,
            until=found[len(entries)].at if has_later else None,
            is_filling=not has_later and len(_fitting(entries, MOST_ENTRIES // 2)) < len(entries),
        )

    @property
    def since(self) -> datetime | None:
        """None if it begins at the session's start."""
        return self.entries[0].at if self.previous else None

    def covers(self, moment: datetime) -> bool:
        return (self.since or moment) <= moment and (self.until is None or moment < self.until)


def last_entries(run: Run, count: int) -> Sequence[Entry]:
    return _walk([run], Place(0, max(1, run.transcript_length - count)), count + 1)


def _walk(runs: Sequence[Run], place: Place, count: int, *, backward: bool = False) -> Sequence[Entry]:
    """Whole entries from this place on, or the outline of those before it. The nearest comes first."""
    number, parts, found = TranscriptRow.number, list[sa.Select[Any]](), 0
    indexes = range(min(place.run, len(runs) - 1), -1, -1) if backward else range(place.run, len(runs))
    for index in indexes:
        if found >= count:
            break
        if not runs[index].transcript_bytes:
            continue
        query = sa.select(sa.literal(index).label("run"), *(_OUTLINE if backward else _WHOLE))
        query = query.where(transcripts.rows_of(runs[index])).order_by(number.desc() if backward else number)
        if index == place.run:
            query = query.where(number < place.number if backward else number >= place.number)
        else:
            found += runs[index].transcript_length
        parts.append(sa.select(query.limit(count).subquery()))
    rows = db.run(sa.union_all(*parts)).all() if parts else []
    return sorted(rows, key=_place, reverse=backward)[:count]


def _start_of(outline: Sequence[Entry], count: int) -> Place:
    """Of the last `count` entries. `outline` has the newest first."""
    fitting = _fitting(outline, count)
    return _place(outline[-1]) if len(fitting) == len(outline) else _first_call(fitting[::-1])


def _first_call(entries: Sequence[Entry]) -> Place:
    """So that a window does not begin with a result whose call is out of view."""
    return _place(next((each for each in entries if each.kind not in _FOLLOW_A_CALL), entries[0]))


def _fitting(entries: Sequence[Entry], count: int) -> Sequence[Entry]:
    sizes = accumulate(each.size for each in entries[:count])
    return entries[: sum(size <= count * _BYTES_AN_ENTRY for size in sizes) or 1]


def _place(entry: Entry) -> Place:
    return Place(entry.run, entry.number)
