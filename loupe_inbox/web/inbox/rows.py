"""The rows of the inbox page's list: their query and their view object."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.core.card_mark import card_mark
from loupe_inbox.items import kinds, lists, queries
from loupe_inbox.items.lists import Entry
from loupe_inbox.items.models import Ask, AskItem, Item, Link
from loupe_inbox.web.common import time_format
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.item import pilot_status

# Everything but the long texts.
_ITEMS = sa.select(
    *(Item.id, Item.number, Item.kind, Item.origin, Item.state, Item.blocking, Item.title, Item.revision),
    *(Item.assignee_id, Item.assignee_name),
    *(Item.review, Item.created_at, Item.closed_seq, Item.snoozed_until, Item.decision, Item.deadline, Item.set_aside),
    Item.edited.is_not(None).label("edited"),
)
_IN_ASKS = (
    _ITEMS.add_columns(AskItem.ask_id, Ask.created_at.label("asked_at"), Ask.closed_seq.label("ask_closed_seq"))
    .select_from(sa.join(AskItem, Item).join(Ask))
    .order_by(AskItem.added_seq, Item.number)
)


@dataclass(slots=True)
class Row:
    """A row's items, in the order in which they were asked."""

    entry: Entry
    since: datetime
    closed_seq: int | None
    items: list[queries.Detailed]
    pilot_marks: list[str] = field(default_factory=list)

    @property
    def cards(self) -> list[Link]:
        return list({link.target_id: link for each in self.items for link in each.cards}.values())


class RowView:
    def __init__(self, row: Row, viewer: Viewer, board_data: BoardData, list_url: str, *, current: bool) -> None:
        items, cards, (ask_id, item_number) = [each.item for each in row.items], row.cards, row.entry
        is_closed = row.closed_seq is not None
        # What is still open in a closed ask has a row of its own.
        still_open = [item for item in items if item.state == "open" and not is_closed]
        hit = [item for item in items if ask_id and item.number == item_number]
        self.key = f"ask={ask_id}" if ask_id else f"item={item_number}"
        self.url = f"{list_url}{'&' if '?' in list_url else '?'}{self.key}" + (f"&item={item_number}" if hit else "")
        self.current, self.since = current, row.since
        self.kind = kinds.of((hit or still_open or items)[0])
        self.title = (hit or items)[0].title
        self.from_loupe = items[0].origin == "loupe"
        self.source = "Agent" if items[0].origin == "agent" else None
        if cards:
            self.source = f"{card_mark(cards[0].number)} {board_data.cards.get(cards[0].target_id, cards[0]).title}"
        self.more_cards = max(0, len(cards) - 1)
        named = {item.assignee_id: item.assignee_name for item in still_open or items if item.assignee_id}
        self.assignees = (
            ["you", *named.values()] if named.pop(viewer.actor.user_id or "", None) else list(named.values())
        )
        self.open_items = len(still_open)
        self.blocking = any(item.blocking for item in still_open)
        due = [kinds.of(item) for item in still_open if not kinds.of(item).is_news]
        self.needs_owner = bool(due) and all(lists.needs_owner(kind, viewer.role) for kind in due)
        self.outcome = _outcome(hit or items) if is_closed else None
        newest_replies = (each.replies[-1] for each in row.items if each.replies and each.item.state == "open")
        self.agent_replied = any(reply.author_kind == "agent" for reply in newest_replies)
        wakes = [item.snoozed_until for item in still_open if item.snoozed_until and item.snoozed_until > clock.now()]
        self.snoozed_until = min(wakes) if wakes and len(wakes) == len(still_open) else None
        self.deadline = min((item.deadline for item in still_open if item.deadline), default=None)
        self.set_aside = None if ask_id else items[0].set_aside
        self.pilot_marks = [
            mark if count == len(items) else f"{time_format.pluralize(count, 'item')}: {mark}"
            for mark, count in Counter(row.pilot_marks).items()
        ]
        self.is_news = not ask_id and kinds.of(items[0]).is_news
        # The value of its checkbox. A bulk action skips an item whose revision has changed since.
        self.selection = ",".join(f"{item.number}:{item.revision}" for item in still_open)


def load(project_id: str, entries: Sequence[Entry]) -> list[Row]:
    ask_ids = [entry.ask_id for entry in entries if entry.ask_id]
    numbers = [entry.item_number for entry in entries if not entry.ask_id]
    held: Sequence[Any] = db.run(_IN_ASKS.where(AskItem.ask_id.in_(ask_ids))).all()
    loose: Sequence[Any] = db.run(_ITEMS.where(Item.project_id == project_id, Item.number.in_(numbers))).all()
    detailed = {each.item.id: each for each in queries.with_details([*held, *loose])}

    by_key, rows = {entry.key: entry for entry in entries}, dict[Entry, Row]()
    for item in loose:
        entry = by_key[item.number]
        rows[entry] = Row(entry, item.created_at, None, [detailed[item.id]])
    for item in held:
        entry = by_key[item.ask_id]
        rows.setdefault(entry, Row(entry, item.asked_at, item.ask_closed_seq, [])).items.append(detailed[item.id])
    marks = pilot_status.list_marks(list(detailed))
    for row in rows.values():
        row.pilot_marks = [marks[each.item.id] for each in row.items if each.item.id in marks]
    return [rows[entry] for entry in entries if entry in rows]


def _outcome(items: Sequence[Item]) -> str:
    """An ask in which nothing blocks closes at once, before any of its items has ended."""
    last = closing_item(items)
    return "still open" if last.state == "open" else kinds.outcome(last)


def closing_item(items: Sequence[Item]) -> Item:
    """The item that closed an ask: the last blocking one to close, else the first."""
    return max((item for item in items if item.blocking), key=lambda item: item.closed_seq or 0, default=items[0])
