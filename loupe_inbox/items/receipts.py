"""Read receipts: which items each session holds, and which responses and replies it has read."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.items import delivery
from loupe_inbox.items.events import ResponseRead, about
from loupe_inbox.items.models import Item, Receipt, Reply
from loupe_inbox.items.queries import Detailed
from loupe_inbox.protocol.outputs import Row

SESSION_ITEMS = 50

_OF_ITEM = Receipt.item_id == sa.bindparam("item")
_OF_READER = Receipt.session_id == sa.bindparam("session")
_OF_SESSION = sa.and_(Receipt.project_id == sa.bindparam("project"), _OF_READER)

_ONE = sa.select(Receipt).where(_OF_ITEM, _OF_READER)
_SOME = sa.select(Receipt).where(Receipt.item_id.in_(sa.bindparam("items", expanding=True)))
_IN_A_ROW = {"id", "project_id", "through_agent", "by_pilot", "responder_name", "handed_over", "closed_seq"}
_IN_A_ROW |= {"form_values"} | set(Row.model_fields)
_INBOX = (
    sa.select(*(column for column in Item.__table__.columns if column.name in _IN_A_ROW), Receipt.unread)
    .join(Receipt)
    .where(_OF_SESSION)
    .order_by(Receipt.unread.desc(), Receipt.is_open.desc(), Receipt.news_seq.desc(), Item.number.desc())
    .limit(SESSION_ITEMS + 1)
)
_OPEN_INBOX = _INBOX.where(Receipt.is_open == sa.true()).limit(SESSION_ITEMS // 2)
# Naming both values of `unread` lets the index skip the session's closed items.
_READ_OR_NOT = Receipt.unread.in_([sa.true(), sa.false()])
_OPEN_COUNT = sa.select(sa.func.count()).where(_OF_SESSION, _READ_OR_NOT, Receipt.is_open == sa.true())
_NEW_REPLY = sa.exists().where(Reply.item_id == Item.id, Reply.author_kind == "person", Reply.seq > Receipt.read_seq)
_REPLIED = sa.select(Item.number).join(Receipt).where(_OF_SESSION, Receipt.unread == sa.true(), _NEW_REPLY)
_SET = sa.update(Receipt).where(_OF_ITEM)
_SET_CLOSED = _SET.values(unread=Receipt.unread | Receipt.session_id.is_distinct_from(sa.bindparam("known_to")))
_SHOWN = (_OF_READER, Receipt.unread, Receipt.news_seq <= sa.bindparam("seen"))
_SET_READ = _SET.where(*_SHOWN).values(unread=False, read_seq=Receipt.news_seq)


def of(item_id: str, session_id: str) -> Receipt | None:
    return db.first(_ONE, item=item_id, session=session_id)


def of_items(item_ids: Sequence[str]) -> Sequence[Receipt]:
    return db.all(_SOME, items=item_ids)


def session_items(project_id: str, session_id: str) -> tuple[Sequence[Item], bool]:
    """Unread news first, then what is open, then what closed last; and whether there is more.

    Unread responses leave half of the room to open items. The items have only what a Row shows.
    """
    found: Sequence[Any] = db.run(_INBOX, project=project_id, session=session_id).all()
    items, has_more = list(found[:SESSION_ITEMS]), len(found) > SESSION_ITEMS
    if has_more and items[SESSION_ITEMS // 2].unread:
        kept = {item.id: item for item in db.run(_OPEN_INBOX, project=project_id, session=session_id)}
        others = [item for item in items if item.id not in kept]
        items = [*others[: SESSION_ITEMS - len(kept)], *kept.values()]
    return items, has_more


def with_unread_replies(project_id: str, session_id: str) -> set[int]:
    """The items' numbers."""
    return set(db.run(_REPLIED, project=project_id, session=session_id).scalars())


def open_count(project_id: str, session_id: str) -> int:
    return int(db.run(_OPEN_COUNT, project=project_id, session=session_id).scalar_one())


def mark_closed(item_id: str, seq: int, *, known_to: str | None) -> None:
    db.run(_SET_CLOSED, item=item_id, known_to=known_to, is_open=False, news_seq=seq)


def mark_unread(item_id: str, seq: int) -> None:
    db.run(_SET, item=item_id, unread=True, news_seq=seq)


def mark_read(agent: Actor, session_id: str, shown: Sequence[Detailed]) -> None:
    """Record that the session was shown these items. News that came after they were loaded stays unread."""
    delivery.record(partial(_mark_read, agent, session_id, shown))


def _mark_read(agent: Actor, session_id: str, shown: Sequence[Detailed], cut: delivery.Cut | None) -> None:
    with_news = {each.item.id: each for each in shown if each.newest_seq}
    receipts = of_items(list(with_news)) if with_news else ()
    own = [each for each in receipts if each.session_id == session_id and each.unread]
    unread = [with_news[each.item_id] for each in own if not cut or _holds_news(cut, with_news[each.item_id], each)]
    if not unread:
        return
    with changing(agent) as change:
        for each in unread:
            item = each.item
            if db.run(_SET_READ, item=item.id, session=session_id, seen=each.newest_seq, read_at=change.now).rowcount:
                change.record(ResponseRead(**about(item)))


def _holds_news(cut: delivery.Cut, shown: Detailed, receipt: Receipt) -> bool:
    if (left_out := cut.responses.get(shown.item.id)) is None:
        return False
    return not any(reply.author_kind == "person" and reply.seq > receipt.read_seq for reply in shown.replies[:left_out])
