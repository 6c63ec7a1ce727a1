"""The rows of the list, prepared for its template."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.items import kinds, queries
from loupe_inbox.items.lists import Entry
from loupe_inbox.items.models import Ask, AskItem, Item, Link
from loupe_inbox.items.queries import Detailed
from loupe_inbox.waits.messages import card_mark
from loupe_inbox.web.common.board_data import BoardData

# Everything but the long texts.
_COLUMNS = (
    *(Item.id, Item.number, Item.kind, Item.origin, Item.state, Item.blocking, Item.title, Item.revision),
    *(Item.review, Item.created_at, Item.closed_seq, Item.snoozed_until, Item.decision, Item.deadline, Item.set_aside),
)


@dataclass(slots=True)
class Listed:
    """A row's items, in the order in which they were asked."""

    entry: Entry
    since: datetime
    closed_seq: int | None
    items: list[Detailed]

    @property
    def cards(self) -> list[Link]:
        return list({link.target_id: link for each in self.items for link in each.cards}.values())


class RowView(NamedTuple):
    key: str
    url: str
    current: bool
    kind: kinds.Kind
    title: str
    from_loupe: bool
    source: str | None
    more_cards: int
    open_items: int
    since: datetime
    blocking: bool
    outcome: str | None
    agent_replied: bool
    snoozed_until: datetime | None
    deadline: datetime | None
    is_news: bool
    set_aside: str | None
    selection: str
    """Each open item's number and revision, for acting on several rows at once."""


def load(project_id: str, entries: Sequence[Entry]) -> list[Listed]:
    ask_ids = [entry.ask_id for entry in entries if entry.ask_id]
    numbers = [entry.item_number for entry in entries if entry.item_number]
    of_ask = (AskItem.ask_id, Ask.created_at.label("asked_at"), Ask.closed_seq.label("ask_closed_seq"))
    in_asks = (
        sa.select(*_COLUMNS, *of_ask).select_from(sa.join(AskItem, Item).join(Ask)).where(AskItem.ask_id.in_(ask_ids))
    )
    held: Sequence[Any] = db.run(in_asks.order_by(AskItem.added_seq, Item.number)).all()
    loose: Sequence[Any] = db.run(
        sa.select(*_COLUMNS).where(Item.project_id == project_id, Item.number.in_(numbers))
    ).all()
    detailed = {each.item.id: each for each in queries.with_details([*held, *loose])}

    listed = {
        Entry(None, row.number): Listed(Entry(None, row.number), row.created_at, None, [detailed[row.id]])
        for row in loose
    }
    for row in held:
        entry = Entry(row.ask_id, None)
        if entry not in listed:
            listed[entry] = Listed(entry, row.asked_at, row.ask_closed_seq, [])
        listed[entry].items.append(detailed[row.id])
    return [listed[entry] for entry in entries if entry in listed]


def prepare(listed: Listed, board_data: BoardData, list_url: str, *, current: bool) -> RowView:
    items = [each.item for each in listed.items]
    still_open = [item for item in items if item.state == "open"]
    is_closed = listed.closed_seq is not None
    cards = listed.cards
    source = "Agent" if items[0].origin == "agent" else None
    if cards:
        source = f"{card_mark(cards[0].number)} {board_data.cards.get(cards[0].target_id, cards[0]).title}"
    selector = f"ask={listed.entry.ask_id}" if listed.entry.ask_id else f"item={listed.entry.item_number}"
    wakes = [item.snoozed_until for item in still_open if item.snoozed_until and item.snoozed_until > clock.now()]
    return RowView(
        key=selector,
        url=f"{list_url}{'&' if '?' in list_url else '?'}{selector}",
        current=current,
        kind=kinds.KINDS[(items if is_closed else still_open or items)[0].kind],
        title=items[0].title,
        from_loupe=items[0].origin == "loupe",
        source=source,
        more_cards=max(0, len(cards) - 1),
        open_items=0 if is_closed else len(still_open),
        since=listed.since,
        blocking=not is_closed and any(item.blocking for item in still_open),
        outcome=_ending(items) if is_closed else None,
        agent_replied=any(
            each.replies and each.replies[-1].author_kind == "agent"
            for each in listed.items
            if each.item.state == "open"
        ),
        snoozed_until=min(wakes) if wakes and len(wakes) == len(still_open) and not is_closed else None,
        deadline=None if is_closed else min((item.deadline for item in still_open if item.deadline), default=None),
        set_aside=items[0].set_aside if listed.entry.item_number else None,
        is_news=listed.entry.item_number is not None and kinds.of(items[0]).is_news,
        selection="" if is_closed else ",".join(f"{item.number}:{item.revision}" for item in still_open),
    )


def _ending(items: Sequence[Item]) -> str:
    """An ask in which nothing blocks closes at once, before any of its items has ended."""
    last = closer(items)
    return "still open" if last.state == "open" else kinds.outcome(last)


def closer(items: Sequence[Item]) -> Item:
    """The item whose end was a closed ask's end: the last blocking one to close, else the first."""
    return max((item for item in items if item.blocking), key=lambda item: item.closed_seq or 0, default=items[0])
