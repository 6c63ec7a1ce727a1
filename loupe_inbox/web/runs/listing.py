"""Chooses the sessions and the ended work for one page of Runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import sqlalchemy as sa
from flask import request

from loupe_inbox.core import board, db
from loupe_inbox.protocol.coercion import UNSTORABLE
from loupe_inbox.protocol.sessions import LIVE, State
from loupe_inbox.runs.models import ON_WORKTREE, WORKERS, Work
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.runs.sessions.states import HAS_OPEN_ASK, IS_HELD_FOR_AN_ASK
from loupe_inbox.web.common import pagination
from loupe_inbox.web.runs import open_items

STATES: Sequence[str] = get_args(State)
PINNED = 100
"""How many sessions that are live or need a person the first page shows, however old. Any more take their turn."""

OF_SESSIONS = (*WORKERS, *ON_WORKTREE)
"""The kinds of work that show in their session's row."""


@dataclass(frozen=True)
class Filter:
    state: str | None = None
    card: str | None = None

    @classmethod
    def read(cls) -> "Filter":
        """From the query string. A value that does not parse filters nothing."""
        state, card = request.args.get("state"), UNSTORABLE.sub("", request.args.get("card", ""))
        return cls(state if state in STATES else None, board.stored_id("card", card) or None if card else None)


@dataclass(frozen=True)
class Listing:
    sessions: Sequence[Session]
    ended_work: Sequence[Work]
    """Commands and the like. Both are newest first, after the sessions that are pinned."""
    before: int | None
    older: int | None


def read(project_id: str, wanted: Filter) -> Listing:
    """One sequence of events orders sessions and work, so they share their pages."""
    query = sa.select(Session).where(*_of_card(project_id, wanted), _is_shown_as(wanted.state))
    needs_person = _needs_person(project_id)
    current = query.where(Session.state.in_([*LIVE, "failed"]), Session.state.in_(LIVE) | needs_person)
    pinned = db.all(current.order_by(sa.case((needs_person, 0), else_=1), Session.seq.desc()).limit(PINNED))
    sessions, pager = pagination.paginate(query.where(Session.id.not_in([each.id for each in pinned])), Session.seq)

    # Work that is older than a full page of sessions is for a later page.
    ended = _ended(project_id, wanted).where(Work.seq > (sessions[-1].seq if pager["older"] else 0))
    works, more = ([], {"older": None}) if wanted.state else pagination.paginate(ended, Work.seq)
    newest = sorted(each.seq for each in (*sessions, *works))[-pagination.PAGE_SIZE :]
    has_older = pager["older"] or more["older"] or len(newest) < len(sessions) + len(works)
    return Listing(
        sessions=[*(() if pager["before"] else pinned), *(each for each in sessions if each.seq in newest)],
        ended_work=[work for work in works if work.seq in newest],
        before=pager["before"],
        older=newest[0] if has_older else None,
    )


def counts(project_id: str, wanted: Filter) -> Counter[str]:
    """Of sessions, by the state that they show."""
    query = sa.select(Session.state, sa.func.count().label("total")).where(*_of_card(project_id, wanted))
    query = query.group_by(Session.state)
    found = Counter({row.state: row.total for row in db.run(query)})
    for held in db.run(query.where(IS_HELD_FOR_AN_ASK)):
        found.update(running=-held.total, waiting=held.total)
    return found


def _of_card(project_id: str, wanted: Filter) -> list[sa.ColumnElement[bool]]:
    return [Session.project_id == project_id, *([Session.card_id == wanted.card] if wanted.card else [])]


def _is_shown_as(state: str | None) -> sa.ColumnElement[bool]:
    """As `states.shown` has it."""
    if state == "waiting":
        return Session.state.in_(["waiting", "running"]) & ((Session.state == state) | IS_HELD_FOR_AN_ASK)
    if state == "running":
        return (Session.state == state) & ~IS_HELD_FOR_AN_ASK
    return Session.state == state if state else sa.true()


def _needs_person(project_id: str) -> sa.ColumnElement[bool]:
    has_item = (Session.state == "failed") & (HAS_OPEN_ASK | open_items.reports_on_session(project_id))
    return _is_shown_as("waiting") | (Session.hold == "taken-over") | has_item


def _ended(project_id: str, wanted: Filter) -> sa.Select[Any]:
    # 0.1.0 kept no session for a request that never ran.
    has_session = sa.exists().where(Session.project_id == Work.project_id, Session.id == Work.session_id)
    query = sa.select(Work).where(Work.project_id == project_id, Work.ended_at.is_not(None))
    query = query.where(Work.kind.not_in(OF_SESSIONS) | ((Work.kind == "stage") & ~has_session))
    return query.where(Work.card_id == wanted.card) if wanted.card else query
