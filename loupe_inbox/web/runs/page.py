"""A project's bridges, its queued work and its runs, and the whole log of a command."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa
from flask import Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.actions.history import Scene
from loupe_inbox.core import changes, db, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.board import Role
from loupe_inbox.host.snapshots import Card
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import bridges, controls, logs, queue, resume
from loupe_inbox.runs.models import OPEN, WORKERS, Run, Work
from loupe_inbox.waits import messages
from loupe_inbox.web.activity import work_events
from loupe_inbox.web.common import access, forms, templates, urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.on_board import OnBoard
from loupe_inbox.web.item import action_status, buttons
from loupe_inbox.web.item import respond as handlers

A_PAGE = 50

_DEEDS: dict[str, Callable[[Actor, str], None]] = {
    "Resume": controls.resume,
    "Stop": controls.stop,
    "Run again": controls.run_again,
    "Cancel": controls.cancel,
}


@dataclass(frozen=True)
class Line:
    """A run, or work that is not one."""

    row: Run | Work
    title: str
    state: str
    card: Card | None
    bridge: str | None
    deeds: list[str]


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.viewer(project_id)
    if request.method != "POST":
        return _render(viewer)
    viewer.actor.require(Role.OWNER)
    try:
        forms.check()
        transact(partial(buttons.pressed(_DEEDS), viewer.actor, request.form.get("id", "")))
    except InboxError as refusal:
        return handlers.refuse(refusal, partial(_render, viewer, refusal.message))
    return redirect(url_for("loupe_inbox.runs", project_id=viewer.project_id), 303)


def log(project_id: str, work_id: str) -> Response:
    text = logs.read(queue.find(access.viewer(project_id).project_id, work_id))
    return Response(text, mimetype="text/plain", headers={"X-Content-Type-Options": "nosniff"})


def _render(viewer: Viewer, refusal: str = "") -> str:
    project_id, before = viewer.project_id, urls.number(request.args.get("before"))
    cursor = changes.cursor(project_id)
    query = sa.select(Run).where(Run.project_id == project_id, *([Run.started_seq < before] if before else []))
    found = db.all(query.order_by(Run.started_seq.desc()).limit(A_PAGE + 1))
    runs, scene = found[:A_PAGE], Scene(live_work=queue.live(project_id), followers=bridges.followers(project_id))
    newest = resume.newest_runs(project_id, {run.session_id for run in runs if run.session_id})
    waiting = [work for work in scene.live_work if work.state == "queued" or work.kind not in WORKERS]
    on_board = OnBoard.read(project_id, [], [*(run.card_id for run in runs), *(work.card_id for work in waiting)])

    def line(row: Run | Work, title: str, state: str, deeds: list[str]) -> Line:
        follower = scene.followers.get(row.bridge_id or "")
        bridge = follower.bridge.name if follower else None
        return Line(row, title, state, on_board.cards.get(row.card_id or ""), bridge, deeds if viewer.is_owner else [])

    stopping = {work.id for work in scene.live_work if work.stop_wanted}
    return templates.page(
        "runs.html",
        f"Runs · {viewer.project.name}",
        viewer=viewer,
        cursor=cursor,
        followers=list(scene.followers.values()),
        work=[
            line(
                work,
                work_events.sentence(queue.describe(work.kind, work.entry)),
                action_status.status_of(work, scene),
                _for_work(work),
            )
            for work in waiting
        ],
        runs=[
            line(
                run,
                messages.worker(run.kind) + (", resumed" if run.resumes else ""),
                "Stopping" if run.id in stopping else action_status.state_label(run.state),
                [] if run.id in stopping else _for_run(run, newest.get(run.session_id), scene),
            )
            for run in runs
        ],
        older=runs[-1].started_seq if len(found) > A_PAGE else None,
        before=before,
        refusal=refusal,
        jobs_lag=viewer.is_owner and outbox.is_lagging(),
        board_failed=on_board.failed,
    )


def _for_work(work: Work) -> list[str]:
    return ["Cancel"] if work.state == "queued" else ["Stop"] if work.kind == "command" and not work.stop_wanted else []


def _for_run(run: Run, newest: Run | None, scene: Scene) -> list[str]:
    if run.state in OPEN:
        return ["Stop"] if run.bridge_id else []
    is_resuming = any(work.session_id == run.session_id for work in scene.live_work)
    is_requested = any(
        (work.kind, work.card_id, work.entry) == ("stage", run.card_id, run.kind) for work in scene.live_work
    )
    allowed = {
        "Run again": controls.can_run_again(run) and not is_requested,
        "Resume": resume.can_resume(run, newest) and not is_resuming,
    }
    return [deed for deed, is_allowed in allowed.items() if is_allowed]
