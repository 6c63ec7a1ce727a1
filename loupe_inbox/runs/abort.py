"""An approval that is denied, or whose rule aborts at its timeout, stops the run that asked for it."""

from collections.abc import Sequence

from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.items.events import OutcomeEvent
from loupe_inbox.runs import controls, queue, resume
from loupe_inbox.runs.events import RunReported
from loupe_inbox.runs.models import WORKERS, Run


@subscriber(OutcomeEvent)
def abort_on_denial(change: Change, events: Sequence[OutcomeEvent]) -> None:
    for session_id in filter(None, (event.aborts_session for event in events)):
        if run := resume.newest_run(change.project_id, session_id):
            _abort(change, run)


def _abort(change: Change, run: Run) -> None:
    for work in queue.live(change.project_id):
        if work.kind in WORKERS and work.session_id == run.session_id:
            controls.stop_work(change, work)
    # A worker that ended its turn to wait for this decision has no process to stop.
    if run.state == "waiting-for-person":
        queue.update_run(run, state="stopped")
        change.record(RunReported(run_id=run.id, card_id=run.card_id, state="stopped"))
