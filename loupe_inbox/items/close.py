"""Closes an item, and each ask in which nothing blocks any more. The caller holds the project's lock."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import batch, db
from loupe_inbox.core.changes import Change
from loupe_inbox.items import ask_items, kinds, queries, receipts
from loupe_inbox.items.events import AskClosed, ItemClosed, ResponseChanged, about
from loupe_inbox.items.models import Ask, Item, Receipt
from loupe_inbox.protocol.errors import InboxError

_NO_RESPONSE = dict.fromkeys(("selected_options", "answer_text", "close_note", "responder_id", "responder_name"))
_NO_RESPONSE |= {"through_agent": False, "by_pilot": False, "form_values": None, "edited": None}

_IS_UNBLOCKED = (Ask.closed_at.is_(None), ~ask_items.IS_BLOCKED)
_UNBLOCKED_ASKS = queries.ASKS_HOLDING.where(*_IS_UNBLOCKED)
_other_blocking = (
    sa.select(Receipt.item_id)
    .where(Receipt.project_id == Ask.project_id, Receipt.session_id == Ask.session_id, ask_items.holds(Ask.id))
    .where(receipts.BLOCKS, receipts.IS_OPEN, Receipt.item_id != sa.bindparam("item"))
    .correlate(Ask)
    .limit(sa.literal_column("1"))
    .scalar_subquery()
)
# An ask of Loupe's own has no receipts, and no other item.
_ENDING_WITH_ITEM = queries.ASKS_HOLDING.with_only_columns(Ask.id, Ask.session_id).where(
    Ask.closed_at.is_(None), _other_blocking.is_(None)
)


def close_item(
    change: Change,
    item: Item,
    state: str,
    *,
    known_to: str | None = None,
    carry_on: bool = False,
    alone_in: Sequence[Ask] | None = None,
    **response: Any,
) -> None:
    """Close the item, or replace its response. `known_to` is a session for which this is no news.

    With `carry_on`, a response that would abort the session's run does not. `alone_in` are all the asks that hold the
    item, where the caller knows that none of them holds another.
    """
    event, decision = ItemClosed if item.closed_at is None else ResponseChanged, response.get("decision")
    aborted = item.session_id if kinds.of(item).aborts_run(item, state, decision) and not carry_on else None
    how: dict[str, Any] = {"decision": decision, "aborts_session": aborted, "is_edit": bool(response.get("edited"))}
    outcome = event(**about(item), state=state, item_kind=item.kind, wake=item.wake, **how)
    # Read first, so that all the writes go out together.
    open_asks = [ask for ask in alone_in or () if ask.closed_at is None]
    ending: Sequence[Any] = db.run(_ENDING_WITH_ITEM, item=item.id).all() if alone_in is None else open_asks
    seq = change.record(outcome)
    times = {"closed_at": change.now, "updated_at": change.now, "snoozed_until": None, "set_aside": None}
    batch.update(Item, {"id": item.id}, state=state, closed_seq=seq, **times, **(_NO_RESPONSE | response))
    receipts.mark_closed(item.id, seq, known_to=known_to)
    for ask in ending:
        close_ask(change, ask.id, ask.session_id)


def already_closed(item: Item) -> InboxError:
    return InboxError("conflict", f"Item {item.number} is already {item.state}. Read it with inbox_get.", "itemId")


def close_unblocked_asks(change: Change, item_id: str) -> None:
    for ask in db.all(_UNBLOCKED_ASKS, item=item_id):
        close_ask(change, ask.id, ask.session_id)


def close_if_unblocked(change: Change, ask_id: str) -> None:
    if ask := db.first(sa.select(Ask).where(Ask.id == ask_id, *_IS_UNBLOCKED)):
        close_ask(change, ask.id, ask.session_id)


def close_ask(change: Change, ask_id: str, session_id: str | None) -> None:
    seq = change.record(AskClosed(ask_id=ask_id, session_id=session_id))
    batch.update(Ask, {"id": ask_id}, closed_at=change.now, closed_seq=seq)
