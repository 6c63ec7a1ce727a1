"""An item with the asks that hold it, in one statement, for the item's form."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db, probes
from loupe_inbox.items import queries
from loupe_inbox.items.models import Ask, AskItem, Item

_OF_ASK = Ask.__table__.columns.keys()
_other = aliased(AskItem)
_sibling = probes.first_by(_other.item_id, _other.ask_id == Ask.id, _other.item_id != Item.id)
_HELD = (
    sa.select(Item, _sibling.label("sibling"))
    .add_columns(*(column.label(f"ask_{column.name}") for column in Ask.__table__.columns))
    .outerjoin_from(Item, AskItem)
    .outerjoin(Ask)
    .where(Item.project_id == sa.bindparam("project"), Item.number == sa.bindparam("number"))
    .order_by(AskItem.added_seq)
)


@dataclass(frozen=True)
class Held:
    item: Item
    asks: Sequence[Ask]
    """In the order in which they took it."""
    is_alone: bool
    """None of them holds another item."""


def of(project_id: str, id_or_number: str) -> Held:
    is_number = id_or_number.isascii() and id_or_number.isdecimal() and len(id_or_number) < 10
    rows: Sequence[Any] = db.run(_HELD, project=project_id, number=int(id_or_number)).all() if is_number else ()
    if not rows:
        return of(project_id, str(queries.item(project_id, id_or_number).number))
    asks = [SimpleNamespace(**dict(zip(_OF_ASK, row[-len(_OF_ASK) :], strict=True))) for row in rows if row.ask_id]
    return Held(rows[0], cast(list[Ask], asks), not any(row.sibling for row in rows))
