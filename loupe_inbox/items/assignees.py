"""An item's assignee, as its agent names one or a person picks one. It routes and notifies, and grants nothing."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import board, db, members
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, EventRow, changing
from loupe_inbox.core.members import Members
from loupe_inbox.host.snapshots import Person
from loupe_inbox.items import kinds, queries
from loupe_inbox.items.events import ItemAssigned, ItemUnassigned, about
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.outputs import Summary

_COLUMNS = ("assignee_id", "assignee_name", "assignee_asked")


@dataclass(frozen=True)
class Wanted:
    """The `assignee` of an agent's item."""

    digest: str
    found: Person | InboxError
    """An error counts only if the agent has not sent this before, so a retry still works after the member has left."""
    role: Role | None = None


def digest(text: str) -> str:
    return hashlib.sha256(members.folded(text).encode()).hexdigest()[:32]


def differ(one: Wanted | None, other: Wanted | None) -> bool:
    return (one and one.digest) != (other and other.digest)


def look_up(project_id: str, texts: Sequence[str]) -> list[Wanted | None]:
    """One for each item of a call."""
    if not any(texts):
        return [None] * len(texts)
    try:
        listed: Members | InboxError = _members(project_id)
    except InboxError as problem:
        listed = problem
    return [_wanted(project_id, listed, text, index) if text else None for index, text in enumerate(texts)]


def columns(wanted: Wanted | None, earlier: Item | None) -> dict[str, Any]:
    """For an item that is new, or that is sent again. What a person chose stays until the agent names someone else."""
    kept = {name: getattr(earlier, name) if earlier and not earlier.closed_at else None for name in _COLUMNS}
    before = kept["assignee_asked"] or {}
    if wanted is None:
        return dict.fromkeys(_COLUMNS) if before.get("id") == kept["assignee_id"] else kept | {"assignee_asked": None}
    if wanted.digest == before.get("digest"):
        return kept
    if isinstance(wanted.found, InboxError):
        raise wanted.found
    asked = {"assignee_asked": {"digest": wanted.digest, "id": wanted.found.id}}
    return (kept if wanted.found.id == before.get("id") else _columns_of(wanted.found)) | asked


def update(change: Change, item: Item, values: dict[str, Any]) -> None:
    """It is no revision, so a response that someone has begun stays good."""
    if (id := values["assignee_id"]) != item.assignee_id:
        values = values | {"updated_at": change.now, "set_aside": None}
        named = {"assignee_id": id, "assignee_name": values["assignee_name"], "blocking": item.blocking}
        change.record(ItemAssigned(**about(item), **named) if id else ItemUnassigned(**about(item)))
    if any(getattr(item, name) != value for name, value in values.items()):
        db.update(Item, {"id": item.id}, **values)


def find(project_id: str, text: str) -> Person:
    if not text:
        raise InboxError("invalid", "Type a member's name, or pick one from the list.", "assignee")
    return _members(project_id).find(text)


def assign(person: Actor, number: int, assignee: Person | None) -> None:
    """With None, it unassigns."""
    if assignee and not board.lists_members():
        raise InboxError("invalid", members.NOT_LISTED, "assignee")
    with changing(person, Role.RESPONDER) as change:
        item = queries.item(person.project_id, number)
        if item.closed_at:
            raise InboxError("conflict", f"Item {item.number} has closed, so its assignee stays as it is.", "itemId")
        update(change, item, _columns_of(assignee))


def can_respond(role: Role | None, kind: str) -> bool:
    return role is not None and role >= kinds.KINDS[kind].role


def warnings(wanted: Sequence[Wanted | None], items: Sequence[Summary]) -> Iterator[str]:
    for each, item in zip(wanted, items, strict=True):
        is_theirs = each and isinstance(each.found, Person) and each.found.id == item.assignee_id
        if each and is_theirs and not item.closed_at and not can_respond(each.role, item.kind):
            who = "an owner" if kinds.KINDS[item.kind].role is Role.OWNER else "an owner or a responder"
            yield f"Item {item.number} is assigned to {item.assignee_name}, who can't respond to it. Only {who} can."


def anonymize(user_id: str, name: str) -> int:
    changed = db.update(Item, {"assignee_id": user_id}, assignee_name=name)
    is_theirs = sa.type_coerce(EventRow.data, sa.JSON)["assignee_id"].as_string() == user_id
    for row in db.all(sa.select(EventRow).where(EventRow.kind == ItemAssigned.stored_as, is_theirs)):
        key = {"project_id": row.project_id, "seq": row.seq}
        changed += db.update(EventRow, key, data=row.data | {"assignee_name": name})
    return changed


def _members(project_id: str) -> Members:
    if (listed := Members.of(project_id)) is None:
        raise InboxError("invalid", members.NOT_LISTED, "assignee")
    return listed


def _wanted(project_id: str, listed: Members | InboxError, text: str, index: int) -> Wanted:
    if isinstance(listed, board.BoardFailed):
        return Wanted(digest(text), listed)
    try:
        if isinstance(listed, InboxError):
            raise listed
        person = listed.find(text)
    except InboxError as problem:
        return Wanted(digest(text), InboxError(problem.code, problem.message, f"items[{index}].assignee"))
    return Wanted(digest(text), person, board.role(person.id, project_id))


def _columns_of(person: Person | None) -> dict[str, Any]:
    return {"assignee_id": person and person.id, "assignee_name": person and person.name}
