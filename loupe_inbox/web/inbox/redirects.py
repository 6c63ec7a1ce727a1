"""Where the inbox page redirects after one of its forms is sent."""

from dataclasses import dataclass

from flask import redirect, request
from flask.typing import ResponseReturnValue

from loupe_inbox.items import lists, queries
from loupe_inbox.items.lists import Entry
from loupe_inbox.protocol.limits import clipped
from loupe_inbox.web.common import access, time_format, urls
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.inbox import page as inbox_page
from loupe_inbox.web.inbox import panel

_TITLE_LENGTH = 80


@dataclass(frozen=True)
class ListPosition:
    """The list as the person saw it before they acted, and their row in it."""

    project_id: str
    args: PageArgs
    ask_id: str | None
    entries: list[Entry]
    current: Entry | None

    @classmethod
    def read(cls, project_id: str, args: PageArgs) -> "ListPosition":
        entries = _entries(project_id, args)
        ask = panel.selected_ask(project_id, args, entries)
        ask_id = ask.id if ask else None
        # Its items matter only where the ask has no row of its own.
        is_loose = Entry(ask_id, None) not in entries
        numbers = [item.number for item in queries.items_of(ask_id)] if ask_id and is_loose else []
        return cls(project_id, args, ask_id, entries, inbox_page.current_entry(args, entries, ask_id, numbers))

    def same_ask(self) -> PageArgs:
        return self.args.selecting(Entry(self.ask_id, None))

    def after_response(self, message: str, *, is_shared: bool) -> tuple[PageArgs, str, str | None]:
        """The arguments of `page.redirect_to`. Unless several asks share the item, only this row can have gone."""
        items = queries.items_of(self.ask_id) if self.ask_id else ()
        left = [item for item in items if item.closed_at is None]
        if left:
            return self.same_ask(), f"{message} {time_format.pluralize(len(left), 'item')} left.", None
        if not items:
            return self.same_ask(), message, None
        title = clipped(items[0].title, _TITLE_LENGTH)
        others = None if is_shared else [entry for entry in self.entries if entry != self.current]
        return self.next_row(others), f"{message} {title} is closed.", self.ask_id

    def next_row(self, now: list[Entry] | None = None) -> PageArgs:
        """The first row below that is still there, else the nearest above. A search and the Closed side stay put."""
        if self.args.is_paged:
            return self.same_ask()
        now = _entries(self.project_id, self.args) if now is None else now
        at = self.entries.index(self.current) if self.current else -1
        remaining = set(now)
        nearest_first = [*self.entries[at + 1 :], *reversed(self.entries[: max(at, 0)]), *now]
        return self.args.selecting(next((entry for entry in nearest_first if entry in remaining), None))


def back_to_page(project_id: str, number: str | None = None) -> ResponseReturnValue:
    """A GET of a form's URL. A login page returns there when the login had expired before the form was sent."""
    viewer, args = access.viewer(project_id), PageArgs.read(request.args)
    return redirect(urls.url(viewer.project_id, args.but(item=urls.parse_int(number) or args.item)))


def _entries(project_id: str, args: PageArgs) -> list[Entry]:
    return [] if args.is_paged else lists.open_side(project_id, args.filter).rows_of(args.side)
