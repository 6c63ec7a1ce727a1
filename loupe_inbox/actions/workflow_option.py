"""Has the host run, once, the option that a person picked for a workflow question."""

from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa

from loupe_inbox.actions import history
from loupe_inbox.actions.events import OptionRan, OptionRefused
from loupe_inbox.actions.models import Action
from loupe_inbox.core import board, db, outbox, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing, lock, subscriber
from loupe_inbox.core.messages import message
from loupe_inbox.items import queries
from loupe_inbox.items.events import ItemClosed, about
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError

JOB = "workflow_option"
KIND = "run-option"


@subscriber(ItemClosed)
def queue_picked_option(change: Change, events: Sequence[ItemClosed]) -> None:
    for event in events:
        if event.state == "answered" and KINDS[event.item_kind].runs_option:
            action_id = history.add(change, event.item_id, KIND, "queued")
            outbox.enqueue("quick", JOB, project_id=change.project_id, item_id=event.item_id, action_id=action_id)


def run(project_id: str, item_id: str, action_id: str) -> None:
    if item := queries.item_if_any(project_id, item_id):
        # The option may do what no rollback undoes, so it does not start while the lock that it needs is stuck.
        transactions.transact(partial(lock, project_id))
        transactions.transact(partial(_run, item, action_id))


def _run(item: Item, action_id: str) -> None:
    transactions.begin_writing()
    this_action = sa.update(Action).where(Action.id == action_id)
    # The claim commits with the host's own writes or not at all, and a second runner waits on its row.
    if not db.run(this_action.where(Action.status == "queued").values(status="succeeded")).rowcount:
        return
    refusal = _call_board(item)
    if refusal is not None:
        db.run(this_action.values(status="refused", refusal=refusal))
    # With no time limit on the lock, since giving up now would run the option again.
    with transactions.left_to_the_host(), changing(Actor.loupe(item.project_id)) as change:
        change.record(OptionRan(**about(item)) if refusal is None else OptionRefused(**about(item), refusal=refusal))


def _call_board(item: Item) -> str | None:
    """Returns why the option did not run, if it did not."""
    links = queries.details_of(item).cards
    card_ids = [link.target_id for link in links]
    if (card := next(iter(board.cards(item.project_id, card_ids).values()), None)) is None:
        return message("action.card-deleted")
    if card.held or (card.finished and links[0].armed):
        return message("action.card-held" if card.held else "action.card-finished")
    try:
        # A refusal undoes the host's writes but keeps the claim, or a waiting runner would try the option again.
        with db.session().begin_nested():
            board.run_workflow_option(item.project_id, card_ids[0], item.key or "", (item.selected_options or [0])[0])
    except InboxError as refusal:
        if refusal.status != 409:
            raise
        return refusal.message
    return None
