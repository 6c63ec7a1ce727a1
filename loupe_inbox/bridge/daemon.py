"""The bridge's process: where its parts are wired together, started and shut down."""

import logging
import signal
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from queue import Empty, SimpleQueue
from uuid import uuid4

from loupe_inbox.bridge import commands, control, poller, state, terminals, watchdog, workers
from loupe_inbox.bridge.dispatcher import Dispatcher, Doer
from loupe_inbox.bridge.heartbeats import Heartbeats
from loupe_inbox.bridge.jobs import Job, Outcome
from loupe_inbox.bridge.machine import Machine, environment_without
from loupe_inbox.bridge.reporter import Reporter
from loupe_inbox.bridge.rules import add_entry
from loupe_inbox.bridge.rules.rule_file import RuleError, RuleFile
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol.errors import InboxError

logger = logging.getLogger(__name__)

_LAST_REPORTS_SECONDS = 5


def run(url: str, token: str, rule_file: RuleFile) -> None:
    """Until a signal comes. Raises `InboxError` if the server refuses this bridge for good."""
    connection, folder = Connection(url, token), state.folder_for(url)
    with state.locked(folder):
        try:
            with closing(state.State(folder)) as kept:
                Bridge(Machine(connection.url, rule_file, kept, environment_without(token)), connection).run()
        except sqlite3.Error as error:
            raise InboxError("unavailable", f"The bridge's state in {folder} can't be used: {error}.") from None


class Bridge:
    def __init__(self, machine: Machine, connection: Connection) -> None:
        instance = str(uuid4())
        doers: dict[str, Doer] = {
            "stage": partial(self._then_announce, workers.start),
            "resume": partial(self._then_announce, workers.resume),
            "command": partial(self._then_announce, commands.run),
            "add-entry": partial(self._then_announce, self._add_entry),
            "session": terminals.open_session,
        }
        self._machine = machine
        self._connection = connection
        self._courier = Reporter(connection, machine.state)
        self._heartbeats = Heartbeats(machine, connection, instance, self._courier.wake)
        self._dispatcher = Dispatcher(machine, self._courier, instance, doers)
        self._changing_rules = threading.Lock()
        # Unlike an Event, a SimpleQueue is safe to touch from a signal handler.
        self._ends: SimpleQueue[Exception | None] = SimpleQueue()

    def run(self) -> None:
        kept, dispatcher = self._machine.state, self._dispatcher
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Under nohup, a hang-up stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: self._ends.put(None))
        dispatcher.recover()
        with (
            watchdog.watching(kept, dispatcher.instance, self._machine.environment),
            control.opened(kept.folder) as requests,
        ):
            self._aside(partial(control.keep_answering, kept.folder, requests, self._answer))
            self._aside(self._heartbeats.keep_sending)
            self._aside(partial(poller.keep_polling, self._connection, self._heartbeats, dispatcher))
            deliveries = self._aside(self._courier.keep_delivering)
            fault = self._end()
            logger.info("Shutting down.")
            dispatcher.close()
            self._courier.finish()
            deliveries.join(_LAST_REPORTS_SECONDS)
            self._heartbeats.leave()
        if fault:
            raise fault

    def _end(self) -> Exception | None:
        # The kernel may hand a signal to any thread. Its handler then waits until the main one wakes by itself.
        while True:
            with suppress(Empty):
                return self._ends.get(timeout=0.25)

    def _aside(self, loop: Callable[[], None]) -> threading.Thread:
        def guarded() -> None:
            try:
                loop()
            except Exception as error:
                # A bridge without one of its loops would look alive and do nothing.
                self._ends.put(error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def _answer(self, request: str) -> str:
        if request == "reload":
            try:
                with self._changing_rules:
                    self._machine.rule_file.reload()
            except RuleError as error:
                raise InboxError(
                    "invalid", f"The reload failed, and the earlier rules stay in force.\n{error}"
                ) from None
            answer = f"Reloaded {self._machine.rule_file.path}."
        elif request in ("pause", "unpause"):
            self._machine.state.set_paused(request == "pause")
            answer = "Paused. Running work goes on, and nothing new starts." if request == "pause" else "Unpaused."
        else:
            raise InboxError("invalid", f"The running bridge does not know `{request}`. Restart it.")
        logger.info(answer)
        self._heartbeats.send_changes()
        self._dispatcher.start_what_fits()
        return answer

    def _add_entry(self, machine: Machine, job: Job) -> Outcome:
        with self._changing_rules:
            add_entry.add(machine.rule_file, job.order)
        return {"state": "succeeded"}

    def _then_announce(self, doer: Doer, machine: Machine, job: Job) -> Outcome:
        """A new worktree or entry reaches the server ahead of the report, whose suggestions may need it."""
        try:
            return doer(machine, job)
        finally:
            if not self._dispatcher.closed:
                self._heartbeats.send_changes()
