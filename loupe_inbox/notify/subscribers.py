"""Queues a job for each destination that should get an event. A job names its destination only by id."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, outbox
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import Event
from loupe_inbox.items import queries
from loupe_inbox.items.events import (
    AskClosed,
    AskExtended,
    AskOpened,
    ItemAssigned,
    ItemJoined,
    ItemUnassigned,
)
from loupe_inbox.items.signals import SIGNALS
from loupe_inbox.notify import webhook_data, webhooks
from loupe_inbox.notify.models import Destination
from loupe_inbox.runs.events import RunReported

NOTIFICATION = "ring"
ASSIGNMENT = "notify_assignee"
DIGEST = "digest"
WEBHOOK = "webhook"

_TYPES: dict[type[Event], str] = {event: signal.name.replace("_", ".") for event, signal in SIGNALS.items()}
_TYPES |= {RunReported: "run.ended", ItemAssigned: "item.assigned", ItemUnassigned: "item.assigned"}
_ACTIVE = sa.select(Destination).where(Destination.project_id == sa.bindparam("project"), ~Destination.is_gone)


@subscriber(*_TYPES, AskOpened, AskExtended, ItemJoined)
def queue_deliveries(change: Change, events: Sequence[Any]) -> None:
    signals = [each for each in events if (each.has_ended if isinstance(each, RunReported) else type(each) in _TYPES)]
    blocked = _newly_blocked(events)
    for destination in db.all(_ACTIVE, project=change.project_id) if signals or blocked else ():
        for arguments in blocked if destination.kind == "notification" else ():
            _queue(NOTIFICATION, destination, **arguments)
        for arguments in _newly_assigned(change, events, blocked) if destination.kind == "notification" else ():
            _queue(ASSIGNMENT, destination, **arguments)
        for event in signals:
            if (name := _TYPES[type(event)]) in destination.event_types:
                data = webhook_data.of(change.project_id, event)
                _queue(WEBHOOK, destination, message=webhooks.compose(name, change.now, data))


def queue_digest(project_id: str, since: datetime, until: datetime) -> None:
    for destination in db.all(_ACTIVE, project=project_id):
        if destination.kind == "notification":
            _queue(DIGEST, destination, since=since.isoformat(), until=until.isoformat())


def _newly_blocked(events: Sequence[Event]) -> list[dict[str, Any]]:
    """An ask in which nothing blocks closes as it opens. One that opens to join an item holds nothing new."""
    silent = {event.ask_id for event in events if isinstance(event, AskClosed | ItemJoined)}
    opened = [event for event in events if isinstance(event, AskOpened) and event.ask_id not in silent]
    extended = [event for event in events if isinstance(event, AskExtended) and event.newly_blocking]
    return [*map(vars, opened), *({"ask_id": event.ask_id, "item_ids": event.newly_blocking} for event in extended)]


def _newly_assigned(change: Change, events: Sequence[Event], blocked: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What does not block waits for the digest. Nobody hears of what they took themselves, or of one item twice."""
    assigned = [each for each in events if isinstance(each, ItemAssigned) and each.blocking]
    if not (assigned := [each for each in assigned if each.assignee_id != _person_id(change)]):
        return []
    named = (each.get("item_ids") or [item.id for item in queries.items_of(each["ask_id"])] for each in blocked)
    told = {id for ids in named for id in ids}
    return [{"item_id": each.item_id, "assignee_id": each.assignee_id} for each in assigned if each.item_id not in told]


def _person_id(change: Change) -> str | None:
    """An agent has the id of the user who made its token."""
    return change.actor.user_id if change.actor.kind == "person" else None


def _queue(kind: str, destination: Destination, **arguments: Any) -> None:
    outbox.enqueue("network", kind, track=f"destination {destination.id}", destination_id=destination.id, **arguments)
