"""Read receipts: which items each session holds, and which responses and replies it has read."""

from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa

from loupe_inbox.core import batch, db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.items import delivery
from loupe_inbox.items.events import ResponseRead, about
from loupe_inbox.items.models import Item, Receipt
from loupe_inbox.items.queries import Detailed
from loupe_inbox.protocol.limits import AT_A_TIME

_OF_ITEM = Receipt.item_id == sa.bindparam("item")
_OF_READER = Receipt.session_id == sa.bindparam("session")
OF_SESSION = sa.and_(Receipt.project_id == sa.bindparam("project"), _OF_READER)
IS_UNREAD, IS_READ = Receipt.unread == sa.true(), Receipt.unread == sa.false()
# Naming both values of `unread` lets an index skip the session's closed items.
READ_OR_NOT = Receipt.unread.in_([sa.true(), sa.false()])
IS_OPEN, IS_CLOSED = READ_OR_NOT & (Receipt.is_open == sa.true()), Receipt.is_open == sa.false()
# SQLite uses a partial index only for a query that spells out its condition.
BLOCKS: sa.ColumnElement[bool] = sa.literal_column("loupe_inbox_receipt.blocking")
WAKES: sa.ColumnElement[bool] = sa.literal_column("loupe_inbox_receipt.wake")
IS_REPLIED: sa.ColumnElement[bool] = sa.literal_column("loupe_inbox_receipt.reply_seq > 0")
HAS_UNREAD_REPLY = sa.and_(IS_REPLIED, Receipt.reply_seq > Receipt.read_seq)
_taken_back = sa.select(Item.id).where(Item.id == Receipt.item_id, Item.session_id == Receipt.session_id)
_taken_back = _taken_back.where(Item.state == "withdrawn", Item.withdrawn_by.is_(None)).correlate(Receipt)
HAS_WOKEN = sa.and_(WAKES, READ_OR_NOT, IS_CLOSED, _taken_back.scalar_subquery().is_(None))
"""What a session withdrew itself is no news to it, and must not take the room of what is."""

_ONE = sa.select(Receipt).where(_OF_ITEM, _OF_READER)
_SOME = sa.select(Receipt).where(Receipt.item_id.in_(sa.bindparam("items", expanding=True)))
_OPEN_COUNT = sa.select(sa.func.count()).where(OF_SESSION, IS_OPEN)
_ANY_UNREAD = sa.select(Receipt.item_id).where(OF_SESSION, IS_UNREAD).limit(1)
_number = sa.select(Item.number).where(Item.id == Receipt.item_id).correlate(Receipt).scalar_subquery()
_REPLIED = sa.select(_number).where(OF_SESSION, HAS_UNREAD_REPLY).order_by(Receipt.reply_seq).limit(2 * AT_A_TIME)
_SET = sa.update(Receipt).where(_OF_ITEM)
_SET_CLOSED = _SET.values(unread=Receipt.unread | Receipt.session_id.is_distinct_from(sa.bindparam("known_to")))
_SHOWN = (_OF_READER, Receipt.unread, Receipt.news_seq <= sa.bindparam("seen"))
_SET_READ = _SET.where(*_SHOWN).values(unread=False, read_seq=Receipt.news_seq)
_READ_UP_TO = _SET.where(_OF_READER, Receipt.read_seq < sa.bindparam("seen")).values(read_seq=sa.bindparam("seen"))


def of(item_id: str, session_id: str) -> Receipt | None:
    return db.first(_ONE, item=item_id, session=session_id)


def of_items(item_ids: Sequence[str]) -> Sequence[Receipt]:
    return [receipt for some in db.in_batches(item_ids) for receipt in db.all(_SOME, items=some)]


def with_unread_replies(project_id: str, session_id: str) -> set[int]:
    """The numbers of the items that have waited longest: enough to name fifty beside the fifty of a result."""
    return set(db.run(_REPLIED, project=project_id, session=session_id).scalars())


def any_unread(project_id: str, session_id: str) -> bool:
    return db.run(_ANY_UNREAD, project=project_id, session=session_id).first() is not None


def open_count(project_id: str, session_id: str) -> int:
    return int(db.run(_OPEN_COUNT, project=project_id, session=session_id).scalar_one())


def mark_closed(item_id: str, seq: int, *, known_to: str | None) -> None:
    if known_to is None:
        batch.update(Receipt, {"item_id": item_id}, unread=True, is_open=False, news_seq=seq)
    else:
        db.run(_SET_CLOSED, item=item_id, known_to=known_to, is_open=False, news_seq=seq)


def mark_unread(item_id: str, seq: int) -> None:
    db.run(_SET, item=item_id, unread=True, news_seq=seq, reply_seq=seq)


def mark_read_up_to(item_id: str, session_id: str, seq: int) -> None:
    """It stays unread, for what came later."""
    transactions.write(_READ_UP_TO, item=item_id, session=session_id, seen=seq)


def mark_read(agent: Actor, session_id: str, shown: Sequence[Detailed]) -> None:
    """Record that the session was shown these items. News that came after they were loaded stays unread."""
    delivery.record(partial(_mark_read, agent, session_id, shown))


def _mark_read(agent: Actor, session_id: str, shown: Sequence[Detailed], cut: delivery.Cut | None) -> None:
    with_news = {each.item.id: each for each in shown if each.newest_seq}
    receipts = of_items(list(with_news)) if with_news else ()
    own = [each for each in receipts if each.session_id == session_id and each.unread]
    unread = [with_news[each.item_id] for each in own if _holds_news(cut, with_news[each.item_id], each)]
    if not unread:
        return
    with changing(agent) as change:
        for each in unread:
            item = each.item
            if db.run(_SET_READ, item=item.id, session=session_id, seen=each.newest_seq, read_at=change.now).rowcount:
                change.record(ResponseRead(**about(item)))
            elif each.gaps and each.gaps.until:
                mark_read_up_to(item.id, session_id, each.gaps.until)


def _holds_news(cut: delivery.Cut | None, shown: Detailed, receipt: Receipt) -> bool:
    left_out = cut.responses.get(shown.item.id) if cut else 0
    if left_out is None or shown.skips_reply_after(receipt.read_seq):
        return False
    return not any(reply.author_kind == "person" and reply.seq > receipt.read_seq for reply in shown.replies[:left_out])
