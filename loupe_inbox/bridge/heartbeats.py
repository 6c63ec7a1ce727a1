"""Heartbeats: telling the server what this bridge can do, and noticing when it is back after an outage."""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from loupe_inbox.bridge import checkouts, server_api
from loupe_inbox.bridge.jobs import Context
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import FEATURES, Heartbeat, Welcome
from loupe_inbox.protocol.errors import InboxError

logger = logging.getLogger(__name__)

# Nothing announces a new worktree.
_RECHECK_SECONDS = 10


class Heartbeats:
    def __init__(self, context: Context, connection: Connection, instance: str, on_contact: Callable[[], None]) -> None:
        self.in_contact = threading.Event()
        self._context = context
        self._connection = connection
        self._instance = instance
        self._on_contact = on_contact
        self._wake = threading.Event()
        # One at a time, or an older heartbeat could overtake a newer one.
        self._lock = threading.Lock()
        self._sent: dict[str, Any] | None = None
        self._due = 0.0
        self._left = False
        self._last_logged = ""

    def keep_sending(self) -> None:
        failures = 0
        while not self._left:
            self._wake.clear()
            began = time.monotonic()
            try:
                self._send()
            except InboxError as error:
                if error.code in server_api.FINAL:
                    raise
                failures += 1
                self.in_contact.clear()
                self._log_if_new(f"{error} Trying again.")
                time.sleep(max(0, began + server_api.pause_after(failures) - time.monotonic()))
            else:
                failures = 0
                self._wake.wait(min(_RECHECK_SECONDS, self._due - time.monotonic()))

    def send_changes(self) -> None:
        """At once if the server is there, and otherwise when it is back."""
        try:
            if self.in_contact.is_set():
                self._send()
        except InboxError:
            self.lost_contact()

    def lost_contact(self) -> None:
        self.in_contact.clear()
        self._wake.set()

    def leave(self) -> None:
        self._left = True
        if self.in_contact.is_set():
            with self._lock, suppress(InboxError):
                beat = Heartbeat(**self._fields(), leaving=True)
                server_api.call(self._connection, "heartbeat", beat, Welcome, seconds=3)

    def _send(self) -> None:
        with self._lock:
            fields = self._fields()
            if self._left or (fields == self._sent and self.in_contact.is_set() and time.monotonic() < self._due):
                return
            beat = Heartbeat(**fields, starting=self._sent is None)
            welcome = server_api.call(self._connection, "heartbeat", beat, Welcome, seconds=5)
            self._sent, self._due = fields, time.monotonic() + max(welcome.interval, 1)
            self._log_if_new(self._status(beat, welcome))
            self.in_contact.set()
        self._on_contact()

    def _fields(self) -> dict[str, Any]:
        context, rules = self._context, self._context.rule_file.rules
        folders = {project_id: context.rule_file.folder(project_id) for project_id in rules.projects}
        of_sessions = SessionWorktree.on_disk(context)
        return {
            "bridge_id": context.state.bridge_id,
            "instance": self._instance,
            "name": socket.gethostname()[: limits.NAME] or "bridge",
            "features": FEATURES,
            "paused": context.state.paused,
            "accept_entries": rules.accept_entries,
            "max_workers": rules.max_workers,
            "projects": {id: checkouts.describe(context, id, dir, of_sessions) for id, dir in folders.items() if dir},
            "work": {name: entry.announced() for name, entry in rules.work.items()},
        }

    def _status(self, beat: Heartbeat, welcome: Welcome) -> str:
        parts = [f"Connected to {self._connection.url}, following {', '.join(welcome.projects.values()) or 'nothing'}."]
        parts += [f"The token's user does not own project {id}." for id in beat.projects if id not in welcome.projects]
        if not welcome.inbox_on:
            parts.append("The inbox is switched off.")
        if beat.paused:
            parts.append("Paused: `loupe-inbox bridge unpause` takes work again.")
        return " ".join(parts)

    def _log_if_new(self, message: str) -> None:
        if message != self._last_logged:
            self._last_logged = message
            logger.info(message)
