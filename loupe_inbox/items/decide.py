"""An owner decides an approval. Nothing else can: no tool, default or deadline."""

from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import responding
from loupe_inbox.items.models import Item
from loupe_inbox.items.responding import Seen
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.inputs import AnswerText, ItemId
from loupe_inbox.wire.outputs import Decision
from loupe_inbox.wire.reading import Count, Input


class DecisionInput(Input):
    item_id: ItemId
    revision: Count
    """Required here, since a decision covers exactly what was shown."""
    decision: Decision
    note: AnswerText = ""


def decide(owner: Actor, call: DecisionInput) -> Item:
    owner.require(Role.OWNER)
    if call.decision == "steered" and not call.note.strip():
        raise InboxError("invalid", "Write what the agent should do instead.", "note")
    state = "declined" if call.decision == "denied" else "answered"
    response = {"state": state, "decision": call.decision, "answer_text": call.note or None}
    return responding.respond(owner, call.item_id, "decide", Seen(call.revision), response)
