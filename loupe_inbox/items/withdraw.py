"""`inbox_withdraw`: an agent takes back an open item."""

from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.items import close, queries, serializers
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WithdrawInput
from loupe_inbox.protocol.outputs import WithdrawResult


def withdraw(agent: Actor, call: WithdrawInput) -> WithdrawResult:
    with changing(agent) as change:
        item = queries.item(agent.project_id, call.item_id)
        if item.origin != "agent":
            raise InboxError("forbidden", f"Loupe opened item {item.number}, so no agent can withdraw it.", "itemId")
        if agent.session_id not in (None, item.session_id):
            message = f"Another session asked item {item.number}, so you can't withdraw it."
            raise InboxError("forbidden", message, "itemId")
        if item.closed_at is None:
            close.close_item(change, item, "withdrawn", close_note=call.reason, known_to=item.session_id)
        elif item.state != "withdrawn":
            raise close.already_closed(item)
    return serializers.withdrawn(item)
