"""The Runs page: a project's bridges, queued work, runs and ended work. Also serves a command's whole log."""

from dataclasses import dataclass, replace

import sqlalchemy as sa
from flask import Response

from loupe_inbox.actions.history import RunContext
from loupe_inbox.core import changes
from loupe_inbox.host.snapshots import Card
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import bridges, controls, logs, needless_resumes, queue, resume
from loupe_inbox.runs.models import OPEN, WORKERS, Run, Work
from loupe_inbox.web.common import access, forms, pagination, templates
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.item import action_status
from loupe_inbox.web.runs.card_names import card_name
from loupe_inbox.web.runs.summary import RunSummary


@dataclass(frozen=True)
class RowView:
    """A run, or work that is not one."""

    row: Run | Work
    title: str
    state: str
    card: Card | None
    card_name: str | None
    bridge: str | None
    deeds: list[str]
    """The labels of its buttons."""
    report: str = ""
    """A worker's, in Markdown."""
    explanation: str = ""
    last_lines: str = ""
    log_url: str | None = None
    summary: RunSummary | None = None


def log(project_id: str, work_id: str) -> Response:
    text = logs.read(queue.find(access.viewer(project_id).project_id, work_id))
    return Response(text, mimetype="text/plain", headers={"X-Content-Type-Options": "nosniff"})


def _render(viewer: access.Viewer, refusal: InboxError | None = None) -> str:
    project_id = viewer.project_id
    cursor = changes.cursor(project_id)
    runs, ended, pager = _history(project_id)
    scene = RunContext(live_work=queue.live(project_id), followers=bridges.followers(project_id))
    newest = resume.newest_runs(project_id, {run.session_id for run in runs if run.session_id})
    waiting = [work for work in scene.live_work if work.state == "queued" or work.kind not in WORKERS]
    card_ids = [*(run.card_id for run in runs), *(work.card_id for work in (*ended, *waiting))]
    board_data = BoardData.read(project_id, [], card_ids)

    def row_view(row: Run | Work, title: str, state: str, buttons: list[str]) -> RowView:
        follower, card = scene.followers.get(row.bridge_id or ""), board_data.cards.get(row.card_id or "")
        bridge = follower.bridge.name if follower else None
        return RowView(row, title, state, card, card_name(row, board_data), bridge, buttons if viewer.is_owner else [])

    def work_view(work: Work) -> RowView:
        title = templates.capitalize_first(queue.describe(work.kind, work.entry))
        view = row_view(work, title, action_status.status_of(work, scene), _work_buttons(work))
        why, printed = action_status.explanation(work), action_status.last_lines(work)
        return replace(view, explanation=why, last_lines=printed, log_url=action_status.log_url(work))

    def run_view(run: Run) -> RowView:
        summary = RunSummary.of(run, viewer, newest.get(run.session_id))
        if any(work.id == run.id and work.stop_wanted for work in scene.live_work):
            return replace(row_view(run, summary.title, "Stopping", []), summary=summary)
        buttons = _run_buttons(run, newest.get(run.session_id), scene)
        return replace(row_view(run, summary.title, summary.state, buttons), report=run.output, summary=summary)

    history = {run.started_seq: run_view(run) for run in runs} | {work.seq: work_view(work) for work in ended}
    return templates.project_page(
        "runs.html",
        "Runs",
        viewer,
        cursor=cursor,
        followers=list(scene.followers.values()),
        work=[work_view(work) for work in waiting],
        runs=[history[seq] for seq in sorted(history, reverse=True)],
        refusal=refusal.message if refusal else "",
        jobs_lag=viewer.needs_lag_warning(),
        board_failed=board_data.failed,
        **pager,
    )


def _history(project_id: str) -> tuple[list[Run], list[Work], dict[str, int | None]]:
    """A page of the runs and of the ended work that made none. One sequence of events orders both."""
    runs, pager = pagination.paginate(sa.select(Run).filter_by(project_id=project_id), Run.started_seq)
    made_run = sa.exists().where(Run.project_id == Work.project_id, Run.id == Work.id)
    ended = sa.select(Work).where(Work.project_id == project_id, Work.ended_at.is_not(None), ~made_run)
    works, more = pagination.paginate(ended.where(Work.output != needless_resumes.REASON), Work.seq)
    newest = sorted([*(run.started_seq for run in runs), *(work.seq for work in works)])[-pagination.PAGE_SIZE :]
    has_older = pager["older"] or more["older"] or len(newest) < len(runs) + len(works)
    pager["older"] = newest[0] if has_older else None
    return [run for run in runs if run.started_seq in newest], [work for work in works if work.seq in newest], pager


def _work_buttons(work: Work) -> list[str]:
    return ["Cancel"] if work.state == "queued" else ["Stop"] if action_status.can_stop(work) else []


def _run_buttons(run: Run, newest: Run | None, scene: RunContext) -> list[str]:
    if run.state in OPEN:
        return ["Stop"] if run.bridge_id else []
    is_resuming = any(work.session_id == run.session_id and not queue.is_delayed(work) for work in scene.live_work)
    live = [(work.kind, work.card_id, work.entry) for work in scene.live_work]
    is_requested = ("stage", run.card_id, run.kind) in live
    may_resume = resume.can_resume(run, newest) and not is_resuming
    allowed = {"Run again": controls.can_run_again(run) and not is_requested, "Resume": may_resume}
    # A session that waits has no process, but it may keep a checkout from other cards.
    allowed["Stop"] = run.state == "waiting-for-person" and newest is not None and newest.id == run.id
    return [label for label, is_allowed in allowed.items() if is_allowed]


_BUTTONS = {
    "Resume": forms.button(controls.resume, "id"),
    "Stop": forms.button(controls.stop, "id"),
    "Run again": forms.button(controls.run_again, "id"),
    "Cancel": forms.button(controls.cancel, "id"),
}
FORM = forms.Form(access.owner, _BUTTONS, _render, authorize_get=access.viewer)
