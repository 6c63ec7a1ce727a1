"""Replies under an item, from a person or an agent. A reply never closes, reopens or changes the item."""

from datetime import datetime, timedelta

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.host.board import Role
from loupe_inbox.items import queries, receipts, serializers
from loupe_inbox.items.events import ItemReplied, about
from loupe_inbox.items.models import Item, Reply
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ReplyInput
from loupe_inbox.protocol.outputs import Row

RETRY_WINDOW = timedelta(minutes=5)


def reply(actor: Actor, call: ReplyInput) -> Item:
    with changing(actor, Role.RESPONDER if actor.kind == "person" else None) as change:
        item = queries.item(actor.project_id, call.item_id)
        if item.origin != "agent":
            raise InboxError("invalid", f"Loupe opened item {item.number}, so no agent would read a reply.", "itemId")
        message = _author(actor, item, call.session_id) | {"body": call.body}
        earlier = queries.details_of(item).replies
        if earlier and _repeats(message, earlier[-1], change.now):
            return item
        seq = change.record(ItemReplied(**about(item)))
        db.insert(Reply, message | {"item_id": item.id, "seq": seq, "created_at": change.now})
        if actor.kind == "person":
            receipts.mark_unread(item.id, seq)
    return item


def reply_as_agent(agent: Actor, call: ReplyInput) -> Row:
    return serializers.rows([queries.details_of(reply(agent, call))])[0]


def _repeats(message: dict[str, str | None], last: Reply, now: datetime) -> bool:
    """The same message straight after itself is a double click or a retry. Later on, it is meant."""
    return now - last.created_at < RETRY_WINDOW and message.items() <= db.as_dict(last).items()


def _author(actor: Actor, item: Item, session_id: str | None) -> dict[str, str | None]:
    if actor.kind == "person":
        return {"author_kind": "person", "author_id": actor.user_id, "author_name": actor.name}
    session_id = session_id or item.session_id
    ask = queries.newest_ask(actor.project_id, session_id or "")
    return {"author_kind": "agent", "author_id": session_id, "author_name": (ask and ask.agent_name) or actor.name}
