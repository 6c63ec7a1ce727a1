"""Hearing the host's signals, and watching its card model.

Marks wait in memory and are written with the host's commit, so the reconciler sees the change that they are about.
What is left when the app context ends was signalled after the last commit, and is written then. Nothing here
raises into the host, flushes or commits its work, or costs it more than one statement.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import sqlalchemy as sa
from flask import Flask, appcontext_tearing_down, current_app, g, has_app_context
from sqlalchemy.orm import Session, SessionTransaction

from loupe_inbox.core import board, clock, db, outbox, schema, state, transactions
from loupe_inbox.core.state import log
from loupe_inbox.host import signals
from loupe_inbox.host.ids import IdKind
from loupe_inbox.waits import marks
from loupe_inbox.waits.marks import Kind, Mark

_KEY = "_loupe_inbox_marks"
_NOT_NOTED = "A change on the board could not be noted. The next sweep will find it."

_SIGNALS: dict[Any, Kind] = {
    signals.card_moved: "card",
    signals.card_changed: "card",
    signals.card_paused: "card",
    signals.pause_released: "card",
    signals.pull_request_changed: "card",
    signals.card_deleted: "card-deleted",
    signals.document_changed: "document",
    signals.document_reviewed: "document",
    signals.project_deleted: "project-deleted",
}


@dataclass
class _Pending:
    signalled: dict[Mark, list[SessionTransaction]] = field(default_factory=dict)
    """Each with the transaction and savepoints that it was sent in."""
    watched: list[Mark] = field(default_factory=list)
    committing: bool = False


def connect(app: Flask) -> None:
    for signal, receiver in _RECEIVERS.items():
        # For any sender: a host that sends the `current_app` proxy, or nothing, means its app all the same.
        signal.connect(receiver)
    sessions = app.extensions["sqlalchemy"].session
    for name, listener in _SESSION_LISTENERS.items():
        if not sa.event.contains(sessions, name, listener):
            sa.event.listen(sessions, name, listener)
    appcontext_tearing_down.connect(_write_rest, app)


def watch(model: type, ids: Callable[[Any], tuple[Any, Any]], is_ours: Callable[[], bool]) -> None:
    def heard(kind: Kind, mapper: object, connection: object, row: object) -> None:
        if _is_mounted() and is_ours():
            with _never_raising():
                project_id, card_id = ids(row)
                # A card that is on no board, yet or any more, may still have items on the one that it left.
                if project_id is not None or kind != "card":
                    _pending().watched.append(_mark(kind, project_id, card_id, needs_project=False))

    sa.event.listen(model, "after_insert", partial(heard, "card"), propagate=True)
    sa.event.listen(model, "after_update", partial(heard, "card-anywhere"), propagate=True)
    sa.event.listen(model, "before_delete", partial(heard, "card-deleted"), propagate=True)


def _receive(kind: Kind, sender: object, /, **ids: object) -> None:
    with _never_raising():
        app = sender if isinstance(sender, Flask) else current_app
        if state.KEY not in app.extensions:
            return
        with nullcontext() if has_app_context() and current_app == app else app.app_context():
            mark = _mark(kind, ids.get("project_id"), ids.get("document_id" if kind == "document" else "card_id"))
            _pending().signalled.setdefault(mark, list(_enclosing(db.session())))


def _mark(kind: Kind, project_id: object, id: object, *, needs_project: bool = True) -> Mark:
    project = board.stored_id("project", project_id)
    if needs_project and not project:
        raise ValueError(f"A signal needs a project_id that fits Board.id_type, and got {project_id!r}.")
    if kind == "project-deleted":
        return Mark(project, kind)
    what: IdKind = "document" if kind == "document" else "card"
    if not (stored := board.stored_id(what, id)):
        raise ValueError(f"A signal needs a {what}_id that fits Board.id_type, and got {id!r}. Flush a new row first.")
    return Mark(project, kind, stored, clock.now().isoformat() if kind == "card-deleted" else "")


def _before_commit(session: Session) -> None:
    if _is_mounted() and not session.in_nested_transaction():
        pending = _pending()
        pending.committing = True
        # With rows still to flush, the marks go out after that flush, together with any that it brings.
        if pending.signalled and not (session.new or session.deleted or any(map(session.is_modified, session.dirty))):
            _write(session, pending)


def _after_flush(session: Session, context: object) -> None:
    if pending := _pending_if_any():
        _write(session, pending)


def _after_soft_rollback(session: Session, undone: SessionTransaction) -> None:
    if pending := _pending_if_any():
        pending.watched.clear()
        _doubt(pending, lambda enclosing: undone in enclosing)


def _after_transaction_end(session: Session, ended: SessionTransaction) -> None:
    if ended.parent is None and (pending := _pending_if_any()):
        pending.committing = False
        _doubt(pending, lambda enclosing: True)


def _doubt(pending: _Pending, is_undone: Callable[[list[SessionTransaction]], bool]) -> None:
    """A deletion that did not commit with its transaction is only a hint."""
    pending.signalled = {
        (Mark(mark.project_id, "card", mark.id) if mark.kind == "card-deleted" and is_undone(within) else mark): within
        for mark, within in pending.signalled.items()
    }


def _write(session: Session, pending: _Pending) -> None:
    due, pending.watched = pending.watched, []
    if pending.committing:
        due, pending.signalled = [*due, *pending.signalled], {}
    if not due:
        return
    connection = session.connection()
    raw: Any = connection.connection.dbapi_connection
    had_written = getattr(raw, "in_transaction", False)
    try:
        _insert(connection, due)
        transactions.aftermath(session).lanes.add("quick")
    except sa.exc.DBAPIError:
        # If the database has dropped the whole transaction, the host must not be left to think that it committed.
        if not db.is_sqlite() or (had_written and not raw.in_transaction):
            raise
        log.exception(_NOT_NOTED)


def _write_rest(app: Flask, **ignored: object) -> None:
    if (pending := g.pop(_KEY, None)) is None or not (pending.signalled or pending.watched):
        return
    pending.signalled |= {mark: [] for mark in pending.watched}
    _doubt(pending, lambda enclosing: True)
    # The host's session has been closed by now, so a second connection can't wait on it.
    with _never_raising():
        with db.engine().begin() as connection:
            _insert(connection, list(pending.signalled))
        transactions.wake(transactions.Aftermath(app, lanes={"quick"}))


def _insert(connection: sa.Connection, due: list[Mark]) -> None:
    if schema.is_current(connection):
        outbox.enqueue_harmlessly(connection, "quick", marks.JOB, marks=list(dict.fromkeys(due)))


def _enclosing(session: Session) -> Iterator[SessionTransaction]:
    transaction = session.get_nested_transaction() or session.get_transaction()
    while transaction is not None:
        yield transaction
        transaction = transaction.parent


def _is_mounted() -> bool:
    return has_app_context() and state.KEY in current_app.extensions


def _pending() -> _Pending:
    pending: _Pending = g.setdefault(_KEY, _Pending())
    return pending


def _pending_if_any() -> _Pending | None:
    return g.get(_KEY) if has_app_context() else None


@contextmanager
def _never_raising() -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception(_NOT_NOTED)


_RECEIVERS = {signal: partial(_receive, kind) for signal, kind in _SIGNALS.items()}
_SESSION_LISTENERS: dict[str, Callable[..., None]] = {
    "before_commit": _before_commit,
    "after_flush": _after_flush,
    "after_soft_rollback": _after_soft_rollback,
    "after_transaction_end": _after_transaction_end,
}
