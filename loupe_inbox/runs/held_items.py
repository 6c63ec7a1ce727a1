"""The items for which a bridge holds a worker's process: approvals from checks, and what it asks for the agent.

Each names the run that last waited for it: an approval in its `routing`, and any other at the start of its `key`.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import board, db
from loupe_inbox.items import new_items
from loupe_inbox.items.models import Item, Proposal, Receipt
from loupe_inbox.runs.models import RESULTS, Run, Work

_KEY = "loupe-run:"
IS_ASKED_BY_BRIDGE = Item.key.startswith(_KEY)
IS_UNCOLLECTED = Proposal.awaited_by.is_not(None) & Item.decision.is_not(None)
"""A person has decided, and no check has been handed the decision. Reading the item does not count."""

WITH_RECEIPTS = sa.join(Item, Receipt).outerjoin(Proposal, Proposal.item_id == Item.id)


def key(run: Run, fingerprint: str) -> str:
    return f"{_KEY}{run.id} {fingerprint}"


def card_links(run: Run) -> list[dict[str, Any]]:
    """To the run's card, unless that is gone. It calls the `Board`."""
    cards = board.cards(run.project_id, [run.card_id] if run.card_id else [])
    return [new_items.card_link(id, card) for id, card in cards.items()]


def hold_approval(item: Item, run: Run) -> None:
    if not _is_held_for(item, run):
        db.update(Item, {"id": item.id}, routing=(item.routing or {}) | {"run": run.id})


def undelivered(run: Run) -> Sequence[Item]:
    """Those of this run that are open, or whose outcome has not reached it."""
    query = sa.select(Item).select_from(WITH_RECEIPTS).where(Receipt.is_open | Receipt.unread | IS_UNCOLLECTED)
    own = (Receipt.project_id == run.project_id, Receipt.session_id == run.session_id, Item.blocking)
    return [item for item in db.all(query.where(*own).order_by(Item.number)) if _is_held_for(item, run)]


def last_whole_run(run: Run) -> Run | None:
    """The newest run of its session that nothing cut short, and which so had its chance to repeat a held call."""
    query = sa.select(Run).filter_by(project_id=run.project_id, session_id=run.session_id).join(Work, Work.id == Run.id)
    return db.first(query.where(Work.state.in_(RESULTS)).order_by(Run.started_seq.desc()).limit(1))


def _is_held_for(item: Item, run: Run) -> bool:
    return (item.routing or {}).get("run") == run.id or (item.key or "").startswith(key(run, ""))
