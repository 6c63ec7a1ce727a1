"""The All inboxes page: what waits on a person in every project in which they may respond."""

from loupe_inbox.core import board, changes, flags
from loupe_inbox.core.actors import Role
from loupe_inbox.items import lists
from loupe_inbox.web.common import access, stream, templates
from loupe_inbox.web.item import resume_status


def show() -> str:
    live = access.require_enabled()[flags.LIVE_UPDATES]
    person = access.require_login()
    projects = board.owned_projects(person.id)
    roles = dict.fromkeys(projects, Role.OWNER)
    # A board can list only what a person owns, so it is asked about each other project that has something open.
    for id in lists.projects_with_open_items():
        is_responder = id not in roles and board.role(person.id, id) is Role.RESPONDER
        if is_responder and (project := board.project(id)):
            projects[id], roles[id] = project, Role.RESPONDER
    cursors = changes.cursors(list(projects)[: stream.MAX_PROJECTS]) if live else {}
    waiting = lists.waiting(roles)
    rows = sorted(((id, projects[id], each) for id, each in waiting.items()), key=lambda row: row[1].name.casefold())
    return templates.page(
        "all_inboxes.html",
        "All inboxes",
        rows=rows,
        cursors=cursors,
        quiet=resume_status.quiet_bridges(list(waiting)),
        is_admin=board.is_admin(person.id),
    )
