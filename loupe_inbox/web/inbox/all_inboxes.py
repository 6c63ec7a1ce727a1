"""The All inboxes page: what waits on a person in every project that they own."""

from loupe_inbox.core import board, changes, flags
from loupe_inbox.items import lists
from loupe_inbox.web.common import access, stream, templates
from loupe_inbox.web.item import resume_status


def show() -> str:
    live = access.require_enabled()[flags.LIVE_UPDATES]
    person = access.require_login()
    projects = board.owned_projects(person.id)
    cursors = changes.cursors(list(projects)[: stream.MAX_PROJECTS]) if live else {}
    waiting = lists.waiting(list(projects))
    rows = sorted(((id, projects[id], each) for id, each in waiting.items()), key=lambda row: row[1].name.casefold())
    return templates.page(
        "all_inboxes.html",
        "All inboxes",
        rows=rows,
        cursors=cursors,
        quiet=resume_status.quiet_bridges(list(waiting)),
        is_admin=board.is_admin(person.id),
    )
