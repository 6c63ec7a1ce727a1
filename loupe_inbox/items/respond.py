"""A person answers, finishes or declines an item, on a page or through an agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from loupe_inbox.attachments import uses
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import changing
from loupe_inbox.items import close, form_answers, holders, queries, revisions_read
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.kinds.base import Response
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerInput, DeclineInput, DoneInput

FINAL = "This response is final, because an agent may already act on it."

_TOOLS = {"answer": "inbox_answer", "done": "inbox_done", "decline": "inbox_decline", "dismiss": "inbox_action_run"}


@dataclass(frozen=True)
class Seen:
    """The item as the person saw it. What is None goes unchecked."""

    revision: int | None = None
    response: int | None = None
    """The `closed_seq` of the response on show, or 0 for an open item."""


def answer(actor: Actor, call: AnswerInput, response_seen: int | None = None) -> Item:
    picked = sorted(set(call.selected_options))
    response: dict[str, Any] = {"state": "answered", "selected_options": picked or None}
    response |= {"answer_text": call.answer_text or None, "form_values": call.values}
    return respond(actor, call.item_id, "answer", Seen(call.revision, response_seen), response, call.attachment_ids)


def mark_done(
    actor: Actor, call: DoneInput, response_seen: int | None = None, note: str = "", files: Sequence[str] = ()
) -> Item:
    """The page has one note field for Decline and Mark complete, and what is typed there must reach the agent."""
    response = {"state": "done", "close_note": note or None}
    return respond(actor, call.item_id, "done", Seen(call.revision, response_seen), response, files)


def acknowledge(actor: Actor, call: DoneInput) -> Item:
    return respond(actor, call.item_id, "acknowledge", Seen(call.revision), {"state": "done"})


def decline(actor: Actor, call: DeclineInput, response_seen: int | None = None, files: Sequence[str] = ()) -> Item:
    response = {"state": "declined", "close_note": call.note or None}
    return respond(actor, call.item_id, "decline", Seen(call.revision, response_seen), response, files)


def can_change(item: Item, asks: Sequence[Ask]) -> bool:
    """Whether the response to a closed item, which these asks hold, can still change."""
    return queries.may_be_provisional(item) and all(ask.closed_at is None for ask in asks)


def has_response(item: Item) -> bool:
    """Whether a person or the pilot closed it, rather than an agent or the board."""
    return item.responder_name is not None


def require_accepts(actor: Actor, item: Item, response: Response) -> None:
    kind = KINDS[item.kind]
    what = f"Item {item.number} is of the kind {item.kind}"
    if actor.kind != "person" and not kind.through_agent:
        raise InboxError("invalid", f"{what}. A person responds to it on the inbox page.", "itemId")
    if actor.kind == "pilot" and not (response == "answer" and "respond" in kind.pilot_may):
        raise InboxError("forbidden", f"{what}. The pilot only answers an agent's questions.", "itemId")
    if actor.kind == "pilot" and item.form_fields:
        raise InboxError("forbidden", f"Item {item.number} is a form, which the pilot never fills in.", "itemId")
    if response not in kind.responses:
        tools = " or ".join(_TOOLS[each] for each in kind.responses if each in _TOOLS)
        advice = f" Use {tools}." if tools and actor.kind != "person" else ""
        raise InboxError("invalid", f"{what}, which does not take this response.{advice}", "itemId")


def require_current(item: Item, seen: Seen) -> None:
    """Refuse a response to an item that no longer takes one, or that is not as the person saw it."""
    if item.closed_at and not has_response(item):
        ending = {"withdrawn": "was withdrawn", "expired": "has expired"}.get(item.state, "is no longer needed")
        raise InboxError("conflict", f"Item {item.number} {ending}, so it takes no response.", "itemId")
    if item.closed_at and not can_change(item, queries.asks_holding(item.id)):
        raise InboxError("final", FINAL, "itemId")
    if seen.revision not in (None, item.revision):
        message = f"Item {item.number} has changed and is now at revision {item.revision}. Read it, then respond again."
        raise InboxError("stale", message, "revision")
    if seen.response not in (None, item.closed_seq or 0):
        message = f"{item.responder_name} responded in the meantime. Read that response before you replace it."
        raise InboxError("stale", message, "revision")


def responder(actor: Actor) -> dict[str, Any]:
    way = {"through_agent": actor.kind == "agent", "by_pilot": actor.kind == "pilot"}
    return {"responder_id": actor.user_id, "responder_name": actor.name} | way


def respond(
    actor: Actor,
    item_id: str,
    kind: Response,
    seen: Seen,
    response: dict[str, Any],
    files: Sequence[str] = (),
    *,
    carry_on: bool = False,
) -> Item:
    """`files` are the ids of its attachments, which replace those of an earlier response."""
    with changing(actor, Role.RESPONDER) as change:
        item = (held := holders.under_lock(change, str(item_id))).item
        require_accepts(actor, item, kind)
        if seen.revision is None:
            seen = replace(seen, revision=revisions_read.last(actor, item))
        if kind == "answer":
            response = response | _form_columns(item, seen, response)
        earlier_files = uses.of_item(item.id).ids("response") if item.closed_at else []
        if earlier_files != list(files) or not _already_recorded(actor, item, seen, response):
            require_current(item, seen)
            if kind == "answer":
                _require_valid_answer(item, response["selected_options"] or [], response["answer_text"], bool(files))
            if earlier_files:
                uses.detach(item.id, "response")
            uses.attach(item.project_id, item.id, "response", files)
            # That an update was acknowledged is no news to the agent that sent it.
            known_to = item.session_id if kind == "acknowledge" else None
            how: dict[str, Any] = {"known_to": known_to, "carry_on": carry_on}
            alone_in = held.asks if held.is_alone else None
            close.close_item(change, item, alone_in=alone_in, **how, **response, **responder(actor))
    return item


def _form_columns(item: Item, seen: Seen, response: dict[str, Any]) -> dict[str, Any]:
    try:
        return form_answers.columns(item, response["form_values"], response["answer_text"])
    except InboxError:
        # Values that were meant for another revision are no mistake of the person's.
        require_current(item, seen)
        raise


def _already_recorded(actor: Actor, item: Item, seen: Seen, response: dict[str, Any]) -> bool:
    if seen.revision not in (None, item.revision) or not has_response(item):
        return False
    if any(getattr(item, column) != value for column, value in response.items()):
        return False
    # Sending it from the page confirms what an agent or the pilot sent, for as long as the response can change.
    confirms = (item.through_agent or item.by_pilot) and actor.kind == "person"
    return not (confirms and can_change(item, queries.asks_holding(item.id)))


def _require_valid_answer(item: Item, picked: Sequence[int], text: str | None, has_files: bool) -> None:
    options = item.options or []
    if picked and picked[-1] >= len(options):
        takes = "values" if item.form_fields else "a written answer"
        known = f"Its indexes run from 0 to {len(options) - 1}." if options else f"It takes {takes}."
        raise InboxError("invalid", f"The question has no option {picked[-1]}. {known}", "selectedOptions")
    if len(picked) > 1 and not item.multiple:
        raise InboxError("invalid", "Pick one option only.", "selectedOptions")
    if text and not (item.free_text or item.form_fields):
        message = "This question takes no written answer. Pick an option without a note, or decline with a note."
        raise InboxError("invalid", message, "answerText")
    if not (picked or text or (has_files and item.free_text)):
        if not options:
            raise InboxError("invalid", "Write an answer.", "answerText")
        message = "Pick an option or write an answer." if item.free_text else "Pick an option."
        raise InboxError("invalid", message, "selectedOptions")


def dismiss(actor: Actor, call: DoneInput) -> None:
    """Close an automatic item as declined. Its card still waits."""
    with changing(actor, Role.RESPONDER) as change:
        item = queries.item(actor.project_id, call.item_id)
        require_accepts(actor, item, "dismiss")
        if item.state != "declined":
            require_current(item, Seen(call.revision))
            close.close_item(change, item, "declined", **responder(actor))
