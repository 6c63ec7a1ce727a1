"""Loads the replies of items, fifty of each at a time."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db
from loupe_inbox.items import delivery
from loupe_inbox.items.models import Item, Receipt, Reply
from loupe_inbox.protocol.limits import AT_A_TIME

_ITEMS: sa.BindParameter[list[str]] = sa.bindparam("items", expanding=True)
# SQLite uses a partial index only for a query that spells out its condition.
_PERSON = sa.literal_column("'person'", sa.Text)
_OF_ITEM = sa.select(Reply).where(Reply.item_id == sa.bindparam("item"))
_ALL = _OF_ITEM.order_by(Reply.seq)
_PAGE = _ALL.limit(AT_A_TIME + 1).offset(sa.bindparam("start"))
_EARLIER = _OF_ITEM.where(Reply.author_kind == _PERSON, Reply.seq < sa.bindparam("seq"))
_PERSONS_BEFORE = _EARLIER.order_by(Reply.seq.desc()).limit(1)
_READ_BY_ALL = sa.select(Receipt.item_id, sa.func.min(Receipt.read_seq).label("seq")).group_by(Receipt.item_id)
_READ_BY_ALL = _READ_BY_ALL.where(Receipt.item_id.in_(_ITEMS))


@dataclass(frozen=True, slots=True)
class Gaps:
    """What is left out of an item's replies."""

    earlier_person: int = 0
    """The event of the newest reply that a person wrote and that it skips, or 0."""
    until: int | None = None
    """The event of its last reply, if newer ones follow."""
    has_more: bool = True
    page: int | None = None


def newest(item_ids: Collection[str]) -> tuple[dict[str, list[Reply]], dict[str, Gaps]]:
    """By item, oldest first; and the gaps of the items that have more than fifty."""
    found = _newest_of_each(item_ids, of_people=False)
    if not (long := [id for id, own in found.items() if len(own) > AT_A_TIME]):
        return found, {}
    if delivery.caller_cannot_page():
        return found | {id: list(db.all(_ALL, item=id)) for id in long}, {}
    people, gaps = _newest_of_each(long, of_people=True), {}
    read = {row.item_id: row.seq for row in db.run(_READ_BY_ALL, items=long)}
    for id in long:
        # However much an agent writes, it hides neither a person's last word nor what it has not read.
        unread = [reply for reply in people[id] if reply.seq > read.get(id, 0)]
        by_need = [found[id][-1], *people[id][-1:], *reversed(unread), *reversed(found[id])]
        kept = dict(list({reply.seq: reply for reply in by_need}.items())[:AT_A_TIME])
        found[id] = [kept[seq] for seq in sorted(kept)]
        gaps[id] = Gaps(max((reply.seq for reply in people[id] if reply.seq not in kept), default=0))
    return found, gaps


def page(item_id: str, number: int) -> tuple[list[Reply], Gaps]:
    """Pages count from the oldest reply, so a new one moves none of them."""
    found = db.all(_PAGE, item=item_id, start=(number - 1) * AT_A_TIME)
    shown, has_more = list(found[:AT_A_TIME]), len(found) > AT_A_TIME
    earlier = db.first(_PERSONS_BEFORE, item=item_id, seq=shown[0].seq if shown else db.LAST_SEQ)
    return shown, Gaps(earlier.seq if earlier else 0, shown[-1].seq if has_more else None, has_more, number)


def copy(item_id: str, to_item_id: str) -> None:
    others = [column for column in Reply.__table__.columns if column.name != "item_id"]
    rows = sa.select(sa.literal(to_item_id), *others).where(Reply.item_id == item_id)
    db.run(sa.insert(Reply).from_select(["item_id", *(column.name for column in others)], rows))


def _newest_of_each(item_ids: Collection[str], *, of_people: bool) -> dict[str, list[Reply]]:
    found = defaultdict[str, list[Reply]](list)
    rows: Sequence[Any] = db.run(_statement(of_people=of_people, is_sqlite=db.is_sqlite()), items=list(item_ids)).all()
    for reply in rows:
        found[reply.item_id].append(reply)
    return found


@cache
def _statement(*, of_people: bool, is_sqlite: bool) -> sa.Select[Any]:
    """One more than fifty of each item. A window function would read all of a long thread."""
    own = aliased(Reply)
    last = sa.select(own).where(own.item_id == Item.id, *([own.author_kind == _PERSON] if of_people else []))
    last = last.order_by(own.seq.desc()).limit(sa.literal_column(str(AT_A_TIME + 1))).correlate(Item)
    if is_sqlite:
        is_among = (Reply.item_id == Item.id) & Reply.seq.in_(last.with_only_columns(own.seq))
        return sa.select(Reply).select_from(Item).join(Reply, is_among).where(Item.id.in_(_ITEMS)).order_by(Reply.seq)
    each = last.lateral()
    return sa.select(each).select_from(Item).join(each, sa.true()).where(Item.id.in_(_ITEMS)).order_by(each.c.seq)
