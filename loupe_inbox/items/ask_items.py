"""The items of an ask, fifty at a time. An ask grows for as long as anything in it blocks, so nothing reads all of it.

A long ask's items are found through its session's receipts, whose indexes know what is open, blocking and unread.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db
from loupe_inbox.items import kinds, queries, receipts
from loupe_inbox.items.models import Ask, AskItem, Item, Receipt
from loupe_inbox.protocol.limits import AT_A_TIME

_ASK: sa.BindParameter[str] = sa.bindparam("ask", type_=sa.Text)
_AFTER: sa.BindParameter[int] = sa.bindparam("after", type_=sa.BigInteger)
_ONE, _ONE_MORE = (sa.literal_column(str(count), sa.Integer) for count in (1, AT_A_TIME + 1))
_member = aliased(AskItem)


def holds(ask_id: Any) -> sa.ColumnElement[bool]:
    """For a receipt, whether this ask holds its item. PostgreSQL would turn an EXISTS into a read of the whole ask."""
    found = sa.select(_member.item_id).where(_member.ask_id == ask_id, _member.item_id == Receipt.item_id)
    return found.correlate_except(_member).scalar_subquery().is_not(None)


def _first_item(ask_id: Any) -> sa.ScalarSelect[Any]:
    """The order keeps PostgreSQL on the index, where one long ask makes it expect a hit in any row."""
    first = sa.select(_member.item_id).where(_member.ask_id == ask_id).order_by(_member.added_seq).limit(_ONE)
    return first.correlate_except(_member).scalar_subquery()


def open_ids(ask_id: Any) -> sa.CompoundSelect[Any]:
    """An ask of Loupe's own has no session, and one item."""
    asked = aliased(Ask)
    project, session = (
        sa.select(column).where(asked.id == ask_id).correlate_except(asked).scalar_subquery()
        for column in (asked.project_id, asked.session_id)
    )
    own = (Receipt.project_id == project, Receipt.session_id == session, receipts.IS_OPEN, holds(ask_id))
    its_item = sa.select(Item.id).where(session.is_(None), Item.id == _first_item(ask_id), Item.closed_at.is_(None))
    return sa.union_all(
        sa.select(Receipt.item_id).where(*own).correlate_except(Receipt), its_item.correlate_except(Item)
    )


_blocking = sa.select(Receipt.item_id).where(receipts.BLOCKS, receipts.IS_OPEN)
_of_its_session = _blocking.where(Receipt.project_id == Ask.project_id, Receipt.session_id == Ask.session_id)
_its_item = sa.select(Item.id).where(Item.id == _first_item(Ask.id), Item.blocking, Item.closed_at.is_(None))
IS_BLOCKED = sa.case(
    (Ask.session_id.is_(None), _its_item.correlate_except(Item).scalar_subquery().is_not(None)),
    else_=_of_its_session.where(holds(Ask.id)).correlate(Ask).limit(_ONE).scalar_subquery().is_not(None),
)
"""For an ask, whether an open item of it blocks."""

_asker = sa.select(Item.session_id).where(Item.id == Receipt.item_id).scalar_subquery()
ANY_OWN_BLOCKING = _blocking.where(receipts.OF_SESSION, _asker == Receipt.session_id).limit(1)
"""An open, blocking item that the session asked, and did not merely join."""

