"""Notes how a step ended on its bridge. The caller holds the project's lock."""

from typing import Any

from loupe_inbox.core.changes import Change
from loupe_inbox.core.messages import message
from loupe_inbox.pipeline import queries, words
from loupe_inbox.pipeline.models import TRIES, Pipeline
from loupe_inbox.protocol.pipelines import StepResult
from loupe_inbox.runs import queue
from loupe_inbox.runs.models import Work


def record(change: Change, pipeline: Pipeline, work: Work) -> None:
    queries.update(pipeline, work_id=None, **_columns(change, pipeline, work))


def _columns(change: Change, pipeline: Pipeline, work: Work) -> dict[str, Any]:
    told, what = work.result or {}, queue.describe(work.kind, work.entry)
    if work.state == "lost" and pipeline.tries + 1 < TRIES:
        return {"tries": pipeline.tries + 1}
    if work.kind == "clean-up":
        doing = message("pipeline.merged" if work.state == "succeeded" else "pipeline.not-cleaned-up")
        return {"phase": "done", "doing": doing}
    if work.state == "succeeded" and "outcome" in told:
        return _of_result(change, pipeline, work, StepResult.model_validate(told))
    if work.state in ("cancelled", "stopped"):
        # Otherwise its card or its session was the cause, which the next decision sees for itself.
        is_by_owner = (change.actor.kind != "loupe" or work.stop_wanted) and not pipeline.outcome
        return _trouble(message("parked.step-stopped", what=what), "") if is_by_owner else {}
    return _trouble(told.get("title") or message("parked.step-failed", what=what), work.output)


def _of_result(change: Change, pipeline: Pipeline, work: Work, result: StepResult) -> dict[str, Any]:
    if result.outcome == "merged":
        return {"verdict": "merged", "commit": result.commit or pipeline.commit}
    if work.kind == "verify":
        where = {"repository": result.repository, "fork": result.fork} if pipeline.pushed is None else {}
        found = {"commit": result.commit, "base": result.base, "base_commit": result.base_commit, **where}
        outcome = {"verdict": words.storable(result.outcome, 100), "report": work.output, "verified_at": change.now}
        needs_base = result.outcome == "conflict" and pipeline.settings["deliver"] != "local"
        return found | outcome | {"needs_base": needs_base and pipeline.needs_base, "retry_at": None}
    if result.outcome == "pushed":
        return {"pushed": work.details["commit"], "pushed_at": change.now, "synced": pipeline.pushed, "tries": 0}
    if work.kind == "merge":
        return {"verdict": None, "needs_base": True, "tries": 0}
    if pipeline.tries + 1 < TRIES:
        return {"verdict": None, "tries": pipeline.tries + 1}
    return {"verdict": None} | _trouble(message("parked.branch-moves"), work.output)


def _trouble(title: str, output: str) -> dict[str, Any]:
    return {"trouble": {"title": title, "body": words.as_code(output)}}
