"""A run's time limit, which stands still while the run waits for a person or for the server."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class TimeLimit:
    def __init__(self, seconds: float | None) -> None:
        self._left = math.inf if seconds is None else seconds
        self._lock = threading.Lock()
        self._since = time.monotonic()
        self._pauses = 0
        self._is_waiting = False
        self._used = 0.0

    def left(self) -> float:
        with self._lock:
            return self._advance(0)

    def used(self) -> float:
        with self._lock:
            self._advance(0)
            return self._used

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._lock:
            self._advance(1)
        try:
            yield
        finally:
            with self._lock:
                self._advance(-1)

    def set_waiting(self, is_waiting: bool) -> None:
        """For a wait that is known only by its signs, so that no block can enclose it."""
        with self._lock:
            self._advance(is_waiting - self._is_waiting)
            self._is_waiting = is_waiting

    def _advance(self, pauses: int) -> float:
        before, self._since = self._since, time.monotonic()
        if not self._pauses:
            self._left = max(0, self._left - (self._since - before))
            self._used += self._since - before
        self._pauses += pauses
        return self._left