_asked = sa.select(AskItem).where(AskItem.ask_id == _ASK).order_by(AskItem.added_seq)
_some = _asked.limit(_ONE_MORE).subquery()
_one_too_many = _asked.with_only_columns(AskItem.added_seq).offset(AT_A_TIME).limit(_ONE).scalar_subquery()
_IF_SHORT = sa.select(Item).join(_some, _some.c.item_id == Item.id).where(_one_too_many.is_(None))
_IF_SHORT = _IF_SHORT.order_by(_some.c.added_seq, Item.number)
_IN_ORDER = sa.select(Item).join(AskItem).where(AskItem.ask_id == _ASK).order_by(AskItem.added_seq, Item.number)
_PAGE = _IN_ORDER.limit(_ONE_MORE).offset(sa.bindparam("start"))
_added = sa.select(_member.added_seq).where(_member.ask_id == _ASK, _member.item_id == Item.id).scalar_subquery()
_OPEN = sa.select(Item).where(Item.id.in_(open_ids(_ASK))).order_by(_added, Item.number)
_open = open_ids(_ASK).subquery()
_kinds = sa.select(sa.select(Item.kind).where(Item.id == _open.c.item_id).label("kind")).select_from(_open).subquery()
_OPEN_KINDS = sa.select(_kinds.c.kind, sa.func.count().label("total")).group_by(_kinds.c.kind)
_NAMED = sa.select(Item).where(Item.project_id == sa.bindparam("project"), Item.number == sa.bindparam("number"))
_NAMED = _NAMED.where(_added.is_not(None))
_IDS: sa.BindParameter[list[str]] = sa.bindparam("ids", expanding=True)
_AMONG = sa.select(AskItem.item_id).where(AskItem.ask_id == _ASK, AskItem.item_id.in_(_IDS))


def _group(name: str, place: Any, *where: sa.ColumnElement[bool], newest_first: bool = False) -> sa.Select[Any]:
    """The first of the ask's items whose receipts meet these conditions, which an index has in this order."""
    found = sa.select(Receipt.item_id, (-place if newest_first else place).label("place"))
    found = found.where(receipts.OF_SESSION, *where, holds(_ASK))
    return labelled(name, found.order_by(place.desc() if newest_first else place))


def labelled(name: str, ordered: sa.GenerativeSelect) -> sa.Select[Any]:
    """One part of a union: its first rows, one more than fifty, each with this name."""
    return sa.select(sa.literal_column(f"'{name}'").label("name"), ordered.limit(_ONE_MORE).subquery())


# A session has at most 500 open items, which are sorted by one number: blocking ones, then questions, then updates.
_DUE, _UPDATES = 10**10, 2 * 10**10
_urgency = sa.case(
    (Item.blocking, Item.number),
    (kinds.where(lambda kind: kind.is_news), sa.literal_column(str(_UPDATES + _DUE)) - Item.number),
    else_=sa.literal_column(str(_DUE)) + Item.number,
)
_ENDED = (receipts.IS_CLOSED, Receipt.news_seq > sa.bindparam("opened"))
_newest = sa.select(AskItem.item_id, (-AskItem.added_seq).label("place")).where(AskItem.ask_id == _ASK)
_CANDIDATES = sa.union_all(
    _group("new", Receipt.reply_seq, receipts.IS_REPLIED, Receipt.reply_seq > _AFTER),
    _group("new", Receipt.news_seq, receipts.HAS_WOKEN, Receipt.news_seq > _AFTER),
    _group("replied", Receipt.reply_seq, receipts.HAS_UNREAD_REPLY),
    _group("woken", Receipt.news_seq, receipts.WAKES, receipts.IS_UNREAD, *_ENDED),
    _group("open", sa.select(_urgency).where(Item.id == Receipt.item_id).scalar_subquery(), receipts.IS_OPEN),
    _group("answered", Receipt.news_seq, receipts.BLOCKS, receipts.IS_UNREAD, *_ENDED),
    _group("unread", Receipt.news_seq, receipts.IS_UNREAD, *_ENDED),
    _group("settled", Receipt.news_seq, receipts.BLOCKS, receipts.IS_READ, *_ENDED, newest_first=True),
    labelled("newest", _newest.order_by(AskItem.added_seq.desc())),
)
_UNREAD = ("replied", "woken", "answered", "unread")
_FOR_AGENTS = ("new", "replied", "woken", "blocking", "answered", "unread", "due", "settled", "updates", "newest")
_FOR_PEOPLE = ("blocking", "replied", "due", "woken", "answered", "unread", "settled", "updates", "newest")

