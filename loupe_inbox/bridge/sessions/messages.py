"""The record of the owner's messages that a session's agent has been given."""

import json
import sqlite3
import threading
from contextlib import suppress

from loupe_inbox.bridge.state import State
from loupe_inbox.protocol.sessions import Message

_NOTE = "messages"
_KEPT_TEXT = 20_000


class Delivered:
    """Of one run. Threads may share it."""

    def __init__(self, state: State, session_id: str, work_id: str) -> None:
        self.texts: dict[str, str] = json.loads(state.note(session_id, _NOTE) or "{}")
        """By id, oldest first. Only the newest keep their text, for a conversation that must start anew."""
        self._state, self._session_id, self._work_id = state, session_id, work_id
        self._lock = threading.Lock()

    def add(self, messages: list[Message]) -> None:
        with self._lock, suppress(sqlite3.Error):
            texts, room = self.texts | {each.id: each.text for each in messages}, _KEPT_TEXT
            for id, text in reversed(texts.items()):
                room -= len(text)
                texts[id] = text if room >= 0 else ""
            self.texts = texts
            self._state.save_note(self._session_id, _NOTE, json.dumps(texts))
        self._state.news.add(self._session_id, self._work_id, delivered=[each.id for each in messages])
