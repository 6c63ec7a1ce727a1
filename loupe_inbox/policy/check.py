"""`inbox_check`: may an agent do this? An approval covers one action, and is handed to one check."""

import hashlib
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.core import board, db, urls
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.messages import message
from loupe_inbox.items import ask, close, kinds, new_items, queries, receipts, serializers
from loupe_inbox.items.kinds import approval, update
from loupe_inbox.items.models import Item, Link, Proposal
from loupe_inbox.policy import matcher, storage
from loupe_inbox.policy.events import ActionDenied
from loupe_inbox.policy.rules import Rule
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.inputs import CheckInput
from loupe_inbox.protocol.outputs import CheckResult
from loupe_inbox.runs import resume

DECISION_KEEPS = timedelta(hours=1)
ALLOW_REPEATS = timedelta(minutes=5)
"""How long a repeat of an allowed request is taken for a retry after a lost reply."""
_IN_ACTIVITY = 300

_DECISIONS = {"approved": "allow", "steered": "steered", "denied": "deny"}
_NEXT = {
    "allow": "Go ahead with exactly this action, once. Heed the note, if there is one.",
    "deny": "Don't do this, and don't try another way to the same end.",
    "steered": "Don't do this. Follow the instruction in the note, and check any new action.",
    "expired": "Nobody approved this, so don't do it.",
    "pending": "Don't do this yet. Call inbox_wait with this itemId until the item closes, then repeat this "
    "call with this sessionId. Only the decision allow lets you go ahead.",
}

_UNDELIVERED = (
    sa.select(Item)
    .join(Proposal)
    .where(Proposal.awaited_by == sa.bindparam("who"))
    .where(Item.closed_at.is_(None) | (Item.decision.is_not(None) & (Item.closed_at > sa.bindparam("since"))))
    .order_by(Item.number)
    .limit(1)
)
_DELIVER = sa.update(Proposal).where(Proposal.item_id == sa.bindparam("item"), Proposal.awaited_by.is_not(None))


def check(agent: Actor, call: CheckInput) -> CheckResult:
    session_id = call.session_id or str(uuid4())
    level, rule = _route(agent, call)
    routed: dict[str, Any] = {"level": level, "rule": rule and rule.name, "session_id": session_id}
    if _is_halted(agent):
        return _result("deny", note="An owner has stopped this run.", **routed)
    if level == "allow":
        return _result("allow", **routed)
    if level == "deny":
        _record_denial(agent, call, rule)
        why = f"The rule “{rule.name}”" if rule else "The default"
        return _result("deny", note=f"{why} of the project's policy denies this.", **routed)

    draft = new_items.for_action(agent.project_id, call, update.KIND if level == "notify" else approval.KIND)
    draft.content["routing"] = {"level": level, "rule": rule and rule.name}
    with changing(agent) as change:
        if level == "notify":
            return _result("allow", _open(change, session_id, call, draft), **routed)
        who = hashlib.sha256(repr((agent.project_id, session_id, draft.fingerprint)).encode()).hexdigest()[:32]
        if (item := db.first(_UNDELIVERED, who=who, since=change.now - DECISION_KEEPS)) is None:
            draft.proposal["awaited_by"] = who
            if rule and rule.timeout:
                draft.content["deadline"] = change.now + timedelta(seconds=rule.timeout.after)
                draft.content["routing"]["aborts"] = rule.timeout.then == "abort"
            item = _open(change, session_id, call, draft)
        elif item.closed_at:
            db.run(_DELIVER, item=item.id, awaited_by=None)
    return _outcome(agent, session_id, item, has_open_card=any(link["armed"] for link in draft.links))


def follow_up(agent: Actor, call: CheckInput, first: str, age: timedelta) -> CheckResult | None:
    """For the same request again, unless its first result still holds. A refusal always does."""
    earlier = CheckResult.model_validate_json(first)
    if earlier.decision not in ("allow", "pending"):
        return None
    check_again = partial(check, agent, call.model_copy(update={"session_id": earlier.session_id}))
    level, was_allowed = _route(agent, call)[0], earlier.decision == "allow"
    if level == "deny" or _is_halted(agent) or (was_allowed and (age > ALLOW_REPEATS or level != earlier.level)):
        return check_again()
    if earlier.level != "ask-first" or not queries.item(agent.project_id, earlier.item_id or "").closed_at:
        return None

    has_open_card = any(not card.finished for card in board.cards(agent.project_id, call.card_ids).values())
    with changing(agent):
        item = queries.item(agent.project_id, earlier.item_id or "")
        is_first_to_hear = db.run(_DELIVER, item=item.id, awaited_by=None).rowcount
    result = _outcome(agent, earlier.session_id, item, has_open_card=has_open_card)
    if result.decision != "allow" or is_first_to_hear:
        return result
    # Unless this request had the approval, an identical check ran beside it, and has used that.
    return None if was_allowed else check_again()


def _route(agent: Actor, call: CheckInput) -> tuple[str, Rule | None]:
    return matcher.of(storage.current(agent.project_id)[0]).route(call)


def _is_halted(agent: Actor) -> bool:
    """A worker that an owner has stopped lives on until its bridge hears of it."""
    run = resume.newest_run(agent.project_id, agent.session_id or "") if agent.is_resumable else None
    return run is not None and run.halted


def _open(change: Change, session_id: str, call: CheckInput, draft: new_items.Draft) -> Item:
    # A hook checks every tool call. Updates that nobody has read must not be what stops the agent.
    if receipts.open_count(change.project_id, session_id) >= limits.OPEN_ITEMS_A_SESSION:
        own = sa.select(Item).where(Item.project_id == change.project_id, Item.session_id == session_id)
        updates = own.where(Item.closed_at.is_(None), kinds.where(lambda kind: kind.is_news))
        if unread := db.first(updates.order_by(Item.number).limit(1)):
            close.close_item(change, unread, "obsolete", close_note=message("closed.displaced"))
    return queries.item(change.project_id, ask.add(change, session_id, call.agent_name, draft))


def _outcome(agent: Actor, session_id: str, item: Item, *, has_open_card: bool) -> CheckResult:
    routing, shown = item.routing or {}, queries.details_of(item)
    fields = {"level": routing["level"], "rule": routing["rule"], "session_id": session_id}
    fields["replies"] = serializers.replies(shown)
    if item.closed_at is None:
        return _result("pending", item, **fields)
    receipts.mark_read(agent, session_id, [shown])
    decision = _DECISIONS.get(item.decision or "", "expired")
    words = [item.answer_text or item.close_note, *(reply.body for reply in shown.corrections)]
    if decision == "allow" and shown.corrections:
        decision = "steered"
    elif decision == "allow" and not has_open_card and db.find(Link, item_id=item.id, armed=True):
        decision, words = "expired", [message("closed.cards-ended")]
    return _result(decision, item, note="\n\n".join(filter(None, words)) or None, **fields)


def _record_denial(agent: Actor, call: CheckInput, rule: Rule | None) -> None:
    what = call.command or " ".join(filter(None, [call.gate, call.tool, *call.paths])) or call.title
    shown = limits.clipped(what, _IN_ACTIVITY)
    with changing(agent) as change:
        change.record(ActionDenied(what=shown, rule=rule.name if rule else None, agent_name=call.agent_name))


def _result(decision: str, item: Item | None = None, **fields: Any) -> CheckResult:
    if item:
        url = urls.absolute("loupe_inbox.project", project_id=item.project_id, item=item.number)
        fields |= {"item_id": item.id, "number": item.number, "url": url}
    return CheckResult.model_validate({"decision": decision, "next": _NEXT[decision], **fields})
