"""The queries behind the inbox page's lists and counts. A row is an ask, or an open item in no open ask."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Role
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items import kinds, queries, search, snooze
from loupe_inbox.items.models import Ask, AskItem, Item, Link
from loupe_inbox.search import index

CLOSED_A_PAGE = 10
RESULTS_A_PAGE = 25

_IS_NEWS = kinds.where(lambda kind: kind.is_news)
_PROJECTS: sa.BindParameter[list[str]] = sa.bindparam("projects", expanding=True)
_IS_DUE = (Item.state == "open") & ~_IS_NEWS & snooze.awake()
_DUE = (Item.project_id.in_(_PROJECTS), _IS_DUE)
_OPEN_COUNTS = sa.select(Item.project_id, Item.kind, sa.func.count()).where(*_DUE).group_by(Item.project_id, Item.kind)
_highest = sa.select(Item.project_id, sa.func.max(Item.number).label("number")).where(*_DUE, Item.blocking)
_top = _highest.group_by(Item.project_id, Item.kind).subquery()
_NEWEST_BLOCKING = sa.select(Item).join(_top, (Item.project_id == _top.c.project_id) & (Item.number == _top.c.number))
_CARDS_WAITING = sa.select(Link.target_id, Item.kind).join(Item).where(*_DUE, Link.kind == "card").distinct()
_WITH_OPEN_ITEMS = sa.select(ProjectRow.id).where(sa.exists().where(Item.project_id == ProjectRow.id, _IS_DUE))
_ITEMS: sa.BindParameter[list[str]] = sa.bindparam("items", expanding=True)
_HOLDERS = sa.select(Ask, AskItem.item_id).join(AskItem).where(AskItem.item_id.in_(_ITEMS)).order_by(Ask.opened_seq)


class Entry(NamedTuple):
    """One row of a list: an ask, or else an item on its own. A search's ask also has the item that matched best."""

    ask_id: str | None
    item_number: int | None

    @property
    def key(self) -> str | int | None:
        return self.ask_id or self.item_number


@dataclass(frozen=True)
class Filter:
    kind: str | None = None
    card_id: str | None = None
    assignee_id: str | None = None


@dataclass(frozen=True)
class OpenSide:
    awake: list[Entry]
    snoozed: list[Entry]
    aside: list[Entry]
    awake_unfiltered: int
    updates: frozenset[Entry]
    """Those of the awake rows that are only news. They come last."""

    def rows_of(self, side: str) -> list[Entry]:
        return {"snoozed": self.snoozed, "aside": self.aside}.get(side, self.awake)


class Waiting(NamedTuple):
    """What waits in one project."""

    asks: int
    blocking: bool
    since: datetime


class OpenCount(NamedTuple):
    """A project's open items, without snoozed ones and updates."""

    shown: int
    """Those that the person may respond to. For a reader, who only watches, all of them."""
    for_owners: int
    """The rest."""


def open_side(project_id: str, only: Filter, role: Role = Role.OWNER) -> OpenSide:
    """The rows that wait on this role, those that wait on an owner, then updates. In each, blocking and old first."""
    found: Iterable[Any] = db.run(_open_side(only, role), projects=[project_id])
    awake, snoozed, aside, awake_unfiltered, news = list[Entry](), list[Entry](), list[Entry](), 0, set[Entry]()
    for ask_id, number, is_awake, is_wanted, is_news, is_aside in found:
        awake_unfiltered += bool(is_awake)
        if is_wanted:
            (awake if is_awake else aside if is_aside else snoozed).append(Entry(ask_id, number))
        if is_wanted and is_awake and is_news:
            news.add(awake[-1])
    return OpenSide(awake, snoozed, aside, awake_unfiltered, frozenset(news))


def updates(project_id: str, only: Filter) -> sa.Select[Any]:
    """The items behind `OpenSide.updates`, oldest first."""
    is_listed = (Item.state == "open", _IS_NEWS, snooze.awake(), ~_in_open_ask(), *_wanted(only))
    return sa.select(Item).where(Item.project_id == project_id, *is_listed).order_by(Item.number)


