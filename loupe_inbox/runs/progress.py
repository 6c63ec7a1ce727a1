"""Records a bridge's reports on its work, and expires work that is unclaimed or whose bridge has gone."""

from datetime import timedelta
from typing import Any

from loupe_inbox.core import clock, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.messages import message
from loupe_inbox.protocol import pipelines
from loupe_inbox.protocol.bridge import Report
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import abort, bridges, host_reports, interruptions, needless_resumes, queue, quotas
from loupe_inbox.runs.events import WorkStarted
from loupe_inbox.runs.models import TAKEN, WORKERS, Run, Work
from loupe_inbox.runs.sessions import run_endings

GRACE_PERIOD = timedelta(seconds=30)
"""After an outage of the server every bridge looks quiet, until it has had a moment to get through."""


def held_by(user_id: str, bridge_id: str, work_id: str) -> Work:
    bridge = bridges.own(user_id, bridge_id)
    work = db.find(Work, id=work_id, bridge_id=bridge.id)
    if work is None or work.handed_to is None:
        raise InboxError("not-found", "This bridge was given no such work.", "workId")
    return work


def record_report(user_id: str, report: Report) -> None:
    with changing(Actor.loupe(held_by(user_id, report.bridge_id, report.work_id).project_id)) as change:
        work = queue.find(change.project_id, report.work_id)
        if report.state != "running":
            if work.ended_at is None or _corrects_a_loss(work, report):
                _end_as_reported(change, work, report)
            elif work.state == "lost" and work.kind in WORKERS:
                queue.update_run(work, left_changes=report.left_changes)
        elif work.state == "preparing":
            queue.update(work, state="running")
            change.record(WorkStarted(work_id=work.id, card_id=work.card_id))
            if work.kind in WORKERS:
                queue.update_run(work, state="running")


def expire_unclaimed_work(project_id: str) -> None:
    """Expire what nobody claimed, and give up on what a quiet bridge holds. It locks only if there is any."""
    if not any(map(_is_due, queue.live(project_id))):
        return
    with changing(Actor.loupe(project_id)) as change:
        for work in filter(_is_due, queue.live(project_id)):
            if work.state == "queued":
                queue.end(change, work, "expired")
            elif _is_in_grace_period(work):
                give_up(change, work, message("work.no-heartbeat"))
            else:
                queue.update(work, doubted_at=change.now)


def give_up(change: Change, work: Work, why: str) -> None:
    """End work of which its bridge has told us nothing, not even whether it left changes."""
    _end(change, work, "lost", {"left_changes": True}, output=why)


def _end_as_reported(change: Change, work: Work, report: Report) -> None:
    state = "not-started" if work.kind in WORKERS and report.state == "refused" else report.state
    suggestions = host_reports.well_formed(report.suggested_actions)
    run: dict[str, Any] = {"title": report.title or None, "suggestions": suggestions}
    run |= {"branch": report.branch} if report.branch else {}
    run |= {"refused": [each.model_dump() for each in report.refused] or None, "left_changes": report.left_changes}
    run |= {"paused": report.paused and state == "stopped" and not work.stop_wanted}
    if report.over_budget and state in ("failed", "not-started"):
        run["over_budget"] = report.over_budget
    if report.worked_seconds is not None:
        run["worked_seconds"] = report.worked_seconds
    # It ended by itself before its bridge heard of the abort.
    if abort.waits_to_go_on(state, run.get("over_budget")) and (before := _run_of(work)) and before.halted:
        run["state"] = "stopped"
    result = report.model_dump(by_alias=False, include={"output", "refusal", "exit_code", "seconds"})
    if work.kind in pipelines.STEPS:
        result["result"] = dict(report.result or {}) | {"title": report.title}
    elif report.replies:
        result["result"] = {"replies": [dict(each) for each in report.replies]}
    _end(change, work, state, run, **result)
    if state == "failed" and report.resume_at and (failed := _run_of(work)):
        quotas.resume_at_reset(change, failed, report.resume_at)


def _end(change: Change, work: Work, state: str, of_run: dict[str, Any], **result: Any) -> None:
    if state == "lost" and (run := _run_of(work)):
        of_run = of_run | (interruptions.keep_waiting(change, run) or run_endings.keep_paused(run))
    queue.end(change, work, state, run=of_run, **result)
    if run := _run_of(work):
        needless_resumes.cancel(change, run)
        run_endings.after_run(change, run)
    elif work.kind == "roll-back" and state != "succeeded":
        run_endings.after_failed_rollback(work)


def _run_of(work: Work) -> Run | None:
    return db.find(Run, project_id=work.project_id, id=work.id) if work.kind in WORKERS else None


def _corrects_a_loss(work: Work, report: Report) -> bool:
    """The bridge was only out of reach, and knows how the work ended. Being stopped for our loss is no such news."""
    return work.state == "lost" and report.state not in ("lost", "stopped")


def _is_due(work: Work) -> bool:
    if work.state not in TAKEN:
        return work.expires_at is not None and work.expires_at <= clock.now()
    bridge = bridges.by_id(work.bridge_id)
    if bridge and not bridges.is_quiet(bridge):
        return False
    return not _is_in_grace_period(work) or clock.now() - (work.doubted_at or clock.now()) >= GRACE_PERIOD


def _is_in_grace_period(work: Work) -> bool:
    """A heartbeat since then has lifted the doubt."""
    bridge = bridges.by_id(work.bridge_id)
    return work.doubted_at is not None and (bridge is None or work.doubted_at > bridge.heard_at)
