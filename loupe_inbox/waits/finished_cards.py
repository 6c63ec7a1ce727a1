"""Closes the items that link a card when the card is finished or deleted.

A link is armed once its card has been seen unfinished while the inbox was on. Only the end of an armed link's card
closes anything, so a card that was finished already, or that finished while the inbox was off, does not.
Time off spares only what agents asked: nobody could close a workflow question that outlived its card.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from functools import partial

import sqlalchemy as sa

from loupe_inbox.core import board, db, transactions
from loupe_inbox.core.changes import Change
from loupe_inbox.core.messages import message
from loupe_inbox.core.state import log
from loupe_inbox.host.snapshots import Card
from loupe_inbox.items import close, kinds
from loupe_inbox.items.models import DELETED_CARD, Item, Link
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import queue
from loupe_inbox.runs.models import Run, Work
from loupe_inbox.runs.sessions import states
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.waits import automatic_item, causes, failed_resumes
from loupe_inbox.waits.models import Wait
from loupe_inbox.waits.queries import Facts


def steps(facts: Facts, cards: Mapping[str, Card]) -> list[automatic_item.Step]:
    """For every card of `facts`. `cards` holds those of `facts.cards_concerned` that still exist."""
    found: list[automatic_item.Step] = []
    for card_id, known in facts.cards.items():
        if (card := cards.get(card_id)) is None:
            if known.is_linked or known.runs or known.waits:
                found.append(partial(detach, card_id=card_id, counts=facts.inbox_on))
        elif known.runs and not (run := known.runs[-1]).card_left and causes.has_left(card, run):
            found.append(partial(_mark_card_left, run=run))
    items = {item.id: item for known in facts.cards.values() for item in known.items if kinds.of(item).ends_with_card}
    for item in items.values():
        if facts.inbox_on or item.origin == "loupe":
            found += _of_item(item, [link for link in facts.links[item.id] if link.kind != "document"], cards)
    return found


def detach(change: Change, card_id: str, *, counts: bool, made_by: datetime | None = None) -> None:
    """Cut a deleted card off from what was linked to it by then, so that its id can be used again."""
    project_id, until = change.project_id, made_by or change.now
    links = (Link.target_id == card_id, Link.kind == "card", Link.project_id == project_id, Link.made_at <= until)
    db.run(sa.update(Link).where(*links).values(kind=DELETED_CARD, armed=counts))
    for model in (Wait, Run, Work, Session):
        if model is Session:
            states.refresh_waiting(change, card_id)
        of_card = (model.project_id == project_id, model.card_id == card_id, model.started_at <= until)
        db.run(sa.update(model).where(*of_card).values(card_id=None))


def detach_deleted_card(change: Change, card_id: str, deleted_at: datetime, *, inbox_on: bool) -> set[str]:
    """For a deletion that the host has committed, whatever has the id now. Returns other cards to look at again."""
    of_card = (Link.target_id == card_id, Link.kind == "card", Link.project_id == change.project_id)
    # A wait's links are made anew with each revision, so its age is the item's.
    holds_waits = kinds.where(lambda kind: kind.holds_waits)
    from_before = sa.case((holds_waits, Item.created_at), else_=Link.made_at) <= deleted_at
    linking = sa.select(Item).join(Link).where(*of_card, from_before, Item.closed_seq.is_(None))
    items = db.all(linking.order_by(Item.number))
    detach(change, card_id, counts=inbox_on, made_by=deleted_at)
    others = set[str]()
    for item in items:
        db.run(sa.update(Link).where(*of_card, Link.item_id == item.id).values(kind=DELETED_CARD))
        left = db.run(sa.select(Link.target_id).where(Link.item_id == item.id, Link.kind == "card")).scalars().all()
        others.update(left)
        if kinds.of(item).holds_waits:
            endings = [automatic_item.Ending(wait, "card-deleted") for wait in automatic_item.open_waits(item.id)]
            automatic_item.close(change, item, endings)
        elif kinds.of(item).ends_with_card and not left and (inbox_on or item.origin == "loupe"):
            _close(change, item, "card-deleted")
    failed_resumes.open_notices(change)
    return others


def ignore_cards_ended_while_off() -> None:
    """As the inbox is turned on: no card that has ended by now closes an agent's item, since nobody saw it end."""
    open_items = sa.select(Item.id).where(Item.closed_at.is_(None), Item.origin == "agent")
    theirs = Link.item_id.in_(open_items)
    by_project = defaultdict[str, set[str]](set)
    for link in db.run(sa.select(Link.project_id, Link.target_id).where(theirs, Link.kind == "card").distinct()):
        by_project[link.project_id].add(link.target_id)
    ends = {id: _finished_and_deleted(id, card_ids) for id, card_ids in by_project.items()}

    transactions.begin_writing()
    disarm = sa.update(Link).where(theirs).values(armed=False)
    db.run(disarm.where(Link.kind == DELETED_CARD))
    for project_id, (finished, deleted) in ends.items():
        of_cards = disarm.where(Link.kind == "card", Link.project_id == project_id)
        db.run(of_cards.where(Link.target_id.in_(finished)))
        db.run(of_cards.where(Link.target_id.in_(deleted)).values(kind=DELETED_CARD))


def _finished_and_deleted(project_id: str, card_ids: set[str]) -> tuple[set[str], set[str]]:
    try:
        cards = board.cards(project_id, card_ids)
    except InboxError:
        # Disarming closes nothing, and the next sweep arms again whatever is unfinished.
        log.exception("The Board raised for project %s", project_id)
        db.session().rollback()
        return card_ids, set()
    return {id for id, card in cards.items() if card.finished}, card_ids - cards.keys()


def _of_item(item: Item, links: list[Link], cards: Mapping[str, Card]) -> list[automatic_item.Step]:
    present = [(link, cards.get(link.target_id) if link.kind == "card" else None) for link in links]
    if kinds.of(item).ends_on_hold and any(card and card.held for _, card in present):
        return [partial(_close, item=item, why="card-held")]
    if unfinished := [link for link, card in present if card and not card.finished]:
        return [partial(_arm, link=link) for link in unfinished if not link.armed]
    just_deleted = any(link.kind == "card" and card is None for link, card in present)
    if not (just_deleted or any(link.armed for link in links)):
        return []
    if len(links) > 1:
        return [partial(_close, item=item, why="cards-ended")]
    return [partial(_close, item=item, why="card-finished" if present[0][1] else "card-deleted")]


def _close(change: Change, item: Item, why: str) -> None:
    close.close_item(change, item, str(kinds.of(item).ends_with_card), close_note=message(f"closed.{why}"))


def _arm(change: Change, link: Link) -> None:
    db.run(sa.update(Link).where(Link.item_id == link.item_id, Link.position == link.position).values(armed=True))


def _mark_card_left(change: Change, run: Run) -> None:
    queue.update_run(run, card_left=True)
    states.refresh_waiting(change, run.card_id)
