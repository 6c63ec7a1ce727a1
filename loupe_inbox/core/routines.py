"""Jobs that come round at an interval. The due time is a row, so any number of runners start each one once."""

from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import clock, db, outbox, transactions
from loupe_inbox.core.state import state


class Routine(db.Model):
    __tablename__ = "loupe_inbox_routine"

    kind: Mapped[str] = mapped_column(primary_key=True)
    due_at: Mapped[datetime]


_ALL = sa.select(Routine)


def enqueue_due() -> None:
    now = clock.now()
    due_times = {row.kind: row.due_at for row in db.all(_ALL)}
    for kind, interval in state().wiring.routines.items():
        if due_times.get(kind, now) > now or not state().wiring.routine_conditions.get(kind, lambda: True)():
            continue
        transactions.begin_writing()
        moved_on = sa.update(Routine).where(Routine.kind == kind, Routine.due_at <= now).values(due_at=now + interval)
        if db.insert_if_absent(Routine, kind=kind, due_at=now + interval) or db.run(moved_on).rowcount:
            outbox.enqueue("sweep", kind)


def bring_forward(kind: str) -> None:
    transactions.begin_writing()
    db.run(sa.update(Routine).where(Routine.kind == kind).values(due_at=clock.now()))
