"""Saved answers, which a person can insert on any question and the pilot may pick among."""

import re
from collections.abc import Sequence
from typing import Annotated
from uuid import uuid4

import sqlalchemy as sa
from pydantic import Field

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.pilot import decisions
from loupe_inbox.pilot.events import QuickRepliesSaved
from loupe_inbox.pilot.models import Look, QuickReply
from loupe_inbox.protocol.coercion import Input, OneLine
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Id, Label, Remark

AT_MOST = 100
FOR_PILOT_AT_MOST = 25

_PLACEHOLDER = re.compile(r"\{\s*\w[\w .-]*\}")
_IN_ORDER = sa.select(QuickReply).where(QuickReply.project_id == sa.bindparam("project")).order_by(QuickReply.position)


class QuickReplyInput(Input):
    id: Id | None = None
    label: Annotated[str, Field(min_length=1, max_length=60), OneLine]
    text: Remark
    for_pilot: bool = False
    description: Label = ""
    send_at_once: bool = False


def listed(project_id: str) -> Sequence[QuickReply]:
    return db.all(_IN_ORDER, project=project_id)


def for_pilot(project_id: str) -> dict[str, QuickReply]:
    """By the code that the model knows each by."""
    offered: dict[str, QuickReply] = {}
    for reply in [each for each in listed(project_id) if not obstacle(each)][:FOR_PILOT_AT_MOST]:
        code = f"SNIP_{_slug(reply.label)}"
        while code in offered:
            code += "_"
        offered[code] = reply
    return offered


def eligible(project_id: str, id: str) -> QuickReply | None:
    return next((each for each in listed(project_id) if each.id == id and not obstacle(each)), None)


def obstacle(reply: QuickReply) -> str | None:
    """Why the pilot may not use it."""
    if not reply.for_pilot:
        return "it is switched off"
    if _PLACEHOLDER.search(reply.text):
        return "it has a {placeholder} to fill in"
    return None if _slug(reply.label) else "its label has no letter or digit"


def purpose(reply: QuickReply) -> str:
    return reply.description or " ".join(reply.text.split())[:80]


def save(owner: Actor, call: QuickReplyInput) -> None:
    owner.require(Role.OWNER)
    if call.send_at_once and _PLACEHOLDER.search(call.text):
        raise InboxError("invalid", "A reply with a {placeholder} to fill in can't be sent at once.")
    values = call.model_dump(exclude={"id"})
    with changing(owner) as change:
        existing = listed(owner.project_id)
        if call.id:
            db.run(sa.update(QuickReply).where(QuickReply.id == _among(existing, call.id).id).values(values))
            _drop_unusable_responses(change)
        elif len(existing) >= AT_MOST:
            raise InboxError("invalid", f"A project may have {AT_MOST} quick replies. Delete one first.")
        elif not any(values.items() <= db.as_dict(each).items() for each in existing):
            position = existing[-1].position + 1 if existing else 0
            db.insert(QuickReply, values | {"id": str(uuid4()), "project_id": owner.project_id, "position": position})
        change.record(QuickRepliesSaved())


def delete(owner: Actor, id: str) -> None:
    with changing(owner, Role.OWNER) as change:
        db.run(sa.delete(QuickReply).where(QuickReply.id == _among(listed(owner.project_id), id).id))
        _drop_unusable_responses(change)
        change.record(QuickRepliesSaved())


def move_to_top(owner: Actor, id: str) -> None:
    with changing(owner, Role.OWNER) as change:
        existing = listed(owner.project_id)
        this = QuickReply.id == _among(existing, id).id
        db.run(sa.update(QuickReply).where(this).values(position=existing[0].position - 1))
        change.record(QuickRepliesSaved())


def _drop_unusable_responses(change: Change) -> None:
    """At once, or making the reply available again would revive a response that was scheduled with it."""
    for look in db.all(sa.select(Look).filter_by(project_id=change.project_id, status="scheduled")):
        if (id := (look.response or {}).get("quick_reply")) and not eligible(change.project_id, id):
            decisions.update(change, look, status="failed", gate="quick-reply")


def _among(replies: Sequence[QuickReply], id: str) -> QuickReply:
    if (found := next((each for each in replies if each.id == id), None)) is None:
        raise InboxError("conflict", "This quick reply has been deleted.")
    return found


def _slug(label: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", label)).upper()
