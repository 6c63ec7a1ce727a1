"""Taking jobs from the outbox and doing them. Any number of runners may do this at once."""

import threading
import time

from flask import Flask

from loupe_inbox.core import clock, outbox, routines, schema
from loupe_inbox.core.outbox import Job, Lane
from loupe_inbox.core.state import log, state
from loupe_inbox.core.transactions import transact

POLL_SECONDS = 2.0


class _Shift:
    def __init__(self) -> None:
        self.is_over = False
        self.at_work: set[int] = set()


def step_in(app: Flask, lane: Lane) -> float:
    """`step` in an app context of its own, as a request would have."""
    with app.app_context():
        shift = state().per_process(_Shift)
        shift.at_work.add(threading.get_ident())
        try:
            return POLL_SECONDS if shift.is_over else step(lane)
        finally:
            shift.at_work.discard(threading.get_ident())


def start_routines() -> None:
    transact(lambda: routines.enqueue_due() if schema.is_current() else None)


def start_no_more() -> None:
    state().per_process(_Shift).is_over = True


def finish_up(seconds: float) -> None:
    """Start no more jobs in this process, and give those under way time to end."""
    start_no_more()
    shift, deadline = state().per_process(_Shift), time.monotonic() + seconds
    while shift.at_work and time.monotonic() < deadline:
        time.sleep(0.02)


def step(lane: Lane) -> float:
    """Do the lane's next job if it is due, and return the seconds until the lane is worth another look."""
    job = transact(lambda: outbox.next_in(lane) if schema.is_current() else None)
    if job is None or job.due_at is None:
        return POLL_SECONDS
    if (early := (job.due_at - clock.now()).total_seconds()) > 0:
        return min(early, POLL_SECONDS)
    if claimed := transact(lambda: outbox.claim(job)):
        _do(claimed)
    return 0


def _do(job: Job) -> None:
    def work() -> None:
        state().handlers[job.kind](**job.arguments)
        outbox.finish(job)

    try:
        with outbox.working_on(job):
            transact(work)
    # A handler may run the host's code, and a sys.exit() there would end the lane's thread without a word.
    except (Exception, SystemExit) as error:
        log.exception("Job %s (%s) failed on attempt %s of %s", job.id, job.kind, job.attempts, outbox.MAX_ATTEMPTS)
        failure = error
        transact(lambda: outbox.fail(job, failure))
