"""Taking a person's name out of everything that they did. What they wrote and decided stays."""

from typing import Any

import sqlalchemy as sa

from loupe_inbox.actions.models import Action
from loupe_inbox.core import db, transactions
from loupe_inbox.core.changes import EventRow
from loupe_inbox.items.models import Item, Reply

ANONYMOUS = "A former member"


def anonymize_user(user_id: str) -> bool:
    """In every project. Returns whether there was any name to remove."""
    transactions.begin_writing()
    places: list[tuple[Any, Any]] = [
        (Item.responder_name, Item.responder_id == user_id),
        (Reply.author_name, (Reply.author_kind == "person") & (Reply.author_id == user_id)),
        (Action.requested_by, Action.requested_by_id == user_id),
        (EventRow.actor_name, (EventRow.actor_kind == "person") & (EventRow.actor_id == user_id)),
    ]
    changed = 0
    for column, is_theirs in places:
        changed += db.run(sa.update(column.class_).where(is_theirs).values({column: ANONYMOUS})).rowcount

    reviewed = Item.review["reviewer_id"].as_string() == user_id
    withdrew = Item.review["withdrawal", "withdrawn_by_id"].as_string() == user_id
    for item in db.all(sa.select(Item).where(Item.kind == "review", reviewed | withdrew)):
        review = item.review or {}
        for part, who in [(review, "reviewer"), (review.get("withdrawal") or {}, "withdrawn_by")]:
            if part.get(f"{who}_id") == user_id:
                part[f"{who}_name"] = ANONYMOUS
        changed += db.run(sa.update(Item).where(Item.id == item.id).values(review=review)).rowcount
    return changed > 0
