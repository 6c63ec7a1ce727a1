"""The queries behind Assigned to me."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items import snooze
from loupe_inbox.items.models import Item

LISTED = 100

_IS_THEIRS = Item.assignee_id == sa.bindparam("user")
_IS_DUE = (_IS_THEIRS, Item.project_id.in_(sa.bindparam("projects", expanding=True)), Item.state == "open")
_PROJECTS = sa.select(Item.project_id).where(_IS_THEIRS).distinct()
_COUNT = sa.select(sa.func.count()).where(*_IS_DUE, snooze.awake())
_ITEMS = (
    sa.select(Item.id, Item.project_id, Item.number, Item.kind, Item.title, Item.blocking, Item.created_at)
    .where(*_IS_DUE, snooze.awake())
    .order_by(Item.blocking.desc(), Item.created_at, Item.number)
    .limit(LISTED)
)


def projects(user_id: str) -> Sequence[str]:
    """Those with an item of theirs, open or closed. They may have left some."""
    return db.run(_PROJECTS, user=user_id).scalars().all()


def count(user_id: str, project_ids: Collection[str]) -> int:
    """Of their open items that are not snoozed."""
    return sum(db.run(_COUNT, user=user_id, projects=batch).scalar_one() for batch in db.in_batches(list(project_ids)))


def items(user_id: str, project_ids: Collection[str]) -> Sequence[Any]:
    """The first of those items: blocking ones, then the oldest."""
    found = (
        item for batch in db.in_batches(list(project_ids)) for item in db.run(_ITEMS, user=user_id, projects=batch)
    )
    return sorted(found, key=lambda item: (not item.blocking, item.created_at, item.number))[:LISTED]
