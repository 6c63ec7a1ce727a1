"""Queues the pilot's triage when an item opens or is revised, or for a dry run."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.core import db, outbox, probes
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, changing, subscriber
from loupe_inbox.items import kinds, queries
from loupe_inbox.items.events import ItemEvent, ItemOpened, ItemRevised
from loupe_inbox.items.models import Item
from loupe_inbox.pilot import decisions, settings
from loupe_inbox.pilot.events import PilotNoted
from loupe_inbox.pilot.models import Controls, Look, SessionControls
from loupe_inbox.protocol.coercion import Input
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.models import Run
from loupe_inbox.waits import automatic_item
from loupe_inbox.waits.models import Wait

JOB = "pilot_look"
DRY_RUNS_KEPT = timedelta(days=7)


class DryRunInput(Input):
    """A rule that is given is used in place of the saved one."""

    item: str
    rule: settings.Rule | None = None
    session_rule: settings.Rule | None = None


@subscriber(ItemOpened, ItemRevised, only_if=sa.exists().where(Controls.project_id == probes.PROJECT, Controls.enabled))
def queue_triage(change: Change, events: Sequence[ItemEvent]) -> None:
    if not ((own := settings.of_project(change.project_id)).enabled and settings.is_allowed()):
        return
    for item in (queries.item(change.project_id, event.item_id) for event in events):
        session_id, run_id = _source(item)
        # A card's item is revised for other causes too, and its run's report stays the same.
        earlier = decisions.of_items([item.id]) if run_id else ()
        is_known = any(each.run_id == run_id and not each.is_dry_run for each in earlier)
        is_on = session_id and settings.is_on_for(own, session_id)
        if session_id and is_on and kinds.of(item).pilot_may and not (is_known or own.paused or item.form_fields):
            _queue(change.by(Actor.pilot(change.project_id)), item, session_id, run_id, is_dry_run=False)


def dry_run(owner: Actor, call: DryRunInput) -> str:
    """Queues a look that is logged and never acted on, and returns its id."""
    with changing(owner, Role.OWNER) as change:
        own, item = settings.require_on(owner.project_id), queries.item(owner.project_id, call.item)
        session_id, run_id = _source(item)
        if session_id is None:
            raise InboxError("invalid", "The pilot looks only at an agent's item, or at a stopped run's report.")
        if not kinds.of(item).pilot_may or item.form_fields:
            what = "a form" if item.form_fields else kinds.of(item).with_article
            raise InboxError("invalid", f"The pilot never looks at {what}.")
        if not settings.is_on_for(own, session_id):
            raise InboxError("conflict", f"The pilot is off for the session {session_id}. Turn it on there first.")
        old = (Look.project_id == owner.project_id, Look.is_dry_run, Look.created_at < change.now - DRY_RUNS_KEPT)
        db.run(sa.delete(Look).where(*old))
        drafts = {"draft_rule": call.rule, "draft_session_rule": call.session_rule}
        return _queue(change, item, session_id, run_id, is_dry_run=True, **drafts)


def items_for_dry_run(project_id: str, limit: int, **of_session: str) -> Sequence[Any]:
    """The numbers and titles of the open items that a dry run takes, newest first."""
    enabled = sa.select(SessionControls.session_id).filter_by(project_id=project_id, enabled=True, **of_session)
    stops = (
        sa.select(Wait.item_id)
        .join(Run, (Run.project_id == Wait.project_id) & (Run.id == Wait.run_id))
        .where(Wait.item_id == Item.id, Wait.ended_at.is_(None), Wait.trigger.startswith("run-"))
    )
    is_on = Item.session_id.in_(enabled) | stops.where(Run.session_id.in_(enabled)).exists()
    is_looked_at = kinds.where(lambda kind: bool(kind.pilot_may)) & Item.form_fields.is_(None)
    still_open = sa.select(Item.number, Item.title).where(Item.project_id == project_id, Item.state == "open")
    return db.run(still_open.where(is_on, is_looked_at).order_by(Item.number.desc()).limit(limit)).all()


def _source(item: Item) -> tuple[str | None, str | None]:
    """The session behind an item and, if the item is there because a run stopped, that run."""
    if not kinds.of(item).holds_waits:
        return item.session_id, None
    run_ids = [wait.run_id for wait in automatic_item.open_waits(item.id) if wait.trigger.startswith("run-")]
    run = db.first(sa.select(Run).where(Run.project_id == item.project_id, Run.id.in_(run_ids)))
    return (run.session_id, run.id) if run else (None, None)


def _queue(change: Change, item: Item, session_id: str, run_id: str | None, **columns: Any) -> str:
    id, seq = str(uuid4()), change.record(PilotNoted(item_id=item.id))
    subject = {"item_id": item.id, "revision": item.revision, "session_id": session_id, "run_id": run_id}
    look = {"id": id, "project_id": change.project_id, "seq": seq, "status": "looking", "created_at": change.now}
    db.insert(Look, look | subject | columns)
    outbox.enqueue("network", JOB, track=f"pilot {change.project_id}", look_id=id)
    return id
