"""What the server must hear about sessions, kept on disk until it has."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from loupe_inbox.protocol.sessions import SessionNews

_A_CALL = 50


class News:
    """Threads may share it. With a full disk, news is still sent for as long as the bridge runs."""

    def __init__(self, run: Callable[..., list[Any]]) -> None:
        self.on_added: Callable[[], None] = lambda: None
        self._run = run
        self._lock = threading.Lock()
        stored = run("SELECT number, news FROM news ORDER BY number")
        self._unsent = [SessionNews.model_validate_json(news) for _, news in stored if news]
        self._number: int = stored[-1][0] if stored else 0

    def add(self, session_id: str, work_id: str = "", **fields: Any) -> None:
        """`fields` are those of `SessionNews`."""
        with self._lock:
            # By the clock too, so that numbers still rise after one could not be written.
            self._number = max(self._number + 1, time.time_ns() // 1_000_000)
            about = {"session_id": session_id, "work_id": work_id, "number": self._number, "at": datetime.now(UTC)}
            self._unsent.append(news := SessionNews.model_validate(about | fields))
            with suppress(sqlite3.Error):
                self._run("INSERT INTO news VALUES (?, ?)", news.number, news.model_dump_json(exclude_defaults=True))
        self.on_added()

    def sessions(self, work_id: str | None = None) -> list[str]:
        """Those with unsent news, or with some of this work."""
        with self._lock:
            return list(dict.fromkeys(each.session_id for each in self._unsent if work_id in (None, each.work_id)))

    def next_part(self, session_id: str) -> list[SessionNews]:
        with self._lock:
            return [each for each in self._unsent if each.session_id == session_id][:_A_CALL]

    def remove(self, part: list[SessionNews]) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._unsent = [each for each in self._unsent if each not in part]
            for each in part:
                self._run("UPDATE news SET news = NULL WHERE number = ?", each.number)
            # The last row stays, for its number.
            self._run("DELETE FROM news WHERE news IS NULL AND number < (SELECT max(number) FROM news)")
