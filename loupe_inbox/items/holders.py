"""An item with the asks that hold it, in one statement, for a response to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db, probes
from loupe_inbox.items import queries
from loupe_inbox.items.models import Ask, AskItem, Item

_OF_ASK = ("id", "project_id", "origin", "session_id", "created_at", "opened_seq", "closed_at", "closed_seq")
_other = aliased(AskItem)
_sibling = probes.first_by(_other.item_id, _other.ask_id == Ask.id, _other.item_id != Item.id)
_HELD = (
    sa.select(Item, _sibling.label("sibling"))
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
    return Held(cast(Item, rows[0]), cast(list[Ask], asks), not any(row.sibling for row in rows))
