"""The lists that come a page at a time: closed asks, and the results of a search."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import db
from loupe_inbox.items import list_groups, search
from loupe_inbox.items.list_groups import Entry, Filter
from loupe_inbox.items.list_models import ListCount, ListRow
from loupe_inbox.items.models import Ask, AskItem, Item
from loupe_inbox.search import index

CLOSED_A_PAGE = 10
RESULTS_A_PAGE = 25
FEW_ITEMS = 1000
"""Up to here a search looks among the items that its filter lets through. Beyond, it tries the filter on its hits."""

_own_row = aliased(ListRow)


def closed_side(project_id: str, only: Filter, page: int) -> tuple[list[Entry], bool]:
    """A page of closed asks, newest close first, and whether more follow."""
    if only.goes_by_items:
        query = sa.select(ListRow.id, ListRow.place).where(
            *list_groups.passing(project_id, only), ListRow.side == "closed"
        )
    else:
        query = _newest_of_groups(project_id, only.kind, page * CLOSED_A_PAGE + 1).where(ListCount.side == "closed")
    query = query.order_by(query.selected_columns.place.desc()).offset((page - 1) * CLOSED_A_PAGE)
    entries = [Entry(row.id, None) for row in db.run(query.limit(CLOSED_A_PAGE + 1))]
    return entries[:CLOSED_A_PAGE], len(entries) > CLOSED_A_PAGE


def results(project_id: str, text: str, only: Filter, page: int) -> tuple[list[Entry], bool]:
    """A page of the rows that hold a match, each ranked by its best item, and whether more follow."""
    end = page * RESULTS_A_PAGE
    entries, read = dict[object, Entry](), 0
    groups = search.groups(project_id, text, None if only == Filter() else _few_items(project_id, only))
    for hits in groups:
        # The last group has every match. Where there are few, the ranked ones before it were all of them.
        has_read_all = hits is groups[-1] and hits is not groups[0] and read < index.RANKED and only == Filter()
        if has_read_all or len(entries) > end:
            break
        for holders in _as_needed(_with_holders(hits, list_groups.passing(project_id, only)), read + 12 * end):
            read += 1
            for row in sorted(holders, key=lambda row: -row.opened_seq):
                entry = Entry(None if row.loose else row.ask_id, row.number)
                entries.setdefault(entry.key, entry)
            if len(entries) > end:
                break
    return list(entries.values())[end - RESULTS_A_PAGE : end], len(entries) > end


def _as_needed(held_hits: sa.Select[Any], limit: int) -> Iterator[list[Any]]:
    """Each hit's rows. How many fill a page depends on the size of the asks, so the limit grows until they do.

    Without a limit, PostgreSQL would join and sort every match before it gave the first.
    """
    given = 0
    while True:
        found = db.run(held_hits.limit(limit)).all()
        hits = [list(rows) for _, rows in groupby(found, key=lambda row: row.number)]
        if len(found) < limit:
            yield from hits[given:]
            return
        # The limit may have cut the last one short.
        yield from hits[given:-1]
        given, limit = len(hits) - 1, 8 * limit


def _newest_of_groups(project_id: str, kind: str | None, limit: int) -> sa.Select[Any]:
    rows = list_groups.first_of_each_group(limit, is_sqlite=db.is_sqlite(), backwards=True)
    # An ask is of no kind once its session has left all that it had joined.
    of_kind = list_groups.has_kind(ListCount.kinds, kind) if kind else ListCount.kinds != ""
    return rows.where(ListCount.project_id == project_id, ListCount.unit != "item", of_kind)


def _few_items(project_id: str, only: Filter) -> list[int] | None:
    """The numbers of the items in the rows that pass the filter, or None if they are many."""
    if only.goes_by_items:
        rows = sa.select(ListRow.id).where(*list_groups.passing(project_id, only))
    else:
        rows = _newest_of_groups(project_id, only.kind, FEW_ITEMS + 1)
    if len(ids := [row.id for row in db.run(rows.limit(FEW_ITEMS + 1))]) > FEW_ITEMS:
        return None
    number = sa.select(Item.number).where(Item.id == AskItem.item_id).scalar_subquery()
    held = sa.select(number).select_from(AskItem).where(AskItem.ask_id.in_(ids))
    loose = sa.select(ListRow.place).where(ListRow.id.in_(ids), ListRow.unit == "loose")
    numbers = db.run(sa.union_all(held, loose).limit(FEW_ITEMS + 1)).scalars().all()
    return list(numbers) if len(numbers) <= FEW_ITEMS else None


def _with_holders(hits: sa.Select[Any], passing: Sequence[sa.ColumnElement[bool]]) -> sa.Select[Any]:
    """Each hit once for every ask that holds it, if the row that it would make passes the filter."""
    loose = sa.select(_own_row.id).where(_own_row.id == Item.id).correlate(Item).scalar_subquery()
    held = hits.join(AskItem, AskItem.item_id == Item.id).join(Ask, Ask.id == AskItem.ask_id)
    if passing:
        its_row = sa.select(ListRow.id).where(ListRow.id == sa.func.coalesce(loose, AskItem.ask_id), *passing)
        held = held.where(its_row.correlate(Item, AskItem).scalar_subquery().is_not(None))
    return held.add_columns(loose.label("loose"), AskItem.ask_id, Ask.opened_seq)
