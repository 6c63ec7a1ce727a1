"""The kinds of action, and one action as it is offered on an item."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from loupe_inbox.actions.commands import Command
from loupe_inbox.host.board import Role
from loupe_inbox.runs.models import Run


@dataclass(frozen=True)
class Kind:
    label: str
    effect: str
    role: Role = Role.OWNER
    is_link: bool = False


KINDS = {
    "resume-run": Kind("Resume the run", "Continues the session of the stopped worker."),
    "retry-card": Kind("Retry the card", "Releases the pause, so that the workflow goes on."),
    "review": Kind("Review", "Opens the document or the pull request.", Role.RESPONDER, is_link=True),
    "send-agent": Kind("Send an agent", "Starts a new worker for the work of the card's column."),
    "open": Kind("Open the card", "Opens the page, and changes nothing.", Role.RESPONDER, is_link=True),
    "start-session": Kind(
        "Start an interactive session", "Opens a terminal on your machine, with an agent on this card."
    ),
    "run-command": Kind("Run a command", "Runs a command of your rule file on your machine, once you confirm it."),
    "add-entry": Kind("Add to rules.yaml", "Adds the proposed command to your rule file. Nothing runs yet."),
    "dismiss": Kind("Dismiss", "Hides this item. The card still waits.", Role.RESPONDER),
}


@dataclass(frozen=True)
class Offer:
    action: str
    label: str
    effect: str
    card_id: str | None = None
    answers: str | None = None
    """The subject of the wait that it is the natural response to."""
    url: str | None = None
    opens_card: bool = False
    obstacle: str | None = None
    """It is shown, but off, for this reason."""
    run: Run | None = None
    pause_id: str | None = None
    stage_work: str | None = None
    command: Command | None = None
    suggestion: Mapping[str, Any] | None = None

    @classmethod
    def of(cls, action: str, effect: str | None = None, **more: Any) -> "Offer":
        """In its kind's own words, unless it has an `effect` of its own."""
        return cls(action, KINDS[action].label, effect or KINDS[action].effect, **more)

    @property
    def key(self) -> tuple[str, str | None]:
        """What tells two offers of one action apart: their command, or where they lead."""
        return self.action, self.command.entry if self.command else self.url

    @property
    def name(self) -> str:
        """As a form's button names it."""
        return f"{self.action}:{self.command.entry}" if self.command else self.action
