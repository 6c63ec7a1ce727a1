"""Queues a job for each destination that should get an event. A job names its destination only by id."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, outbox, probes
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import Event
from loupe_inbox.items.events import (
    AskClosed,
    AskExtended,
    AskOpened,
    ItemAssigned,
    ItemJoined,
    ItemUnassigned,
)
from loupe_inbox.items.signals import SIGNALS
from loupe_inbox.notify import bursts, webhook_data, webhooks
from loupe_inbox.notify.models import Destination
from loupe_inbox.runs.events import RunReported

DIGEST = "digest"
WEBHOOK = "webhook"

_TYPES: dict[type[Event], str] = {event: signal.name.replace("_", ".") for event, signal in SIGNALS.items()}
_TYPES |= {RunReported: "run.ended", ItemAssigned: "item.assigned", ItemUnassigned: "item.assigned"}
_ACTIVE = sa.select(Destination).where(Destination.project_id == sa.bindparam("project"), ~Destination.is_gone)


@subscriber(*_TYPES, AskOpened, AskExtended, ItemJoined, only_if=probes.project_has(Destination.project_id))
def queue_deliveries(change: Change, events: Sequence[Any]) -> None:
    signals = [each for each in events if (each.has_ended if isinstance(each, RunReported) else type(each) in _TYPES)]
    subjects = [*_newly_blocked(events), *_newly_assigned(change, events)]
    for destination in db.all(_ACTIVE, project=change.project_id) if signals or subjects else ():
        if subjects and destination.kind == "notification":
            bursts.queue(destination.id, subjects, change.now)
        for event in signals:
            if (name := _TYPES[type(event)]) in destination.event_types:
                data = webhook_data.of(change.project_id, event)
                _queue(WEBHOOK, destination, message=webhooks.compose(name, change.now, data))


def queue_digest(project_id: str, since: datetime, until: datetime) -> None:
    for destination in db.all(_ACTIVE, project=project_id):
        if destination.kind == "notification":
            _queue(DIGEST, destination, since=since.isoformat(), until=until.isoformat())


def _newly_blocked(events: Sequence[Event]) -> list[bursts.Subject]:
    """An ask in which nothing blocks closes as it opens. One that opens to join an item holds nothing new."""
    silent = {event.ask_id for event in events if isinstance(event, AskClosed | ItemJoined)}
    opened = [event for event in events if isinstance(event, AskOpened) and event.ask_id not in silent]
    extended = [event for event in events if isinstance(event, AskExtended) and event.newly_blocking]
    return [*map(vars, opened), *({"ask_id": event.ask_id, "item_ids": event.newly_blocking} for event in extended)]


def _newly_assigned(change: Change, events: Sequence[Event]) -> list[bursts.Subject]:
    """What does not block waits for the digest. Nobody hears of what they took themselves."""
    assigned = (each for each in events if isinstance(each, ItemAssigned) and each.blocking)
    to_others = (each for each in assigned if each.assignee_id != _person_id(change))
    return [{"item_id": each.item_id, "assignee_id": each.assignee_id} for each in to_others]


def _person_id(change: Change) -> str | None:
    """An agent has the id of the user who made its token."""
    return change.actor.user_id if change.actor.kind == "person" else None


def _queue(kind: str, destination: Destination, **arguments: Any) -> None:
    outbox.enqueue("network", kind, track=bursts.track(destination.id), destination_id=destination.id, **arguments)
