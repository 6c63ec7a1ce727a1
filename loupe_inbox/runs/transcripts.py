"""Stores a worker's transcript, and what its run has cost. Entries are numbered, so a repeated part does no harm."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, EventRow, changing
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import TranscriptPart
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.transcripts import TRANSCRIPT_BYTES, TranscriptEntry
from loupe_inbox.runs import logs, progress, queue
from loupe_inbox.runs.events import TranscriptGrew
from loupe_inbox.runs.models import Run, TranscriptRow
from loupe_inbox.runs.sessions import news

TRANSCRIPTS_AT_ONCE = 5


def append(user_id: str, part: TranscriptPart) -> None:
    """Also after the run has ended or was lost, since a bridge sends what is left once it gets through again."""
    with changing(Actor.loupe(progress.held_by(user_id, part.bridge_id, part.work_id).project_id)) as change:
        if (run := db.find(Run, project_id=change.project_id, id=part.work_id)) is None:
            raise InboxError("invalid", "Only a worker has a transcript.", "workId")
        # By the highest number and not by the rows, or a repeat would bring back what the limit has dropped.
        new = {entry.number: entry for entry in part.entries if entry.number > run.transcript_length}
        if not (entries := [new[number] for number in sorted(new)]):
            return
        rows = list(_rows(change, run, entries, news.clock_offset(part.sent_at)))
        db.insert(TranscriptRow, *rows)
        received = rows[-1]["start"] + rows[-1]["size"]
        _drop_the_middle(run, received)
        usages = [entry.usage for entry in entries if entry.kind == "usage" and entry.usage]
        size = {"transcript_length": entries[-1].number, "transcript_bytes": received}
        if part.worked_seconds is not None:
            queue.update_run(run, worked_seconds=max(run.worked_seconds or 0, part.worked_seconds))
        queue.update_run(run, **size, **dict(usages[-1] if usages else {}), transcript_seq=_announce(change, run))


def rows_of(run: Run) -> sa.ColumnElement[bool]:
    return (TranscriptRow.project_id == run.project_id) & (TranscriptRow.run_id == run.id)


def prune() -> bool:
    old = sa.select(Run).where(Run.transcript_bytes > 0, Run.ended_at < clock.now() - logs.LOGS_KEPT)
    runs = db.all(old.limit(TRANSCRIPTS_AT_ONCE))
    for run in runs:
        transactions.write(sa.update(Run).filter_by(project_id=run.project_id, id=run.id).values(transcript_bytes=0))
        db.run(sa.delete(TranscriptRow).where(rows_of(run)))
    return bool(runs)


def _rows(change: Change, run: Run, entries: Sequence[TranscriptEntry], offset: timedelta) -> Iterator[dict[str, Any]]:
    start = run.transcript_bytes
    for entry in entries:
        size = len(entry.as_json().encode())
        place = {"project_id": run.project_id, "run_id": run.id, "start": start, "size": size}
        # The time is by the bridge's clock, which may be anywhere.
        checked = {
            "at": news.corrected(entry.at, offset, run.started_at, change.now),
            "kind": one_line(entry.kind, limits.NAME),
        }
        yield dict(entry) | place | checked | {"usage": dict(entry.usage) if entry.usage else None}
        start += size


def _drop_the_middle(run: Run, received: int) -> None:
    if received > TRANSCRIPT_BYTES:
        half = TRANSCRIPT_BYTES // 2
        between = (TranscriptRow.start + TranscriptRow.size > half, TranscriptRow.start < received - half)
        db.run(sa.delete(TranscriptRow).where(rows_of(run), *between))


def _announce(change: Change, run: Run) -> int:
    """The event only wakes open pages, and a run sends thousands of parts, so each replaces the one before."""
    db.run(sa.delete(EventRow).filter_by(project_id=run.project_id, seq=run.transcript_seq))
    return change.record(TranscriptGrew(run_id=run.id))
