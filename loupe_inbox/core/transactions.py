"""Commits with retries on a race, queues for locks, and wakes waiters and job runners after a commit."""

import random
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

import sqlalchemy as sa
from flask import Flask, current_app, has_app_context, has_request_context
from sqlalchemy.orm import Session, SessionTransaction

from loupe_inbox.core import db, db_errors, drivers, lock_queue, pgbouncer, sqlite_lock
from loupe_inbox.core.lock_queue import Busy
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.protocol.errors import InboxError

T = TypeVar("T")

PATIENCE_SECONDS = 15
REQUEST_SECONDS = 5
"""The most that a request waits, even in a queue that moves."""

_IMPATIENT = ContextVar("impatient", default=False)
_ATTEMPT = "loupe_inbox.attempt"
_TURN = "loupe_inbox.turn"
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


@dataclass
class _Attempt:
    """One run of the work that `transact` was given. Without one, the transaction is the host's own."""

    deadline: float
    has_written: bool = False


def transact(work: Callable[[], T]) -> T:
    """Run `work` and commit. It starts over when it loses a race.

    While a lock is stuck, a request gets `Busy` at once. Commands and jobs keep trying, and hold no connection between.
    """
    session, is_patient = db.session(), not (has_request_context() or _IMPATIENT.get())
    seconds = PATIENCE_SECONDS if is_patient else min(REQUEST_SECONDS, PATIENCE_SECONDS)
    deadline, longest_pause = time.monotonic() + seconds, 0.01
    session.info[pgbouncer.OUR_SESSION] = True
    while True:
        try:
            with _running(_Attempt(deadline)):
                result = work()
                _commit(session)
            return result
        except BaseException as error:
            try:
                session.rollback()
            finally:
                _end_turn(session)
            busy = next((each for each in _causes(error) if isinstance(each, Busy)), None)
            if not (busy or _lost_a_race(error)):
                raise
            is_late = time.monotonic() > deadline
            if not is_patient and (busy or is_late):
                raise (busy or Busy()) from None
            if is_late and busy:
                raise busy from None
            if is_late:
                raise InboxError("unavailable", "The database is busy. Try again in a moment.") from error
        # Losers spread out, or a crowd of them would keep one another losing.
        time.sleep(random.uniform(0, longest_pause))
        longest_pause = min(2 * longest_pause, 0.5)


@contextmanager
def impatiently() -> Iterator[None]:
    """Inside, `transact` gives up on a stuck lock as it does in a request."""
    token = _IMPATIENT.set(True)
    try:
        yield
    finally:
        _IMPATIENT.reset(token)


def left_to_the_host() -> AbstractContextManager[None]:
    """Around code of the host's that may write unannounced and then call us. We don't end its transaction early."""
    return _running(None)


def lock_deadline() -> float | None:
    """None in the host's own transaction. That waits for a lock as the host's settings say, and joins no queue."""
    attempt: _Attempt | None = db.session().info.get(_ATTEMPT)
    return attempt.deadline if attempt else None


def begin_writing(project_id: str | None = None) -> None:
    """Call before a transaction's first write: a later call may commit that write.

    It waits its turn for SQLite's one lock or, given a project, for that project's. A transaction that has written
    joins no queue, since it may hold what the first in line needs.
    """
    _begin(sqlite_lock.NAME if db.is_sqlite() else project_id)


def begin_hosts_writing() -> None:
    """The same for a `Board` method. It takes no lock: the method may be slow, or write on a connection of its own."""
    _begin(None)


def _begin(lock_name: str | None) -> None:
    session = db.session()
    attempt: _Attempt | None = session.info.get(_ATTEMPT)
    if attempt and not attempt.has_written and not session.in_nested_transaction():
        # Where the host opens SQLite transactions explicitly, a reader that starts to write fails at once instead
        # of waiting its turn. This transaction is ours and has only read, so end it.
        if db.is_sqlite() and session.in_transaction() and drivers.in_transaction(db.connection()):
            session.commit()
        if lock_name is not None and not db.is_in_memory():
            _take_turn(session, lock_name, attempt.deadline)
            if db.is_sqlite():
                _lock_sqlite(session, attempt.deadline)
    if attempt:
        attempt.has_written = True
    # The host's rows are locked before ours, always, or PostgreSQL deadlocks.
    session.flush()
    db.begin(session)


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
    if not sa.event.contains(sa.pool.Pool, "checkin", sqlite_lock.restore_timeout):
        sa.event.listen(sa.pool.Pool, "checkin", sqlite_lock.restore_timeout)


def _after_transaction_end(session: Session, transaction: SessionTransaction) -> None:
    if transaction.parent is None:
        ended(session)


def ended(session: Session) -> None:
    """The database's transaction is over, by a commit or a rollback."""
    _end_turn(session)
    if attempt := session.info.get(_ATTEMPT):
        attempt.has_written = False
    if (pending := session.info.pop(_WAKEUPS, None)) and has_app_context() and current_app == pending.app:
        wake(pending)


def wake(pending: PendingWakeups) -> None:
    for waker in state().wiring.wakers:
        try:
            waker(pending)
        except Exception:
            # Raising would fail the host's commit. Whoever is not woken finds the change by polling.
            log.exception("Could not pass on a change")


@contextmanager
def _running(attempt: _Attempt | None) -> Iterator[None]:
    info = db.session().info
    outer, info[_ATTEMPT] = info.get(_ATTEMPT), attempt
    if outer and attempt:
        attempt.has_written = outer.has_written
    try:
        yield
    finally:
        info[_ATTEMPT] = outer
        # A `transact` inside another ends the transaction of both.
        if outer and attempt:
            outer.has_written = False


def _commit(session: Session) -> None:
    if _TURN not in session.info or not db.is_sqlite():
        session.commit()
        return
    try:
        session.commit()
    except sa.exc.OperationalError as error:
        # Without WAL, a long reader keeps every commit out.
        if _lost_a_race(error):
            raise lock_queue.queues().give_up(sqlite_lock.NAME) from None
        raise
    lock_queue.queues().unstick(sqlite_lock.NAME)


def _lock_sqlite(session: Session, deadline: float) -> None:
    try:
        session.info[_TURN].enter_context(sqlite_lock.held(deadline))
    except Busy:
        _end_turn(session)
        raise


def _take_turn(session: Session, name: str, deadline: float) -> None:
    """The turn lasts until the transaction ends."""
    queues = lock_queue.queues()
    if not queues.take_if_free(name):
        # This gives the connection back. A rollback would also make psycopg forget its prepared statements.
        session.commit()
        queues.take(name, deadline)
    session.info[_TURN] = turn = ExitStack()
    turn.callback(queues.release, name)


def _end_turn(session: Session) -> None:
    if turn := session.info.pop(_TURN, None):
        turn.close()


def _lost_a_race(error: BaseException) -> bool:
    return db_errors.sqlstate(error) in _POSTGRESQL_RACES or any(
        isinstance(each, TryAgain) or (isinstance(each, sqlite3.OperationalError) and "locked" in str(each))
        for each in _causes(error)
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__
