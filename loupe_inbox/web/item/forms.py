"""The buttons of an item's form: the use case that each calls, and the role that it needs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import request

from loupe_inbox.actions import available, perform
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import decide, reply, respond, review
from loupe_inbox.pilot import apply
from loupe_inbox.protocol import inputs
from loupe_inbox.protocol.coercion import InputT, read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls
from loupe_inbox.web.common import drafts, forms


@dataclass(frozen=True)
class Button:
    run: Callable[[Actor, int], object]
    message: str
    role: Role = Role.RESPONDER
    may_close: bool = True


def _input(model: type[InputT], number: int, **fields: Any) -> InputT:
    return read(model, {"itemId": number, "revision": request.form.get("revision"), **fields})


def _answer(person: Actor, number: int) -> object:
    form = request.form
    call = _input(inputs.AnswerInput, number, selectedOptions=form.getlist("option"), answerText=form.get("text"))
    return respond.answer(person, call, forms.version_seen("seen"))


def _done(person: Actor, number: int) -> object:
    call = _input(inputs.DeclineInput, number, note=request.form.get("text"))
    return respond.mark_done(person, call, forms.version_seen("seen"), call.note)


def _decline(person: Actor, number: int) -> object:
    call = _input(inputs.DeclineInput, number, note=request.form.get("text"))
    return respond.decline(person, call, forms.version_seen("seen"))


def _review(person: Actor, number: int) -> object:
    form = request.form
    fields = {"verdict": form.get("verdict"), "note": form.get("text"), "targetSeen": form.get("target")}
    return review.submit(person, _input(review.ReviewInput, number, **fields))


def _decide(decision: str, person: Actor, number: int) -> object:
    call = _input(decide.DecisionInput, number, decision=decision, note=request.form.get("text"))
    return decide.decide(person, call)


def _acknowledge(person: Actor, number: int) -> object:
    return respond.acknowledge(person, _input(inputs.DoneInput, number))


def _reply(person: Actor, number: int) -> object:
    return reply.reply(person, read(inputs.ReplyInput, {"itemId": number, "body": request.form.get("text", "")}))


def _action(person: Actor, number: int) -> object:
    form = request.form
    action, _, entry = form.get("do", "").partition(":")
    digest, _, branch = form.get(f"{'entry' if action == 'add-entry' else 'place'}:{entry}", "").partition(" ")
    if action == "run-command" and not digest:
        raise InboxError("invalid", "Pick a branch to run the command on.", "branch")
    fields = {"action": action, "entry": entry or None, "runDigest": digest or None, "branch": branch or None}
    fields |= {"note": None if action == "dismiss" else form.get("text")}
    fields |= {"sessionPrompt": drafts.prompt() if action == "start-session" else None}
    return perform.run(person, _input(inputs.ActionInput, number, **fields))


def _cancel(person: Actor, number: int) -> None:
    controls.cancel(person, request.form.get("do", "").partition(":")[2])


def _action_button(action: str, message: str) -> Button:
    return Button(_action, message, available.KINDS[action].role, may_close=action == "dismiss")


BUTTONS = {
    "answer": Button(_answer, "Answer sent."),
    "done": Button(_done, "Marked complete."),
    "decline": Button(_decline, "Declined."),
    "review": Button(_review, "Review submitted."),
    "approve": Button(partial(_decide, "approved"), "Approved.", Role.OWNER),
    "steer": Button(partial(_decide, "steered"), "Instruction sent.", Role.OWNER),
    "deny": Button(partial(_decide, "denied"), "Denied.", Role.OWNER),
    "acknowledge": Button(_acknowledge, "Acknowledged."),
    "undo-pilot": Button(lambda person, number: apply.undo(person, str(number)), "Undone.", may_close=False),
    "reply": Button(_reply, "Reply sent.", may_close=False),
    "retry-card": _action_button("retry-card", "The pause is released."),
    "resume-run": _action_button("resume-run", "Resume requested."),
    "send-agent": _action_button("send-agent", "Agent requested."),
    "start-session": _action_button("start-session", "Session requested."),
    "run-command": _action_button("run-command", "Command confirmed."),
    "add-entry": _action_button("add-entry", "Entry confirmed."),
    "cancel": Button(_cancel, "Cancelled.", Role.OWNER, may_close=False),
    "dismiss": _action_button("dismiss", "Dismissed."),
}
