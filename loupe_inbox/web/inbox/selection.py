"""What the inbox page has on its right: an ask, or one item of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from loupe_inbox.items import queries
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
        return _load(project_id, Entry(args.ask, args.item))
    if args.shown:
        unlisted = Entry(None, args.shown) if isinstance(args.shown, int) else Entry(args.shown, None)
        if shown := _load(project_id, next((entry for entry in entries if entry.key == args.shown), unlisted)):
            return shown
    return _load(project_id, entries[0]) if entries else None


def _load(project_id: str, entry: Entry) -> Selection | None:
    ask_id, named = entry
    ask = queries.ask_if_any(project_id, ask_id) if ask_id else _ask_holding(project_id, named or 0)
    # An ask is empty once its session has left all that it had joined.
    if ask is None or not (items := queries.items_of(ask.id)):
        return None
    # Once its ask has closed, an item that blocks nothing has a row of its own, so it is shown by itself too.
    alone = [item for item in items if item.number == named and ask.closed_at and not item.blocking]
    return Selection(ask, alone or items, named, len(items) - len(alone or items))


def _ask_holding(project_id: str, number: int) -> Ask | None:
    item = queries.item_if_any(project_id, number)
    # An agent may have joined an item of Loupe's, which does not make it the sender.
    asks = [ask for ask in queries.asks_holding(item.id) if ask.origin == item.origin] if item else []
    still_open = (ask for ask in asks if ask.closed_at is None)
    return next(still_open, None) or max(asks, key=lambda ask: ask.closed_seq or 0, default=None)
