"""Having the host run, once, the option that a person picked for a workflow question."""

from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.actions import history
from loupe_inbox.actions.models import Action
from loupe_inbox.core import board, db, outbox, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import details, finding
from loupe_inbox.items.models import Item
from loupe_inbox.wire.errors import InboxError

JOB = "workflow_option"
KIND = "run-option"


def queue(change: Change) -> None:
    for event in change.events:
        if event.kind == "item_closed" and (event.data["item_kind"], event.data["state"]) == ("workflow", "answered"):
            action_id = history.add(change, event.item_id or "", KIND, "queued")
            outbox.enqueue("quick", JOB, project_id=change.project_id, item_id=event.item_id, action_id=action_id)


def run(project_id: str, item_id: str, action_id: str) -> None:
    if (item := finding.item_if_any(project_id, item_id)) is None:
        return
    try:
        transact(partial(_run, item, action_id))
    except InboxError as refusal:
        if refusal.status != 409:
            raise
        transact(partial(_settle, item, action_id, status="refused", refusal=refusal.message))


def _run(item: Item, action_id: str) -> None:
    # The claim commits with the host's own writes or not at all, and a second runner waits on its row.
    if not _claim(action_id, status="succeeded"):
        return
    if not details.load_one(item).cards:
        raise InboxError("conflict", "The card was deleted first.")
    board.run_workflow_option(item.project_id, item.card_id or "", item.key or "", (item.selected_options or [0])[0])
    _record(item, "option_ran")


def _settle(item: Item, action_id: str, **outcome: Any) -> None:
    if _claim(action_id, **outcome):
        _record(item, "option_refused", refusal=outcome["refusal"])


def _claim(action_id: str, **outcome: Any) -> bool:
    transactions.begin_writing()
    return bool(
        db.run(sa.update(Action).where(Action.id == action_id, Action.status == "queued").values(outcome)).rowcount
    )


def _record(item: Item, kind: str, **data: Any) -> None:
    with changing(Actor.loupe(item.project_id)) as change:
        change.record(kind, item_id=item.id, number=item.number, title=item.title, **data)
