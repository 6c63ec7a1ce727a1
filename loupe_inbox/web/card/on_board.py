"""The cards that get a section when the host names none."""

import sqlalchemy as sa

from loupe_inbox.core import board, db
from loupe_inbox.host.snapshots import Card
from loupe_inbox.items.models import Item, Link
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.web.card.items import IN_ALL

RECENT = 500


def cards(project_id: str) -> dict[str, Card]:
    """The unfinished ones, and for a Done column those of open items and of the newest items and sessions."""
    items = sa.select(Item.id).where(Item.project_id == project_id).order_by(Item.number.desc())
    sessions = sa.select(Session.card_id).where(Session.project_id == project_id).order_by(Session.seq.desc())
    linked = sa.select(Link.target_id).where(Link.kind == "card")
    lately: sa.Executable = sa.union(
        linked.where(Link.item_id.in_(items.where(Item.state == "open").limit(IN_ALL))),
        linked.where(Link.item_id.in_(items.limit(RECENT))),
        sa.select(sessions.limit(RECENT).subquery()),
    )
    unfinished = board.unfinished_cards(project_id)
    others = [id for id in db.run(lately).scalars() if id and id not in unfinished]
    return unfinished | board.cards(project_id, others[:IN_ALL])
