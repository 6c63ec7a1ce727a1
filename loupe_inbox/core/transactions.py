"""Commits with retries on a lock or a race, and wakes waiters and job runners after a commit."""

import random
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import sqlalchemy as sa
from flask import Flask, current_app, has_app_context
from sqlalchemy.orm import Session, SessionTransaction

from loupe_inbox.core import db
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.protocol.errors import InboxError

T = TypeVar("T")

PATIENCE_SECONDS = 15
_ONLY_READ = "loupe_inbox.only_read"
_WAKEUPS = "loupe_inbox.wakeups"
_POSTGRESQL_RACES = ("40001", "40P01")


class TryAgain(InboxError):
    """Another writer got there first, and what this transaction did so far must be undone."""

    def __init__(self) -> None:
        super().__init__("conflict", "Another call changed this at the same moment. Roll back and try again.")


@dataclass
class PendingWakeups:
    """Who may have something to look at once a transaction ends. Only a hint: it may have been rolled back."""

    app: Flask
    topics: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By project, the ids of the items and asks that changed."""
    lanes: set[str] = field(default_factory=set)


def transact(work: Callable[[], T]) -> T:
    """Run `work` and commit. It starts over when it loses a race or finds the database locked."""
    session = db.session()
    deadline, longest_pause = time.monotonic() + PATIENCE_SECONDS, 0.01
    while True:
        session.info[_ONLY_READ] = True
        try:
            result = work()
            session.commit()
            return result
        except BaseException as error:
            session.rollback()
            if not _lost_a_race(error):
                raise
            if time.monotonic() > deadline:
                raise InboxError("unavailable", "The database is busy. Try again in a moment.") from error
        finally:
            session.info.pop(_ONLY_READ, None)
        # Losers spread out, or a crowd of them would keep one another losing.
        time.sleep(random.uniform(0, longest_pause))
        longest_pause = min(2 * longest_pause, 0.5)


def begin_writing() -> None:
    """Call before a transaction's first write, the `Board`'s included. On SQLite a later call would commit it."""
    session = db.session()
    if session.info.pop(_ONLY_READ, False) and db.is_sqlite():
        raw: Any = session.connection().connection.dbapi_connection
        # Where the host opens SQLite transactions explicitly, a reader that starts to write fails at once instead
        # of waiting its turn. This transaction is ours and has only read, so end it.
        if raw.in_transaction:
            session.commit()
    # The host's rows are locked before ours, always, or PostgreSQL deadlocks.
    session.flush()


def write(statement: sa.Executable, /, **values: Any) -> sa.CursorResult[Any]:
    """Run a statement that may be the first write of its transaction."""
    begin_writing()
    return db.run(statement, **values)


def pending_wakeups(session: Session | None = None) -> PendingWakeups:
    info = (session or db.session()).info
    if _WAKEUPS not in info:
        info[_WAKEUPS] = PendingWakeups(this_app())
    found: PendingWakeups = info[_WAKEUPS]
    return found


def has_uncommitted_writes() -> bool:
    return _WAKEUPS in db.session().info


def listen(sessions: Any) -> None:
    if not sa.event.contains(sessions, "after_transaction_end", _after_transaction_end):
        sa.event.listen(sessions, "after_transaction_end", _after_transaction_end)


def _after_transaction_end(session: Session, transaction: SessionTransaction) -> None:
    if transaction.parent is not None or (ended := session.info.pop(_WAKEUPS, None)) is None:
        return
    if has_app_context() and current_app == ended.app:
        wake(ended)


def wake(ended: PendingWakeups) -> None:
    for waker in state().wiring.wakers:
        try:
            waker(ended)
        except Exception:
            # Raising would fail the host's commit. Whoever is not woken finds the change by polling.
            log.exception("Could not pass on a change")


def _lost_a_race(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, TryAgain):
            return True
        if isinstance(error, sqlite3.OperationalError):
            return "locked" in str(error)
        if getattr(error, "sqlstate", getattr(error, "pgcode", None)) in _POSTGRESQL_RACES:
            return True
        error = error.__cause__
    return False
