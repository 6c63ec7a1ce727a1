"""The reconciler's two jobs: a recheck of some cards and documents, and the sweep of all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import board, changes, db, flags, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import ProjectRow, changing
from loupe_inbox.core.lock_queue import Busy
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import kinds, pull_requests
from loupe_inbox.items.models import Item, Link
from loupe_inbox.runs.cancellation import cancel_for_ended_cards
from loupe_inbox.runs.models import FAILURES, OPEN, Run
from loupe_inbox.upkeep import erase
from loupe_inbox.waits import failed_resumes, finished_cards, messages, verdicts
from loupe_inbox.waits.recheck import JOB, Target
from loupe_inbox.waits.reconciler import BATCH, Round

SWEEP = "sweep"

_HOLDS_WAITS = kinds.where(lambda kind: kind.holds_waits)
_OPEN_LINKS = sa.select(Link.target_id).join(Item).where(Link.kind == "card")


def recheck(marks: Sequence[Any]) -> None:
    by_project = defaultdict[str, list[Target]](list)
    for target in map(Target._make, marks):
        by_project[target.project_id].append(target)
    moved = [target.id for each in by_project.values() for target in each if target.kind == "card-anywhere"]
    for project_id, card_id in _with_open_items(moved):
        by_project[project_id].append(Target(project_id, "card", card_id))

    round, busy = Round(signalled=True), None
    for project_id, own in by_project.items():
        try:
            if project_id:
                _recheck_project(round, project_id, own)
        except Busy as error:
            # SQLite's one lock is that of the other projects too.
            if db.is_sqlite():
                raise
            busy = error
    if busy:
        raise busy
    if round.failures:
        # The job runs again, and what went well this time will have nothing left to do.
        raise board.BoardFailed


def sweep(project_id: str | None = None, progress: Callable[[float], None] = lambda share: None) -> Round:
    """Check every card and review of one project, or of all. It finds whatever a signal missed.

    `progress` hears what share is done, from 0 to 1.
    """
    round = Round(signalled=False)
    is_on = transact(flags.is_on)
    listed = None if project_id or not is_on else round.attempt("the list of projects", board.project_ids)
    ids = [project_id] if project_id else _projects_with_rows() if listed is None else listed
    for done, id in enumerate(ids):
        # A project that the board leaves out keeps its inbox as it is.
        if listed is not None or round.attempt(f"project {id}", partial(_exists, id)):
            for share in _sweep_project(round, id, is_on):
                progress((done + share) / len(ids))
        outbox.renew_lease()
    progress(1)
    return round


def cancel_rechecks(project: ProjectRow) -> None:
    """Those that are about this project alone."""
    for job in db.all(sa.select(outbox.Job).where(outbox.Job.kind == JOB)):
        if all(Target._make(each).project_id == project.id for each in job.arguments["marks"]):
            db.run(sa.delete(outbox.Job).where(outbox.Job.id == job.id))


def _recheck_project(round: Round, project_id: str, targets: Sequence[Target]) -> None:
    exists = round.attempt(f"project {project_id}", partial(_exists, project_id))
    if exists is False and any(target.kind == "project-deleted" for target in targets):
        transact(partial(erase.erase_project, project_id))
    if not exists:
        return
    cards = {target.id for target in targets if target.kind.startswith("card")}
    for target in targets:
        if target.kind == "card-deleted":
            cards |= transact(partial(_detach, target))

    documents = {target.id for target in targets if target.kind == "document"}
    round.documents(project_id, documents)
    for id in documents:
        linking = round.attempt(f"project {project_id}, document {id}", partial(_cards_of_document, project_id, id))
        cards |= linking or set()
    if transact(lambda: flags.is_on() or changes.project_row(project_id) is not None):
        round.cards(project_id, cards)
        round.attempt(f"the work of project {project_id}", partial(cancel_for_ended_cards, project_id, cards))
        for hook in state().wiring.after_signals:
            round.attempt(f"project {project_id}", partial(hook, project_id))


def _sweep_project(round: Round, project_id: str, is_on: bool) -> Iterator[float]:
    """Yields the share of the project that is done."""
    round.documents(project_id, transact(partial(verdicts.documents_to_sweep, project_id)))
    waiting = round.attempt(f"the cards of project {project_id}", partial(_could_wait, project_id)) if is_on else None
    with_items = _OPEN_LINKS.where(Item.project_id == project_id, Item.state == "open")
    known = transact(lambda: [*db.run(with_items).scalars(), *failed_resumes.cards_of(project_id)])
    cards = sorted({*(waiting or ()), *known})
    for start in range(0, len(cards), BATCH):
        yield start / len(cards)
        round.cards(project_id, cards[start : start + BATCH])
    yield 1


def _exists(project_id: str) -> bool:
    return board.project(project_id) is not None


def _could_wait(project_id: str) -> list[str]:
    """The unfinished cards that have anything from which a wait could come."""
    may_wait, is_parked = Run.state.in_([*OPEN, *FAILURES, *messages.STOPS]), Run.parked.is_not(None)
    runs = sa.select(Run.card_id).where(Run.project_id == project_id, (~Run.card_left & may_wait) | is_parked)
    with_rows = {*db.run(runs).scalars(), *(row.card_id for row in pull_requests.own_links(project_id))}
    cards = board.unfinished_cards(project_id).items()
    return [id for id, card in cards if card.documents or card.pull_requests or card.pause or id in with_rows]


def _detach(target: Target) -> set[str]:
    if changes.project_row(target.project_id) is None:
        return set()
    with changing(Actor.loupe(target.project_id)) as change:
        pull_requests.forget_card(target.project_id, target.id)
        deleted_at = datetime.fromisoformat(target.at)
        return finished_cards.detach_deleted_card(change, target.id, deleted_at, inbox_on=flags.is_on())


def _cards_of_document(project_id: str, document_id: str) -> set[str]:
    """Those that link it, and those that waited on it and may link it no more."""
    links = (Link.target_id == document_id, Link.kind == "document", Link.project_id == project_id)
    waited = sa.select(Item.card_id).join(Link).where(*links, _HOLDS_WAITS, Item.closed_seq.is_(None))
    return {*db.run(waited).scalars(), *board.cards_linking(project_id, document_id)}


def _with_open_items(card_ids: Sequence[str]) -> Iterator[Any]:
    linked = sa.select(Link.project_id, Link.target_id).join(Item).where(Link.kind == "card", Item.closed_seq.is_(None))
    for batch in db.in_batches(card_ids):
        yield from db.run(linked.where(Link.target_id.in_(batch)).distinct()).all()


def _projects_with_rows() -> Sequence[str]:
    return transact(lambda: db.run(sa.select(ProjectRow.id).order_by(ProjectRow.serial)).scalars().all())
