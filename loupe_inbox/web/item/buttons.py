"""From a posted form to a use case."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import partial
from typing import Any, NoReturn, TypeVar

from flask import request

from loupe_inbox.actions import available, perform
from loupe_inbox.core import clock
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import decide, kinds, reply, respond, review
from loupe_inbox.pilot import apply
from loupe_inbox.protocol import inputs
from loupe_inbox.protocol.coercion import InputT, read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls
from loupe_inbox.web.common import drafts, urls

T = TypeVar("T")

MORNING = time(9)


@dataclass(frozen=True)
class Button:
    """What one button of an item does."""

    run: Callable[[Actor, int], object]
    done: str
    role: Role = Role.RESPONDER
    may_close: bool = True


def pressed_button() -> Button:
    return _DEEDS.get(request.form.get("do", "").partition(":")[0], _NO_DEED)


def pressed(buttons: Mapping[str, T]) -> T:
    """What stands for the button that sent the form."""
    if (name := request.form.get("do", "")) not in buttons:
        refuse_no_button()
    return buttons[name]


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


def refuse_no_button() -> NoReturn:
    raise InboxError("bad-request", "The form did not say what to do. Use one of its buttons.")


def _call(model: type[InputT], number: int, **fields: Any) -> InputT:
    return read(model, {"itemId": number, **fields})


def _response(model: type[InputT], number: int, **fields: Any) -> InputT:
    return _call(model, number, revision=request.form.get("revision"), **fields)


def _seen() -> int | None:
    return urls.number(request.form.get("seen"))


def _answer(person: Actor, number: int) -> object:
    picked, text = request.form.getlist("option"), request.form.get("text")
    return respond.answer(
        person, _response(inputs.AnswerInput, number, selectedOptions=picked, answerText=text), _seen()
    )


def _done(person: Actor, number: int) -> object:
    call = _response(inputs.DeclineInput, number, note=request.form.get("text"))
    return respond.mark_done(person, call, _seen(), call.note)


def _decline(person: Actor, number: int) -> object:
    return respond.decline(person, _response(inputs.DeclineInput, number, note=request.form.get("text")), _seen())


def _review(person: Actor, number: int) -> object:
    form = request.form
    fields = {"verdict": form.get("verdict"), "note": form.get("text"), "targetSeen": form.get("target")}
    return review.submit(person, _response(review.ReviewInput, number, **fields))


def _decide(decision: str, person: Actor, number: int) -> object:
    call = _response(decide.DecisionInput, number, decision=decision, note=request.form.get("text"))
    return decide.decide(person, call)


def _acknowledge(person: Actor, number: int) -> object:
    return respond.acknowledge(person, _response(inputs.DoneInput, number))


def _reply(person: Actor, number: int) -> object:
    return reply.reply(person, _call(inputs.ReplyInput, number, body=request.form.get("text", "")))


def _action(person: Actor, number: int) -> object:
    form = request.form
    action, _, entry = form["do"].partition(":")
    digest, _, branch = form.get(f"{'entry' if action == 'add-entry' else 'place'}:{entry}", "").partition(" ")
    if action == "run-command" and not digest:
        raise InboxError("invalid", "Pick a branch to run the command on.", "branch")
    fields = {"action": action, "entry": entry or None, "runDigest": digest or None, "branch": branch or None}
    fields |= {"note": None if action == "dismiss" else form.get("text")}
    fields |= {"sessionPrompt": drafts.prompt() if action == "start-session" else None}
    return perform.run(person, _response(inputs.ActionInput, number, **fields))


def _cancel(person: Actor, number: int) -> None:
    controls.cancel(person, request.form["do"].partition(":")[2])


def _deciding(decision: str, done: str) -> Button:
    return Button(partial(_decide, decision), done, kinds.KINDS["approval"].role)


def _acting(action: str, done: str) -> Button:
    return Button(_action, done, available.KINDS[action].role, may_close=action == "dismiss")


_NO_DEED = Button(lambda person, number: refuse_no_button(), "")
_DEEDS = {
    "answer": Button(_answer, "Answer sent."),
    "done": Button(_done, "Marked complete."),
    "decline": Button(_decline, "Declined."),
    "review": Button(_review, "Review submitted."),
    "approve": _deciding("approved", "Approved."),
    "steer": _deciding("steered", "Instruction sent."),
    "deny": _deciding("denied", "Denied."),
    "acknowledge": Button(_acknowledge, "Acknowledged."),
    "undo-pilot": Button(lambda person, number: apply.undo(person, str(number)), "Undone.", may_close=False),
    "reply": Button(_reply, "Reply sent.", may_close=False),
    "retry-card": _acting("retry-card", "The pause is released."),
    "resume-run": _acting("resume-run", "Resume requested."),
    "send-agent": _acting("send-agent", "Agent requested."),
    "start-session": _acting("start-session", "Session requested."),
    "run-command": _acting("run-command", "Command confirmed."),
    "add-entry": _acting("add-entry", "Entry confirmed."),
    "cancel": Button(_cancel, "Cancelled.", Role.OWNER, may_close=False),
    "dismiss": _acting("dismiss", "Dismissed."),
}
