"""Prunes the event log, and anonymizes it."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.changes import EventRow, ProjectRow

EVENTS_KEPT = timedelta(days=365)
EVENTS_AT_ONCE = 2000


def anonymize(user_id: str, name: str) -> int:
    return db.update(EventRow, {"actor_kind": "person", "actor_id": user_id}, actor_name=name)


def prune() -> bool:
    """A project's events are in the order of time, so only its first need be looked at."""
    before, room = clock.now() - EVENTS_KEPT, EVENTS_AT_ONCE
    times = sa.select(EventRow.at).where(EventRow.project_id == ProjectRow.id)
    first = times.order_by(EventRow.seq).limit(1).scalar_subquery()
    for project_id in db.run(sa.select(ProjectRow.id).where(first < before).limit(room)).scalars().all():
        own = EventRow.project_id == project_id
        oldest = sa.select(EventRow.seq).where(own).order_by(EventRow.seq).limit(room)
        expired = sa.delete(EventRow).where(own, EventRow.seq.in_(oldest), EventRow.at < before)
        room -= transactions.write(expired).rowcount
        if room <= 0:
            return True
    return False
