"""Stops a session until an owner resumes it: by Stop, by Abort on its approval, or by a timeout that aborts."""

from collections.abc import Sequence

from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.messages import message
from loupe_inbox.items.events import OutcomeEvent
from loupe_inbox.runs import queue, resume
from loupe_inbox.runs.events import RunReported
from loupe_inbox.runs.models import WORKERS


@subscriber(OutcomeEvent)
def abort_on_denial(change: Change, events: Sequence[OutcomeEvent]) -> None:
    for session_id in filter(None, (event.aborts_session for event in events)):
        halt_session(change, session_id)


def halt_session(change: Change, session_id: str) -> None:
    if (run := resume.newest_run(change.project_id, session_id)) is None:
        return
    queue.update_run(run, halted=True)
    for work in queue.live(change.project_id):
        if work.kind in WORKERS and work.session_id == session_id:
            queue.stop(change, work, message("work.halted"))
    # A worker that ended its turn to wait has no process to stop.
    if run.state == "waiting-for-person":
        queue.update_run(run, state="stopped")
        change.record(RunReported(run_id=run.id, card_id=run.card_id, state="stopped"))
