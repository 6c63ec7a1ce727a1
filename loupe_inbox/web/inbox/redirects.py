"""Where the inbox page redirects after one of its forms is sent."""

from dataclasses import dataclass

from flask import redirect, request
from flask.typing import ResponseReturnValue

from loupe_inbox.items import kinds, lists, queries
from loupe_inbox.items.lists import Entry
from loupe_inbox.protocol.limits import clipped
from loupe_inbox.web.common import access, time_format, urls
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.inbox.selection import Selection, select

_TITLE_LENGTH = 80


@dataclass(frozen=True)
class ListPosition:
    """The list as the person saw it before they acted, and their row in it."""

    viewer: access.Viewer
    args: PageArgs
    selected: Selection | None
    entries: list[Entry]
    current: Entry | None

    @classmethod
    def read(cls, viewer: access.Viewer, args: PageArgs) -> "ListPosition":
        entries = _entries(viewer, args)
        selected = select(viewer.project_id, args, entries)
        return cls(viewer, args, selected, entries, selected.row_among(entries) if selected else None)

    @property
    def link(self) -> Entry | None:
        """For View it. An overridden template of 0.1.0 links only to asks."""
        selected = self.selected
        return Entry(selected.ask.id, selected.entry.item_number) if selected else None

    def same_ask(self) -> PageArgs:
        """A search also stays at its hit."""
        if self.selected and self.args.q:
            return self.args.selecting(Entry(self.selected.ask.id, self.selected.named))
        return self.args.selecting(self.selected.entry if self.selected else None)

    def after_response(self, message: str, *, is_shared: bool) -> tuple[PageArgs, str, Entry | None]:
        """The arguments of `page.redirect_to`. Unless several asks share the item, only this row can have gone."""
        if self.selected is None:
            return self.same_ask(), message, None
        only = self.selected.entry.item_number
        items = [item for item in queries.items_of(self.selected.ask.id) if only in (None, item.number)]
        left = [item for item in items if item.closed_at is None]
        if any(self.viewer.role >= kinds.of(item).role for item in left):
            return self.same_ask(), f"{message} {time_format.pluralize(len(left), 'item')} left.", None
        title = clipped(self.selected.items[0].title, _TITLE_LENGTH)
        news = f"The rest of {title} waits on an owner." if left else f"{title} is closed."
        others = None if is_shared else [entry for entry in self.entries if entry != self.current]
        return self.next_row(others), f"{message} {news}", self.link

    def next_row(self, now: list[Entry] | None = None) -> PageArgs:
        """The first row below that is still there, else the nearest above. A search and the Closed side stay put."""
        if self.args.is_paged:
            return self.same_ask()
        now = _entries(self.viewer, self.args) if now is None else now
        at = self.entries.index(self.current) if self.current else -1
        remaining = set(now)
        nearest_first = [*self.entries[at + 1 :], *reversed(self.entries[: max(at, 0)]), *now]
        return self.args.selecting(next((entry for entry in nearest_first if entry in remaining), None))


def back_to_page(project_id: str, number: str | None = None) -> ResponseReturnValue:
    """A GET of a form's URL. A login page returns there when the login had expired before the form was sent."""
    viewer, args = access.viewer(project_id), PageArgs.read(request.args)
    return redirect(urls.url(viewer.project_id, args.but(item=urls.parse_int(number) or args.item)))


def _entries(viewer: access.Viewer, args: PageArgs) -> list[Entry]:
    only = args.filter(viewer.actor)
    return [] if args.is_paged else lists.open_side(viewer.project_id, only, viewer.role).rows_of(args.side)
