"""Turning a change into a job for each destination that should hear of it. A job names its destination only by id."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, outbox
from loupe_inbox.core.changes import Change, Happening
from loupe_inbox.notify import webhooks
from loupe_inbox.notify.models import Destination

NOTIFICATION = "ring"
DIGEST = "digest"
WEBHOOK = "webhook"

_TYPES = {
    "item_opened": "item.opened",
    "item_replied": "item.replied",
    "item_closed": "item.closed",
    "response_changed": "item.closed",
    "ask_closed": "ask.closed",
}
_LISTENING = sa.select(Destination).where(Destination.project_id == sa.bindparam("project"), ~Destination.is_gone)


def queue_deliveries(change: Change) -> None:
    signals = [event for event in change.events if event.kind in _TYPES]
    blocked = _newly_blocked(change)
    for destination in db.all(_LISTENING, project=change.project_id) if signals or blocked else ():
        for ask_id in blocked if destination.kind == "notification" else ():
            _queue(NOTIFICATION, destination, ask_id=ask_id)
        for event in signals:
            if _TYPES[event.kind] in destination.event_types:
                message = webhooks.compose(_TYPES[event.kind], change.now, _data(change, event))
                _queue(WEBHOOK, destination, message=message)


def queue_digest(project_id: str, since: datetime, until: datetime) -> None:
    for destination in db.all(_LISTENING, project=project_id):
        if destination.kind == "notification":
            _queue(DIGEST, destination, since=since.isoformat(), until=until.isoformat())


def _newly_blocked(change: Change) -> list[str | None]:
    """An ask in which nothing blocks closes as it opens. One that opens to join an item holds nothing new."""
    silent = {event.ask_id for event in change.events if event.kind in ("ask_closed", "item_joined")}
    return [event.ask_id for event in change.events if event.kind == "ask_opened" and event.ask_id not in silent]


def _data(change: Change, event: Happening) -> dict[str, Any]:
    if event.kind == "ask_closed":
        return {"projectId": change.project_id, "askId": event.ask_id, "sessionId": event.data["session_id"]}
    state = {"state": event.data["state"]} if _TYPES[event.kind] == "item.closed" else {}
    return {"projectId": change.project_id, "itemId": event.item_id, "number": event.data["number"], **state}


def _queue(kind: str, destination: Destination, **arguments: Any) -> None:
    outbox.enqueue("network", kind, track=f"destination {destination.id}", destination_id=destination.id, **arguments)
