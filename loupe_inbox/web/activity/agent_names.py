"""Which agent was behind an event. The event names only the token, which several agents may share."""

from collections.abc import Sequence

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.items import lists
from loupe_inbox.items.models import Ask, Reply


def of_events(events: Sequence[EventRow]) -> dict[int, str]:
    """By `seq`. An event that any session could have caused, such as a withdrawal, is left out."""
    by_agents = [event for event in events if event.actor_kind in ("agent", "worker")]
    item_ids = {event.item_id for event in by_agents if event.item_id}
    asks = lists.asks_holding(item_ids)
    replies = sa.select(Reply.seq, Reply.author_name).where(Reply.item_id.in_(item_ids))
    authors = {row.seq: row.author_name for row in db.run(replies)}
    names = {event.seq: authors.get(event.seq) or _name(event, asks[event.item_id or ""]) for event in by_agents}
    return {seq: name for seq, name in names.items() if name}


def _name(event: EventRow, holding: Sequence[Ask]) -> str | None:
    if event.kind == "item_joined":
        return next((ask.agent_name for ask in holding if ask.id == event.ask_id), None)
    is_only_reader = event.kind == "response_read" and len({ask.session_id for ask in holding}) == 1
    if holding and (event.kind in ("item_opened", "item_revised") or is_only_reader):
        return holding[0].agent_name
    return event.data.get("agent_name")
