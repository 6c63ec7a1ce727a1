"""What `inbox_ask` must know of a session before it writes, in one statement. The caller holds the project's lock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, probes
from loupe_inbox.items import ask_items, receipts
from loupe_inbox.items.models import Ask, Item, Receipt
from loupe_inbox.items.new_items import Draft

_PROJECT, _SESSION = sa.bindparam("project", type_=sa.Text), sa.bindparam("session", type_=sa.Text)
_twin = sa.select(Item.id).where(Item.project_id == _PROJECT, Item.session_id == _SESSION, Item.closed_at.is_(None))
_twin = _twin.where(Item.fingerprint == sa.bindparam("fingerprint"))
_open = sa.select(sa.func.count().label("open_items")).where(receipts.OF_SESSION, receipts.IS_OPEN).subquery()
_STATE = sa.select(
    Ask,
    _open.c.open_items,
    _twin.limit(sa.literal_column("1")).scalar_subquery().label("twin"),
    ask_items.ANY_OWN_BLOCKING.limit(sa.literal_column("1")).scalar_subquery().label("blocker"),
    probes.first_by(Receipt.unread, receipts.OF_SESSION).is_(None).label("is_new"),
).outerjoin_from(_open, Ask, (Ask.project_id == _PROJECT) & (Ask.session_id == _SESSION) & Ask.closed_at.is_(None))


@dataclass(frozen=True)
class SessionState:
    project_id: str
    id: str
    open_ask: Ask | None
    open_items: int
    may_repeat: bool
    """False if no open item of its own can say the same as one of the drafts."""
    is_blocked: bool
    """By an item that it asked, and did not merely join."""
    is_new: bool
    """It holds no item, open or closed."""


def read(project_id: str, session_id: str, drafts: Sequence[Draft]) -> SessionState:
    fingerprint = drafts[0].fingerprint if drafts else ""
    row: Any = db.run(_STATE, project=project_id, session=session_id, fingerprint=fingerprint).one()
    open_ask, may_repeat = row if row.id else None, bool(row.twin or (row.open_items and len(drafts) > 1))
    return SessionState(project_id, session_id, open_ask, row.open_items, may_repeat, bool(row.blocker), row.is_new)
