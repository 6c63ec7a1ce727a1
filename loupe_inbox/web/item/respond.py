"""An item's form, on the inbox page or on a card: each button's use case and role, and the response to it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import redirect, request
from flask.typing import ResponseReturnValue

from loupe_inbox.actions import available, perform
from loupe_inbox.core import board, errors
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import decide, holders, line_comments, queries, reply, respond, review
from loupe_inbox.pilot import apply
from loupe_inbox.policy import added_rules, edits
from loupe_inbox.protocol import inputs
from loupe_inbox.protocol.coercion import InputT, read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls
from loupe_inbox.web.card import section
from loupe_inbox.web.common import access, ajax, drafts, forms, posted_files, unsent, urls
from loupe_inbox.web.diffs import comments
from loupe_inbox.web.inbox import page as inbox_page
from loupe_inbox.web.inbox.redirects import ListPosition
from loupe_inbox.web.item import assignment, edit_form, form_fields
from loupe_inbox.web.pipeline.gates import Gate
from loupe_inbox.web.session import page as session_page


@dataclass(frozen=True)
class Button:
    run: Callable[[Actor, int], object]
    message: str
    """Any text that `run` returns follows it."""
    role: Role = Role.RESPONDER
    may_close: bool = True


def _input(model: type[InputT], number: int, text_field: str | None, **fields: Any) -> InputT:
    """A use case's input. The form has one text box, which goes to `text_field`."""
    # A tool takes an empty field for one left out, which here would let the version go unchecked.
    if request.form.get("revision") == "":
        raise InboxError("invalid", "The form does not say which revision you saw. Send it again.", "revision")
    text = {text_field: request.form.get("text")} if text_field else {}
    if "attachment_ids" in model.model_fields:
        fields["attachmentIds"] = posted_files.ids()
    return read(model, {"itemId": number, "revision": request.form.get("revision"), **text, **fields})


def _button_argument() -> str:
    return request.form.get("do", "").partition(":")[2]


def _answer(person: Actor, number: int, **fields: Any) -> object:
    fields["values"] = form_fields.posted()
    call = _input(inputs.AnswerInput, number, "answerText", selectedOptions=request.form.getlist("option"), **fields)
    return respond.answer(person, call, forms.version_seen("seen"))


def _quick_reply(person: Actor, number: int) -> object:
    """The button holds the text, so what is sent is what the person saw, even if an owner has edited it since."""
    lines = (request.form.get("text", "").rstrip(), _button_argument())
    return _answer(person, number, answerText="\n".join(filter(None, lines)))


def _done(person: Actor, number: int) -> object:
    call = _input(inputs.DeclineInput, number, "note")
    return respond.mark_done(person, call, forms.version_seen("seen"), call.note, posted_files.ids())


def _decline(person: Actor, number: int) -> object:
    call = _input(inputs.DeclineInput, number, "note")
    call = call.model_copy(update={"note": line_comments.as_answer(call.note, comments.posted())})
    return respond.decline(person, call, forms.version_seen("seen"), posted_files.ids())


def _review(person: Actor, number: int) -> object:
    fields = {"verdict": request.form.get("verdict"), "targetSeen": request.form.get("target")}
    return review.submit(person, _input(review.ReviewInput, number, "note", lineComments=comments.posted(), **fields))


def _decide(decision: str, person: Actor, number: int, *, carry_on: bool = False) -> object:
    fields = {"decision": decision, "carryOn": carry_on, "lineComments": comments.posted()}
    if decision == "approved":
        edit_form.require_none(person, number)
    elif decision == "steered":
        fields["note"] = edit_form.steering_note(person, number)
    return decide.decide(person, _input(decide.DecisionInput, number, "note", **fields))


def _approve_edited(person: Actor, number: int) -> str:
    fields = {"decision": "approved", "edited": edit_form.posted(person, number), "lineComments": comments.posted()}
    item = edits.approve(person, _input(decide.DecisionInput, number, "note", **fields))
    return "The agent gets your edit." if queries.item(person.project_id, item.id).edited else "You changed nothing."


