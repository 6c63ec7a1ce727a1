"""Opens, revises or closes a card's automatic item, so that it matches the card's waits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.changes import Change
from loupe_inbox.core.messages import message
from loupe_inbox.host.snapshots import Card
from loupe_inbox.items import create, new_items
from loupe_inbox.items.close import close_item
from loupe_inbox.items.kinds.wait import KIND as WAIT
from loupe_inbox.items.models import Item
from loupe_inbox.waits import messages
from loupe_inbox.waits.causes import Cause
from loupe_inbox.waits.endings import sentence as ending_sentence
from loupe_inbox.waits.models import Wait
from loupe_inbox.waits.queries import Facts

Step = Callable[[Change], object]


@dataclass(frozen=True)
class Ending:
    wait: Wait
    reason: str
    sentence: str | None = None
    """Says more exactly how it ended."""


def steps(card_id: str, card: Card | None, causes: Sequence[Cause], facts: Facts, now: datetime) -> list[Step]:
    """What to write, which is nothing if the item already matches. A `card` of None is deleted."""
    known = facts.cards[card_id]
    dismissed = {wait.subject for wait in known.waits if wait.end_reason == "dismissed"}
    shown = (cause for cause in causes if _is_on(cause, facts) and (cause.held_until or now) <= now)
    wanted = {(cause.trigger, cause.subject): cause for cause in shown if cause.subject not in dismissed}
    item = known.automatic_item
    so_far = [wait for wait in known.waits if item and wait.item_id == item.id]
    current = {(wait.trigger, wait.subject): wait for wait in so_far if wait.ended_at is None}
    endings = [_ending(wait, card, causes, facts) for key, wait in current.items() if key not in wanted]

    if card is None or not wanted:
        return [partial(close, item=item, endings=endings)] if item else []
    added = [cause for key, cause in wanted.items() if key not in current]
    kept = [(wait, wanted[key]) for key, wait in current.items() if key in wanted]
    words = messages.item(card, [*(cause for _, cause in kept), *added])
    if item is None:
        links = _links(card_id, card, added)
        return [partial(_open, card_id=card_id, words=words, links=links, causes=added)]

    reworded = [(wait, cause) for wait, cause in kept if not _columns(cause).items() <= db.as_dict(wait).items()]
    if not (added or endings or reworded or words != {"title": item.title, "body": item.body}):
        return []

    def update(change: Change) -> None:
        end(change, endings)
        for wait, cause in reworded:
            db.run(_this(wait).values(_columns(cause)))
        _add(change, item.id, card_id, added, first_position=len(so_far))
        changed = words | ({"snoozed_until": None} if added else {})
        create.revise(change, item, changed, _links(card_id, card, wanted.values()))

    return [update]


def close(change: Change, item: Item, endings: Sequence[Ending]) -> None:
    end(change, endings)
    close_item(change, item, "done" if any(each.reason == "resolved" for each in endings) else "obsolete")


def end(change: Change, endings: Sequence[Ending]) -> None:
    for each in endings:
        sentence = each.sentence or message(f"ended.{each.reason}")
        db.run(_this(each.wait).values(ended_at=change.now, end_reason=each.reason, ending=sentence))


def open_waits(item_id: str) -> Sequence[Wait]:
    return db.all(sa.select(Wait).where(Wait.item_id == item_id, Wait.ended_at.is_(None)).order_by(Wait.position))


def _is_on(cause: Cause, facts: Facts) -> bool:
    return facts.inbox_on and cause.trigger.replace("-", "_") not in facts.switched_off


def _ending(wait: Wait, card: Card | None, causes: Sequence[Cause], facts: Facts) -> Ending:
    if card is None or card.finished:
        return Ending(wait, "card-finished" if card else "card-deleted")
    same = next((cause for cause in causes if (cause.trigger, cause.subject) == (wait.trigger, wait.subject)), None)
    if not facts.inbox_on or (same and not _is_on(same, facts)):
        return Ending(wait, "switched-off")
    if same:
        return Ending(wait, "resolved", message("ended.asked-by-agent"))
    about = (wait.trigger, wait.document_id, wait.pull_request_id)
    replaced = any((cause.trigger, cause.document_id, cause.pull_request_id) == about for cause in causes)
    runs = facts.cards[wait.card_id or ""].runs
    return Ending(wait, "resolved", message("ended.replaced") if replaced else ending_sentence(wait, card, runs))


def _links(card_id: str, card: Card, causes: Iterable[Cause]) -> list[dict[str, Any]]:
    awaited = {cause.document_id for cause in causes}
    documents = {str(each.id): each for each in card.documents if str(each.id) in awaited}
    return [new_items.card_link(card_id, card), *(new_items.document_link(id, each) for id, each in documents.items())]


def _open(
    change: Change, card_id: str, words: dict[str, str], links: list[dict[str, Any]], causes: Sequence[Cause]
) -> None:
    item_id = create.open_automatic_item(change, WAIT, words, links, card_id=card_id)
    _add(change, item_id, card_id, causes, first_position=0)


def _add(change: Change, item_id: str, card_id: str, causes: Sequence[Cause], first_position: int) -> None:
    shared = {"item_id": item_id, "project_id": change.project_id, "card_id": card_id, "started_at": change.now}
    db.insert(Wait, *(shared | _columns(cause) | {"position": at} for at, cause in enumerate(causes, first_position)))


def _columns(cause: Cause) -> dict[str, Any]:
    return {name: value for name, value in vars(cause).items() if name != "held_until"}


def _this(wait: Wait) -> sa.Update:
    return sa.update(Wait).where(Wait.item_id == wait.item_id, Wait.position == wait.position)
