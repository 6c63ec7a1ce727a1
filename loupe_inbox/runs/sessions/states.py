"""Keeps a session's row, and its state, in step with its runs and its queued work."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, probes
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.items import queries as items
from loupe_inbox.items.events import AskClosed
from loupe_inbox.items.models import Ask
from loupe_inbox.protocol.sessions import ENDED, State
from loupe_inbox.runs import queue
from loupe_inbox.runs.events import RunReported, WorkEnded, WorkQueued
from loupe_inbox.runs.models import IS_LIVE, OPEN, UNINDEXED_SEQ, WORKERS, Run, Work
from loupe_inbox.runs.sessions import queries
from loupe_inbox.runs.sessions.events import SessionControlled
from loupe_inbox.runs.sessions.models import Session

_PROJECT, _SESSION = sa.bindparam("project", type_=sa.Text), sa.bindparam("session", type_=sa.Text)
_LIVE_WORK = (
    sa.select(Work).where(Work.project_id == _PROJECT, Work.session_id == _SESSION, IS_LIVE).order_by(UNINDEXED_SEQ)
)
# A host may report a run of its own under the id of a bridge's session. That is still the bridge's.
_NEWEST = sa.select(Run).where(Run.project_id == _PROJECT, Run.session_id == _SESSION)
_NEWEST = _NEWEST.order_by(Run.bridge_id.is_(None), Run.started_seq.desc()).limit(1)
_WAITING_ON_CARD = sa.select(Session.id).filter_by(project_id=_PROJECT, card_id=sa.bindparam("card"), state="waiting")

HAS_OPEN_ASK = sa.exists().where(
    Ask.project_id == Session.project_id, Ask.session_id == Session.id, Ask.closed_at.is_(None)
)
IS_HELD_FOR_AN_ASK = (Session.state == "running") & Session.hold.is_(None) & HAS_OPEN_ASK
"""For a query of sessions: those that run, and that `shown` gives as waiting."""


@subscriber(WorkQueued, WorkEnded, RunReported, SessionControlled)
def follow_changes(change: Change, events: Sequence[WorkQueued | WorkEnded | RunReported | SessionControlled]) -> None:
    for session_id in filter(None, dict.fromkeys(event.session_id for event in events)):
        refresh(change, session_id)


@subscriber(AskClosed, only_if=probes.project_has(Session.project_id))
def follow_asks(change: Change, events: Sequence[AskClosed]) -> None:
    """Not every ask that closes queues a resume: a host resumes its own runs, and a card gets only one."""
    for session_id in dict.fromkeys(event.session_id for event in events):
        if (session := queries.by_id(change.project_id, session_id)) and session.state == "waiting":
            refresh(change, session.id)


def live_work(project_id: str, session_id: str) -> Sequence[Work]:
    return db.all(_LIVE_WORK, project=project_id, session=session_id)


def refresh(change: Change, session_id: str) -> None:
    """Makes the row too, once the session has work or a run."""
    project_id = change.project_id
    session = queries.by_id(project_id, session_id)
    workers = [work for work in live_work(project_id, session_id) if work.kind in WORKERS]
    run = db.first(_NEWEST, project=project_id, session=session_id)
    run = run or (None if workers else db.find(Run, project_id=project_id, id=session_id, session_id=None))
    hold = session.hold if session else None
    for work in workers:
        if work.state == "queued" and work.on_hold != bool(hold):
            queue.update(work, on_hold=bool(hold))

    state = _state(hold, run, workers, session.pipeline_state if session else None)
    ended_at = (session and session.ended_at) or change.now if state in ENDED else None
    columns: dict[str, Any] = {"state": state, "ended_at": ended_at}
    if run:
        columns |= {"seq": run.started_seq, "run_id": run.id, "bridge_id": run.bridge_id, "entry": run.kind}
    if session and not columns.items() <= db.as_dict(session).items():
        queries.update(session, **columns)
    elif session is None and (first := run or next(iter(workers), None)):
        row = {"project_id": project_id, "id": session_id, "card_id": first.card_id, "card_name": first.card_name}
        of_work = {} if run else {"seq": workers[0].seq, "entry": workers[0].entry}
        db.insert(Session, row | of_work | {"started_at": first.started_at} | columns)
    if run and run.card_id and not (session and session.run_id == run.id):
        refresh_waiting(change, run.card_id, but=session_id)


def refresh_waiting(change: Change, card_id: str | None, but: str | None = None) -> None:
    """For when the card has moved on, is gone, or has a newer run."""
    for session_id in db.run(_WAITING_ON_CARD, project=change.project_id, card=card_id).scalars().all():
        if session_id != but:
            refresh(change, session_id)


def shown(session: Session, *, has_open_ask: bool) -> str:
    """A worker that is held for an approval keeps its process, so its row says `running`."""
    return "waiting" if session.state == "running" and has_open_ask and not session.hold else session.state


def _state(hold: str | None, run: Run | None, workers: Sequence[Work], of_pipeline: str | None) -> State:
    if run and run.state in OPEN:
        return "queued" if run.state == "queued" else "running"
    if hold:
        return "waiting" if hold in ("over-budget", "parked") else "paused"
    if workers:
        return "queued"
    if run is None or run.halted or run.state == "stopped":
        return "aborted"
    if run.state not in ("succeeded", "blocked", "waiting-for-person"):
        return "failed"
    if items.open_ask(run.project_id, run.session_id or "") or (run.state != "succeeded" and card_waits_for(run)):
        return "waiting"
    if of_pipeline and run.state == "succeeded":
        return "running" if of_pipeline == "running" else "waiting"
    return "failed" if run.state == "blocked" else "done"


def card_waits_for(run: Run) -> bool:
    later = sa.exists().where(Run.project_id == run.project_id, Run.card_id == run.card_id)
    later = later.where(Run.started_seq > run.started_seq)
    return run.card_id is not None and not run.card_left and not db.run(sa.select(later)).scalar()
