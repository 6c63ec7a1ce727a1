"""Letting one worker, command, order or clean-up at a session's files at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TRY_SECONDS = 0.1


class SessionLocks:
    """Within one process, which is enough: only one at a time has a bridge's state."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._changed = threading.Condition()

    @contextmanager
    def held(self, session_id: str, gives_up: Callable[[], object]) -> Iterator[bool]:
        """Waits for the lock. False if it gave up."""
        with self._changed:
            while session_id in self._held and not gives_up():
                self._changed.wait(_TRY_SECONDS)
            is_free = session_id not in self._held
            self._held.add(session_id)
        try:
            yield is_free
        finally:
            if is_free:
                with self._changed:
                    self._held.remove(session_id)
                    self._changed.notify_all()
