"""Items together with their links and replies, in two queries however many there are."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import DELETED_CARD, Item, Link, Proposal, Reply

_ITEM_IDS: sa.BindParameter[list[str]] = sa.bindparam("items", expanding=True)
_LINKS = sa.select(Link).where(Link.item_id.in_(_ITEM_IDS)).order_by(Link.item_id, Link.position)
_REPLIES = sa.select(Reply).where(Reply.item_id.in_(_ITEM_IDS)).order_by(Reply.item_id, Reply.seq)


@dataclass(slots=True)
class Detailed:
    item: Item
    cards: list[Link] = field(default_factory=list)
    documents: list[Link] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

    @property
    def newest_seq(self) -> int:
        """The newest response or reply that was loaded, or 0."""
        return max([self.item.closed_seq or 0, *(reply.seq for reply in self.replies)])


def load(items: Sequence[Item], *, replies: bool = True) -> list[Detailed]:
    by_id = {item.id: Detailed(item) for item in items}
    if not by_id:
        return []
    for link in db.all(_LINKS, items=list(by_id)):
        each = by_id[link.item_id]
        if link.kind != DELETED_CARD:
            (each.cards if link.kind == "card" else each.documents).append(link)
    for reply in db.all(_REPLIES, items=list(by_id)) if replies else ():
        by_id[reply.item_id].replies.append(reply)
    return list(by_id.values())


def proposals(items: Sequence[Item]) -> dict[str, Proposal]:
    """Apart from the rest, because a diff is long and only a whole item shows it."""
    ids = [item.id for item in items if KINDS[item.kind].has_proposal]
    return {row.item_id: row for row in db.all(sa.select(Proposal).where(Proposal.item_id.in_(ids)))} if ids else {}


def load_one(item: Item) -> Detailed:
    return load([item])[0]
