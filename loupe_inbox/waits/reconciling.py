"""Making the inbox agree with the board. Signals and the sweep both end here."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from loupe_inbox.core import board, clock, db, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.state import log
from loupe_inbox.core.transactions import TryAgain, transact
from loupe_inbox.host.snapshots import Card
from loupe_inbox.waits import automatic_item, card_endings, causes, facts, marks, verdicts
from loupe_inbox.waits.automatic_item import Step
from loupe_inbox.waits.facts import Facts
from loupe_inbox.waits.marks import Mark
from loupe_inbox.waits.models import Check

T = TypeVar("T")

BATCH = 50


@dataclass
class Round:
    """One pass over the board. What the `Board` raises for is left as it is, and the rest goes on."""

    signalled: bool
    failures: list[str] = field(default_factory=list)
    cards_checked: int = 0

    def cards(self, project_id: str, card_ids: Iterable[str]) -> None:
        ids = sorted(set(card_ids))
        self._in_batches(ids, f"project {project_id}, card", partial(_check_cards, project_id, self.signalled))
        self.cards_checked += len(ids)

    def documents(self, project_id: str, document_ids: Iterable[str]) -> None:
        self._in_batches(
            sorted(set(document_ids)), f"project {project_id}, document", partial(verdicts.check, project_id)
        )

    def attempt(self, what: str, work: Callable[[], T]) -> T | None:
        try:
            return transact(work)
        except board.BoardFailed as failure:
            # A board that is down fails for everything, and one traceback says it.
            log.error("The Board raised for %s", what, exc_info=None if self.failures else failure.__cause__)
            self.failures.append(what)
            return None

    def _in_batches(self, ids: Sequence[str], what: str, check: Callable[[Sequence[str]], bool]) -> None:
        for start in range(0, len(ids), BATCH):
            batch, began = ids[start : start + BATCH], time.monotonic()
            try:
                wrote = transact(partial(check, batch))
            except board.BoardFailed:
                singly = [self.attempt(f"{what} {id}", partial(check, [id])) for id in batch]
                wrote = any(singly)
            outbox.renew_lease()
            if wrote and start + BATCH < len(ids) and db.is_sqlite():
                # SQLite has one lock and no queue for it. Without a gap, the host's own writes would time out.
                time.sleep(time.monotonic() - began)


def _check_cards(project_id: str, signalled: bool, card_ids: Sequence[str]) -> bool:
    """Returns whether it took the lock."""
    before = facts.read(project_id, card_ids)
    db.session().expire_all()
    steps = _plan(before, board.cards(project_id, before.cards_concerned), clock.now())
    # After a signal the check is counted even if nothing differs, because a slower reconciler may still hold a
    # snapshot from before the change. A sweep that finds nothing to do writes nothing.
    if not (steps or signalled):
        return False
    with changing(Actor.loupe(project_id)) as change:
        if facts.read(project_id, card_ids) != before:
            raise TryAgain
        _count_check(project_id, before)
        for step in steps:
            step(change)
    return True


def _plan(known: Facts, cards: Mapping[str, Card], now: datetime) -> list[Step]:
    steps: list[Step] = []
    for card_id, own in known.cards.items():
        card = cards.get(card_id)
        found = causes.of_card(card, own.runs, own.questions, known.asked_reviews) if card else []
        steps += automatic_item.steps(card_id, card, found, known, now)
        due = min(
            (each.held_until for each in found if each.held_until and each.held_until > now), default=causes.FOR_NOW
        )
        if due != causes.FOR_NOW and due != (own.check.next_at if own.check else None):
            steps.append(partial(_check_again, card_id=card_id, due=due))
    return steps + card_endings.steps(known, cards)


def _count_check(project_id: str, known: Facts) -> None:
    new = [id for id, own in known.cards.items() if own.check is None]
    db.insert(Check, *({"project_id": project_id, "card_id": id, "counter": 0} for id in new))
    db.run(_checks(project_id, known.cards).values(counter=Check.counter + 1))


def _check_again(change: Change, card_id: str, due: datetime) -> None:
    db.run(_checks(change.project_id, [card_id]).values(next_at=due))
    marks.enqueue([Mark(change.project_id, "card", card_id)], due_at=due)


def _checks(project_id: str, card_ids: Iterable[str]) -> sa.Update:
    return sa.update(Check).where(Check.project_id == project_id, Check.card_id.in_(list(card_ids)))
