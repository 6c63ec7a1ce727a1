"""Closing an item at its deadline. Under the project's lock, either a response or the deadline comes first."""

from loupe_inbox.core import outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.items import close, queries

JOB = "expire"


def schedule_expiry(change: Change) -> None:
    for event in change.events:
        if event.kind in ("item_opened", "item_revised") and event.data["has_deadline"]:
            due_at = queries.item(change.project_id, event.item_id or "").deadline
            outbox.enqueue("quick", JOB, due_at=due_at, project_id=change.project_id, item_id=event.item_id)


def expire(project_id: str, item_id: str) -> None:
    """A revision may have moved or lifted the deadline since this job was queued."""
    if queries.item_if_any(project_id, item_id) is None:
        return
    with changing(Actor.loupe(project_id)) as change:
        item = queries.item(project_id, item_id)
        if item.closed_at or item.deadline is None or item.deadline > change.now:
            return
        note = "No person responded before the deadline."
        if item.default_options:
            note += " The selected options are the agent's own defaults, not a person's answer."
        close.close_item(change, item, "expired", selected_options=item.default_options, close_note=note)
