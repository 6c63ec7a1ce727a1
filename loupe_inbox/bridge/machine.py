"""What every kind of work needs from the bridge."""

import os
from dataclasses import dataclass
from pathlib import Path

from loupe_inbox.bridge.jobs import CannotStart
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.bridge.state import State
from loupe_inbox.client import sessions
from loupe_inbox.protocol.bridge import Order

# A bridge that was started from an agent's terminal must not pass that agent's identity on.
_PRIVATE = ("LOUPE_INBOX_TOKEN", "CLAUDECODE", *sessions.VARIABLES)


@dataclass(frozen=True)
class Machine:
    url: str
    rule_file: RuleFile
    state: State
    environment: dict[str, str]
    """For everything that the bridge starts."""

    def folder_of(self, order: Order) -> Path:
        if (folder := self.rule_file.folder(order.project_id)) is None:
            raise CannotStart(f"The bridge's rule file has no project {order.project_id}.")
        return folder

    def variables_of(self, order: Order) -> dict[str, str]:
        """What an agent needs to reach the inbox as its own session."""
        if not (order.token and order.session_id):
            raise CannotStart("The server sent no session or no token for the agent.")
        return {"LOUPE_INBOX_URL": self.url, "LOUPE_INBOX_TOKEN": order.token, "LOUPE_SESSION_ID": order.session_id}


def environment_without(token: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _PRIVATE and token.strip() not in value}
