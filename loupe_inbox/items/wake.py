"""Items with `wake`: which of them a wait for an ask follows, and whose closing is news to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items import ask_items, queries, receipts
from loupe_inbox.items.ask_items import Window
from loupe_inbox.items.models import Ask, Item, Receipt
from loupe_inbox.protocol.limits import AT_A_TIME

_HELD = sa.select(Receipt.item_id).where(receipts.OF_SESSION, receipts.WAKES)
_OPEN = _HELD.where(receipts.IS_OPEN).limit(1)
_is_own = ask_items.holds(sa.bindparam("ask"))
_FIRST = _HELD.add_columns(Receipt.news_seq, _is_own.label("is_own")).order_by(Receipt.news_seq)
_RANGES = {
    "new": _FIRST.where(receipts.HAS_WOKEN, Receipt.news_seq > sa.bindparam("after")),
    "unread": _FIRST.where(receipts.IS_UNREAD, receipts.IS_CLOSED),
    "replied": _FIRST.where(receipts.IS_UNREAD, receipts.IS_OPEN, ~_is_own),
    "open": _FIRST.where(receipts.IS_READ, receipts.IS_OPEN, ~_is_own),
    # One that has been read stays in the ask's results, since the result that held it may never have arrived.
    "read": _FIRST.where(receipts.IS_READ, receipts.IS_CLOSED, Receipt.news_seq > sa.bindparam("opened")),
}
_FOLLOWED = sa.union_all(*(ask_items.labelled(name, each) for name, each in _RANGES.items()))


@dataclass(frozen=True)
class Progress:
    woken_by: Sequence[int] = ()
    """The numbers of those whose closing is news."""
    waits_on: bool = False
    """Whether the wait goes on even if its ask has closed."""


def any_open(project_id: str, session_id: str) -> bool:
    return db.run(_OPEN, project=project_id, session=session_id).first() is not None


def of_other_asks(ask: Ask, after: int | None) -> Window:
    """The session's, so that asking something newer loses none. Those whose news ends a wait are chosen first."""
    whose = {"ask": ask.id, "project": ask.project_id, "session": ask.session_id, "opened": ask.opened_seq}
    found: Sequence[Any] = db.run(_FOLLOWED, after=db.LAST_SEQ if after is None else after, **whose).all()
    if not found:
        return Window([])
    ranges = {name: [row for row in found if row.name == name] for name in _RANGES}
    news = sorted(ranges["unread" if after is None else "new"], key=lambda row: row.news_seq)
    ids = list(dict.fromkeys(row.item_id for rows in (news, *ranges.values()) for row in rows if not row.is_own))
    items = sorted(queries.by_ids(ids[:AT_A_TIME]), key=lambda item: item.number) if ids else []
    next_news = news[AT_A_TIME].news_seq if len(news) > AT_A_TIME else None
    return Window(items, len(ids) > AT_A_TIME, len(ranges["unread"]) > AT_A_TIME, next_news)


def progress(
    ask: Ask, own: Window, others: Window, reader: str | None, *, after: int | None, since: int | None
) -> Progress:
    """`after` is the caller's cursor, and `since` the one at which its held wait began."""
    items = [*own.items, *others.items]
    waking = [item for item in items if item.wake]
    is_open = any(item.closed_at is None for item in waking)
    is_open = is_open or ((own.has_more or others.has_more) and any_open(ask.project_id, ask.session_id or ""))
    if not (waking or is_open):
        return Progress()
    held = [each for each in receipts.of_items([item.id for item in items]) if each.session_id == reader]
    read = {each.item_id: each.read_seq for each in held}
    seen = since if after is None else after
    woken = [
        item.number
        for item in waking
        if (item.closed_seq or 0) > (read.get(item.id, 0) if seen is None else seen) and not _took_back(reader, item)
    ]
    # An agent that was blocked must hear that it no longer is. Only its cursor shows that it has.
    blocking = [item for item in own.items if item.blocking]
    has_read = all(read.get(item.id, after or 0) >= (item.closed_seq or 0) for item in blocking)
    knows = not blocking or (has_read and (after or 0) >= (ask.closed_seq or 0))
    return Progress(woken, knows and is_open)


def _took_back(session_id: str | None, item: Item) -> bool:
    return item.state == "withdrawn" and item.withdrawn_by is None and item.session_id == session_id
