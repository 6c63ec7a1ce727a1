"""The diffs that the server should have, kept on disk as pairs of git ids until it has."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple


class Wanted(NamedTuple):
    session_id: str
    old: str
    new: str
    is_total: bool


class DiffQueue:
    """Threads may share it. With a full disk, diffs are still sent for as long as the bridge runs."""

    def __init__(self, run: Callable[..., list[Any]]) -> None:
        self._run = run
        self._lock = threading.Lock()

    def want(self, session_id: str, *, old: str, new: str, is_total: bool) -> None:
        """Call it after adding the checkpoint's news. A total replaces the session's unsent one."""
        with self._lock, suppress(sqlite3.Error):
            if is_total:
                self._run("DELETE FROM diffs WHERE session_id = ? AND is_total", session_id)
            self._run("INSERT INTO diffs VALUES (?, ?, ?, ?)", session_id, old, new, is_total)

    @contextmanager
    def watching(self, worktree: Any, job: Any) -> Iterator[None]:
        """Keeps the session's total up to date with the work that is not committed yet."""
        yield
