"""From a posted form to a use case."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import partial
from typing import Any

from flask import request

from loupe_inbox.actions import doing
from loupe_inbox.core import clock
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import deciding, replying, responding, reviewing
from loupe_inbox.pilot import acting
from loupe_inbox.runs import requesting
from loupe_inbox.web import address, typed
from loupe_inbox.wire import inputs
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.reading import InputT, read

MORNING = time(9)


@dataclass(frozen=True)
class Deed:
    """What one button of an item does."""

    run: Callable[[Actor, int], object]
    done: str
    may_close: bool = True


def role_needed() -> Role:
    return Role.OWNER if request.form.get("do") in ("approve", "steer", "deny") else Role.RESPONDER


def deed() -> Deed:
    if (found := _DEEDS.get(request.form.get("do", "").partition(":")[0])) is None:
        raise InboxError("bad-request", "The form did not say what to do. Use one of its buttons.")
    return found


def snooze_until(project_zone: str) -> datetime | None:
    """None for Wake now. Clock times are the browser's own where the script told us its zone, else the project's."""
    zone = clock.zone(request.form.get("zone"), project_zone)
    now = clock.now()
    today = now.astimezone(zone).date()
    match request.form.get("for"):
        case "wake":
            return None
        case "hour":
            return now + timedelta(hours=1)
        case "tomorrow":
            return datetime.combine(today + timedelta(days=1), MORNING, zone)
        case "monday":
            return datetime.combine(today + timedelta(days=7 - today.weekday()), MORNING, zone)
    try:
        until = datetime.fromisoformat(request.form.get("until", ""))
        return until.replace(tzinfo=until.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InboxError("invalid", "Choose a day and a time to snooze until.", "until") from None


def _call(model: type[InputT], number: int, **fields: Any) -> InputT:
    return read(model, {"itemId": number, **fields})


def _response(model: type[InputT], number: int, **fields: Any) -> InputT:
    return _call(model, number, revision=request.form.get("revision"), **fields)


def _seen() -> int | None:
    return address.number(request.form.get("seen"))


def _answer(person: Actor, number: int) -> object:
    picked, text = request.form.getlist("option"), request.form.get("text")
    return responding.answer(
        person, _response(inputs.AnswerInput, number, selectedOptions=picked, answerText=text), _seen()
    )


def _done(person: Actor, number: int) -> object:
    call = _response(inputs.DeclineInput, number, note=request.form.get("text"))
    return responding.mark_done(person, call, _seen(), call.note)


def _decline(person: Actor, number: int) -> object:
    return responding.decline(person, _response(inputs.DeclineInput, number, note=request.form.get("text")), _seen())


def _review(person: Actor, number: int) -> object:
    form = request.form
    fields = {"verdict": form.get("verdict"), "note": form.get("text"), "targetSeen": form.get("target")}
    return reviewing.submit(person, _response(reviewing.ReviewInput, number, **fields))


def _decide(decision: str, person: Actor, number: int) -> object:
    call = _response(deciding.DecisionInput, number, decision=decision, note=request.form.get("text"))
    return deciding.decide(person, call)


def _acknowledge(person: Actor, number: int) -> object:
    return responding.acknowledge(person, _response(inputs.DoneInput, number))


def _reply(person: Actor, number: int) -> object:
    return replying.reply(person, _call(inputs.ReplyInput, number, body=request.form.get("text", "")))


def _action(person: Actor, number: int) -> object:
    form = request.form
    action, _, entry = form["do"].partition(":")
    digest, _, branch = form.get(f"{'entry' if action == 'add-entry' else 'place'}:{entry}", "").partition(" ")
    if action == "run-command" and not digest:
        raise InboxError("invalid", "Pick a branch to run the command on.", "branch")
    fields = {"action": action, "entry": entry or None, "runDigest": digest or None, "branch": branch or None}
    fields |= {"note": None if action == "dismiss" else form.get("text")}
    fields |= {"sessionPrompt": typed.prompt() if action == "start-session" else None}
    return doing.run(person, _response(inputs.ActionInput, number, **fields))


def _cancel(person: Actor, number: int) -> None:
    requesting.cancel(person, request.form["do"].partition(":")[2])


_DEEDS = {
    "answer": Deed(_answer, "Answer sent."),
    "done": Deed(_done, "Marked complete."),
    "decline": Deed(_decline, "Declined."),
    "review": Deed(_review, "Review submitted."),
    "approve": Deed(partial(_decide, "approved"), "Approved."),
    "steer": Deed(partial(_decide, "steered"), "Instruction sent."),
    "deny": Deed(partial(_decide, "denied"), "Denied."),
    "acknowledge": Deed(_acknowledge, "Acknowledged."),
    "undo-pilot": Deed(lambda person, number: acting.undo(person, str(number)), "Undone.", may_close=False),
    "reply": Deed(_reply, "Reply sent.", may_close=False),
    "retry-card": Deed(_action, "The pause is released.", may_close=False),
    "resume-run": Deed(_action, "Resume requested.", may_close=False),
    "send-agent": Deed(_action, "Agent requested.", may_close=False),
    "start-session": Deed(_action, "Session requested.", may_close=False),
    "run-command": Deed(_action, "Command confirmed.", may_close=False),
    "add-entry": Deed(_action, "Entry confirmed.", may_close=False),
    "cancel": Deed(_cancel, "Cancelled.", may_close=False),
    "dismiss": Deed(_action, "Dismissed."),
}
