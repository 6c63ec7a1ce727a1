"""An item with the asks that hold it, in one statement, for a response to it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db, probes
from loupe_inbox.core.changes import Change, ProjectRow
from loupe_inbox.items import queries
from loupe_inbox.items.models import Ask, AskItem, Item

_OF_ASK = ("id", "project_id", "origin", "session_id", "created_at", "opened_seq", "closed_at", "closed_seq")
_other = aliased(AskItem)
_sibling = probes.first_by(_other.item_id, _other.ask_id == Ask.id, _other.item_id != Item.id)
_cursor = sa.select(ProjectRow.cursor).where(ProjectRow.id == sa.bindparam("project"))
_HELD = (
    sa.select(Item, _sibling.label("sibling"), _cursor.label("cursor"))
    .add_columns(*(getattr(Ask, name).label(f"ask_{name}") for name in _OF_ASK))
    .outerjoin_from(Item, AskItem)
    .outerjoin(Ask)
    .where(Item.project_id == sa.bindparam("project"))
    .order_by(AskItem.added_seq)
)
_BY_NUMBER, _BY_ID = _HELD.where(Item.number == sa.bindparam("item")), _HELD.where(Item.id == sa.bindparam("item"))


@dataclass(frozen=True)
class Held:
    item: Item
    asks: Sequence[Ask]
    """In the order in which they took it, and without their contexts or their askers."""
    is_alone: bool
    """None of them holds another item."""
    cursor: int
    """The project's, as of this read."""


_ALREADY_READ = ContextVar[Held | None]("already_read", default=None)


def of(project_id: str, id_or_number: str) -> Held:
    """Any other way to name an item, and the refusal, are left to `queries.item`."""
    rows: Sequence[Any] = ()
    if re.fullmatch("[0-9]{1,9}", id_or_number):
        rows = db.run(_BY_NUMBER, project=project_id, item=int(id_or_number)).all()
    elif id_or_number.isprintable():
        rows = db.run(_BY_ID, project=project_id, item=id_or_number).all()
    if not rows:
        rows = db.run(_BY_ID, project=project_id, item=queries.item(project_id, id_or_number).id).all()
    asks = [SimpleNamespace(**dict(zip(_OF_ASK, row[-len(_OF_ASK) :], strict=True))) for row in rows if row.ask_id]
    return Held(cast(Item, rows[0]), cast(list[Ask], asks), not any(row.sibling for row in rows), rows[0].cursor)


@contextmanager
def already_read(held: Held) -> Iterator[None]:
    """For a caller that had to look before it took the lock. Inside, `under_lock` may use what it saw."""
    token = _ALREADY_READ.set(held)
    try:
        yield
    finally:
        _ALREADY_READ.reset(token)


def under_lock(change: Change, id_or_number: str) -> Held:
    """Whatever bears on a response to an open item records an event. A closed one can turn final without any."""
    held, wanted = _ALREADY_READ.get(), (change.project_id, id_or_number, change.cursor)
    if held and held.item.closed_at is None and (held.item.project_id, str(held.item.number), held.cursor) == wanted:
        return held
    return of(change.project_id, id_or_number)
