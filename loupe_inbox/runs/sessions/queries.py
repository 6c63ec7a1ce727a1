"""Reads sessions, and what belongs to them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.items import queries as items
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.sessions import Amounts, Message, Workspace
from loupe_inbox.runs.models import OPEN, Run
from loupe_inbox.runs.sessions.models import Checkpoint, Diff, DiffFile, SavedWork, Session, SessionMessage

_PROJECT, _SESSION = sa.bindparam("project", type_=sa.Text), sa.bindparam("session", type_=sa.Text)
_THIS = (Session.project_id == _PROJECT, Session.id == _SESSION)
_BY_ID, _SET = sa.select(Session).where(*_THIS), sa.update(Session).where(*_THIS)
_RUNS = sa.select(Run).where(Run.project_id == _PROJECT, Run.session_id == _SESSION).order_by(Run.started_seq)
_UNDELIVERED = (
    sa.select(SessionMessage)
    .where(SessionMessage.project_id == _PROJECT, SessionMessage.session_id == _SESSION)
    .where(SessionMessage.delivered_at.is_(None))
    .order_by(SessionMessage.seq)
)


def by_id(project_id: str, session_id: str | None) -> Session | None:
    return db.first(_BY_ID, project=project_id, session=session_id) if session_id else None


def find(project_id: str, session_id: str) -> Session:
    if "\0" in session_id or (session := by_id(project_id, session_id)) is None:
        raise InboxError("not-found", "This project has no such session.")
    return session


def update(session: Session, **columns: object) -> None:
    db.run(_SET, project=session.project_id, session=session.id, **columns)


def id_of(run: Run) -> str:
    return run.session_id or run.id


def newest_run(session: Session) -> Run | None:
    return db.find(Run, project_id=session.project_id, id=session.run_id) if session.run_id else None


def runs(session: Session) -> Sequence[Run]:
    """Oldest first."""
    named = db.all(_RUNS, project=session.project_id, session=session.id)
    return named or [run for run in [newest_run(session)] if run]


def spent(runs: Sequence[Run]) -> Amounts:
    seconds, dollars = sum(run.worked_seconds or 0 for run in runs), sum(run.dollars or 0 for run in runs)
    count = sum(run.state != "not-started" and run.worked_seconds != 0 for run in runs)
    return Amounts.model_construct(seconds=min(seconds, 1e8), dollars=min(dollars, 1e8), runs=count)


def worked_seconds(runs: Sequence[Run]) -> float:
    """By the clock for a run that goes on, or whose bridge does not say."""
    return sum(_by_the_clock(run) if run.worked_seconds is None else run.worked_seconds for run in runs)


def _by_the_clock(run: Run) -> float:
    end = clock.now() if run.state in OPEN else run.ended_at
    return max(0, (end - run.started_at).total_seconds()) if end and run.state != "queued" else 0


def dollars(runs: Sequence[Run]) -> float | None:
    """None if no run's agent has said."""
    costs = [run.dollars for run in runs if run.dollars is not None]
    return sum(costs) if costs else None


def allowed(session: Session) -> Amounts:
    """Its budget, with what was granted. 0 where it has no limit."""
    budget, granted = (dict(Amounts.model_validate(each or {})) for each in (session.budget, session.granted))
    return Amounts.model_construct(**{name: limit and limit + granted[name] for name, limit in budget.items()})


def workspace(session: Session) -> Workspace | None:
    return Workspace.model_validate(session.workspace) if session.workspace else None


def has_checkpoints(session: Session) -> bool:
    """It has a worktree, or had one that can be made again from its branch."""
    return bool(session.workspace and session.workspace["base_commit"])


def checkpoints(session: Session) -> Sequence[Checkpoint]:
    return db.all(sa.select(Checkpoint).where(of(Checkpoint, session)).order_by(Checkpoint.number))


def saved_work(session: Session) -> Sequence[SavedWork]:
    return db.all(sa.select(SavedWork).where(of(SavedWork, session)).order_by(SavedWork.number))


def gate_ids(session: Session) -> sa.Select[Any]:
    """A statement for the items that Loupe opened in its name, found by their link to its card."""
    on_card = items.linking(session.project_id, "card", session.card_id or "")
    return sa.select(Item.id).where(on_card).filter_by(origin="loupe", session_id=session.id)


def undelivered(project_id: str, session_id: str) -> Sequence[SessionMessage]:
    return db.all(_UNDELIVERED, project=project_id, session=session_id)


def for_the_agent(messages: Sequence[SessionMessage]) -> list[Message]:
    return [Message(id=str(each.seq), text=each.text) for each in messages]


def of(
    model: type[SessionMessage | Checkpoint | SavedWork | Diff | DiffFile], session: Session
) -> sa.ColumnElement[bool]:
    """The rows of this table that are the session's."""
    return (model.project_id == session.project_id) & (model.session_id == session.id)
