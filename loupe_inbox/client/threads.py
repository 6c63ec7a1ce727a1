"""A time limit that holds whatever the work is stuck in: a pipe, a name lookup, a server that drips bytes."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue

# The kernel may hand a signal to any thread. Its handler then waits until the main one wakes by itself.
_WAKE_EVERY = 0.25


class Stopped(Exception):
    """By a signal, whose name it holds."""


class Timeout:
    def __init__(self, signals: Iterable[signal.Signals] = ()) -> None:
        self._ends: SimpleQueue[BaseException | None] = SimpleQueue()
        for each in signals:
            # A handler that raised could break into the writing of the verdict.
            signal.signal(each, lambda number, frame: self._ends.put(Stopped(signal.Signals(number).name)))

    def finishes(self, work: Callable[[], None], seconds: float | None) -> bool:
        """Raises what `work` raises. Work that is late is left behind, on a thread that ends with the process."""

        def attempt() -> None:
            try:
                work()
            except BaseException as error:
                self._ends.put(error)
            else:
                self._ends.put(None)

        threading.Thread(target=attempt, daemon=True).start()
        deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        while (left := deadline - time.monotonic()) > 0:
            try:
                error = self._ends.get(timeout=min(left, _WAKE_EVERY))
            except Empty:
                continue
            if error:
                raise error
            return True
        return False