def _allow(scope: str, person: Actor, number: int) -> str:
    edit_form.require_none(person, number)
    fields = {"scope": scope, "rule": drafts.rule(), "lineComments": comments.posted()}
    return added_rules.allow(person, _input(added_rules.AllowInput, number, "note", **fields))


def _acknowledge(person: Actor, number: int) -> object:
    return respond.acknowledge(person, _input(inputs.DoneInput, number, None))


def _reply(person: Actor, number: int) -> object:
    said = {"body": request.form.get("text", ""), "attachmentIds": posted_files.ids()}
    return reply.reply(person, read(inputs.ReplyInput, {"itemId": number, **said}))


def _action(person: Actor, number: int) -> None:
    posted_files.require_none()
    form = request.form
    action, _, entry = form.get("do", "").partition(":")
    digest, _, branch = form.get(f"{'entry' if action == 'add-entry' else 'place'}:{entry}", "").partition(" ")
    if action == "run-command" and not digest:
        raise InboxError("invalid", "Pick a branch to run the command on.", "branch")
    fields = {"action": action, "entry": entry or None, "runDigest": digest or None, "branch": branch or None}
    fields |= {"sessionPrompt": drafts.prompt() if action == "start-session" else None}
    perform.run(person, _input(inputs.ActionInput, number, None if action == "dismiss" else "note", **fields))


def _control_work(control: Callable[[Actor, str], None], person: Actor, number: int) -> None:
    control(person, _button_argument())


def _action_button(action: str, message: str) -> Button:
    return Button(_action, message, available.ACTIONS[action].role, may_close=action == "dismiss")


_BUTTONS = {
    "answer": Button(_answer, "Answer sent."),
    "quick-reply": Button(_quick_reply, "Answer sent."),
    "done": Button(_done, "Marked complete."),
    "decline": Button(_decline, "Declined."),
    "review": Button(_review, "Review submitted."),
    "approve": Button(partial(_decide, "approved"), "Approved.", Role.OWNER),
    "approve-edited": Button(_approve_edited, "Approved.", Role.OWNER),
    "allow-session": Button(partial(_allow, "session"), "Approved, and allowed for this session.", Role.OWNER),
    "allow-always": Button(partial(_allow, "always"), "Approved, and added to the policy.", Role.OWNER),
    "steer": Button(partial(_decide, "steered"), "Instruction sent.", Role.OWNER),
    "deny": Button(partial(_decide, "denied"), "Denied.", Role.OWNER),
    "deny-only": Button(partial(_decide, "denied", carry_on=True), "Denied. The agent carries on.", Role.OWNER),
    "acknowledge": Button(_acknowledge, "Acknowledged."),
    "undo-pilot": Button(lambda person, number: apply.undo(person, str(number)), "Undone.", may_close=False),
    "reply": Button(_reply, "Reply sent.", may_close=False),
    "assign": Button(assignment.assign, "Assigned.", may_close=False),
    "assign-me": Button(assignment.take, "Assigned to you.", may_close=False),
    "assign-nobody": Button(assignment.unassign, "Unassigned.", may_close=False),
    "retry-card": _action_button("retry-card", "The pause is released."),
    "resume-run": _action_button("resume-run", "Resume requested."),
    "send-agent": _action_button("send-agent", "Agent requested."),
    "start-session": _action_button("start-session", "Session requested."),
    "run-command": _action_button("run-command", "Command confirmed."),
    "add-entry": _action_button("add-entry", "Entry confirmed."),
    "cancel": Button(partial(_control_work, controls.cancel), "Cancelled.", Role.OWNER, may_close=False),
    "stop": Button(partial(_control_work, controls.stop), "Stop requested.", Role.OWNER, may_close=False),
    "dismiss": _action_button("dismiss", "Dismissed."),
}


@dataclass(frozen=True)
class Submission:
    """Who sent which item's form, and from where."""

    viewer: access.Viewer
    held: holders.Held
    args: urls.PageArgs
    card_id: str
    session_id: str
    """Empty unless the form is on a session's page."""
    gate: Gate | None

    @property
    def number(self) -> int:
        return self.held.item.number


