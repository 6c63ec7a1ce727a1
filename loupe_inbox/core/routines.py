"""Periodic jobs. The due time is a row, so any number of runners start each one once."""

from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import clock, db, outbox, transactions
from loupe_inbox.core.state import state


class RoutineRow(db.Model):
    __tablename__ = "loupe_inbox_routine"

    kind: Mapped[str] = mapped_column(primary_key=True)
    due_at: Mapped[datetime]


_ALL = sa.select(RoutineRow)


def enqueue_due() -> None:
    now = clock.now()
    due_times = {row.kind: row.due_at for row in db.all(_ALL)}
    for kind, routine in state().wiring.routines.items():
        if due_times.get(kind, now) > now or not routine.is_needed():
            continue
        transactions.begin_writing()
        next_at = now + routine.every
        still_due = sa.update(RoutineRow).filter_by(kind=kind).where(RoutineRow.due_at <= now)
        if db.insert_if_absent(RoutineRow, kind=kind, due_at=next_at) or db.run(still_due, due_at=next_at).rowcount:
            outbox.enqueue("sweep", kind)


def bring_forward(kind: str) -> None:
    transactions.write(sa.update(RoutineRow).where(RoutineRow.kind == kind).values(due_at=clock.now()))
