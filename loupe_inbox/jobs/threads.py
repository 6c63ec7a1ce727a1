"""The default runner: a thread for each lane, in each process that serves requests."""

import threading
import weakref

from flask import Flask, has_request_context, request

from loupe_inbox.core import db, outbox
from loupe_inbox.core.outbox import Lane
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.core.transactions import PendingWakeups
from loupe_inbox.jobs import runner

PROBE = "loupe_inbox.probe"
"""Marks a request that a command makes to its own app. It would exit holding a job's lease."""


class _Threads:
    def __init__(self) -> None:
        self.nudges: dict[str, threading.Event] = {lane: threading.Event() for lane in outbox.LANES}
        self._not_started = threading.Lock()

    def start(self) -> None:
        if not self._not_started.acquire(blocking=False) or db.is_in_memory():
            return
        for lane in outbox.LANES:
            arguments = [weakref.ref(this_app()), lane, self.nudges[lane]]
            threading.Thread(target=_serve, args=arguments, name=f"loupe-inbox-{lane}", daemon=True).start()


def start() -> None:
    """Runs at each request, because a thread started any earlier would not survive a server's fork."""
    if not (has_request_context() and request.environ.get(PROBE)):
        state().per_process(_Threads).start()


def nudge(aftermath: PendingWakeups) -> None:
    """Starts no thread: a command would exit holding a job's lease, and a preloading server is about to fork."""
    for lane in aftermath.lanes:
        state().per_process(_Threads).nudges[lane].set()


def _serve(app_ref: weakref.ref[Flask], lane: Lane, nudged: threading.Event) -> None:
    failing = False
    while app := app_ref():
        nudged.clear()
        try:
            if lane == "sweep":
                with app.app_context():
                    runner.start_routines()
            pause = runner.advance(app, lane)
            failing = False
        except Exception:
            if not failing:
                log.exception("Could not read the outbox")
            pause, failing = runner.POLL_SECONDS, True
        # The thread must not be what keeps a discarded app alive.
        del app
        nudged.wait(pause)
