"""The bridge's SQLite file for one server: its id, the sessions that it started, and its unreported work."""

import fcntl
import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from loupe_inbox.bridge.process_tree import Tree
from loupe_inbox.bridge.sessions.diff_queue import DiffQueue
from loupe_inbox.bridge.sessions.news import News
from loupe_inbox.bridge.transcript_queue import TranscriptQueue
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.user_folders import user_folder

OWN_WORK = "own-"
"""The start of the id of work that no server ordered."""

_REMEMBERED_WORK = 10_000
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS bridge (id TEXT NOT NULL, paused INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS sessions (
    id TEXT PRIMARY KEY, project_id TEXT, folder TEXT, entry TEXT, account TEXT, harness TEXT, harness_id TEXT
);
CREATE TABLE IF NOT EXISTS session_notes (session_id TEXT, name TEXT, text TEXT, PRIMARY KEY (session_id, name));
CREATE TABLE IF NOT EXISTS news (number INTEGER PRIMARY KEY, news TEXT);
CREATE TABLE IF NOT EXISTS diffs (session_id TEXT, old TEXT, new TEXT, is_total INTEGER);
CREATE TABLE IF NOT EXISTS work (
    id TEXT PRIMARY KEY, instance TEXT, mark TEXT, pid INTEGER, born REAL, report TEXT, held INTEGER NOT NULL
);
"""


class Session(NamedTuple):
    id: str
    project_id: str
    folder: str
    entry: str
    account: str
    harness: str
    harness_id: str | None


def home() -> Path:
    return user_folder("state")


def folder_for(url: str) -> Path:
    server = hashlib.sha256(url.strip().rstrip("/").encode(errors="replace")).hexdigest()[:16]
    return home() / "bridges" / server


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise InboxError("bad-request", f"The bridge can't keep its state in {folder}: {error.strerror}.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            advice = "Stop it first, or give this one an XDG_STATE_HOME of its own."
            raise InboxError("conflict", f"A bridge for this inbox is already running. {advice}") from None
        yield


class State:
    """Threads may share it. Every change is on the disk when its method returns."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._database = sqlite3.connect(folder / "state.db", isolation_level=None, check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._run("INSERT INTO bridge SELECT ?, 0 WHERE NOT EXISTS (SELECT 1 FROM bridge)", str(uuid4()))
        ((bridge_id, paused),) = self._run("SELECT id, paused FROM bridge")
        self.bridge_id: str = bridge_id
        self.paused = bool(paused)
        self.transcripts = TranscriptQueue(folder)
        self.news = News(self._run)
        self.diffs = DiffQueue(self._run)

    def close(self) -> None:
        self.transcripts.close()
        with self._lock:
            self._database.close()

    def set_paused(self, paused: bool) -> None:
        self._run("UPDATE bridge SET paused = ?", paused)
        self.paused = paused

    def save_session(self, session: Session) -> None:
        self._run("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?)", *session)

    def session(self, session_id: str) -> Session | None:
        return next((Session(*row) for row in self._run("SELECT * FROM sessions WHERE id = ?", session_id)), None)

    def save_note(self, session_id: str, name: str, text: str) -> None:
        self._run("INSERT OR REPLACE INTO session_notes VALUES (?, ?, ?)", session_id, name, text)

    def note(self, session_id: str, name: str) -> str:
        query = "SELECT text FROM session_notes WHERE session_id = ? AND name = ?"
        return next((text for (text,) in self._run(query, session_id, name)), "")

    def notes(self, name: str) -> dict[str, str]:
        """By session, those that are not empty."""
        return dict(self._run("SELECT session_id, text FROM session_notes WHERE name = ? AND text != ''", name))

    def hold(self, work_id: str, instance: str, mark: str) -> bool:
        """False for work that was held before, which must never start again."""
        if self._run("SELECT 1 FROM work WHERE id = ?", work_id):
            return False
        self._run("INSERT INTO work (id, instance, mark, held) VALUES (?, ?, ?, 1)", work_id, instance, mark)
        return True

    def save_tree(self, tree: Tree) -> None:
        self._run("UPDATE work SET pid = ?, born = ? WHERE mark = ?", tree.pid, tree.born, tree.mark)

    def save_report(self, work_id: str, report: str) -> None:
        self._run("UPDATE work SET report = ? WHERE id = ?", report, work_id)

    def report_of(self, work_id: str) -> str | None:
        return next((report for (report,) in self._run("SELECT report FROM work WHERE id = ?", work_id)), None)

    def release(self, work_id: str) -> None:
        self.transcripts.remove(work_id)
        self._run("UPDATE work SET held = 0 WHERE id = ?", work_id)
        self._run("DELETE FROM work WHERE NOT held AND rowid <= (SELECT max(rowid) FROM work) - ?", _REMEMBERED_WORK)

    def held(self) -> list[str]:
        return [work_id for (work_id,) in self._run("SELECT id FROM work WHERE held ORDER BY rowid")]

    def unfinished(self, instance: str | None = None) -> list[Tree]:
        """The work that may still have processes."""
        query = "SELECT mark, pid, born FROM work WHERE held AND report IS NULL AND instance = coalesce(?, instance)"
        return [Tree(*row) for row in self._run(query, instance)]

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()
