"""Running an action on an automatic item, from its button or through an agent."""

import sqlalchemy as sa

from loupe_inbox.actions import fitting, history
from loupe_inbox.actions.models import Action
from loupe_inbox.core import board, changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.core.transactions import TryAgain
from loupe_inbox.items import dismissing, finding, responding, results
from loupe_inbox.items.models import Item
from loupe_inbox.items.responding import Seen
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.inputs import ActionInput
from loupe_inbox.wire.outputs import ActionResult


def run(actor: Actor, call: ActionInput) -> str:
    """Returns the action's id. The same action sent twice is done once."""
    if (kind := fitting.KINDS.get(call.action)) is None:
        raise InboxError("invalid", f"There is no such action. The actions are: {', '.join(fitting.KINDS)}.", "action")
    actor.require(kind.role)
    if kind.is_link:
        raise InboxError("invalid", "This action is a link for a person to follow. Give them the item's url.", "action")
    if db.is_sqlite():
        # There is one lock, so order can't matter, and the host's read and write below must not be split.
        changes.lock(actor.project_id)
    item = finding.item(actor.project_id, call.item_id)
    if item.kind != "wait":
        raise InboxError("conflict", f"No action fits item {item.number}, since it is not a card's wait.", "action")
    return _dismiss(actor, item, call) if call.action == "dismiss" else _retry_card(actor, item, call)


def run_for_agent(agent: Actor, call: ActionInput) -> ActionResult:
    action_id = run(agent, call)
    return ActionResult(preview=False, action_id=action_id, item=results.summary(agent.project_id, call.item_id))


def _dismiss(actor: Actor, item: Item, call: ActionInput) -> str:
    dismissing.dismiss(actor, call)
    with changing(actor) as change:
        earlier = _done(item, "dismiss", None)
        return earlier.id if earlier else history.add(change, item.id, "dismiss", "succeeded")


def _retry_card(actor: Actor, item: Item, call: ActionInput) -> str:
    past = history.load([item])[item.id]
    pause_id = next((wait.pause_id for wait in reversed(past.waits) if wait.pause_id), None)
    card = board.cards(item.project_id, [item.card_id or ""]).get(item.card_id or "")
    # Read after the board, so that a pause which a double click has just released is known as such.
    if earlier := _done(item, "retry-card", pause_id):
        return earlier.id
    if item.closed_at or not any(offer.action == "retry-card" for offer in fitting.offers(past, card)):
        raise InboxError("conflict", "The card has no pause that can be released from here.", "action")
    responding.require_current(item, Seen(call.revision))
    try:
        board.release_pause(actor, item.card_id or "", pause_id or "")
    except InboxError as refusal:
        if refusal.status == 409 and _done(item, "retry-card", pause_id):
            raise TryAgain from None
        raise

    with changing(actor) as change:
        if _done(item, "retry-card", pause_id):
            raise TryAgain
        about = {"number": item.number, "title": item.title, "card_id": item.card_id, "action": "retry-card"}
        change.record("action_taken", item_id=item.id, ask_id=None, **about)
        return history.add(change, item.id, "retry-card", "succeeded", target=pause_id, note=call.note or None)


def _done(item: Item, kind: str, target: str | None) -> Action | None:
    return db.first(sa.select(Action).where(Action.item_id == item.id, Action.kind == kind, Action.target == target))
