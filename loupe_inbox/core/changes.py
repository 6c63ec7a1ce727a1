"""The one way to change a project: under its lock, recording an event for each thing that happens."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import batch, clock, db, events, outbox, postgresql_lock, probes, transactions
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.events import Event
from loupe_inbox.core.messages import MessageJson
from loupe_inbox.core.state import state


class ProjectRow(db.Model):
    """A project's counters. Updating this row is the project's lock."""

    __tablename__ = "loupe_inbox_project"

    serial: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    last_number: Mapped[int] = mapped_column(default=0)
    cursor: Mapped[db.Seq] = mapped_column(default=0)
    search_language: Mapped[str] = mapped_column(default="en")
    readers_see_sessions: Mapped[bool] = mapped_column(server_default=sa.false())
    """Their transcripts and diffs, which can hold the text of any file."""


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
    data: Mapped[dict[str, Any]] = mapped_column(MessageJson)


@dataclass
class _Log:
    """A locked project's counters, and the queue of its events that are not stored yet."""

    project: ProjectRow
    cursor: int
    last_number: int
    queue: list[tuple["Change", Event]] = field(default_factory=list)


@dataclass(eq=False)
class Change:
    """What one actor does to a project at one moment."""

    actor: Actor
    now: datetime
    _log: _Log

    @property
    def project_id(self) -> str:
        return self.actor.project_id

    @property
    def project(self) -> ProjectRow:
        return self._log.project

    @property
    def cursor(self) -> int:
        return self._log.cursor

    def by(self, actor: Actor) -> "Change":
        """What another actor does as a result, under the same lock."""
        return Change(actor, self.now, self._log)

    def next_number(self) -> int:
        self._log.last_number += 1
        return self._log.last_number

    def record(self, event: Event) -> int:
        """Append an event, and return its place in the log."""
        self._log.queue.append((self, event))
        self._log.cursor += 1
        return self._log.cursor


@dataclass(frozen=True, eq=False)
class Subscriber:
    takes: tuple[type[Event], ...]
    handle: Callable[[Change, Sequence[Any]], None]
    only_if: probes.Probe | None = None


def subscriber(
    *takes: type[Event], only_if: probes.Probe | None = None
) -> Callable[[Callable[[Change, Sequence[Any]], None]], Subscriber]:
    """For a function of a change and its events of these types, if it has any.

    It runs in the change's transaction, under the project's lock. It may write rows, queue jobs and record further
    events. It must not call the `Board`, or rely on another subscriber having run.

    Where `only_if` is false, it would find nothing to do, and may be skipped: see `core/probes.py`.
    """
    return lambda handle: Subscriber(takes, handle, only_if)


_OPEN_LOGS = "loupe_inbox.open_logs"
_THIS_PROJECT = ProjectRow.id == sa.bindparam("project")
_TOUCH = sa.update(ProjectRow).values(cursor=ProjectRow.cursor).returning(ProjectRow)
_LOCK = _TOUCH.where(_THIS_PROJECT)
_IF_FREE = sa.select(ProjectRow.serial).where(_THIS_PROJECT).with_for_update(key_share=True, skip_locked=True)
_LOCK_IF_FREE = _TOUCH.where(ProjectRow.serial == _IF_FREE.correlate(None).scalar_subquery())
_PROJECT = sa.select(ProjectRow).where(_THIS_PROJECT)
_PROJECTS = sa.select(ProjectRow).where(ProjectRow.id.in_(sa.bindparam("projects", expanding=True)))


@contextmanager
def changing(actor: Actor, role: Role | None = None) -> Iterator[Change]:
    """Hold the project's lock from here until the transaction ends. The block's events are stored as it ends.

    Never call the `Board` from here on. Refuse before the first write: a host that calls us inside its own
    transaction may catch the refusal and commit. A block inside another of the same project joins it.
    With a `role`, it first refuses an actor who lacks that role.
    """
    if role:
        actor.require(role)
    open_logs: dict[str, _Log] = db.session().info.setdefault(_OPEN_LOGS, {})
    if log := open_logs.get(actor.project_id):
        yield Change(actor, clock.now(), log)
        return
    project = lock(actor.project_id)
    open_logs[actor.project_id] = log = _Log(project, project.cursor, project.last_number)
    try:
        yield Change(actor, clock.now(), log)
        _drain(log)
        batch.send()
    finally:
        batch.drop()
        del open_logs[actor.project_id]


def lock(project_id: str) -> ProjectRow:
    """Inside `transact` it raises `Busy` unless the lock comes soon."""
    return transactions.in_turn(project_id, partial(_lock_by, project_id))


def _lock_by(project_id: str, deadline: float | None) -> ProjectRow:
    transactions.pending_wakeups()
    if deadline is None or db.is_sqlite():
        return _lock_or_create(project_id)
    if project := db.first(_LOCK_IF_FREE, project=project_id):
        return project
    return postgresql_lock.wait(project_id, partial(_lock_or_create, project_id), deadline)


def _lock_or_create(project_id: str) -> ProjectRow:
    """The first lock makes the project's row, except for a job that was erased along with the project."""
    while (project := db.first(_LOCK, project=project_id)) is None:
        outbox.stop_if_cancelled()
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
    rows = db.all(_PROJECTS, projects=list(project_ids))
    return dict.fromkeys(project_ids, 0) | {row.id: row.cursor for row in rows}


def read_event(row: EventRow) -> Event:
    """Fields that a later version stored are left out."""
    values, type_ = {"item_id": row.item_id, "ask_id": row.ask_id} | row.data, events.TYPES[row.kind]
    return type_(**{name: values[name] for name in type_.__dataclass_fields__ if name in values})  # type: ignore[attr-defined]


def _drain(log: _Log) -> None:
    """Store what is queued and hand it to the subscribers, until they record nothing more."""
    while queued := log.queue:
        log.queue = []
        _store(log, queued)
        for change in dict.fromkeys(change for change, _ in queued):
            own = [event for its_change, event in queued if its_change is change]
            taking = _taking(tuple(state().wiring.subscribers), frozenset(map(type, own)))
            idle = probes.failing([each.only_if for each in taking], change.project_id, own)
            for each in taking:
                if each.only_if not in idle:
                    each.handle(change, [event for event in own if isinstance(event, each.takes)])


@lru_cache(maxsize=256)
def _taking(subscribers: tuple[Subscriber, ...], types: frozenset[type]) -> list[Subscriber]:
    return [each for each in subscribers if any(issubclass(type_, each.takes) for type_ in types)]


def _store(log: _Log, queued: list[tuple[Change, Event]]) -> None:
    project_id = log.project.id
    rows = [_row(seq, *each) for seq, each in enumerate(queued, log.cursor - len(queued) + 1)]
    batch.insert(EventRow, *rows)
    batch.update(ProjectRow, {"id": project_id}, last_number=log.last_number, cursor=log.cursor)
    topics = transactions.pending_wakeups().topics[project_id]
    topics.update(id for row in rows for id in (row["item_id"], row["ask_id"]) if id)


def _row(seq: int, change: Change, event: Event) -> dict[str, Any]:
    actor, data = change.actor, dict(vars(event))
    who = {"actor_kind": actor.kind, "actor_id": actor.user_id, "actor_name": actor.name}
    about = {"item_id": data.pop("item_id", None), "ask_id": data.pop("ask_id", None), "data": data}
    return {"project_id": actor.project_id, "seq": seq, "kind": event.stored_as, "at": change.now} | who | about
