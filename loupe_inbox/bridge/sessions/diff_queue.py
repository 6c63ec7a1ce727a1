"""The diffs that the server should have, kept on disk as pairs of git ids until it has."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from loupe_inbox.bridge.transcripts import Transcript


class Worktree(Protocol):
    @property
    def session_id(self) -> str: ...


class Worker(Protocol):
    @property
    def transcript(self) -> Transcript | None: ...


class Wanted(NamedTuple):
    session_id: str
    old: str
    new: str
    is_total: bool


@dataclass(eq=False)
class Watch:
    """An agent's run, whose files are looked at now and then."""

    session_id: str
    worker: Worker
    looked_at: float = field(default_factory=time.monotonic)
    cost: float = 0
    """The seconds that the last look took."""
    entries_seen: int = 0
    tree: str = ""
    """The last that was offered."""
    has_ended: bool = False

    @property
    def entries(self) -> int:
        transcript = self.worker.transcript
        return transcript.recent[-1].number if transcript and transcript.recent else 0


class DiffQueue:
    """Threads may share it. With a full disk, diffs are still sent for as long as the bridge runs."""

    def __init__(self, run: Callable[..., list[Any]]) -> None:
        self.changed = threading.Event()
        self._run = run
        self._lock = threading.Lock()
        stored = run("SELECT * FROM diffs ORDER BY rowid")
        self._unsent = [Wanted(session_id, old, new, bool(is_total)) for session_id, old, new, is_total in stored]
        self._watches: dict[str, Watch] = {}

    def want(self, session_id: str, *, old: str, new: str, is_total: bool) -> None:
        """Call it after adding the checkpoint's news. A total replaces the session's unsent one, and ends its watch."""
        with self._lock:
            if is_total:
                self._watches.pop(session_id, None)
            self._add(wanted := Wanted(session_id, old, new, is_total))
            with suppress(sqlite3.Error):
                self._run("INSERT INTO diffs VALUES (?, ?, ?, ?)", *wanted)
                if is_total:
                    # After the insert, so that a kill between the two can't leave it with none.
                    earlier = "session_id = ? AND is_total AND rowid < (SELECT max(rowid) FROM diffs)"
                    self._run(f"DELETE FROM diffs WHERE {earlier}", session_id)

    def unsent(self) -> list[Wanted]:
        with self._lock:
            return list(self._unsent)

    def remove(self, wanted: Wanted) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._unsent = [each for each in self._unsent if each != wanted]
            self._run("DELETE FROM diffs WHERE session_id = ? AND old = ? AND new = ? AND is_total = ?", *wanted)

    @contextmanager
    def watching(self, worktree: Worktree, job: Worker) -> Iterator[None]:
        """Keeps the session's total up to date with the work that is not committed yet."""
        with self._lock:
            earlier = self._watches.get(worktree.session_id)
            watch = Watch(worktree.session_id, job, tree=earlier.tree if earlier else "")
            self._watches[worktree.session_id] = watch
        self.changed.set()
        try:
            yield
        finally:
            # If the agent undid what was shown, no checkpoint follows to correct it, and so one more look must.
            watch.has_ended, watch.looked_at = True, time.monotonic()

    def watches(self) -> list[Watch]:
        with self._lock:
            return list(self._watches.values())

    def offer(self, watch: Watch, base: str, tree: str) -> None:
        """A snapshot as the total, unless a checkpoint's has been wanted since the watch began."""
        with self._lock:
            if self._watches.get(watch.session_id) is watch:
                watch.tree = tree
                self._add(Wanted(watch.session_id, base, tree, is_total=True))

    def stop_watching(self, watch: Watch) -> None:
        with self._lock:
            if self._watches.get(watch.session_id) is watch:
                del self._watches[watch.session_id]

    def _add(self, wanted: Wanted) -> None:
        replaced = [each for each in self._unsent if each.is_total and each.session_id == wanted.session_id]
        self._unsent = [each for each in self._unsent if not (wanted.is_total and each in replaced)] + [wanted]
        self.changed.set()
