"""What the inbox page has on its right: an ask, or one item of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from loupe_inbox.items import ask_items, queries
from loupe_inbox.items.lists import Entry
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.web.common.urls import PageArgs


@dataclass(frozen=True)
class Selection:
    ask: Ask
    items: Sequence[Item]
    named: int | None
    """The number of the item that the address or the row is about."""
    left_out: int
    """How many items of the ask are not among `items`."""
    has_more: bool = False
    """The ask is long, and `items` are only fifty of it."""
    part: int | None = None

    @property
    def entry(self) -> Entry:
        """Selects these items again."""
        return Entry(None, self.named) if self.left_out else Entry(self.ask.id, None)

    def row_among(self, entries: Sequence[Entry]) -> Entry | None:
        """The row that stands for it: the named item's, the ask's own, or that of an item which the ask left open."""
        by_key = {entry.key: entry for entry in entries}
        keys = [self.named, self.ask.id, *(item.number for item in self.items)]
        return next((by_key[key] for key in keys if key in by_key), None)


def select(project_id: str, args: PageArgs, entries: Sequence[Entry]) -> Selection | None:
    """What the URL names. An ask of another project selects nothing; naming none selects the first row."""
    if args.ask or args.item:
        return _load(project_id, Entry(args.ask, args.item), args)
    if args.shown:
        unlisted = Entry(None, args.shown) if isinstance(args.shown, int) else Entry(args.shown, None)
        if shown := _load(project_id, next((entry for entry in entries if entry.key == args.shown), unlisted), args):
            return shown
    return _load(project_id, entries[0], args) if entries else None


def of_ask(ask: Ask, named: int | None, part: int | None = None) -> Selection | None:
    window = ask_items.for_people(ask, named, page=part)
    # An ask is empty once its session has left all that it had joined.
    if not (items := window.items):
        return None
    # Once its ask has closed, an item that blocks nothing has a row of its own, so it is shown by itself too.
    alone = [item for item in items if item.number == named and ask.closed_at and not item.blocking]
    return Selection(ask, alone or items, named, len(items) - len(alone or items), window.has_more, window.page)


def ask_of(project_id: str, entry: Entry) -> Ask | None:
    if entry.ask_id:
        return queries.ask_if_any(project_id, entry.ask_id)
    item = queries.item_if_any(project_id, entry.item_number or 0)
    return sender(item, queries.asks_holding(item.id)) if item else None


def sender(item: Item, holders: Sequence[Ask]) -> Ask | None:
    """The ask in which an item is shown. An agent may have joined an item of Loupe's, which does not make it that."""
    asks = [ask for ask in holders if ask.origin == item.origin]
    still_open = (ask for ask in asks if ask.closed_at is None)
    return next(still_open, None) or max(asks, key=lambda ask: ask.closed_seq or 0, default=None)


def _load(project_id: str, entry: Entry, args: PageArgs) -> Selection | None:
    ask = ask_of(project_id, entry)
    return of_ask(ask, entry.item_number, args.part) if ask else None
