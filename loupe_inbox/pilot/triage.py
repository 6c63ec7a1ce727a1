"""The job that asks the model about one item: the main model, and after any fault the fallback, once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from loupe_inbox.core import board, clock, network
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.core.messages import joined, message
from loupe_inbox.core.state import log, state
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.snapshots import Project
from loupe_inbox.items import queries
from loupe_inbox.pilot import apply, budget, context, decisions, guards, llm, prompt, quick_replies, settings
from loupe_inbox.pilot.models import Look


@dataclass(frozen=True)
class _Call:
    model: llm.Model
    case: prompt.Case
    quick_reply_ids: Mapping[str, str]
    budgets: Sequence[budget.Budget]
    reserved: int


def triage_item(look_id: str) -> None:
    if (found := _unfinished(look_id)) is None:
        return
    project = board.project(found.project_id) or Project(id=found.project_id, name="")
    models = llm.models(state().config) or [""]
    # A job that is run again must not pay a second time for a call that has already left.
    untried = models[models.index(found.model) + 1 :] if found.model in models else models
    for place, model in enumerate(untried, 1):
        if _unfinished(look_id) is None or (call := transact(partial(_prepare, found, project, model))) is None:
            return
        transact(partial(_record_reply, found, call, _call_model(call), is_last=place == len(untried)))
    if not untried:
        transact(partial(_give_up, found))


def _unfinished(look_id: str) -> Look | None:
    found = decisions.find(look_id)
    return found if found and found.status == "looking" else None


def _prepare(queued: Look, project: Project, model: str) -> _Call | None:
    """Every switch is read again here, so that nothing leaves once the pilot is off."""
    config = state().config
    with changing(Actor.pilot(queued.project_id)) as change:
        if (look := _unfinished(queued.id)) is None:
            return None
        price = config.pilot_prices.get(model)
        if gate := guards.before_looking(look):
            decisions.update(change, look, status="skipped", gate=gate)
            return None
        if (missing := llm.what_is_missing(config)) or price is None:
            decisions.update(change, look, status="failed", gate="not-set-up" if missing else "no-price", model=model)
            return None

        own, session = settings.of_project(look.project_id), settings.of_session(look.project_id, look.session_id)
        session_rule = session.rule if session else ""
        item = context.item_as_seen(look, queries.item(look.project_id, look.item_id))
        offered = quick_replies.for_pilot(look.project_id) if item.get("freeText") else {}
        case = prompt.Case(
            item=item,
            last_reply=context.last_words(look),
            project_rule=own.rule if look.draft_rule is None else look.draft_rule,
            session_rule=session_rule if look.draft_session_rule is None else look.draft_session_rule,
            quick_replies={code: quick_replies.purpose(each) for code, each in offered.items()},
            may_schedule_from=change.now.astimezone(clock.zone(project.timezone)) if own.schedule else None,
        )
        called = llm.Model(config.pilot_url or "", config.pilot_key, model, price, config.pilot_max_tokens)
        most = llm.highest_cost(called, case)
        budgets = [] if look.is_dry_run else [budget.of_project(look.project_id, project.timezone, own.cap)]
        budgets.append(budget.of_site())
        if gate := budget.reserve(budgets, most):
            decisions.update(change, look, status="capped", gate=gate)
            return None
        decisions.update(change, look, model=model, cost=look.cost + most, prompt_hash=prompt.digest(case))
    return _Call(called, case, {code: each.id for code, each in offered.items()}, budgets, most)


def _call_model(call: _Call) -> llm.Reply:
    try:
        return network.call(partial(llm.ask, call.model, call.case), llm.SECONDS)
    except TimeoutError:
        return llm.timed_out(call.model, call.case)
    except Exception as error:
        # Letting the job fail would call, and pay, a dozen times more.
        return llm.Reply(call.reserved, fault=message("llm.error", error=type(error).__name__))


def _record_reply(queued: Look, call: _Call, reply: llm.Reply, *, is_last: bool) -> None:
    with changing(Actor.pilot(queued.project_id)) as change:
        if (look := decisions.find(queued.id)) is None:
            return
        budget.add(call.budgets, reply.cost - call.reserved)
        record = {"model": call.model.name, "cost": look.cost + reply.cost - call.reserved}
        if look.status != "looking":
            decisions.update(change, look, **record)
            return
        if reply.advice is None:
            said = f"{reply.fault}: {reply.detail}" if reply.detail else reply.fault
            log.warning("The pilot's model %s failed in project %s: %s", call.model.name, look.project_id, said)
            error = joined(" ", [look.error, message("llm.failed", model=call.model.name, fault=reply.fault)])
            decisions.update(change, look, status="failed" if is_last else "looking", error=error, **record)
            return
        decisions.update(change, look, outcome=reply.advice.outcome, reason=reply.advice.reason, **record)
    apply.apply_advice(look, reply.advice, call.quick_reply_ids.get(reply.advice.quick_reply or ""))


def _give_up(queued: Look) -> None:
    with changing(Actor.pilot(queued.project_id)) as change:
        if look := _unfinished(queued.id):
            log.warning("The pilot's call to %s was cut short in project %s", look.model, look.project_id)
            error = joined(" ", [look.error, message("llm.failed", model=look.model, fault=message("llm.cut-short"))])
            decisions.update(change, look, status="failed", error=error)
