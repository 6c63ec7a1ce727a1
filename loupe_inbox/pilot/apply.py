"""Applies the model's decision through the same functions that people use, and undoes it."""

from datetime import datetime
from typing import Any

from loupe_inbox.core import changes, clock, outbox
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.items import kinds, queries, respond, snooze
from loupe_inbox.items.models import Item
from loupe_inbox.pilot import decisions, guards, quick_replies, settings
from loupe_inbox.pilot.models import Look
from loupe_inbox.pilot.prompt import RESPONSES, Advice
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerInput

SEND_JOB = "pilot_send"

_SET_ASIDE = {"hide": "hidden", "archive": "archived"}


def apply_advice(look: Look, advice: Advice, quick_reply_id: str | None) -> None:
    """The caller holds the project's lock."""
    item = queries.item(look.project_id, look.item_id)
    response = _response(item, advice, quick_reply_id)
    if gate := guards.before_looking(look) or guards.never(item, advice.outcome):
        _record(look, status="skipped", gate=gate, response=response)
    elif look.is_dry_run or settings.of_project(look.project_id).shadow:
        _record(look, status="shadow", response=response)
    elif response is None:
        _record(look, status="applied", scheduled_for=_snooze_or_set_aside(item, advice.outcome))
    elif (gate := guards.before_responding(look, advice.outcome)) not in (None, "cooldown"):
        _record(look, status="skipped", gate=gate, response=response)
    elif advice.outcome == "respond" and gate is None:
        _send(look, response)
    else:
        _schedule(look, item, advice, response)


def send_scheduled(look_id: str) -> outbox.Later | None:
    if found := decisions.find(look_id):
        changes.lock(found.project_id)
    if (look := decisions.find(look_id)) is None or look.status != "scheduled":
        return None
    gate = guards.before_looking(look) or guards.before_responding(look, look.outcome)
    if gate in ("cooldown", "loop-guard"):
        _record(look, scheduled_for=(at := clock.now() + guards.COOLDOWN))
        return outbox.Later(at)
    if gate:
        _record(look, status="cancelled", gate=gate)
    else:
        _send(look, look.response or {})
    return None


def undo(person: Actor, item_id: str) -> None:
    """Bring the item back, and cancel a response that is still to be sent. It works while the pilot is off."""
    with changes.changing(person, Role.RESPONDER) as change:
        item = queries.item(person.project_id, item_id)
        if item.by_pilot:
            raise InboxError("final", "The pilot's response has been sent. Change it, or send a correction.")
        # An earlier look with the same outcome was ended by whatever brought the item back that time.
        if in_effect := [each for each in decisions.of_items([item.id]) if can_undo(each, item)]:
            decisions.update(change, in_effect[-1], status="undone")
            snooze.bring_back(change, item)


def can_undo(look: Look, item: Item) -> bool:
    if look.status == "applied" and look.outcome == "snooze":
        return snooze.is_snoozed(item)
    is_in_effect = look.status == "applied" and item.set_aside and item.set_aside == _SET_ASIDE.get(look.outcome or "")
    return bool(is_in_effect) or look.status == "scheduled"


def _response(item: Item, advice: Advice, quick_reply_id: str | None) -> dict[str, Any] | None:
    if advice.outcome not in RESPONSES or "respond" not in kinds.of(item).pilot_may:
        return None
    labels = [label for index, label in enumerate(item.options or ()) if index in advice.options]
    saved = quick_replies.eligible(item.project_id, quick_reply_id) if quick_reply_id else None
    text = saved.text if saved else advice.text
    return {"options": advice.options, "labels": labels, "text": text, "quick_reply": quick_reply_id}


def _snooze_or_set_aside(item: Item, outcome: str) -> datetime | None:
    """Returns the end of the snooze, if it made one."""
    until = None
    with changes.changing(Actor.pilot(item.project_id)) as change:
        if outcome == "snooze" and not snooze.is_snoozed(item):
            snooze.snooze_items(change, [item], until := change.now + guards.SNOOZE)
        elif outcome in _SET_ASIDE:
            snooze.set_aside(change, item, _SET_ASIDE[outcome])
    return until


def _schedule(look: Look, item: Item, advice: Advice, response: dict[str, Any]) -> None:
    """For the time that the model chose or, if it chose to respond now, for when the cooldown is over."""
    is_chosen = advice.outcome == "respond-later"
    at = guards.time_to_send(advice.send_at) if is_chosen else clock.now() + guards.COOLDOWN
    if response["quick_reply"] and not quick_replies.eligible(look.project_id, response["quick_reply"]):
        _record(look, status="failed", gate="quick-reply")
    elif at is None:
        _record(look, status="failed", gate="bad-time", response=response)
    elif gate := guards.before_scheduling(look, item, advice.outcome, at):
        _record(look, status="skipped", gate=gate, response=response)
    else:
        counts_from = clock.now() if is_chosen else None
        _record(look, status="scheduled", response=response, scheduled_for=at, responded_at=counts_from)
        outbox.enqueue("quick", SEND_JOB, due_at=at, look_id=look.id)


def _send(look: Look, response: dict[str, Any]) -> None:
    if response["quick_reply"]:
        if (saved := quick_replies.eligible(look.project_id, response["quick_reply"])) is None:
            _record(look, status="failed", gate="quick-reply")
            return
        response = response | {"text": saved.text}
    _record(look, status="applied", response=response, responded_at=clock.now())
    words = {"selected_options": response["options"], "answer_text": response["text"]}
    call = AnswerInput.model_validate({"item_id": look.item_id, "revision": look.revision} | words)
    respond.answer(Actor.pilot(look.project_id), call, response_seen=0)


def _record(look: Look, **columns: Any) -> None:
    with changes.changing(Actor.pilot(look.project_id)) as change:
        decisions.update(change, look, **columns)
