"""The default runner: a thread for each lane, in each process that serves requests."""

import threading
import weakref

from flask import Flask, has_request_context, request

from loupe_inbox.core import db, outbox
from loupe_inbox.core.concurrency import Retries
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.core.transactions import PendingWakeups
from loupe_inbox.jobs import runner

PROBE = "loupe_inbox.probe"
"""Marks a request that a command makes to its own app. It would exit holding a job's lease."""


class _Lanes:
    def __init__(self) -> None:
        self.wakeups: dict[str, threading.Event] = {lane: threading.Event() for lane in outbox.LANES}
        self.not_started = threading.Lock()


def start() -> None:
    """Runs at each request, because a thread started any earlier would not survive a server's fork."""
    if has_request_context() and request.environ.get(PROBE):
        return
    lanes = state().per_process(_Lanes)
    if lanes.not_started.acquire(blocking=False) and not db.is_in_memory():
        for lane in outbox.LANES:
            arguments = [weakref.ref(this_app()), lane, lanes.wakeups[lane]]
            threading.Thread(target=_run_lane, args=arguments, name=f"loupe-inbox-{lane}", daemon=True).start()


def nudge(pending: PendingWakeups) -> None:
    """Wake lanes, but start no thread: a command would exit holding a lease, and a preloading server would fork."""
    for lane in pending.lanes:
        state().per_process(_Lanes).wakeups[lane].set()


def _run_lane(app_ref: weakref.ref[Flask], lane: outbox.Lane, woken: threading.Event) -> None:
    retries = Retries(lambda error: log.exception("Could not read the outbox"))
    while app := app_ref():
        woken.clear()
        pause = runner.POLL_SECONDS
        with retries.attempt():
            if lane == "sweep":
                with app.app_context():
                    runner.start_routines()
            pause = runner.advance(app, lane)
        # The thread must not be what keeps a discarded app alive.
        del app
        woken.wait(pause)
