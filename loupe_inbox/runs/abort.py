"""An approval that is denied, or whose rule aborts at its timeout, stops the run that asked for it."""

from loupe_inbox.core import db
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.runs import controls, queue, resume
from loupe_inbox.runs.models import WORKERS, Run


def abort_on_denial(change: Change) -> None:
    for session_id in resume.aborted_sessions(change):
        if run := resume.newest_run(change.project_id, session_id):
            with changing(change.actor) as next_change:
                _abort(next_change, run)


def _abort(change: Change, run: Run) -> None:
    for work in queue.live(change.project_id):
        if work.kind in WORKERS and work.session_id == run.session_id:
            controls.stop_work(change, work)
    # A worker that ended its turn to wait for this decision has no process to stop.
    if run.state == "waiting-for-person":
        db.run(queue.this_run(run).values(state="stopped"))
        change.record("run_reported", run_id=run.id, card_id=run.card_id, state="stopped")
