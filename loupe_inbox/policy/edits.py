"""An owner approves an edited action. The edit meets the policy as a check of it would, but only a denial counts."""

from typing import Any

from loupe_inbox.core.actors import Actor
from loupe_inbox.items import decide, queries
from loupe_inbox.items.models import Item
from loupe_inbox.policy import matcher, proposals, storage
from loupe_inbox.protocol.errors import InboxError


def approve(owner: Actor, call: decide.DecisionInput) -> Item:
    return decide.decide(owner, call, vet_edit=_require_not_denied)


def denial(item: Item, edited: dict[str, Any]) -> matcher.Route | None:
    policy = matcher.of(storage.current(item.project_id)[0])
    # The default has no say over an approval that was asked for directly.
    strict_only = not item.routing or bool(item.routing.get("strict_only"))
    action = proposals.action_of(queries.proposals([item])[item.id])
    action = action.model_copy(update=edited | {"strict_only": strict_only})
    # The stated paths are the original's. They may still be true, but must not lead the edit to a milder rule.
    readings = [action, *([action.model_copy(update={"paths": [], "strict_only": True})] if action.paths else [])]
    return next((route for route in map(policy.route, readings) if route.level == "deny"), None)


def _require_not_denied(item: Item, edited: dict[str, Any]) -> None:
    if route := denial(item, edited):
        raise InboxError("conflict", f"Nothing was approved. {route.denier} denies your edit.", "edited")
