"""Queues a card to be reconciled when a change in the inbox may open or end one of its waits."""

from collections.abc import Sequence

import sqlalchemy as sa

from loupe_inbox.core import db, flags, outbox, probes, routines
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import Event
from loupe_inbox.items.events import ItemClosed, ItemEvent, ItemJoined, ItemOpened, ItemRevised
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import Item, Link
from loupe_inbox.items.queries import open_wait
from loupe_inbox.runs.events import ActionTaken, RunReported, WorkClaimed, WorkStarted
from loupe_inbox.runs.models import Run
from loupe_inbox.runs.sessions.events import SessionParked, SessionUnparked
from loupe_inbox.waits import automatic_item, causes, finished_cards, jobs, recheck
from loupe_inbox.waits.automatic_item import Ending
from loupe_inbox.waits.events import SwitchesSaved

_HAS_RUN = sa.exists().where(Run.project_id == Link.project_id, Run.card_id == Link.target_id)
# The links by which an item can hold a wait back.
_HOLDING_LINKS = (
    sa.select(Link)
    .join(Item)
    .where(Link.item_id == sa.bindparam("item"), Item.origin == "agent")
    .where(((Link.kind == "document") & Item.review.is_not(None)) | ((Link.kind == "card") & _HAS_RUN))
)


@subscriber(ItemClosed)
def end_dismissed_waits(change: Change, events: Sequence[ItemClosed]) -> None:
    """The reconciler ends the waits of an item that it closes, so any that are left were dismissed."""
    for event in events:
        if KINDS[event.item_kind].holds_waits:
            automatic_item.end(change, [Ending(wait, "dismissed") for wait in automatic_item.open_waits(event.item_id)])


@subscriber(ItemClosed, only_if=probes.item_has(Link.item_id))
def recheck_after_closing(change: Change, events: Sequence[ItemClosed]) -> None:
    recheck_linked_cards.handle(change, events)


@subscriber(ItemOpened, ItemRevised, ItemJoined)
def recheck_linked_cards(change: Change, events: Sequence[ItemEvent]) -> None:
    project_id, found = change.project_id, list[recheck.Target]()
    for event in filter(_may_hold_a_wait_back, events):
        held = [_target(project_id, link.kind, link.target_id) for link in db.all(_HOLDING_LINKS, item=event.item_id)]
        if _resumes_a_worker(event):
            # The wait stays held back while the worker resumes, and a recheck now would only be in that one's way.
            recheck.enqueue(held, due_at=change.now + causes.TIME_TO_RESUME)
        else:
            found += held
        if isinstance(event, ItemRevised) and change.actor.kind != "loupe":
            found += [_target(project_id, kind, id) for kind, id in event.unlinked]
    recheck.enqueue(found)


@subscriber(RunReported, WorkStarted, ActionTaken, WorkClaimed)
def recheck_card_of_run(change: Change, events: Sequence[Event]) -> None:
    claimed, found = {event.work_id for event in events if isinstance(event, WorkClaimed)}, list[recheck.Target]()
    for event in events:
        if isinstance(event, RunReported | WorkStarted | ActionTaken) and event.card_id:
            # A bridge reports the start a moment after its claim. With no wait to end, a recheck would only delay it.
            is_claim = isinstance(event, RunReported) and event.run_id in claimed
            if not is_claim or open_wait(change.project_id, event.card_id):
                found.append(recheck.Target(change.project_id, "card", event.card_id))
    recheck.enqueue(found)


@subscriber(SessionParked, SessionUnparked)
def recheck_parked_card(change: Change, events: Sequence[SessionParked | SessionUnparked]) -> None:
    recheck.enqueue(recheck.Target(change.project_id, "card", event.card_id) for event in events if event.card_id)


@subscriber(SwitchesSaved)
def sweep_project(change: Change, events: Sequence[SwitchesSaved]) -> None:
    outbox.enqueue("sweep", jobs.SWEEP, project_id=change.project_id)


def before_flag_changes(name: str, value: int) -> None:
    if name == flags.ENABLED and value:
        finished_cards.ignore_cards_ended_while_off()
        routines.bring_forward(jobs.SWEEP)


def _may_hold_a_wait_back(event: ItemEvent) -> bool:
    if isinstance(event, ItemClosed):
        return not KINDS[event.item_kind].holds_waits
    return not isinstance(event, ItemOpened) or event.linked


def _resumes_a_worker(event: ItemEvent) -> bool:
    responded = ("answered", "declined", "expired")
    return isinstance(event, ItemClosed) and event.state in responded and KINDS[event.item_kind].stops_agent


def _target(project_id: str, link_kind: str, id: str) -> recheck.Target:
    return recheck.Target(project_id, "document" if link_kind == "document" else "card", id)
