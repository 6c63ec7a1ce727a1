"""Keeps a worker waiting when its bridge goes away while it is held for a person, and resumes it with the response.

The work is `lost` all the same, so that a bridge which comes back ends the process before the session resumes.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.messages import message
from loupe_inbox.items import kinds, queries
from loupe_inbox.items.events import ItemClosed
from loupe_inbox.items.models import Item
from loupe_inbox.runs import held_items, resume
from loupe_inbox.runs.models import Run, Work

_INTERRUPTED = (
    sa.select(Run)
    .join(Item, (Item.project_id == Run.project_id) & (Item.session_id == Run.session_id))
    .join(Work, Work.id == Run.id)
    .where(Item.id == sa.bindparam("item"), Run.state == "waiting-for-person", Work.state == "lost")
    .order_by(Run.started_seq.desc())
    .limit(1)
)


def keep_waiting(change: Change, run: Run) -> dict[str, Any]:
    """For a run whose work is being lost: the columns with which it waits instead, or none for a real loss."""
    if run.halted or not (held := held_items.undelivered(run)):
        return {}
    if queries.open_ask(run.project_id, run.session_id or ""):
        _resume_if_all_closed(change, run, held)
    elif not resume.queued_resume(run.project_id, run.session_id):
        return {}
    return {"state": "waiting-for-person", "output": message("run.interrupted", number=held[-1].number)}


@subscriber(ItemClosed, only_if=resume.HAS_RUNS)
def resume_when_released(change: Change, events: Sequence[ItemClosed]) -> None:
    """Any other session is resumed as its ask closes. Here a question of the worker's own may keep that open."""
    for event in events:
        if kinds.KINDS[event.item_kind].for_agents and not event.aborts_session and (run := _interrupted(event)):
            held = held_items.undelivered(run)
            if any(item.id == event.item_id for item in held):
                _resume_if_all_closed(change.by(Actor.loupe(change.project_id)), run, held)


def _interrupted(event: ItemClosed) -> Run | None:
    """The newest run of the item's session, if it was interrupted and the session's ask is still open."""
    run = db.first(_INTERRUPTED, item=event.item_id)
    if run is None or not queries.open_ask(run.project_id, run.session_id or ""):
        return None
    return run if run == resume.newest_run(run.project_id, run.session_id or "") else None


def _resume_if_all_closed(change: Change, run: Run, held: Sequence[Item]) -> None:
    if all(item.closed_at for item in held):
        resume.queue_resume(change, run, "ask-closed", [item.id for item in held])