class ItemForm(forms.Form[Submission]):
    def submit(self, **arguments: str) -> ResponseReturnValue:
        with posted_files.receiving(arguments["project_id"]):
            return self._submit_or_show_text(**arguments)

    def _submit_or_show_text(self, **arguments: str) -> ResponseReturnValue:
        """If the page can't be shown again, show the typed text alone, which needs neither a login nor the board."""
        try:
            return super().submit(**arguments)
        except (access.NotLoggedIn, *errors.ALL) as error:
            if ajax.is_ajax() or not (text := _all_typed()):
                raise
            back = urls.url(arguments["project_id"], urls.PageArgs(item=urls.parse_int(arguments["number"])))
            return unsent.page(error, back, text=text)


def _all_typed() -> str:
    rule = drafts.rule() if forms.pressed().startswith("allow-") else None
    texts = [request.form.get("text"), drafts.prompt(), drafts.edit(), rule, posted_files.not_kept()]
    return "\n\n".join(each for each in (*form_fields.as_lines(drafts.values()), *texts) if each and each.strip())


def _authorize(project_id: str, number: str) -> Submission:
    viewer, button = access.viewer(project_id), _BUTTONS.get(forms.pressed())
    viewer.actor.require(button.role if button else Role.RESPONDER)
    held, args = holders.of(viewer.project_id, number), urls.PageArgs.read(request.args)
    item = held.item
    if not any(ask.id == args.ask for ask in held.asks):
        args = args.but(ask=None, item=item.number, shown=None)
    elif args.item:
        # The ask may have closed since, and the page would then show only the item that the address names.
        args = args.but(item=item.number)
    card_id = board.stored_id("card", request.args.get("on_card"))
    gate = Gate.of(item, queries.proposals([item]).get(item.id)) if item.origin == "loupe" else None
    return Submission(viewer, held, args, card_id, request.args.get("on_session", ""), gate)


def _respond(button: Button, sent: Submission) -> ResponseReturnValue:
    viewer, held = sent.viewer, sent.held
    posted_files.store(viewer.actor)
    position = None if sent.card_id or sent.session_id else ListPosition.read(viewer, sent.args, held.item, held.asks)
    with holders.already_read(held):
        outcome = transact(partial(button.run, viewer.actor, sent.number))
    message = f"{button.message} {outcome}" if outcome and isinstance(outcome, str) else button.message
    message = (sent.gate and sent.gate.confirmation(forms.pressed())) or message
    if sent.session_id:
        return redirect(urls.session_url(viewer.project_id, sent.session_id), 303)
    if position is None:
        return section.render(viewer, sent.card_id, sent.number) if ajax.is_ajax() else _redirect_to_card(sent)
    if not button.may_close:
        return inbox_page.redirect_to(viewer, position.same_ask(), message)
    after = position.after_response(
        message, is_shared=len(held.asks) > 1, only_item=held.item if held.is_alone else None
    )
    return inbox_page.redirect_to(viewer, *after)


def _show_refusal(sent: Submission, refusal: InboxError) -> ResponseReturnValue:
    draft = form_fields.refused(drafts.Draft.from_request(sent.number, refusal.message), refusal)
    draft = posted_files.refused(edit_form.refused(draft, refusal))
    if sent.session_id:
        return session_page.with_refused_item(sent.viewer, sent.session_id, draft)
    if sent.card_id and ajax.is_ajax():
        return section.render(sent.viewer, sent.card_id, sent.number, draft)
    # A request that failed the CSRF check stores nothing, not even a draft. The inbox page shows it instead.
    if sent.card_id and urls.local_path(request.form.get("next")) and refusal.status not in (400, 503):
        transact(partial(drafts.save, sent.viewer.actor, sent.card_id, draft))
        return _redirect_to_card(sent, form_fields.first_mistake_id(draft, sent.card_id))
    return inbox_page.render(sent.viewer, sent.args, draft=draft)


def _redirect_to_card(sent: Submission, anchor: str | None = None) -> ResponseReturnValue:
    if target := urls.local_path(request.form.get("next")):
        anchor = anchor or f"inbox-item-{sent.args.item}"
        return redirect(f"{target.partition('#')[0]}#{anchor}", 303)
    return redirect(urls.url(sent.viewer.project_id, sent.args), 303)


FORM = ItemForm(_authorize, {name: partial(_respond, button) for name, button in _BUTTONS.items()}, _show_refusal)
