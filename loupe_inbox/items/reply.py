"""Replies under an item, from a person or an agent. A reply never closes or reopens the item."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from loupe_inbox.attachments import uses
from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.items import close, edits, queries, receipts, respond, serializers
from loupe_inbox.items.events import ItemReplied, about
from loupe_inbox.items.models import Item, Proposal, Receipt, Reply
from loupe_inbox.protocol import attachments
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ReplyInput
from loupe_inbox.protocol.outputs import Row

RETRY_WINDOW = timedelta(minutes=5)


def reply(actor: Actor, call: ReplyInput) -> Item:
    with changing(actor, Role.RESPONDER if actor.kind == "person" else None) as change:
        item = queries.item(actor.project_id, call.item_id)
        if item.origin != "agent":
            raise InboxError("invalid", f"Loupe opened item {item.number}, so no agent would read a reply.", "itemId")
        files = uses.require(actor.project_id, call.attachment_ids)
        body = call.body or attachments.named_in("", map(uses.as_result, files))
        message = _author(actor, item, call.session_id) | {"body": body}
        shown = queries.details_of(item)
        last = shown.replies[-1] if shown.replies else None
        if last and _repeats(message, last, change.now) and shown.files.ids("reply", last.seq) == call.attachment_ids:
            return item
        seq = change.record(ItemReplied(**about(item)))
        db.insert(Reply, message | {"item_id": item.id, "seq": seq, "created_at": change.now})
        uses.attach(actor.project_id, item.id, "reply", call.attachment_ids, seq)
        if actor.kind == "person":
            receipts.mark_unread(item.id, seq)
            _take_back_unused_approval(change, item, body)
    return item


def reply_as_agent(agent: Actor, call: ReplyInput) -> Row:
    shown = queries.details_of(reply(agent, call))
    if call.session_id:
        receipts.mark_read(agent, call.session_id, [shown])
    return serializers.rows([shown])[0]


def is_unused_approval(item: Item, proposal: Proposal | None, readers: Sequence[Receipt]) -> bool:
    """Whether it is approved, and no check has been allowed by it or, if it was asked for directly, nobody read it."""
    if not (item.decision == "approved" or item.edited) or proposal is None:
        return False
    if item.routing:
        return proposal.awaited_by is not None
    return all(each.read_seq < (item.closed_seq or 0) for each in readers)


def _take_back_unused_approval(change: Change, item: Item, correction: str) -> None:
    """Nobody can tell "thanks" from "stop", so the agent gets the words as an instruction, and no permission."""
    if item.decision and is_unused_approval(item, queries.proposals([item]).get(item.id), receipts.of_items([item.id])):
        words = "\n\n".join(filter(None, [edits.own_note(item), correction]))
        by = respond.responder(change.actor)
        close.close_item(change, item, "answered", decision="steered", answer_text=words, **by)


def _repeats(message: dict[str, str | None], last: Reply, now: datetime) -> bool:
    """The same message straight after itself is a double click or a retry. Later on, it is meant."""
    return now - last.created_at < RETRY_WINDOW and message.items() <= db.as_dict(last).items()


def _author(actor: Actor, item: Item, session_id: str | None) -> dict[str, str | None]:
    if actor.kind == "person":
        return {"author_kind": "person", "author_id": actor.user_id, "author_name": actor.name}
    session_id = session_id or item.session_id
    ask = queries.newest_ask(actor.project_id, session_id or "")
    return {"author_kind": "agent", "author_id": session_id, "author_name": (ask and ask.agent_name) or actor.name}
