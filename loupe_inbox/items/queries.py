"""Loads items and asks by id, with their links and replies. Those of another project are not found."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import sqlalchemy as sa

from loupe_inbox.attachments import uses
from loupe_inbox.core import db
from loupe_inbox.items import models
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import DELETED_CARD, Ask, AskItem, Item, Link, Proposal, Reply
from loupe_inbox.protocol.errors import InboxError

_ITEMS = sa.select(Item).where(Item.project_id == sa.bindparam("project"))
_ITEM_BY_ID = _ITEMS.where(Item.id == sa.bindparam("id"))
_ITEM_BY_NUMBER = _ITEMS.where(Item.number == sa.bindparam("number"))
_IN_ASK = sa.select(Item).join(AskItem).where(AskItem.ask_id == sa.bindparam("ask"))
_ITEMS_OF_ASK = _IN_ASK.order_by(AskItem.added_seq, Item.number)

_OPEN_WAIT = _ITEMS.where(Item.card_id == sa.bindparam("card"), models.IS_OPEN_WAIT)
_ASKS = sa.select(Ask).where(Ask.project_id == sa.bindparam("project"))
_ASK_BY_ID = _ASKS.where(Ask.id == sa.bindparam("id"))
_SESSION_ASKS = _ASKS.where(Ask.session_id == sa.bindparam("session"))
_OPEN_ASK = _SESSION_ASKS.where(Ask.closed_at.is_(None))
_NEWEST_ASK = _SESSION_ASKS.order_by(Ask.opened_seq.desc()).limit(1)
ASKS_HOLDING = sa.select(Ask).join(AskItem).where(AskItem.item_id == sa.bindparam("item")).order_by(AskItem.added_seq)


def item(project_id: str, id_or_number: str | int) -> Item:
    if (found := item_if_any(project_id, id_or_number)) is None:
        raise InboxError("not-found", "This project has no such item. Use an item's id or its number.", "itemId")
    return found


def item_if_any(project_id: str, id_or_number: str | int) -> Item | None:
    text = str(id_or_number).strip().removeprefix("#")
    if text.isascii() and text.isdecimal() and len(text) < 10:
        return db.first(_ITEM_BY_NUMBER, project=project_id, number=int(text))
    return db.first(_ITEM_BY_ID, project=project_id, id=text.lower()) if text.isprintable() else None


def ask(project_id: str, ask_id: str) -> Ask:
    if (found := ask_if_any(project_id, ask_id)) is None:
        raise InboxError("not-found", "This project has no such ask. Use the askId that inbox_ask returned.", "askId")
    return found


def ask_if_any(project_id: str, ask_id: str) -> Ask | None:
    return db.first(_ASK_BY_ID, project=project_id, id=ask_id.strip().lower()) if ask_id.isprintable() else None


def open_ask(project_id: str, session_id: str) -> Ask | None:
    return db.first(_OPEN_ASK, project=project_id, session=session_id)


def newest_ask(project_id: str, session_id: str) -> Ask | None:
    return db.first(_NEWEST_ASK, project=project_id, session=session_id)


def items_of(ask_id: str) -> Sequence[Item]:
    return db.all(_ITEMS_OF_ASK, ask=ask_id)


def asks_holding(item_id: str) -> Sequence[Ask]:
    """In the order in which they took the item."""
    return db.all(ASKS_HOLDING, item=item_id)


def was_opened_by(ask: Ask, token_id: str | None) -> bool:
    """For a call that names no session, all that there is to tell the asker by."""
    return ask.token_id in (None, token_id or "")


def may_be_provisional(item: Item) -> bool:
    """Whether it has a response that can change, for as long as every ask that holds it is open."""
    return KINDS[item.kind].changeable and item.responder_name is not None and not item.handed_over


def provisional(items: Sequence[Item]) -> set[str]:
    """The ids of those whose response can still change."""
    ids = {item.id for item in items if may_be_provisional(item)}
    return ids - set(db.run(_IN_CLOSED_ASKS, items=list(ids)).scalars()) if ids else ids


def open_wait(project_id: str, card_id: str | None) -> Item | None:
    """The card's open automatic item."""
    return db.first(_OPEN_WAIT, project=project_id, card=card_id)


def open_notice(project_id: str, key: str) -> Item | None:
    return db.first(_ITEMS.where(Item.key == key, models.IS_OPEN_NOTICE), project=project_id)


_ITEM_IDS: sa.BindParameter[list[str]] = sa.bindparam("items", expanding=True)
LINKS_OF_ITEMS = sa.select(Link).where(Link.item_id.in_(_ITEM_IDS)).order_by(Link.item_id, Link.position)
_REPLIES = sa.select(Reply).where(Reply.item_id.in_(_ITEM_IDS)).order_by(Reply.item_id, Reply.seq)
_IN_CLOSED_ASKS = sa.select(AskItem.item_id).join(Ask).where(AskItem.item_id.in_(_ITEM_IDS), Ask.closed_at.is_not(None))


@dataclass(slots=True)
class Detailed:
    item: Item
    cards: list[Link] = field(default_factory=list)
    documents: list[Link] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    files: uses.Files = uses.NONE

    @property
    def newest_seq(self) -> int:
        """The newest response or reply that was loaded, or 0."""
        return max([self.item.closed_seq or 0, *(reply.seq for reply in self.replies)])

    @property
    def corrections(self) -> list[Reply]:
        """What people wrote after the response."""
        replies = self.replies if self.item.responder_name is not None else ()
        return [reply for reply in replies if reply.author_kind == "person" and reply.seq > (self.item.closed_seq or 0)]


def with_details(items: Sequence[Item], *, replies: bool = True) -> list[Detailed]:
    by_id = {item.id: Detailed(item) for item in items}
    if not by_id:
        return []
    for link in db.all(LINKS_OF_ITEMS, items=list(by_id)):
        each = by_id[link.item_id]
        if link.kind != DELETED_CARD:
            (each.cards if link.kind == "card" else each.documents).append(link)
    for reply in db.all(_REPLIES, items=list(by_id)) if replies else ():
        by_id[reply.item_id].replies.append(reply)
    for id, files in uses.of_items(by_id).items() if replies else ():
        by_id[id].files = files
    return list(by_id.values())


def proposals(items: Sequence[Item]) -> dict[str, Proposal]:
    """Apart from the rest, because a diff is long and only a whole item shows it."""
    ids = [item.id for item in items if KINDS[item.kind].has_proposal]
    return {row.item_id: row for row in db.all(sa.select(Proposal).where(Proposal.item_id.in_(ids)))} if ids else {}


def details_of(item: Item) -> Detailed:
    return with_details([item])[0]


def linking(project_id: str, kind: str, target_id: str) -> sa.ColumnElement[bool]:
    """Holds for the items that link this card or document."""
    found = sa.select(Link.item_id).where(Link.project_id == project_id, Link.kind == kind, Link.target_id == target_id)
    return Item.id.in_(found)
