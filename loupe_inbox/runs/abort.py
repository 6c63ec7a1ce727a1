"""Stops a session until an owner resumes it: by Stop, by Abort on its approval, or by a timeout that aborts."""

from collections.abc import Sequence

from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.messages import message
from loupe_inbox.items.events import OutcomeEvent
from loupe_inbox.runs import needless_resumes, queue, resume
from loupe_inbox.runs.events import RunReported
from loupe_inbox.runs.models import OPEN, TOWARD_A_MERGE, WORKERS
from loupe_inbox.runs.sessions import holds, queries, states
from loupe_inbox.runs.sessions.events import SessionHalted


@subscriber(OutcomeEvent)
def abort_on_denial(change: Change, events: Sequence[OutcomeEvent]) -> None:
    for session_id in filter(None, (event.aborts_session for event in events)):
        halt_session(change, session_id)


def waits_to_go_on(state: str, over_budget: str | None) -> bool:
    """Of a run that has ended. An abort makes such a run `stopped`."""
    return state in ("waiting-for-person", "blocked") or bool(over_budget)


def halt_session(change: Change, session_id: str) -> None:
    if (session := queries.by_id(change.project_id, session_id)) is None:
        return
    if session.pipeline_state:
        change.record(SessionHalted(session_id=session_id))
    if session.hold:
        holds.lift(change, session, message("closed.aborted"))
    run = resume.newest_run(change.project_id, session_id)
    if run:
        queue.update_run(run, halted=True)
        if run.state in OPEN:
            needless_resumes.cancel(change, run)
    for work in states.live_work(change.project_id, session_id):
        if work.kind in (*WORKERS, *TOWARD_A_MERGE):
            queue.stop(change, work, message("work.halted") if run else "")
    # A worker that ended its turn to wait has no process to stop, and its card must no longer wait for it.
    if run and waits_to_go_on(run.state, run.over_budget):
        queue.update_run(run, state="stopped")
        change.record(RunReported(run_id=run.id, card_id=run.card_id, state="stopped", session_id=session_id))
    else:
        states.refresh(change, session_id)
