"""Queues a job for each destination that should get an event. A job names its destination only by id."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.attachments import uses
from loupe_inbox.core import db, outbox
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import Event
from loupe_inbox.items import queries
from loupe_inbox.items.events import (
    AskClosed,
    AskExtended,
    AskOpened,
    ItemAssigned,
    ItemEvent,
    ItemJoined,
    ItemReplied,
    ItemUnassigned,
    OutcomeEvent,
)
from loupe_inbox.items.models import Reply
from loupe_inbox.items.signals import SIGNALS
from loupe_inbox.notify import webhooks
from loupe_inbox.notify.models import Destination
from loupe_inbox.runs.events import RunReported

NOTIFICATION = "ring"
ASSIGNMENT = "notify_assignee"
DIGEST = "digest"
WEBHOOK = "webhook"

_TYPES: dict[type[Event], str] = {event: signal.name.replace("_", ".") for event, signal in SIGNALS.items()}
_TYPES |= {RunReported: "run.ended", ItemAssigned: "item.assigned", ItemUnassigned: "item.assigned"}
_NEWEST_REPLY = sa.select(sa.func.max(Reply.seq)).where(Reply.item_id == sa.bindparam("item"))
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


def _data(change: Change, event: ItemEvent | AskClosed | RunReported) -> dict[str, Any]:
    if isinstance(event, RunReported):
        return {"projectId": change.project_id, "cardId": event.card_id, "runId": event.run_id, "state": event.state}
    if isinstance(event, AskClosed):
        return {"projectId": change.project_id, "askId": event.ask_id, "sessionId": event.session_id}
    state: dict[str, Any] = {"state": event.state} if isinstance(event, OutcomeEvent) else {}
    if state.get("state") == "answered" and (values := queries.item(change.project_id, event.item_id).form_values):
        state["values"] = values
    data: dict[str, Any] = {
        "projectId": change.project_id,
        "itemId": event.item_id,
        "number": event.number,
        **state,
    } | _files(event)
    assignee_id = queries.item(change.project_id, event.item_id).assignee_id
    if assignee_id or isinstance(event, ItemUnassigned):
        data["assigneeId"] = assignee_id
    if isinstance(event, OutcomeEvent) and event.wake:
        sessions = dict.fromkeys(ask.session_id for ask in queries.asks_holding(event.item_id))
        data["wakeSessionIds"] = [id for id in sessions if id != event.aborts_session]
    return data


def _files(event: ItemEvent) -> dict[str, Any]:
    """Those that came with the item, the response or the reply. A change holds one reply at most, the newest."""
    files = uses.of_item(event.item_id)
    if isinstance(event, ItemReplied):
        own = files.on("reply", db.run(_NEWEST_REPLY, item=event.item_id).scalar_one())
    else:
        own = files.on("response" if isinstance(event, OutcomeEvent) else "item")
    listed = [{"attachmentId": file.id, "name": file.name, "type": file.media_type, "size": file.size} for file in own]
    return {"attachments": listed} if listed else {}


def _queue(kind: str, destination: Destination, **arguments: Any) -> None:
    outbox.enqueue("network", kind, track=f"destination {destination.id}", destination_id=destination.id, **arguments)
