"""An owner decides an approval. Nothing else can: no tool, default or deadline."""

from pydantic import Field

from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.items import line_comments, respond
from loupe_inbox.items.line_comments import LineComments
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.coercion import Count, Input
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerText, ItemId
from loupe_inbox.protocol.outputs import Decision


class DecisionInput(Input):
    item_id: ItemId
    revision: Count
    """Required here, since a decision covers exactly what was shown."""
    decision: Decision
    note: AnswerText = ""
    line_comments: LineComments = Field(default=[])
    carry_on: bool = False
    """With a denial: the run that asked goes on."""


def decide(owner: Actor, call: DecisionInput) -> Item:
    owner.require(Role.OWNER)
    if call.decision == "approved":
        line_comments.require_none(call.line_comments, "Steer")
    note = line_comments.as_answer(call.note, call.line_comments)
    if call.decision == "steered" and not note.strip():
        raise InboxError("invalid", "Write what the agent should do instead.", "note")
    state = "declined" if call.decision == "denied" else "answered"
    comments = line_comments.as_stored(call.line_comments) or None
    response = {"state": state, "decision": call.decision, "answer_text": note or None, "line_comments": comments}
    return respond.respond(owner, call.item_id, "decide", respond.Seen(call.revision), response, carry_on=call.carry_on)
