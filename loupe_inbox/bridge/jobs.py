"""A job: one order from the server, from its arrival to its last report."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from loupe_inbox.bridge.logs import Log
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.bridge.sessions.locks import SessionLocks
from loupe_inbox.bridge.state import Session, State
from loupe_inbox.bridge.steering import Steering
from loupe_inbox.bridge.time_limit import TimeLimit
from loupe_inbox.bridge.transcripts import Transcript
from loupe_inbox.protocol.bridge import Ending, Order

Outcome = dict[str, Any]
"""The fields of a job's last `Report`, without the two ids."""


class CannotStart(Exception):
    """The message says why, for the people of the project."""

    def __init__(self, message: str, *, title: str = "") -> None:
        super().__init__(message)
        self.title = title

    def outcome(self) -> Outcome:
        return {"state": "not-started", "output": str(self), "title": self.title}


@dataclass(frozen=True)
class Context:
    """What all the jobs of a bridge share."""

    url: str
    token: str
    """The bridge's own, which is masked wherever a worker prints it."""
    rule_file: RuleFile
    state: State
    environment: dict[str, str]
    """For every process that the bridge starts."""
    locks: SessionLocks = field(default_factory=SessionLocks)


@dataclass(eq=False)
class Job:
    order: Order
    context: Context
    on_start: Callable[[], None]
    mark: str = field(default_factory=lambda: uuid4().hex)
    """Set in the environment of its processes, so that they can all be found."""
    log: Log | None = None
    transcript: Transcript | None = None
    limit: TimeLimit | None = None
    """A worker's working time, which its steps share."""
    copied_secrets: set[str] = field(default_factory=set)
    """Those in the files that were copied into its session's worktree, once that is open."""
    steering: Steering = field(default_factory=Steering)
    on_ending: list[Callable[[], None]] = field(default_factory=list)
    """Called in order, just before its processes are ended."""
    step: "Job | None" = None
    running: bool = False
    halted: Ending | None = None
    """What to report for work that was cut short."""
    wake: threading.Event = field(default_factory=threading.Event)
    under_way: threading.Event = field(default_factory=threading.Event)

    @property
    def is_worker(self) -> bool:
        return self.order.kind in ("stage", "resume")

    def began(self) -> None:
        self.running = True
        self.under_way.set()
        self.on_start()

    def halt(self, ending: Ending) -> None:
        self.halted = self.halted or ending
        self.wake.set()
        if self.step:
            self.step.halt(ending)

    def next_step(self) -> "Job":
        """A job for one more process of this one, since a process's end sets `wake` for good. A halt reaches both."""
        self.step = Job(self.order, self.context, self.began, self.mark)
        if self.halted:
            self.step.halt(self.halted)
        return self.step

    def unstarted(self) -> Outcome:
        """How it ends if it was halted before anything started."""
        return {"state": self.halted, "output": f"{self.why_halted()} It had not started."}

    def why_halted(self) -> str:
        return "It was stopped." if self.halted == "stopped" else "The bridge was shut down or out of reach."

    def project_folder(self) -> Path:
        if (folder := self.context.rule_file.folder(self.order.project_id)) is None:
            raise CannotStart(f"The bridge's rule file has no project {self.order.project_id}.")
        return folder

    def session(self, purpose: str) -> Session:
        session = self.context.state.session(self.order.session_id or "")
        if session is None or session.project_id != self.order.project_id:
            raise CannotStart(f"This bridge did not start the session, so it can't {purpose}.")
        if session.project_id not in self.context.rule_file.rules.projects:
            raise CannotStart(f"The bridge's rule file no longer has project {session.project_id}.")
        return session

    def agent_variables(self) -> dict[str, str]:
        """What an agent needs to reach the inbox as its own session."""
        token, session_id = self.order.token, self.order.session_id
        if not (token and session_id):
            raise CannotStart("The server sent no session or no token for the agent.")
        return {"LOUPE_INBOX_URL": self.context.url, "LOUPE_INBOX_TOKEN": token, "LOUPE_SESSION_ID": session_id}

    def placeholders(self) -> dict[str, str | None]:
        order = self.order
        return {
            "cardId": order.card_id,
            "cardNumber": order.card_number,
            "projectId": order.project_id,
            "project": order.project,
            "kind": order.entry,
            "workRequestId": order.work_id,
        }
