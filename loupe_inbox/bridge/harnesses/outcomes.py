"""How a worker's run ended, as the fields of its last report."""

from typing import Any

from loupe_inbox.bridge.harnesses import problems, results
from loupe_inbox.bridge.harnesses.base import Harness, Run
from loupe_inbox.bridge.jobs import Job, Outcome
from loupe_inbox.bridge.logs import LAST_LINES
from loupe_inbox.bridge.masking import Secrets
from loupe_inbox.bridge.processes import Exit
from loupe_inbox.bridge.sessions.budget import Budget
from loupe_inbox.protocol.bridge import REFUSED_CALLS

_RESETS_IN_A_ROW = 5


def of(
    job: Job,
    harness: Harness[Any],
    run: Run,
    ended: Exit,
    errors: str,
    timeout: float | None,
    budget: Budget,
    secrets: Secrets,
) -> Outcome:
    worked, dollars = job.limit.used() if job.limit else 0, run.transcript.dollars
    is_out_of_dollars = harness.is_out_of_dollars or dollars >= budget.left("cost")
    if ended.is_cut_short and job.halted:
        outcome: Outcome = {"state": job.halted, "output": job.why_halted()}
    elif harness.problem:
        # A reset time that has proved wrong once is not tried again.
        resets = int(run.recall("resets in a row") or 0) + 1 if job.order.because == "quota-reset" else 0
        run.remember("resets in a row", str(resets))
        may_resume = not resets or (run.transcript.has_worked and resets < _RESETS_IN_A_ROW)
        outcome = problems.outcome_of(harness.problem, may_resume=may_resume)
    elif ended.is_cut_short and (timeout is None or budget.left("time") <= timeout):
        outcome = budget.used_up("time", seconds=worked, dollars=dollars, runs=1)
    elif ended.is_cut_short:
        outcome = {"state": "failed", "output": f"The worker was ended at its timeout of {timeout:g} s."}
    elif run.steering.held_calls:
        outcome = paused("It was paused before its next tool call.")
    elif is_out_of_dollars and (own := results.outcome_of(harness.result)):
        outcome = own
    elif is_out_of_dollars:
        outcome = budget.used_up("cost", seconds=worked, dollars=dollars, runs=1)
    else:
        said = [each.text for each in list(run.transcript.recent) if each.kind == "message"]
        outcome = _by_result(harness, ended.code, errors, "\n".join(said[-LAST_LINES:]))
    refused = dict.fromkeys(harness.refused, True) | dict.fromkeys(
        run.permissions.refused if run.permissions else (), False
    )
    outcome["refused"] = [{"what": what, "unasked": unasked} for what, unasked in refused.items()][:REFUSED_CALLS]
    masked: Outcome = _masked(outcome, secrets)
    return masked | {"exit_code": ended.code, "seconds": ended.seconds}


def paused(output: str) -> Outcome:
    return {"state": "stopped", "paused": True, "output": output}


def _by_result(harness: Harness[Any], code: int | None, errors: str, output: str) -> Outcome:
    result = results.outcome_of(harness.result)
    if code or harness.error:
        why = harness.error or (result and result["output"]) or errors or output
        opening = f"The worker exited with code {code}.\n\n" if code else ""
        return (result or {}) | {"state": "failed", "output": f"{opening}{why}"}
    return result or {"state": "no-result", "output": f"The worker ended without a result.\n\n{output or errors}"}


def _masked(value: Any, secrets: Secrets) -> Any:
    if isinstance(value, dict):
        return {name: each if name == "state" else _masked(each, secrets) for name, each in value.items()}
    if isinstance(value, list):
        return [_masked(each, secrets) for each in value]
    return secrets.masked(value) if isinstance(value, str) else value
