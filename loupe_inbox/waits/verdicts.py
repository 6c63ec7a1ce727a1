"""Completes agents' review requests when a verdict is given on the host's own document page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from loupe_inbox.core import board, clock, db, flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.host.snapshots import Card, Document, Verdict
from loupe_inbox.items.events import about
from loupe_inbox.items.models import IS_REVIEW, Item
from loupe_inbox.items.review import complete_with, linking
from loupe_inbox.waits.events import VerdictWithdrawn

WATCHED_FOR = timedelta(days=30)
"""How long after a review closes the sweep still looks for a withdrawal whose signal was lost."""


def documents_to_sweep(project_id: str) -> set[str]:
    lately = Item.closed_at.is_(None) | (Item.closed_at > clock.now() - WATCHED_FOR)
    reviews = db.run(sa.select(Item.review).where(Item.project_id == project_id, IS_REVIEW, lately)).scalars()
    return {review["document_id"] for review in reviews if review and "document_id" in review}


def check(project_id: str, document_ids: Sequence[str]) -> bool:
    """Returns whether it took the lock."""
    if not flags.is_on() or not linking(project_id, document_ids):
        return False
    db.session().expire_all()
    documents = board.documents(project_id, document_ids)
    if not _steps(project_id, documents):
        return False
    with changing(Actor.loupe(project_id)) as change:
        for step in _steps(project_id, documents):
            step(change)
    return True


def with_inbox_verdicts(project_id: str, cards: Mapping[str, Card]) -> Mapping[str, Card]:
    """A board without `record_verdict` still has a document in review after the inbox has reviewed that version."""
    in_review = {str(each.id) for card in cards.values() for each in card.documents if each.in_review}
    if not in_review or board.offers("record_verdict"):
        return cards
    reviews = (item.review or {} for item in linking(project_id, list(in_review)))
    done = {
        (each.get("document_id"), each.get("reviewed_version_number")) for each in reviews if "withdrawal" not in each
    }

    def as_reviewed(document: Document) -> Document:
        return replace(document, in_review=False) if (str(document.id), document.version) in done else document

    return {id: replace(card, documents=list(map(as_reviewed, card.documents))) for id, card in cards.items()}


def _steps(project_id: str, documents: Mapping[str, Document]) -> list[Callable[[Change], None]]:
    steps: list[Callable[[Change], None]] = []
    for item in linking(project_id, list(documents)):
        review = item.review or {}
        document = documents.get(review.get("document_id", ""))
        if document is None or (verdict := document.verdict) is None:
            continue
        if verdict.withdrawn_at:
            if review.get("verdict_id") == str(verdict.id) and "withdrawal" not in review:
                steps.append(partial(_note_withdrawal, item=item, verdict=verdict))
        elif item.closed_at is None and _came_after(verdict, item):
            steps.append(partial(complete_with, item=item, verdict=verdict))
    return steps


def _came_after(verdict: Verdict, item: Item) -> bool:
    # Many hosts keep whole seconds. Within the second, the verdict that stood when the agent asked tells them apart.
    asked_at = item.updated_at if verdict.at.microsecond else item.updated_at.replace(microsecond=0)
    return clock.aware(verdict.at) >= asked_at and str(verdict.id) != (item.review or {}).get("verdict_when_asked")


def _note_withdrawal(change: Change, item: Item, verdict: Verdict) -> None:
    by = verdict.withdrawn_by
    withdrawal = {
        "withdrawn_by_id": board.stored_id("user", by.id) if by else None,
        "withdrawn_by_name": by.name if by else None,
        "withdrawn_at": clock.aware(verdict.withdrawn_at or change.now).isoformat(),
    }
    review = (item.review or {}) | {"withdrawal": withdrawal}
    db.run(sa.update(Item).where(Item.id == item.id).values(review=review, updated_at=change.now))
    change.record(VerdictWithdrawn(**about(item)))
