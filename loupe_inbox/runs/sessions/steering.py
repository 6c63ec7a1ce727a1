"""What a bridge is told of a session: in the order that starts a run, and while the run is under way."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items import kinds
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.bridge import Poll
from loupe_inbox.protocol.sessions import CONTROLS, Steer
from loupe_inbox.runs.models import WORKERS, Bridge, Run, Work
from loupe_inbox.runs.sessions import queries
from loupe_inbox.runs.sessions.models import Session, SessionMessage

_UNDELIVERED = sa.select(sa.func.max(SessionMessage.seq)).where(SessionMessage.delivered_at.is_(None))
_UNDELIVERED = _UNDELIVERED.where(
    SessionMessage.project_id == Session.project_id, SessionMessage.session_id == Session.id
)
_APPROVAL = sa.exists().where(Item.project_id == Session.project_id, Item.session_id == Session.id)
_APPROVAL = _APPROVAL.where(Item.closed_at.is_(None), kinds.where(lambda kind: kind.single_use and kind.blocks))
_OF_WORK = (
    sa.select(Work.id, Session.project_id, Session.id, Session.hold, _UNDELIVERED.scalar_subquery(), _APPROVAL)
    .join(Session, (Session.project_id == Work.project_id) & (Session.id == Work.session_id))
    .where(Work.id.in_(sa.bindparam("works", expanding=True)))
)
_EARLIER_RUNS: Any = sa.select(Run.state, Run.worked_seconds, Run.dollars).where(Run.id != sa.bindparam("run"))
_EARLIER_RUNS = _EARLIER_RUNS.filter_by(project_id=sa.bindparam("project"), session_id=sa.bindparam("session"))


def for_resume(bridge: Bridge, work: Work) -> dict[str, Any]:
    """More fields of its `Order`."""
    if CONTROLS not in bridge.features or (session := queries.by_id(work.project_id, work.session_id)) is None:
        return {}
    messages = queries.for_the_agent(queries.undelivered(session.project_id, session.id))
    spent = queries.spent(db.all(_EARLIER_RUNS, project=session.project_id, session=session.id, run=work.id))
    return {"messages": messages, "spent": spent, "granted": session.granted or {}, "fix": session.fix}


def for_poll(bridge: Bridge, poll: Poll, taken: Sequence[Work]) -> Iterator[Steer]:
    """Those that differ from what the bridge was last sent."""
    ids = [work.id for work in taken if work.kind in WORKERS and work.id in poll.holding and not work.stop_wanted]
    rows: Sequence[Any] = db.run(_OF_WORK, works=ids).all() if ids and CONTROLS in bridge.features else ()
    for work_id, project_id, session_id, hold, last_message, awaits in rows:
        version = f"{bool(hold):d} {last_message or 0} {bool(awaits):d}"
        if version != poll.steered.get(work_id, "0 0 0"):
            messages = queries.for_the_agent(queries.undelivered(project_id, session_id))
            yield Steer(work_id=work_id, version=version, pause=bool(hold), messages=messages, awaits_approval=awaits)
