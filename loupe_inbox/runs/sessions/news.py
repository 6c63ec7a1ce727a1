"""Records what a bridge tells of its sessions, and tells it which of them have ended."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import EndingsWanted, SessionReport
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.sessions import SessionEndings, SessionNews
from loupe_inbox.runs import bridges
from loupe_inbox.runs.models import ON_WORKTREE, Run, Work
from loupe_inbox.runs.sessions import queries
from loupe_inbox.runs.sessions.events import NewsArrived
from loupe_inbox.runs.sessions.models import Checkpoint, SavedWork, Session, SessionMessage

_SAME_CLOCK = timedelta(seconds=2)


def of_bridge(user_id: str, bridge_id: str, session_id: str) -> Session:
    bridge = bridges.own(user_id, bridge_id)
    if (session := db.find(Session, id=session_id, bridge_id=bridge.id)) is None:
        raise InboxError("not-found", "This bridge was given no such session.", "sessionId")
    return session


def clock_offset(sent_at: datetime | None) -> timedelta:
    """What to add to a bridge's times. A small difference is only the time that its call took."""
    offset = clock.now() - sent_at if sent_at else timedelta()
    return offset if abs(offset) > _SAME_CLOCK else timedelta()


def corrected(at: datetime, offset: timedelta, earliest: datetime, now: datetime) -> datetime:
    return earliest + min(max(at - earliest + offset, timedelta()), now - earliest)


def record(user_id: str, report: SessionReport) -> None:
    offset, session_id = clock_offset(report.sent_at), report.news[0].session_id
    if any(news.session_id != session_id for news in report.news):
        raise InboxError("invalid", "A call takes the news of one session.", "news")
    with changing(Actor.loupe(of_bridge(user_id, report.bridge_id, session_id).project_id)) as change:
        for news in report.news:
            session = queries.find(change.project_id, session_id)
            if news.number > session.news_number:
                _record(change, session, news, corrected(news.at, offset, session.started_at, change.now))
        change.record(NewsArrived(session_id=session_id))


def endings(user_id: str, wanted: EndingsWanted) -> SessionEndings:
    bridge = bridges.own(user_id, wanted.bridge_id)
    rows = db.all(sa.select(Session).where(Session.bridge_id == bridge.id, Session.id.in_(wanted.session_ids)))
    tasks = sa.select(Work.session_id).where(Work.bridge_id == bridge.id, Work.ended_at.is_(None))
    busy = set(db.run(tasks.where(Work.kind.in_(ON_WORKTREE))).scalars())
    return SessionEndings(ended={row.id: None if row.id in busy else row.ended_at for row in rows})


def _record(change: Change, session: Session, news: SessionNews, at: datetime) -> None:
    columns: dict[str, object] = {"news_number": news.number}
    key = {"project_id": session.project_id, "session_id": session.id}
    if news.workspace:
        columns["workspace"] = dict(news.workspace)
        # At once, so that a command which the running worker suggests is offered in its worktree.
        if news.workspace.base_commit and news.work_id:
            db.update(Run, key | {"id": news.work_id}, branch=news.workspace.branch)
    if news.budget:
        columns["budget"] = dict(news.budget)
    if news.terminal and session.hold == "taken-over":
        columns["terminal"] = dict(news.terminal)
    if seqs := [int(id) for id in news.delivered if id.isascii() and id.isdigit() and len(id) < 18]:
        arrived = (SessionMessage.seq.in_(seqs), SessionMessage.delivered_at.is_(None))
        db.run(sa.update(SessionMessage).where(queries.of(SessionMessage, session), *arrived).values(delivered_at=at))
    if made := news.checkpoint:
        row = dict(made) | {"cause": one_line(made.cause, limits.NAME), "work_id": news.work_id or None, "at": at}
        if db.insert_if_absent(Checkpoint, **key, **row):
            columns["at_checkpoint"] = made.number
    if saved := news.saved:
        row = {"number": news.number, "cause": one_line(saved.cause, limits.NAME), "at": at}
        db.insert(SavedWork, key | dict(saved) | row | {"rolled_back_to": news.rolled_back_to})
    if news.rolled_back_to is not None:
        columns["at_checkpoint"] = news.rolled_back_to
    queries.update(session, **columns)
