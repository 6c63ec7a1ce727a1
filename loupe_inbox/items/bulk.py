"""A person marks done, dismisses or acknowledges several items at once."""

from collections.abc import Callable, Mapping
from datetime import datetime

import sqlalchemy as sa

from loupe_inbox.core import changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import lists, respond
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import DeclineInput

AT_MOST = 1000

_Responders = Mapping[str, Callable[[Actor, DeclineInput], object]]
_MARKING_DONE: _Responders = {"done": respond.mark_done, "acknowledge": respond.acknowledge}
_DISMISSING: _Responders = {"decline": respond.decline, "dismiss": respond.dismiss, "acknowledge": respond.acknowledge}


def close_selected(person: Actor, revisions_seen: Mapping[int, int], *, as_done: bool) -> int:
    """Close those of these item numbers that are as they were seen and take the response. Returns how many."""
    person.require(Role.RESPONDER)
    if len(revisions_seen) > AT_MOST:
        raise InboxError("invalid", f"Select at most {AT_MOST:,} items at once.")
    responders = _MARKING_DONE if as_done else _DISMISSING
    changes.lock(person.project_id)
    selected = sa.select(Item).where(Item.project_id == person.project_id, Item.number.in_(revisions_seen))
    fitting = [
        (item, responders[response])
        for item in db.all(selected.order_by(Item.number))
        for response in KINDS[item.kind].responses
        if item.state == "open" and item.revision == revisions_seen[item.number] and response in responders
    ]
    for item, send in fitting:
        send(person, DeclineInput(item_id=item.id))
    return len(fitting)


def acknowledge_all(person: Actor, only: lists.Filter, seen_at: datetime) -> int:
    """Acknowledge the oldest `AT_MOST` of the updates that were listed then. Returns how many."""
    changes.lock(person.project_id)
    listed = lists.updates(person.project_id, only).where(Item.updated_at <= seen_at).limit(AT_MOST)
    return close_selected(person, {item.number: item.revision for item in db.all(listed)}, as_done=True)