def closed_side(project_id: str, only: Filter, page: int) -> tuple[list[Entry], bool]:
    """A page of closed asks, newest close first, and whether more follow. Nothing is counted, so it stays quick."""
    among = Ask.project_id == project_id
    if only.card_id is not None:
        # Starting from the card's few links, instead of trying every closed ask of the project in turn.
        linking = queries.linking(project_id, "card", only.card_id)
        among = Ask.id.in_(sa.select(AskItem.ask_id).join(Item).where(linking))
    if only.assignee_id is not None:
        theirs = sa.select(AskItem.ask_id).join(Item).filter_by(project_id=project_id, assignee_id=only.assignee_id)
        among = Ask.id.in_(theirs) if only.card_id is None else among & Ask.id.in_(theirs)
    query = sa.select(Ask.id).where(among, Ask.closed_seq.is_not(None), *map(_holds, _wanted(Filter(only.kind))))
    query = query.order_by(Ask.closed_seq.desc()).offset((page - 1) * CLOSED_A_PAGE).limit(CLOSED_A_PAGE + 1)
    entries = [Entry(id, None) for id in db.run(query).scalars()]
    return entries[:CLOSED_A_PAGE], len(entries) > CLOSED_A_PAGE


def results(project_id: str, text: str, only: Filter, page: int) -> tuple[list[Entry], bool]:
    """A page of the rows that hold a match, each ranked by its best item, and whether more follow."""
    end = page * RESULTS_A_PAGE
    entries, read = dict[object, Entry](), 0
    groups = search.groups(project_id, text)
    for hits in groups:
        # The last group has every match. Where there are few, the ranked ones before it were all of them.
        has_read_all = hits is groups[-1] and hits is not groups[0] and read < index.RANKED and only == Filter()
        if has_read_all or len(entries) > end:
            break
        # How many hits fill a page depends on the filter and on the size of the asks, so they are read as needed.
        with db.run(_with_holders(hits, _wanted(only)).execution_options(yield_per=100)) as found:
            for _, holders in groupby(found, key=lambda row: row.number):
                read += 1
                for row in sorted(holders, key=lambda row: -row.opened_seq):
                    entry = Entry(None if row.loose else row.ask_id, row.number)
                    entries.setdefault(entry.key, entry)
                if len(entries) > end:
                    break
    return list(entries.values())[end - RESULTS_A_PAGE : end], len(entries) > end


def waiting(roles: Mapping[str, Role]) -> dict[str, Waiting]:
    """What waits on a person who has these roles, by project."""
    found = list[Any]()
    for role in set(roles.values()):
        rows = _open_rows([], role)
        totals = (sa.func.count(), sa.func.max(sa.cast(rows.c.blocking, sa.Integer)), sa.func.min(rows.c.since))
        query = sa.select(rows.c.project_id, *totals).where(rows.c.awake, ~rows.c.is_news, ~rows.c.needs_owner)
        found += db.run(query.group_by(rows.c.project_id), projects=[id for id in roles if roles[id] is role])
    return {id: Waiting(asks, bool(blocking), since) for id, asks, blocking, since in found}


def projects_with_open_items() -> list[str]:
    return list(db.run(_WITH_OPEN_ITEMS).scalars())


def busiest_projects(limit: int) -> list[str]:
    return list(db.run(sa.select(ProjectRow.id).order_by(ProjectRow.cursor.desc()).limit(limit)).scalars())


def open_counts(roles: Mapping[str, Role]) -> dict[str, OpenCount]:
    """For a person who has these roles, by project."""
    totals = {id: [0, 0] for id in roles}
    found: Iterable[Any] = db.run(_OPEN_COUNTS, projects=list(roles))
    for id, kind, count in found:
        totals[id][needs_owner(kinds.KINDS[kind], roles[id])] += count
    return {id: OpenCount(*counts) for id, counts in totals.items()}


def needs_owner(kind: kinds.Kind, role: Role) -> bool:
    """Whether such an item is set apart from the person's own. A reader has none of their own to set it apart from."""
    return Role.RESPONDER <= role < kind.role


def newest_blocking(roles: Mapping[str, Role]) -> dict[str, Item]:
    """By project, the newest blocking item that a person with these roles may respond to."""
    of_each_kind = sorted(db.all(_NEWEST_BLOCKING, projects=list(roles)), key=lambda item: item.number)
    return {item.project_id: item for item in of_each_kind if roles[item.project_id] >= kinds.of(item).role}


def cards_waiting(project_id: str) -> dict[str, Role]:
    """The cards that an open, awake item links, each with the least role that may respond to one."""
    cards = dict[str, Role]()
    found: Iterable[Any] = db.run(_CARDS_WAITING, projects=[project_id])
    for card, kind in found:
        cards[card] = min(kinds.KINDS[kind].role, cards.get(card, Role.OWNER))
    return cards


