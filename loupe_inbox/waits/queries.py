"""Loads the inbox's rows about some cards. The reconciler reads them again under the lock to detect a race."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, flags
from loupe_inbox.items import kinds
from loupe_inbox.items.models import IS_REVIEW, Item, Link, Receipt
from loupe_inbox.items.queries import LINKS_OF_ITEMS
from loupe_inbox.runs.held_items import IS_ASKED_BY_BRIDGE
from loupe_inbox.runs.models import IS_LIVE, Run, Work
from loupe_inbox.waits import switches
from loupe_inbox.waits.causes import Question
from loupe_inbox.waits.models import Check, Wait


@dataclass
class CardFacts:
    check: Check | None = None
    items: list[Item] = field(default_factory=list)
    """The open items that link the card."""
    waits: list[Wait] = field(default_factory=list)
    """Open, ended or dismissed."""
    runs: list[Run] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    is_linked: bool = False

    @property
    def automatic_item(self) -> Item | None:
        return next((item for item in self.items if kinds.of(item).holds_waits), None)


@dataclass
class Facts:
    inbox_on: bool
    switched_off: frozenset[str]
    asked_reviews: frozenset[str]
    cards: dict[str, CardFacts]
    links: dict[str, list[Link]]
    """By item, every link of the open items above. An automatic item has only its own card, and is left out."""

    @property
    def cards_concerned(self) -> list[str]:
        """These cards, and the others whose state decides whether an item is still needed."""
        return [*self.cards, *(id for links in self.links.values() for id in sorted(_card_ids(links)))]

    def without_shared_items(self) -> "Facts":
        """Without the items that link other cards than these."""
        links = {id: own for id, own in self.links.items() if _card_ids(own) <= self.cards.keys()}
        shared = self.links.keys() - links.keys()
        items = {id: [item for item in card.items if item.id not in shared] for id, card in self.cards.items()}
        return replace(self, cards={id: replace(card, items=items[id]) for id, card in self.cards.items()}, links=links)


_PROJECT: sa.BindParameter[str] = sa.bindparam("project")
_CARDS: sa.BindParameter[list[str]] = sa.bindparam("cards", expanding=True)
_TO_CARDS = (Link.target_id.in_(_CARDS), Link.kind == "card", Link.project_id == _PROJECT)

_CHECKS = sa.select(Check).where(Check.project_id == _PROJECT, Check.card_id.in_(_CARDS))
_WAITS = sa.select(Wait).filter_by(project_id=_PROJECT).where(Wait.card_id.in_(_CARDS))
_WAITS = _WAITS.order_by(Wait.position, Wait.item_id)
_RUNS = sa.select(Run).where(Run.project_id == _PROJECT, Run.card_id.in_(_CARDS)).order_by(Run.card_id, Run.started_seq)
_LINKED = sa.select(Link.target_id).where(*_TO_CARDS).distinct()
_LINKING = sa.select(Item, Link.target_id).join(Link).where(*_TO_CARDS)
_OPEN_ITEMS = _LINKING.where(Item.closed_seq.is_(None)).order_by(Item.number)

_RESUMES = sa.select(Work.session_id).where(Work.project_id == _PROJECT, IS_LIVE, Work.kind == "resume")
_IS_RESUMING = Receipt.session_id.in_(_RESUMES.where(Work.not_before.is_(None)))
_QUESTIONS = (
    sa.select(Link.target_id, Receipt.session_id, Item.closed_at, _IS_RESUMING.label("is_resuming"))
    .select_from(sa.join(Link, Item).join(Receipt))
    .where(*_TO_CARDS, kinds.where(lambda kind: kind.stops_agent) | IS_ASKED_BY_BRIDGE, Item.blocking)
    .where(Item.closed_seq.is_(None) | Item.responder_name.is_not(None) | (Item.state == "expired"))
    .order_by(Item.number, Receipt.session_id)
)
_OPEN_REVIEWS = sa.select(Item.review).where(Item.project_id == _PROJECT, IS_REVIEW, Item.closed_at.is_(None))


def read(project_id: str, card_ids: Collection[str]) -> Facts:
    these = {"project": project_id, "cards": list(card_ids)}
    cards = {id: CardFacts() for id in card_ids}
    for check in db.all(_CHECKS, **these):
        cards[check.card_id].check = check
    for wait in db.all(_WAITS, **these):
        cards[wait.card_id or ""].waits.append(wait)
    for run in db.all(_RUNS, **these):
        cards[run.card_id or ""].runs.append(run)
    if with_runs := [id for id, card in cards.items() if card.runs]:
        for row in db.run(_QUESTIONS, project=project_id, cards=with_runs):
            cards[row.target_id].questions.append(Question(row.session_id, row.closed_at, bool(row.is_resuming)))

    links = defaultdict[str, list[Link]](list)
    if linked := list(db.run(_LINKED, **these).scalars()):
        for id in linked:
            cards[id].is_linked = True
        item: Any
        for item in db.run(_OPEN_ITEMS, project=project_id, cards=linked):
            cards[item.target_id].items.append(item)
        asked = [item.id for card in cards.values() for item in card.items if not kinds.of(item).holds_waits]
        for link in db.all(LINKS_OF_ITEMS, items=asked) if asked else ():
            links[link.item_id].append(link)

    reviews = db.run(_OPEN_REVIEWS, project=project_id).scalars()
    asked_reviews = frozenset(review["document_id"] for review in reviews if "document_id" in review)
    return Facts(flags.is_on(), switches.off(project_id), asked_reviews, cards, dict(links))


def _card_ids(links: list[Link]) -> set[str]:
    return {link.target_id for link in links if link.kind == "card"}
