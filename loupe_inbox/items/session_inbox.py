"""The results of `inbox_ask`, `inbox_join` and `inbox_withdraw`, each of which lists fifty of the session's items."""

from collections import namedtuple
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

import sqlalchemy as sa

from loupe_inbox.attachments.models import AttachmentUse
from loupe_inbox.core import db, probes
from loupe_inbox.core.actors import Actor
from loupe_inbox.items import queries, receipts, serializers
from loupe_inbox.items.models import Item, Link, Receipt, Reply
from loupe_inbox.protocol.limits import AT_A_TIME, ITEMS_A_CALL
from loupe_inbox.protocol.outputs import AskResult, Row, Summary, WithdrawResult

_IN_A_ROW = {"id", "project_id", "through_agent", "by_pilot", "responder_name", "handed_over", "closed_seq"}
_IN_A_ROW |= {"form_values"} | set(Row.model_fields)
_COLUMNS = [column for column in Item.__table__.columns if column.name in _IN_A_ROW]
_UNSET = {column.name: None if column.nullable else False for column in _COLUMNS}
"""What a column holds that a new item leaves out. Those of them that can't be null are all flags."""
_Written = namedtuple("_Written", _UNSET)  # type: ignore[misc]
_LINKS, _ALL = 1, 2
"""What there is to load for an item: its links, or its replies and files too."""


def asked(
    agent: Actor,
    session_id: str,
    ask_id: str,
    ids: Sequence[str],
    written: Sequence[Mapping[str, Any]] = (),
    *,
    extended: bool,
    closed: bool,
) -> AskResult:
    """`written` spares the query: the columns of new items, without links or files, that are all the session holds."""
    inbox = _as_written(written) if written else _session_inbox(agent.project_id, session_id)
    loaded = {row.item_id: row for row in inbox["session_items"]}
    items = [
        Summary.model_validate(vars(loaded[id])) if id in loaded else serializers.summary(agent.project_id, id)
        for id in ids
    ]
    return AskResult(ask_id=ask_id, session_id=session_id, extended=extended, closed=closed, items=items, **inbox)


def withdrawn(item: Item, session_id: str) -> WithdrawResult:
    summary = serializers.summary(item.project_id, item.id)
    return WithdrawResult(**vars(summary), **_session_inbox(item.project_id, session_id))


def _as_written(items: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    shown = [queries.Detailed(cast(Item, _Written._make(map(item.get, _UNSET, _UNSET.values())))) for item in items]
    return {"session_items": serializers.rows(shown[::-1]), "more_session_items": False}


def _session_inbox(project_id: str, session_id: str) -> dict[str, Any]:
    items, has_more = _items(project_id, session_id)
    shown = [queries.Detailed(item) for item in items]
    if more := {place: item for place, item in enumerate(items) if item.details}:
        whole = any(item.details == _ALL for item in more.values())
        for place, each in zip(more, queries.with_details(list(more.values()), replies=whole), strict=True):
            shown[place] = each
    return {"session_items": serializers.rows(shown), "more_session_items": has_more}


def _items(project_id: str, session_id: str) -> tuple[Sequence[Any], bool]:
    """Unread news first, then what is open, then what closed last; and whether there is more.

    Unread responses leave half of the room to open items. The items have only what a Row shows.
    """
    whose, is_sqlite = {"project": project_id, "session": session_id}, db.is_sqlite()
    found: Sequence[Any] = db.run(_first(AT_A_TIME + 1, is_sqlite=is_sqlite), **whose).all()
    items, has_more = list(found[:AT_A_TIME]), len(found) > AT_A_TIME
    if has_more and items[AT_A_TIME // 2].unread:
        first_open = _first(AT_A_TIME // 2, receipts.IS_OPEN, is_sqlite=is_sqlite)
        kept = {item.id: item for item in db.run(first_open, **whose)}
        others = [item for item in items if item.id not in kept]
        items = [*others[: AT_A_TIME - len(kept)], *kept.values()]
    return items, has_more


@cache
def _first(limit: int, *where: sa.ColumnElement[bool], is_sqlite: bool) -> sa.Select[Any]:
    """The receipts are cut short before any item is read. Only the items of one call share a place in their order."""
    order = (Receipt.unread, Receipt.is_open, Receipt.news_seq)
    own = sa.select(Receipt.item_id, *order).where(receipts.OF_SESSION, *where).order_by(*map(sa.desc, order))
    first = own.limit(_number(limit + ITEMS_A_CALL - 1)).subquery()
    item = sa.select(*_COLUMNS)
    # A plan that PostgreSQL made while the table was small would go on reading all of it for a join.
    rows = item.subquery() if is_sqlite else item.where(Item.id == first.c.item_id).offset(_number(0)).lateral()
    links, replies, files = (
        probes.first_by(second, item_id == first.c.item_id).is_not(None)
        for item_id, second in (
            (Link.item_id, Link.position),
            (Reply.item_id, Reply.seq),
            (AttachmentUse.item_id, AttachmentUse.part),
        )
    )
    details = sa.case((replies | files, _number(_ALL)), (links, _number(_LINKS))).label("details")
    found = sa.select(rows, first.c.unread, details).join_from(first, rows, rows.c.id == first.c.item_id)
    return found.order_by(*map(sa.desc, (*first.c[1:], rows.c.number))).limit(_number(limit))


def _number(value: int) -> sa.ColumnElement[int]:
    return sa.literal_column(str(value))