_Groups = dict[str, list[tuple[int, str]]]
"""By name, each item's place and id, in order."""


@dataclass(frozen=True)
class Window:
    """All of a short ask in the order asked, or fifty items of a long one."""

    items: Sequence[Item]
    has_more: bool = False
    more_unread: bool = False
    next_news: int | None = None
    """The event of the oldest reply or waking that should end a wait, and that it has no room for."""
    page: int | None = None


def for_agents(ask: Ask, after: int | None) -> Window:
    """What ends a wait comes first: news past the cursor or, with none, unread."""
    if whole := db.all(_IF_SHORT, ask=ask.id):
        return Window(whole)
    groups = _candidates(ask, after)
    if after is None:
        groups["new"] = sorted([*groups["replied"], *groups["woken"]])
    chosen = _choose(groups, _FOR_AGENTS)
    more_unread = any(id not in chosen for name in _UNREAD for _, id in groups[name])
    next_news = next((seq for seq, id in groups["new"] if id not in chosen), None)
    return Window(queries.by_ids(chosen), bool(chosen), more_unread, next_news)


def for_people(ask: Ask, named: int | None = None, *, page: int | None = None) -> Window:
    """What still needs a response comes first. The item of the number `named` is there whatever else is.

    A `page` goes through all of them in the order asked. One past the end is the same as none.
    """
    if page and (found := db.all(_PAGE, ask=ask.id, start=(page - 1) * AT_A_TIME)):
        items, has_more = found[:AT_A_TIME], len(found) > AT_A_TIME
    elif whole := db.all(_IF_SHORT, ask=ask.id):
        return Window(whole)
    else:
        items = queries.by_ids(_choose(_candidates(ask), _FOR_PEOPLE))
        has_more, page = bool(items), None
    return Window(including(ask, items, named), has_more, page=page)


def including(ask: Ask, items: Sequence[Item], number: int | None) -> Sequence[Item]:
    """With the ask's item of this number first, unless it is among them."""
    if not number or any(item.number == number for item in items):
        return items
    return [*db.all(_NAMED, ask=ask.id, project=ask.project_id, number=number), *items][:AT_A_TIME]


def first_ids(ask_id: str) -> list[str]:
    """Of the items that a wait for the ask would return."""
    ask = db.find(Ask, id=ask_id)
    return [item.id for item in for_agents(ask, None).items] if ask else []


def still_open(ask_id: str) -> Sequence[Item]:
    """In the order asked. The limit on a session's open items bounds them."""
    return db.all(_OPEN, ask=ask_id)


def open_counts(ask_id: str) -> dict[str, int]:
    """By kind."""
    return {row.kind: row.total for row in db.run(_OPEN_KINDS, ask=ask_id)}


def among(ask_id: str, item_ids: Collection[str]) -> set[str]:
    """Those that the ask holds."""
    return set(db.run(_AMONG, ask=ask_id, ids=list(item_ids)).scalars())


def everything(ask_id: str) -> Sequence[Item]:
    """Only for a client that can't ask for the rest."""
    return db.all(_IN_ORDER, ask=ask_id)


def _candidates(ask: Ask, after: int | None = None) -> _Groups:
    groups: _Groups = {name: [] for name in _FOR_AGENTS}
    whose = {"ask": ask.id, "project": ask.project_id, "session": ask.session_id, "opened": ask.opened_seq}
    found: Sequence[Any] = db.run(_CANDIDATES, after=db.LAST_SEQ if after is None else after, **whose).all()
    for name, id, place in sorted(found, key=lambda row: (row.place, row.item_id)):
        if name == "open":
            name = "blocking" if place < _DUE else "due" if place < _UPDATES else "updates"
        groups[name].append((place, id))
    return groups


def _choose(groups: _Groups, order: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(id for name in order for _, id in groups[name]))[:AT_A_TIME]
