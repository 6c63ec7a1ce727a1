"""Background threads, with a timeout that holds whatever one is stuck in: a pipe, a name lookup, a slow server."""

import signal
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue

from loupe_inbox.protocol.durations import countdown

# The kernel may hand a signal to any thread. Its handler then waits until the main one wakes by itself.
_WAKE_SECONDS = 0.25


class Stopped(Exception):
    """A signal arrived. The message is its name."""


def start(function: Callable[..., object], *arguments: object) -> threading.Thread:
    """Run the function on a thread that does not keep the process alive."""
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread


class Supervisor:
    """Lets the main thread wait for the first of: an error on a thread, one of these signals, or a timeout."""

    def __init__(self, signals: Iterable[signal.Signals] = ()) -> None:
        # Unlike an Event, a SimpleQueue is safe to touch from a signal handler.
        self._ends: SimpleQueue[BaseException | None] = SimpleQueue()
        for each in signals:
            # A handler that raised could interrupt the hook while it writes its verdict.
            signal.signal(each, lambda number, frame: self._ends.put(Stopped(signal.Signals(number).name)))

    def start(self, work: Callable[[], None], *, ends_wait: bool = False) -> threading.Thread:
        def guarded() -> None:
            try:
                work()
                if ends_wait:
                    self._ends.put(None)
            except BaseException as error:
                self._ends.put(error)

        return start(guarded)

    def wait(self, seconds: float | None = None) -> BaseException | None:
        """The thread's error, or `Stopped`, or None if there was neither."""
        left = countdown(seconds)
        while timeout := min(left(), _WAKE_SECONDS):
            with suppress(Empty):
                return self._ends.get(timeout=timeout)
        return None

    def run(self, work: Callable[[], None], seconds: float | None) -> None:
        """Raises what `work` raises. Work that is late is left behind, on a thread that ends with the process."""
        self.start(work, ends_wait=True)
        if error := self.wait(seconds):
            raise error
