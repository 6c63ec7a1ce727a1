"""Items with `wake`: which of them a wait for an ask follows, and whose closing is news to it."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items import receipts
from loupe_inbox.items.models import Ask, Item, Receipt

_HELD = sa.select(Receipt.item_id).filter_by(project_id=sa.bindparam("project"), session_id=sa.bindparam("session"))
_UNREAD, _READ = _HELD.filter_by(unread=True), _HELD.filter_by(unread=False)
# One that has been read stays in the ask's results, since the result that held it may never have arrived.
_CLOSED_SINCE = _READ.filter_by(is_open=False).where(Receipt.news_seq > sa.bindparam("opened"))
# Three ranges of one index, so that a session's history costs nothing.
_CURRENT = sa.union_all(_UNREAD, _READ.filter_by(is_open=True), _CLOSED_SINCE)
_FOLLOWED = sa.select(Item).where(Item.id.in_(_CURRENT), Item.wake).order_by(Item.number)
_STILL_OPEN = _HELD.where(Receipt.unread.in_([sa.true(), sa.false()])).filter_by(is_open=True)
_OPEN = sa.select(Item).where(Item.id.in_(_STILL_OPEN), Item.wake).limit(1)


@dataclass(frozen=True)
class Progress:
    woken_by: Sequence[int] = ()
    """The numbers of those whose closing is news."""
    waits_on: bool = False
    """Whether the wait goes on even if its ask has closed."""


def any_open(project_id: str, session_id: str) -> bool:
    return db.first(_OPEN, project=project_id, session=session_id) is not None


def of_other_asks(ask: Ask, own: Sequence[Item]) -> list[Item]:
    """The session's, so that asking something newer loses none."""
    found = db.all(_FOLLOWED, project=ask.project_id, session=ask.session_id, opened=ask.opened_seq)
    held = {item.id for item in own}
    return [item for item in found if item.id not in held]


def progress(
    ask: Ask, own: Sequence[Item], others: Sequence[Item], reader: str | None, *, after: int | None, since: int | None
) -> Progress:
    """`after` is the caller's cursor, and `since` the one at which its held wait began."""
    if not (waking := [item for item in (*own, *others) if item.wake]):
        return Progress()
    held = [each for each in receipts.of_items([item.id for item in (*own, *others)]) if each.session_id == reader]
    read = {each.item_id: each.read_seq for each in held}
    seen = since if after is None else after
    woken = [
        item.number
        for item in waking
        if (item.closed_seq or 0) > (read.get(item.id, 0) if seen is None else seen) and not _took_back(reader, item)
    ]
    # An agent that was blocked must hear that it no longer is. Only its cursor shows that it has.
    blocking = [item for item in own if item.blocking]
    has_read = all(read.get(item.id, after or 0) >= (item.closed_seq or 0) for item in blocking)
    knows = not blocking or (has_read and (after or 0) >= (ask.closed_seq or 0))
    return Progress(woken, knows and any(item.closed_at is None for item in waking))


def _took_back(session_id: str | None, item: Item) -> bool:
    return item.state == "withdrawn" and item.withdrawn_by is None and item.session_id == session_id
