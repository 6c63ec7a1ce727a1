"""Receives the host's signals, and watches its card model for `Inbox.watch`.

Targets wait in memory and are written with the host's commit, so the reconciler sees the change that they are about.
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
from sqlalchemy.orm import Mapper, Session, SessionTransaction, object_session

from loupe_inbox.core import board, clock, db, drivers, pgbouncer, replicas, state, transactions
from loupe_inbox.host import signals
from loupe_inbox.host.ids import IdKind
from loupe_inbox.waits import recheck
from loupe_inbox.waits.recheck import Kind, Target

_KEY = "_loupe_inbox_marks"
_NOT_QUEUED = "A change on the board could not be noted. The next sweep will find it."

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
    targets: dict[Target, list[SessionTransaction]] = field(default_factory=dict)
    """Each with the transaction and savepoints that it was made in."""
    elsewhere: list[Target] = field(default_factory=list)
    """Seen in another session than the app's, whose commit we don't hear of."""
    committing: bool = False
    joined: bool = False


def connect(app: Flask) -> None:
    for signal, receiver in _RECEIVERS.items():
        # For any sender: a host that sends the `current_app` proxy, or nothing, means its app all the same.
        signal.connect(receiver)
    sessions = app.extensions["sqlalchemy"].session
    for name, listener in _SESSION_LISTENERS.items():
        db.listen_once(sessions, name, listener)
    appcontext_tearing_down.connect(_write_on_teardown, app)


def watch(model: type, ids: Callable[[Any], tuple[Any, Any]], is_ours: Callable[[], bool]) -> None:
    def changed(kinds: tuple[Kind, ...], mapper: object, connection: object, row: object) -> None:
        with _never_raising():
            if not (_is_mounted() and is_ours()):
                return
            project_id, card_id = ids(row)
            for kind in kinds:
                # A card that is on no board, yet or any more, may still have items on the one that it left.
                if project_id is not None or kind == "card-anywhere":
                    _remember(_target(kind, project_id, card_id, needs_project=False), object_session(row))

    deleted = partial(changed, ("card-deleted", "card-anywhere"))

    def inserting(mapper: Mapper[Any], connection: object, row: object) -> None:
        # SQLAlchemy turns a delete and an insert of one id into an update, and tells of no delete.
        with _never_raising():
            if (session := object_session(row)) is not None:
                replaced = session.identity_map.get(mapper.identity_key_from_instance(row))
                if replaced is not None and replaced in session.deleted:
                    deleted(mapper, connection, replaced)

    sa.event.listen(model, "before_insert", inserting, propagate=True)
    sa.event.listen(model, "after_insert", partial(changed, ("card",)), propagate=True)
    sa.event.listen(model, "after_update", partial(changed, ("card-anywhere",)), propagate=True)
    sa.event.listen(model, "before_delete", deleted, propagate=True)


def _receive(kind: Kind, sender: object, /, **ids: object) -> None:
    with _never_raising():
        app = sender if isinstance(sender, Flask) else current_app
        if state.KEY not in app.extensions:
            return
        with nullcontext() if has_app_context() and current_app == app else app.app_context():
            target = _target(kind, ids.get("project_id"), ids.get("document_id" if kind == "document" else "card_id"))
            _remember(target, db.session())


def _target(kind: Kind, project_id: object, id: object, *, needs_project: bool = True) -> Target:
    project = board.stored_id("project", project_id)
    if needs_project and not project:
        raise ValueError(f"A signal needs a project_id that fits Board.id_type, and got {project_id!r}.")
    if kind == "project-deleted":
        return Target(project, kind)
    what: IdKind = "document" if kind == "document" else "card"
    if not (stored := board.stored_id(what, id)):
        raise ValueError(f"A signal needs a {what}_id that fits Board.id_type, and got {id!r}. Flush a new row first.")
    return Target(project, kind, stored, clock.now().isoformat() if kind == "card-deleted" else "")


def _remember(target: Target, session: Session | None) -> None:
    pending = _pending()
    if session is None or not db.is_current_session(session):
        pending.elsewhere.append(target)
        return
    pending.targets.setdefault(target, list(_enclosing(session)))
    # In an `after_commit` hook the session is no longer active, and the target is late like any other.
    if pending.committing and session.is_active:
        _join_commit(session, pending)


def _before_commit(session: Session) -> None:
    with _never_raising():
        if _is_mounted() and db.is_current_session(session):
            pending = _pending()
            pending.committing = True
            if pending.targets:
                _join_commit(session, pending)


def _join_commit(session: Session, pending: _Pending) -> None:
    """The connection's commit comes after the last flush and all of the host's hooks, so one statement takes all."""
    if not pending.joined:
        sa.event.listen(replicas.primary_connection(session), "commit", partial(_write, session, pending))
        pending.joined = True


def _after_soft_rollback(session: Session, undone: SessionTransaction) -> None:
    if pending := _pending_of(session):
        _downgrade_deletions(pending, lambda enclosing: undone in enclosing)


def _after_transaction_end(session: Session, ended: SessionTransaction) -> None:
    if ended.parent is None and (pending := _pending_of(session)):
        pending.committing = pending.joined = False
        _downgrade_deletions(pending, lambda enclosing: True)


def _downgrade_deletions(pending: _Pending, is_undone: Callable[[list[SessionTransaction]], bool]) -> None:
    pending.targets = {_as_hint(each) if is_undone(scope) else each: scope for each, scope in pending.targets.items()}


def _as_hint(target: Target) -> Target:
    """A deletion that did not commit with its transaction only says "look again"."""
    return Target(target.project_id, "card", target.id) if target.kind == "card-deleted" else target


def _write(session: Session, pending: _Pending, connection: sa.Connection) -> None:
    if not pending.targets or drivers.has_failed_transaction(connection):
        return
    pgbouncer.stop_preparing(connection)
    due, pending.targets = list(pending.targets), {}
    if recheck.enqueue_in_host_transaction(connection, due):
        transactions.pending_wakeups(session).lanes.add("quick")


def _write_on_teardown(app: Flask, **ignored: object) -> None:
    if (pending := g.pop(_KEY, None)) is None or not (pending.targets or pending.elsewhere):
        return
    due = list(dict.fromkeys(map(_as_hint, [*pending.targets, *pending.elsewhere])))
    # The host's session has been closed by now, so a second connection can't wait on it.
    with _never_raising():
        with db.separate_connection() as connection, connection.begin():
            recheck.enqueue_in_host_transaction(connection, due)
        transactions.wake(transactions.PendingWakeups(app, lanes={"quick"}))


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


def _pending_of(session: Session) -> _Pending | None:
    pending: _Pending | None = g.get(_KEY) if has_app_context() else None
    return pending if pending and db.is_current_session(session) else None


@contextmanager
def _never_raising() -> Iterator[None]:
    try:
        yield
    except Exception:
        state.log.exception(_NOT_QUEUED)


_RECEIVERS = {signal: partial(_receive, kind) for signal, kind in _SIGNALS.items()}
_SESSION_LISTENERS: dict[str, Callable[..., None]] = {
    "before_commit": _before_commit,
    "after_soft_rollback": _after_soft_rollback,
    "after_transaction_end": _after_transaction_end,
}
