"""A time limit that holds whatever the work is stuck in: a pipe, a name lookup, a server that drips bytes."""

import signal
import threading
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue

# A lock refuses to wait much longer on some systems.
_LONGEST_SECONDS = min(threading.TIMEOUT_MAX, 10**8)


class Stopped(Exception):
    """By a signal, whose name it holds."""


class Bound:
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
        try:
            error = self._ends.get(timeout=None if seconds is None else min(seconds, _LONGEST_SECONDS))
        except Empty:
            return False
        if error:
            raise error
        return True