def asks_holding(item_ids: Collection[str]) -> dict[str, list[Ask]]:
    """For each item, oldest ask first."""
    held = defaultdict[str, list[Any]](list)
    for row in db.run(_HOLDERS, items=list(item_ids)):
        held[row.item_id].append(row)
    return held


@lru_cache(maxsize=96)
def _open_side(only: Filter, role: Role) -> sa.Select[Any]:
    """Building this takes longer than running it on a hundred rows, and each response runs it."""
    rows = _open_rows(_wanted(only, Item.closed_at.is_(None)), role)
    facts = (rows.c.ask_id, rows.c.number, rows.c.awake, rows.c.wanted, rows.c.is_news, rows.c.is_aside)
    order = (rows.c.is_news, rows.c.needs_owner, rows.c.blocking.desc(), rows.c.since, rows.c.place)
    return sa.select(*facts).order_by(*order)


def _open_rows(wanted: Sequence[sa.ColumnElement[bool]], role: Role) -> sa.Subquery:
    """Going between an ask and its items by their ids is what costs, so the usual rows are settled without it."""
    is_open = (Item.project_id.in_(_PROJECTS), Item.state == "open")
    with_a_sleeper = sa.select(AskItem.ask_id).join(Item).where(*is_open, ~snooze.awake()).correlate(None)
    is_awake = sa.case((Ask.id.in_(with_a_sleeper), _holds(Item.closed_at.is_(None) & snooze.awake())), else_=True)
    is_an_owners = kinds.where(lambda kind: needs_owner(kind, role))
    with_an_owners = sa.select(AskItem.ask_id).join(Item).where(*is_open, is_an_owners).correlate(None)
    holds_own = _holds(Item.closed_at.is_(None) & ~_IS_NEWS & ~is_an_owners)
    asks = sa.select(
        Ask.project_id,
        Ask.id.label("ask_id"),
        sa.cast(sa.null(), sa.Integer).label("number"),
        # An ask is open only while something in it blocks.
        sa.true().label("blocking"),
        Ask.created_at.label("since"),
        Ask.opened_seq.label("place"),
        is_awake.label("awake"),
        sa.and_(sa.true(), *map(_holds, wanted)).label("wanted"),
        sa.false().label("is_news"),
        sa.false().label("is_aside"),
        sa.case((Ask.id.in_(with_an_owners), ~holds_own), else_=False).label("needs_owner"),
    ).where(Ask.project_id.in_(_PROJECTS), Ask.closed_seq.is_(None))
    loose_items = sa.select(
        Item.project_id,
        sa.null(),
        Item.number,
        Item.blocking,
        Item.created_at,
        Item.number.label("place"),
        snooze.awake(),
        sa.and_(sa.true(), *wanted),
        _IS_NEWS,
        Item.set_aside.is_not(None),
        is_an_owners,
        # An item that blocks keeps an ask open.
    ).where(*is_open, ~Item.blocking, ~_in_open_ask())
    return sa.union_all(asks, loose_items).subquery()


def _with_holders(hits: sa.Select[Any], wanted: Sequence[sa.ColumnElement[bool]]) -> sa.Select[Any]:
    """Each hit once for every ask that holds it, if the row that it would make passes the filter."""
    is_loose = (Item.state == "open") & ~_in_open_ask()
    held = hits.join(AskItem, AskItem.item_id == Item.id).join(Ask, Ask.id == AskItem.ask_id)
    if wanted:
        held = held.where(sa.case((is_loose, sa.and_(*wanted)), else_=sa.and_(*map(_holds, wanted))))
    return held.add_columns(is_loose.label("loose"), AskItem.ask_id, Ask.opened_seq)


def _wanted(only: Filter, *of_assigned: sa.ColumnElement[bool]) -> list[sa.ColumnElement[bool]]:
    """Conditions on an item. An ask passes each one if any of its items does."""
    conditions = [Item.kind == only.kind] if only.kind else []
    if only.assignee_id is not None:
        conditions.append(sa.and_(Item.assignee_id == only.assignee_id, *of_assigned))
    if only.card_id is not None:
        linked = sa.exists().where(Link.item_id == Item.id, Link.kind == "card", Link.target_id == only.card_id)
        conditions.append(linked.correlate(Item))
    return conditions


def _holds(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return sa.exists().where(AskItem.ask_id == Ask.id, AskItem.item_id == Item.id, condition).correlate(Ask)


def _in_open_ask() -> sa.ColumnElement[bool]:
    holding = sa.exists().where(AskItem.item_id == Item.id, AskItem.ask_id == Ask.id)
    return holding.where(Ask.closed_at.is_(None)).correlate(Item)
