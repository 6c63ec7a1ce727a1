"""`inbox_withdraw`: an agent takes back an item, or leaves one that it joined."""

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, EventRow, changing
from loupe_inbox.items import close, queries, receipts, session_inbox
from loupe_inbox.items.events import ItemLeft, about
from loupe_inbox.items.models import AskItem, Item, Receipt
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WithdrawInput
from loupe_inbox.protocol.outputs import WithdrawResult


def withdraw(agent: Actor, call: WithdrawInput) -> WithdrawResult:
    with changing(agent) as change:
        item = queries.item(agent.project_id, call.item_id)
        session_id = call.session_id
        if session_id is None or not _has_joined(item, session_id):
            _take_back(change, item, call)
            session_id = item.session_id
        elif receipts.of(item.id, session_id):
            leave(change, item, session_id)
            if ask := queries.open_ask(agent.project_id, session_id):
                close.close_if_unblocked(change, ask.id)
    return session_inbox.withdrawn(item, session_id or "")


def leave(change: Change, item: Item, session_id: str) -> None:
    """Take an open item out of a session's asks and inbox. If it was that session's, the first joiner takes it over."""
    asks = queries.asks_holding(item.id)
    own = [ask.id for ask in asks if ask.session_id == session_id]
    change.record(ItemLeft(**about(item), session_id=session_id))
    db.run(sa.delete(AskItem).where(AskItem.item_id == item.id, AskItem.ask_id.in_(own)))
    db.run(sa.delete(Receipt).filter_by(item_id=item.id, session_id=session_id))
    if item.session_id == session_id:
        db.update(Item, {"id": item.id}, session_id=next(ask.session_id for ask in asks if ask.id not in own), key=None)


def _has_joined(item: Item, session_id: str) -> bool:
    """Also once it has left, or a repeat of its call would withdraw the item for everyone."""
    if session_id == item.session_id or item.closed_at:
        return False
    departures = sa.select(EventRow.data).filter_by(
        project_id=item.project_id, kind=ItemLeft.stored_as, item_id=item.id
    )
    return bool(receipts.of(item.id, session_id)) or any(
        data["session_id"] == session_id for data in db.run(departures).scalars()
    )


def _take_back(change: Change, item: Item, call: WithdrawInput) -> None:
    if item.origin != "agent":
        raise InboxError("forbidden", f"Loupe opened item {item.number}, so no agent can withdraw it.", "itemId")
    if change.actor.session_id not in (None, item.session_id):
        raise InboxError("forbidden", f"Another session asked item {item.number}, so you can't withdraw it.", "itemId")
    if item.closed_at is None:
        other = _other_agent(change.actor, item, call.session_id)
        known_to = None if other else item.session_id
        close.close_item(change, item, "withdrawn", close_note=call.reason, withdrawn_by=other, known_to=known_to)
    elif item.state != "withdrawn":
        raise close.already_closed(item)


def _other_agent(agent: Actor, item: Item, session_id: str | None) -> str | None:
    """The caller's name, unless it is the agent that asked."""
    ask = queries.newest_ask(item.project_id, session_id or item.session_id or "")
    if session_id is None:
        return None if ask and queries.was_opened_by(ask, agent.token_id) else agent.name
    return None if session_id == item.session_id else (ask and ask.agent_name) or agent.name
