"""Queues a job for each destination that should get an event. A job names its destination only by id."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, outbox
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import Event
from loupe_inbox.items.events import AskClosed, AskExtended, AskOpened, ItemEvent, ItemJoined, OutcomeEvent
from loupe_inbox.items.signals import SIGNALS
from loupe_inbox.notify import webhooks
from loupe_inbox.notify.models import Destination
from loupe_inbox.runs.events import RunReported

NOTIFICATION = "ring"
DIGEST = "digest"
WEBHOOK = "webhook"

_TYPES: dict[type[Event], str] = {event: signal.name.replace("_", ".") for event, signal in SIGNALS.items()}
_TYPES[RunReported] = "run.ended"
_ACTIVE = sa.select(Destination).where(Destination.project_id == sa.bindparam("project"), ~Destination.is_gone)


@subscriber(*_TYPES, AskOpened, AskExtended, ItemJoined)
def queue_deliveries(change: Change, events: Sequence[Any]) -> None:
    signals = [each for each in events if (each.has_ended if isinstance(each, RunReported) else type(each) in _TYPES)]
    blocked = _newly_blocked(events)
    for destination in db.all(_ACTIVE, project=change.project_id) if signals or blocked else ():
        for arguments in blocked if destination.kind == "notification" else ():
            _queue(NOTIFICATION, destination, **arguments)
        for event in signals:
            if (name := _TYPES[type(event)]) in destination.event_types:
                _queue(WEBHOOK, destination, message=webhooks.compose(name, change.now, _data(change, event)))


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


def _data(change: Change, event: ItemEvent | AskClosed | RunReported) -> dict[str, Any]:
    if isinstance(event, RunReported):
        return {"projectId": change.project_id, "cardId": event.card_id, "runId": event.run_id, "state": event.state}
    if isinstance(event, AskClosed):
        return {"projectId": change.project_id, "askId": event.ask_id, "sessionId": event.session_id}
    state = {"state": event.state} if isinstance(event, OutcomeEvent) else {}
    return {"projectId": change.project_id, "itemId": event.item_id, "number": event.number, **state}


def _queue(kind: str, destination: Destination, **arguments: Any) -> None:
    outbox.enqueue("network", kind, track=f"destination {destination.id}", destination_id=destination.id, **arguments)
