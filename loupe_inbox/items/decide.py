"""An owner decides an approval. Nothing else can: no tool, default or deadline."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import changing
from loupe_inbox.items import edits, line_comments, queries, respond
from loupe_inbox.items.line_comments import LineComments
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import edit_text
from loupe_inbox.protocol.coercion import Count, Input
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerText, AttachmentIds, ItemId
from loupe_inbox.protocol.outputs import Decision


class DecisionInput(Input):
    item_id: ItemId
    revision: Count
    """Required here, since a decision covers exactly what was shown."""
    decision: Decision
    note: AnswerText = ""
    line_comments: LineComments = Field(default=[])
    attachment_ids: AttachmentIds = Field(default=[])
    carry_on: bool = False
    """With a denial: the run that asked goes on."""
    edited: edits.Edit | None = None
    """With an approval: what is approved in place of the proposal."""


def decide(
    owner: Actor, call: DecisionInput, vet_edit: Callable[[Item, dict[str, Any]], None] = lambda item, edited: None
) -> Item:
    """`vet_edit` may refuse an edit, under the lock. An entry point sends one through `policy/edits.py`."""
    owner.require(Role.OWNER)
    if call.edited and call.decision != "approved":
        raise InboxError("invalid", "An edit goes only with an approval.", "edited")
    if call.decision == "approved":
        line_comments.require_none(call.line_comments, "Steer")
    note = line_comments.as_answer(call.note, call.line_comments)
    if call.decision == "steered" and not note.strip():
        raise InboxError("invalid", "Write what the agent should do instead.", "note")
    state = "declined" if call.decision == "denied" else "answered"
    comments = line_comments.as_stored(call.line_comments) or None
    response: dict[str, Any] = {"state": state, "decision": call.decision, "answer_text": note or None}
    response |= {"line_comments": comments}
    seen = respond.Seen(call.revision)
    with changing(owner):
        if edited := call.edited and _edited(owner, call, call.edited, vet_edit):
            response |= {"decision": "steered", "edited": edited, "answer_text": edit_text.as_answer(edited, note)}
        return respond.respond(
            owner, call.item_id, "decide", seen, response, call.attachment_ids, carry_on=call.carry_on
        )


def _edited(
    owner: Actor, call: DecisionInput, edit: edits.Edit, vet: Callable[[Item, dict[str, Any]], None]
) -> dict[str, Any] | None:
    item = queries.item(owner.project_id, call.item_id)
    respond.require_accepts(owner, item, "decide")
    if not item.closed_at:
        respond.require_current(item, respond.Seen(call.revision))
    edited = edits.as_stored(edit, item, queries.proposals([item]).get(item.id))
    if edited and not item.closed_at:
        vet(item, edited)
    return edited
