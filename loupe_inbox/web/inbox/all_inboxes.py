"""The All inboxes page: what waits on a person in every project in which they may respond, and what is theirs."""

from collections.abc import Mapping

from flask import request

from loupe_inbox.core import board, changes, flags
from loupe_inbox.core.actors import Role
from loupe_inbox.host.snapshots import Project
from loupe_inbox.items import assigned, kinds, lists, open_side
from loupe_inbox.web.common import access, stream, templates
from loupe_inbox.web.item import resume_status


class AssignedView:
    def __init__(self, user_id: str, projects: Mapping[str, Project]) -> None:
        self.is_shown = request.args.get("assignee") == "me"
        self.count = assigned.count(user_id, projects)
        items = assigned.items(user_id, projects) if self.is_shown else ()
        self.rows = [(item, kinds.of(item), projects[item.project_id]) for item in items]


def show() -> str:
    live = access.require_enabled()[flags.LIVE_UPDATES]
    person = access.require_login()
    projects = board.owned_projects(person.id)
    roles = dict.fromkeys(projects, Role.OWNER)
    has_members = board.lists_members()
    assigned_in = dict.fromkeys(assigned.projects(person.id) if has_members else ())
    # Followed even while nothing in them is open, so that a responder's page hears of the first item.
    busiest = lists.busiest_projects(stream.MAX_PROJECTS) if has_members and live else []
    # A board can list only what a person owns, so it is asked about each other project that may concern them.
    for id in dict.fromkeys([*assigned_in, *lists.projects_with_open_items(), *busiest]):
        role = None if id in roles else board.role(person.id, id)
        if role and (role is Role.RESPONDER or id in assigned_in) and (project := board.project(id)):
            projects[id], roles[id] = project, role
    cursors = changes.cursors(list(projects)[: stream.MAX_PROJECTS]) if live else {}
    waiting = open_side.waiting({id: role for id, role in roles.items() if role >= Role.RESPONDER})
    rows = sorted(((id, projects[id], each) for id, each in waiting.items()), key=lambda row: row[1].name.casefold())
    theirs = {id: project for id, project in projects.items() if id in assigned_in}
    return templates.page(
        "all_inboxes.html",
        "All inboxes",
        rows=rows,
        assigned=AssignedView(person.id, theirs) if has_members else None,
        cursors=cursors,
        quiet=resume_status.quiet_bridges({id: each.asks for id, each in waiting.items()}),
        is_admin=board.is_admin(person.id),
    )
