"""What the inbox's own changes mean for waits. It runs in the transaction of the change, and only writes rows."""

import sqlalchemy as sa

from loupe_inbox.core import db, flags, outbox, routines
from loupe_inbox.core.changes import Change, Happening
from loupe_inbox.items.models import IS_OPEN_WAIT, Item, Link
from loupe_inbox.runs.models import Run
from loupe_inbox.waits import automatic_item, causes, finished_cards, jobs, recheck
from loupe_inbox.waits.automatic_item import Ending
from loupe_inbox.waits.recheck import Target

_ITEM_EVENTS = ("item_opened", "item_revised", "item_joined", "item_closed")
_CARD_EVENTS = ("run_reported", "work_started", "action_taken")

_OPEN_WAIT = sa.select(Item.id).where(
    Item.project_id == sa.bindparam("project"), Item.card_id == sa.bindparam("card"), IS_OPEN_WAIT
)
_HAS_RUN = sa.exists().where(Run.project_id == Link.project_id, Run.card_id == Link.target_id)
# The links by which an item can hold a wait back.
_HOLDING_LINKS = (
    sa.select(Link)
    .join(Item)
    .where(Link.item_id == sa.bindparam("item"), Item.origin == "agent")
    .where(((Link.kind == "document") & (Item.kind == "review")) | ((Link.kind == "card") & _HAS_RUN))
)


def recheck_on_change(change: Change) -> None:
    project_id, found = change.project_id, list[Target]()
    for event in change.events:
        if event.kind == "item_closed" and event.data["item_kind"] == "wait":
            # The reconciler ends the waits of an item that it closes, so any that are left were dismissed.
            waits = automatic_item.open_waits(event.item_id or "")
            automatic_item.end(change, [Ending(wait, "dismissed") for wait in waits])
        elif event.kind in _ITEM_EVENTS and event.data.get("linked", True):
            held = [_mark(project_id, link.kind, link.target_id) for link in db.all(_HOLDING_LINKS, item=event.item_id)]
            if _is_a_response_to_a_question(event):
                # The wait stays held back while the worker resumes, and a recheck now would only be in that one's way.
                recheck.enqueue(held, due_at=change.now + causes.TIME_TO_RESUME)
            else:
                found += held
        if event.kind == "item_revised" and change.actor.kind != "loupe":
            found += [_mark(project_id, kind, id) for kind, id in event.data["unlinked"]]
        elif event.kind in _CARD_EVENTS and event.data["card_id"] and not _can_wait_for_the_start(change, event):
            found.append(Target(project_id, "card", event.data["card_id"]))
        elif event.kind == "switches_saved":
            outbox.enqueue("sweep", jobs.SWEEP, project_id=project_id)
    recheck.enqueue(found)


def before_flag_changes(name: str, value: int) -> None:
    if name == flags.ENABLED and value:
        finished_cards.ignore_cards_ended_while_off()
        routines.bring_forward(jobs.SWEEP)


def _is_a_response_to_a_question(event: Happening) -> bool:
    resumes = event.kind == "item_closed" and event.data["state"] in ("answered", "declined", "expired")
    return resumes and event.data["item_kind"] in causes.ASKING_KINDS


def _can_wait_for_the_start(change: Change, event: Happening) -> bool:
    """A bridge reports the start a moment after its claim. With no wait to end, a recheck would only delay it."""
    if event.data.get("state") != "preparing" or not any(each.kind == "work_claimed" for each in change.events):
        return False
    return db.run(_OPEN_WAIT, project=change.project_id, card=event.data["card_id"]).first() is None


def _mark(project_id: str, link_kind: str, id: str) -> Target:
    return Target(project_id, "document" if link_kind == "document" else "card", id)
