"""Holds a session, so that nothing starts in it, and lets it go on. The caller holds the project's lock."""

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change
from loupe_inbox.core.messages import message
from loupe_inbox.items import close
from loupe_inbox.items import queries as items
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.sessions import LIVE, Amounts
from loupe_inbox.runs import queue
from loupe_inbox.runs.models import Run
from loupe_inbox.runs.sessions import queries, states
from loupe_inbox.runs.sessions.events import BudgetGranted, HandedBack, SessionParked, SessionResumed, SessionUnparked
from loupe_inbox.runs.sessions.models import Session

TAKEN_OVER = "taken-over "
"""The start of the key of the notice about a session that a person has taken over. Its id follows."""

AMOUNT_OF = {"time": "seconds", "cost": "dollars", "runs": "runs"}
_MOST = 10**8


def of_project(project_id: str) -> dict[str, str]:
    """By session."""
    held = sa.select(Session).where(
        Session.project_id == project_id, Session.state.in_(LIVE), Session.hold.is_not(None)
    )
    return {session.id: session.hold or "" for session in db.all(held)}


def park(change: Change, session: Session, run: Run, title: str, body: str) -> int:
    """Its pipeline can't go on without a person. The card then waits on this run."""
    seq = change.record(SessionParked(session_id=session.id, card_id=session.card_id))
    queries.update(session, hold="parked")
    queue.update_run(run, parked={"seq": seq, "at": change.now.isoformat(), "title": title, "body": body})
    return seq


def lift(change: Change, session: Session, note: str) -> None:
    """`note` closes the notice of a take-over."""
    queries.update(session, hold=None, terminal=None)
    if session.hold == "parked":
        db.update(Run, {"project_id": session.project_id, "id": session.run_id}, parked=None)
        change.record(SessionUnparked(session_id=session.id, card_id=session.card_id))
    if session.hold != "taken-over":
        return
    for work in states.live_work(session.project_id, session.id):
        if work.kind == "take-over" and work.state == "queued":
            queue.end(change, work, "cancelled")
    if notice := items.open_notice(session.project_id, TAKEN_OVER + session.id):
        close.close_item(change.by(Actor.loupe(session.project_id)), notice, "done", close_note=note)


def lift_to_resume(change: Change, session: Session, more: Amounts | None = None) -> None:
    """For an owner. With no `more`, a session that is out of budget gets what it has used up once again."""
    if session.hold == "over-budget":
        _grant(change, session, usual_grant(session) if more is None else more)
    else:
        change.record((HandedBack if session.hold == "taken-over" else SessionResumed)(session_id=session.id))
    if session.hold:
        lift(change, session, message("closed.handed-back"))


def used_up(session: Session) -> list[str]:
    """The fields of `Amounts` of which it has nothing left."""
    runs = queries.runs(session)
    allowed, spent = dict(queries.allowed(session)), dict(queries.spent(runs))
    # An agent that keeps to a limit itself may stop just short of it.
    named = AMOUNT_OF.get(runs[-1].over_budget or "") if runs else None
    return [name for name, limit in allowed.items() if limit and (spent[name] >= limit or name == named)]


def usual_grant(session: Session) -> Amounts:
    return Amounts.model_validate({name: (session.budget or {})[name] for name in used_up(session)})


def _grant(change: Change, session: Session, more: Amounts) -> None:
    spent, allowed = dict(queries.spent(queries.runs(session))), dict(queries.allowed(session))
    if lacking := [limit for limit, name in AMOUNT_OF.items() if name in used_up(session) and not getattr(more, name)]:
        raise InboxError("invalid", f"The session has no {lacking[0]} left, so grant it some.", lacking[0])
    before = dict(Amounts.model_validate(session.granted or {}))
    # On top of what was spent, since a run may end well past a limit on its cost.
    past = {name: max(0, spent[name] - limit) if limit else 0 for name, limit in allowed.items()}
    queries.update(session, granted={name: min(before[name] + past[name] + each, _MOST) for name, each in more})
    change.record(BudgetGranted(session_id=session.id, **dict(more)))
