"""The one way to change a project: under its lock, with an event for each thing that happened."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state


class ProjectRow(db.Model):
    """A project's counters. Updating this row is the project's lock."""

    __tablename__ = "loupe_inbox_project"

    serial: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    last_number: Mapped[int] = mapped_column(default=0)
    cursor: Mapped[db.Seq] = mapped_column(default=0)
    search_language: Mapped[str] = mapped_column(default="en")


class EventRow(db.Model):
    __tablename__ = "loupe_inbox_event"
    __table_args__ = ({"sqlite_with_rowid": False},)

    project_id: Mapped[str] = mapped_column(primary_key=True)
    seq: Mapped[db.Seq] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str]
    at: Mapped[datetime]
    actor_kind: Mapped[str]
    actor_id: Mapped[str | None]
    actor_name: Mapped[str]
    item_id: Mapped[str | None]
    ask_id: Mapped[str | None]
    data: Mapped[dict[str, Any]] = mapped_column(db.Json)


@dataclass(frozen=True)
class Happening:
    """An event on its way into the log."""

    seq: int
    kind: str
    item_id: str | None
    ask_id: str | None
    data: dict[str, Any]


@dataclass
class Change:
    actor: Actor
    project: ProjectRow
    now: datetime
    last_number: int
    events: list[Happening] = field(default_factory=list)

    @property
    def project_id(self) -> str:
        return self.actor.project_id

    @property
    def cursor(self) -> int:
        return self.project.cursor + len(self.events)

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def record(self, kind: str, *, item_id: str | None = None, ask_id: str | None = None, **data: Any) -> int:
        """Append an event, and return its place in the log."""
        self.events.append(Happening(self.cursor + 1, kind, item_id, ask_id, data))
        return self.cursor


_THIS_PROJECT = ProjectRow.id == sa.bindparam("project")
_LOCK = sa.update(ProjectRow).where(_THIS_PROJECT).values(cursor=ProjectRow.cursor).returning(ProjectRow)
_COUNT_ON = sa.update(ProjectRow).where(_THIS_PROJECT)
_PROJECT = sa.select(ProjectRow).where(_THIS_PROJECT)


@contextmanager
def changing(actor: Actor) -> Iterator[Change]:
    """Hold the project's lock from here until the transaction ends.

    Never call the `Board` from here on. Refuse before the first write: a host that calls us inside its own
    transaction may catch the refusal and commit.
    """
    project = lock(actor.project_id)
    change = Change(actor, project, clock.now(), project.last_number)
    yield change
    if change.events:
        _append(change)
        for subscriber in state().wiring.subscribers:
            subscriber(change)


def lock(project_id: str) -> ProjectRow:
    transactions.begin_writing()
    transactions.pending_wakeups()
    while (project := db.first(_LOCK, project=project_id)) is None:
        db.insert_if_absent(ProjectRow, id=project_id)
    return project


def lock_before_the_board(project_id: str) -> None:
    """On SQLite only. It has one lock, so order can't matter, and the host's read and write must not be split."""
    if db.is_sqlite():
        lock(project_id)


def project_row(project_id: str) -> ProjectRow | None:
    return db.first(_PROJECT, project=project_id)


def cursor(project_id: str) -> int:
    project = project_row(project_id)
    return project.cursor if project else 0


def cursors(project_ids: Collection[str]) -> dict[str, int]:
    rows = db.all(sa.select(ProjectRow).where(ProjectRow.id.in_(project_ids)))
    return dict.fromkeys(project_ids, 0) | {row.id: row.cursor for row in rows}


def _append(change: Change) -> None:
    actor = change.actor
    shared = {
        "project_id": change.project_id,
        "at": change.now,
        "actor_kind": actor.kind,
        "actor_id": actor.user_id,
        "actor_name": actor.name,
    }
    db.insert(EventRow, *(shared | vars(event) for event in change.events))
    db.run(_COUNT_ON, project=change.project_id, last_number=change.last_number, cursor=change.cursor)
    topics = transactions.pending_wakeups().topics[change.project_id]
    topics.update(id for event in change.events for id in (event.item_id, event.ask_id) if id)
