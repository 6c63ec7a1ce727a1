"""What waits on a person in every project that they own."""

from loupe_inbox.core import board, changes, flags
from loupe_inbox.items import listing
from loupe_inbox.web import access, delivery_views, following, rendering


def show() -> str:
    live = access.require_on()[flags.LIVE_UPDATES]
    person = access.person()
    projects = board.owned_projects(person.id)
    cursors = changes.cursors(list(projects)[: following.MAX_PROJECTS]) if live else {}
    waiting = listing.waiting(list(projects))
    rows = sorted(((id, projects[id], each) for id, each in waiting.items()), key=lambda row: row[1].name.casefold())
    return rendering.page(
        "all_inboxes.html",
        "All inboxes",
        rows=rows,
        cursors=cursors,
        quiet=delivery_views.quiet_bridges(list(waiting)),
        is_admin=board.is_admin(person.id),
    )
