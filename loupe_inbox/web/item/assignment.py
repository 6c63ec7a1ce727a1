"""An item's assignee on a page: the view object of its tag and its menu, and what the menu's buttons do."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import request

from loupe_inbox.core import board
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.members import Members, storable
from loupe_inbox.host.snapshots import Person
from loupe_inbox.items import assignees
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.web.common.access import Viewer

_CHOICES = "loupe_inbox.members"


@dataclass(frozen=True)
class Choices:
    labels: Sequence[str] = ()
    failed: bool = False


@dataclass(frozen=True)
class Assignment:
    name: str | None
    is_mine: bool
    lacks_role: bool
    """The item is open, and its assignee can't respond to it."""
    choices: Choices | None
    """None if there is no menu."""
    lists_choices: bool
    """The menus of a page share one list, which the first of them holds."""


def load(viewer: Viewer, items: Sequence[Item], *, with_menus: bool) -> dict[str, Assignment]:
    """By item."""
    still_open = [item.id for item in items if not item.closed_at]
    choices = _choices(viewer.project_id) if still_open and with_menus and viewer.may_respond else None
    roles = _roles(viewer, {item.assignee_id for item in items if item.assignee_id and not item.closed_at})
    return {
        item.id: Assignment(
            name=item.assignee_name,
            is_mine=item.assignee_id == viewer.actor.user_id,
            lacks_role=not (
                item.closed_at or assignees.can_respond(roles.get(item.assignee_id, Role.OWNER), item.kind)
            ),
            choices=None if item.closed_at else choices,
            lists_choices=[item.id] == still_open[:1],
        )
        for item in items
    }


def assign(person: Actor, number: int) -> None:
    text = one_line(request.form.get("text", ""), limits.ASSIGNEE)
    assignees.assign(person, number, assignees.find(person.project_id, text))


def take(person: Actor, number: int) -> None:
    assignees.assign(person, number, storable(Person(id=person.user_id, name=person.name)))


def unassign(person: Actor, number: int) -> None:
    assignees.assign(person, number, None)


def _choices(project_id: str) -> Choices | None:
    """Read once a request, since a host's page may hold the sections of many cards."""
    known: dict[str, Choices | None] = request.environ.setdefault(_CHOICES, {})
    if project_id not in known:
        try:
            members = Members.of(project_id)
            known[project_id] = Choices(members.labels()) if members else None
        except board.BoardFailed as failure:
            failure.log()
            known[project_id] = Choices(failed=True)
    return known[project_id]


def _roles(viewer: Viewer, user_ids: set[str]) -> dict[str | None, Role | None]:
    """Without those that the board fails to give."""
    roles: dict[str | None, Role | None] = {viewer.actor.user_id: viewer.role}
    if others := user_ids - set(roles):
        try:
            with board.protect_pending_changes():
                roles |= {id: board.role(id, viewer.project_id) for id in others}
        except board.BoardFailed as failure:
            failure.log()
    return roles
