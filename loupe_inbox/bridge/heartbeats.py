"""Telling the server what this bridge can do, and noticing when the server is back."""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from loupe_inbox.bridge import server_api
from loupe_inbox.bridge.git import worktrees
from loupe_inbox.bridge.machine import Machine
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import FEATURES, Heartbeat, Welcome
from loupe_inbox.protocol.errors import InboxError

logger = logging.getLogger(__name__)

# Nothing announces a new worktree.
_LOOK_SECONDS = 10


class Heartbeats:
    def __init__(self, machine: Machine, connection: Connection, instance: str, on_contact: Callable[[], None]) -> None:
        self.in_contact = threading.Event()
        self._machine = machine
        self._connection = connection
        self._instance = instance
        self._on_contact = on_contact
        self._wake = threading.Event()
        # One at a time, or an older heartbeat could overtake a newer one.
        self._lock = threading.Lock()
        self._sent: dict[str, Any] | None = None
        self._due = 0.0
        self._left = False
        self._news = ""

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
                self._tell(f"{error} Trying again.")
                time.sleep(max(0, began + server_api.pause_after(failures) - time.monotonic()))
            else:
                failures = 0
                self._wake.wait(min(_LOOK_SECONDS, self._due - time.monotonic()))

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
                server_api.call(
                    self._connection, "heartbeat", Heartbeat(**self._facts(), leaving=True), Welcome, seconds=3
                )

    def _send(self) -> None:
        with self._lock:
            facts = self._facts()
            if self._left or (facts == self._sent and self.in_contact.is_set() and time.monotonic() < self._due):
                return
            beat = Heartbeat(**facts, starting=self._sent is None)
            welcome = server_api.call(self._connection, "heartbeat", beat, Welcome, seconds=5)
            self._sent, self._due = facts, time.monotonic() + max(welcome.interval, 1)
            self._tell(self._standing(beat, welcome))
            self.in_contact.set()
        self._on_contact()

    def _facts(self) -> dict[str, Any]:
        machine, rules = self._machine, self._machine.rule_file.rules
        folders = {project_id: machine.rule_file.folder(project_id) for project_id in rules.projects}
        return {
            "bridge_id": machine.state.bridge_id,
            "instance": self._instance,
            "name": socket.gethostname()[: limits.NAME] or "bridge",
            "features": FEATURES,
            "paused": machine.state.paused,
            "accept_entries": rules.accept_entries,
            "max_workers": rules.max_workers,
            "projects": {id: worktrees.of(folder, machine.environment) for id, folder in folders.items() if folder},
            "work": {name: entry.announced() for name, entry in rules.work.items()},
        }

    def _standing(self, beat: Heartbeat, welcome: Welcome) -> str:
        words = [f"Connected to {self._connection.url}, following {', '.join(welcome.projects.values()) or 'nothing'}."]
        words += [f"The token's user does not own project {id}." for id in beat.projects if id not in welcome.projects]
        if not welcome.inbox_on:
            words.append("The inbox is switched off.")
        if beat.paused:
            words.append("Paused: `loupe-inbox bridge unpause` takes work again.")
        return " ".join(words)

    def _tell(self, news: str) -> None:
        if news != self._news:
            self._news = news
            logger.info(news)
