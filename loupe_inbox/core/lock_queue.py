"""Queues this process's writers for a lock, so that only the first in line holds a database connection.

It also remembers a lock that is stuck, which is one that a writer has waited for in vain. Later writers are refused
at once while it stays so, or they would fill the server's threads.
"""

import math
import threading
from collections import deque
from dataclasses import dataclass, field
from time import monotonic

from flask import Response, after_this_request, has_request_context

from loupe_inbox.core.state import state
from loupe_inbox.protocol.errors import InboxError

LOCK_SECONDS = 0.5
"""How long the first in line waits for any one holder outside the queue."""
TURN_SECONDS = 2.0
"""How long the rest wait for any one turn to end."""

_LONGEST_RETRY_AFTER = 10
_STUCK_FORGOTTEN_AFTER = 15


class Busy(InboxError):
    """A lock did not come free in time. Whoever catches this around `changing` can go on with the transaction."""

    def __init__(self, held_seconds: float = 0) -> None:
        # It grows with the wait so far, so that a client's few retries outlast a long transaction.
        self.retry_after = min(max(math.ceil(held_seconds), 1), _LONGEST_RETRY_AFTER)
        super().__init__("unavailable", f"The database is busy with another change. Try again in {self.retry_after} s.")

    def add_header(self) -> None:
        """Put `Retry-After` on this request's response, whichever view or error handler makes it."""

        def add(response: Response) -> Response:
            response.headers["Retry-After"] = str(self.retry_after)
            return response

        if has_request_context():
            after_this_request(add)


@dataclass
class _Line:
    turn_began: float = field(default_factory=monotonic)
    waiting: deque[threading.Event] = field(default_factory=deque)


@dataclass
class _Stuck:
    holder: str | None
    since: float
    last_seen: float


class Queues:
    """One for each lock, by name. A queue exists only while someone has its turn."""

    def __init__(self) -> None:
        self._mutex = threading.Lock()
        self._lines: dict[str, _Line] = {}
        self._stuck: dict[str, _Stuck] = {}

    def take_if_free(self, name: str) -> bool:
        line = _Line()
        with self._mutex:
            return self._lines.setdefault(name, line) is line

    def take(self, name: str, deadline: float) -> None:
        """Wait for the turn, first come first served."""
        called, new = threading.Event(), _Line()
        with self._mutex:
            if (line := self._lines.setdefault(name, new)) is new:
                return
            line.waiting.append(called)
        try:
            while not called.wait(min(deadline, line.turn_began + TURN_SECONDS) - monotonic()):
                if monotonic() >= min(deadline, line.turn_began + TURN_SECONDS):
                    raise Busy(monotonic() - line.turn_began)
        # gevent's timeouts and kills too. The turn may have come in the same moment.
        except BaseException:
            with self._mutex:
                if not (has_turn := called.is_set()):
                    line.waiting.remove(called)
            if has_turn:
                self.release(name)
            raise

    def release(self, name: str) -> None:
        with self._mutex:
            line = self._lines[name]
            if line.waiting:
                line.turn_began = monotonic()
                line.waiting.popleft().set()
            else:
                del self._lines[name]

    def is_stuck(self, name: str, holder: str | None = None) -> bool:
        """`holder` names the transaction that has the lock, where the database can tell."""
        return self._stuck_on(name, holder) is not None

    def give_up(self, name: str, holder: str | None = None) -> Busy:
        """Note that the lock is stuck, and return the error to raise."""
        now, before = monotonic(), self._stuck_on(name, holder)
        self._stuck[name] = stuck = _Stuck(holder, before.since if before else now - LOCK_SECONDS, now)
        return Busy(now - stuck.since)

    def unstick(self, name: str) -> None:
        self._stuck.pop(name, None)

    def _stuck_on(self, name: str, holder: str | None) -> _Stuck | None:
        stuck = self._stuck.get(name)
        is_current = stuck and stuck.holder == holder and monotonic() < stuck.last_seen + _STUCK_FORGOTTEN_AFTER
        return stuck if is_current else None


def queues() -> Queues:
    return state().per_process(Queues)
