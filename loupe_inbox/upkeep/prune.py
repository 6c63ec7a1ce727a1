"""Dropping old history once a day. Items, responses, replies and runs are never pruned."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox.core import clock, db, outbox, transactions
from loupe_inbox.core.changes import EventRow, ProjectRow
from loupe_inbox.items.models import RefusedForm
from loupe_inbox.runs.models import LogChunk, Work

JOB = "prune"
EVERY = timedelta(days=1)
EVENTS_KEPT = timedelta(days=365)
LOGS_KEPT = timedelta(days=30)
REFUSED_FORMS_KEPT = timedelta(days=1)

EVENTS_AT_ONCE = 2000
LOGS_AT_ONCE = 20
_PAUSE = timedelta(seconds=1)


def prune() -> None:
    """A little at a time, so that the host never waits long for SQLite's one lock."""
    _prune_refused_forms()
    if _prune_logs() or _prune_events():
        outbox.enqueue("sweep", JOB, due_at=clock.now() + _PAUSE)


def _prune_refused_forms() -> None:
    is_old = RefusedForm.created_at < clock.now() - REFUSED_FORMS_KEPT
    if db.run(sa.select(RefusedForm.key).where(is_old).limit(1)).first():
        transactions.begin_writing()
        db.run(sa.delete(RefusedForm).where(is_old))


def _prune_logs() -> bool:
    old = sa.select(Work.id).where(Work.log_length > 0, Work.ended_at < clock.now() - LOGS_KEPT)
    if ids := db.run(old.limit(LOGS_AT_ONCE)).scalars().all():
        transactions.begin_writing()
        db.run(sa.update(Work).where(Work.id.in_(ids)).values(log_length=0, log_bytes=0, log_lines=0, log_full=False))
        db.run(sa.delete(LogChunk).where(LogChunk.work_id.in_(ids)))
    return bool(ids)


def _prune_events() -> bool:
    """A project's events are in the order of time, so only its first need be looked at."""
    before, room = clock.now() - EVENTS_KEPT, EVENTS_AT_ONCE
    first = (
        sa.select(EventRow.at)
        .where(EventRow.project_id == ProjectRow.id)
        .order_by(EventRow.seq)
        .limit(1)
        .scalar_subquery()
    )
    for project_id in db.run(sa.select(ProjectRow.id).where(first < before).limit(room)).scalars().all():
        own = EventRow.project_id == project_id
        oldest = sa.select(EventRow.seq).where(own).order_by(EventRow.seq).limit(room)
        transactions.begin_writing()
        room -= db.run(sa.delete(EventRow).where(own, EventRow.seq.in_(oldest), EventRow.at < before)).rowcount
        if room <= 0:
            return True
    return False
