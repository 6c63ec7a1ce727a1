"""Finds the open items through which sessions wait for a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items.models import IS_OPEN_NOTICE, IS_OPEN_WAIT, Ask, AskItem, Item
from loupe_inbox.runs.sessions import holds
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.waits import failed_resumes
from loupe_inbox.waits.models import Wait


@dataclass(frozen=True)
class OpenItem:
    number: int
    title: str
    created_at: datetime
    is_asked: bool
    """By the session itself. Any other is Loupe's, and about the session."""


def of_sessions(project_id: str, sessions: Sequence[Session]) -> dict[str, OpenItem]:
    """By session, the first item that its ask waits for, or else Loupe's item about it. A take-over comes first."""
    ids, of_run = [each.id for each in sessions], {each.run_id: each.id for each in sessions if each.run_id}
    items = sa.select(Item.number, Item.title, Item.created_at).where(Item.project_id == project_id)
    items = items.order_by(Item.number.desc())

    waits = items.add_columns(Wait.run_id).join_from(Item, Wait).where(Item.id.in_(_open_waits(project_id)))
    waits = waits.where(Wait.ended_at.is_(None), Wait.run_id.in_(of_run))
    found = {of_run[row.run_id]: OpenItem(row.number, row.title, row.created_at, False) for row in db.run(waits)}

    asked = (
        items.add_columns(Ask.session_id)
        .join_from(Item, AskItem)
        .join(Ask, Ask.id == AskItem.ask_id)
        .where(Item.closed_at.is_(None), Item.blocking)
    )
    asked = asked.where(Ask.project_id == project_id, Ask.session_id.in_(ids), Ask.closed_at.is_(None))
    found |= {row.session_id: OpenItem(row.number, row.title, row.created_at, True) for row in db.run(asked)}

    of_key = {start + id: id for start in (failed_resumes.KEY, holds.TAKEN_OVER) for id in ids}
    notices = items.add_columns(Item.key).where(IS_OPEN_NOTICE, Item.key.in_(of_key))
    return found | {of_key[row.key]: OpenItem(row.number, row.title, row.created_at, False) for row in db.run(notices)}


def reports_on_session(project_id: str) -> sa.ColumnElement[bool]:
    """For a query of sessions: an open item of Loupe's says that its newest run went wrong."""
    runs = sa.select(Wait.run_id).where(Wait.item_id.in_(_open_waits(project_id)), Wait.ended_at.is_(None))
    keys = sa.select(Item.key).where(Item.project_id == project_id, IS_OPEN_NOTICE)
    return Session.run_id.in_(runs) | (failed_resumes.KEY + Session.id).in_(keys)


def _open_waits(project_id: str) -> sa.Select[Any]:
    return sa.select(Item.id).where(Item.project_id == project_id, IS_OPEN_WAIT).correlate(None)
