"""Waits and actions as the tools tell them."""

import sqlalchemy as sa

from loupe_inbox.actions import fitting, history
from loupe_inbox.actions.history import History
from loupe_inbox.core import board, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.items import finding, reading
from loupe_inbox.items.models import IS_OPEN_WAIT, Item
from loupe_inbox.wire.inputs import ActionsInput, GetInput
from loupe_inbox.wire.outputs import ActionList, ActionTaken, Full, KnownAction, SuggestedAction, WaitShown


def get(agent: Actor, call: GetInput) -> Full:
    full = reading.get(agent, call)
    if full.origin == "loupe":
        item = finding.item(agent.project_id, full.item_id)
        past = history.load([item])[item.id]
        # A deleted card's id may belong to another card by now.
        full.card_id = item.card_id if full.cards else None
        full.waits = [WaitShown.model_validate(db.as_dict(wait)) for wait in past.waits]
        full.suggested_actions = [SuggestedAction.model_validate(each) for each in past.suggestions]
        full.actions = [ActionTaken.model_validate(db.as_dict(each) | {"action_id": each.id}) for each in past.actions]
    return full


def list_actions(agent: Actor, call: ActionsInput) -> ActionList:
    fits = _fitting_card(agent.project_id, call.card_id) if call.card_id else None
    return ActionList(
        actions=[
            KnownAction(action=action, effect=kind.effect, fits_card=None if fits is None else action in fits)
            for action, kind in fitting.KINDS.items()
        ]
    )


def _fitting_card(project_id: str, given: str) -> set[str]:
    card_id, card = board.card(project_id, given)
    item = db.first(sa.select(Item).where(Item.project_id == project_id, Item.card_id == card_id, IS_OPEN_WAIT))
    past = history.load([item])[item.id] if item else History()
    fits = {offer.action for offer in fitting.offers(past, card) if item or offer.action != "dismiss"}
    return fits | ({"retry-card"} if fitting.can_retry(card) else set())
