"""`permissions: inbox`: taking what an agent would ask its user to the project's policy and people."""

import json
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from loupe_inbox.bridge.run_connection import RunConnection
from loupe_inbox.bridge.steerable_wait import SteerableWait, Stopped
from loupe_inbox.bridge.steering import Steering
from loupe_inbox.bridge.time_limit import TimeLimit
from loupe_inbox.client.check import Check
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.tool_calls import actions, escapes, paths, verdicts

logger = logging.getLogger(__name__)

INTERRUPTED = "You were interrupted while this call waited for approval. It has not run."
_LEFT_OPEN = (
    "It was waiting for approval, as inbox item {number}. Exactly the same call gets the decision. If you no longer "
    "need it, withdraw the item ({id}) with inbox_withdraw."
)


class ToolCall(NamedTuple):
    """In the words of Claude Code's and Codex's hooks, such as `Bash` and `{"command": ...}`."""

    tool: str
    given: dict[str, Any]
    folder: str | None = None
    """Where the agent is now, if it says."""
    known: Mapping[str, Any] = {}
    """Fields of `inbox_check` that the harness knows better, such as `diff`."""
    is_subagents: bool = False


class Decision(NamedTuple):
    is_allowed: bool
    message: str
    """For the agent, which must get it: why not, or an owner's note on an approval."""


class Permissions:
    """Of one run. Threads may share it. Each method blocks until there is a decision, and denies on any failure.

    It raises `Stopped` if a pause or a message comes first. The approval then stays open, or unused.
    """

    def __init__(self, connection: RunConnection, folder: Path, limit: TimeLimit, steering: Steering) -> None:
        self.connection, self.limit, self.steering = connection, limit, steering
        self.refused: list[str] = []
        self._start = str(folder)
        self._approved: list[dict[str, Any]] = []

    def screen(self, call: ToolCall) -> Decision:
        """Before any call, whether or not the agent will ask about it. Only a named strict rule holds it."""
        return self._decide(call, self._screen)

    def request(self, call: ToolCall) -> Decision:
        """For a call that the agent would have asked its user about."""
        return self._decide(call, self._request)

    def _screen(self, action: dict[str, Any], over: SteerableWait) -> Decision:
        self._use_approval(action)
        result, decision = self._check(action | {"strictOnly": True}, over)
        if decision.is_allowed and result.get("itemId"):
            self._approved.append(action)
        return decision

    def _request(self, action: dict[str, Any], over: SteerableWait) -> Decision:
        # The owner approved this very call a moment ago, when it was screened.
        return Decision(True, "") if self._use_approval(action) else self._check(action, over)[1]

    def _use_approval(self, action: dict[str, Any]) -> bool:
        try:
            self._approved.remove(action)
        except ValueError:
            return False
        return True

    def _decide(self, call: ToolCall, how: Callable[[dict[str, Any], SteerableWait], Decision]) -> Decision:
        over = SteerableWait(self.connection, self.steering, is_subagent=call.is_subagents)
        try:
            folder = call.folder or self._start
            project = paths.project_of(self._start, folder, is_named=True)
            action = actions.placed(call.tool, call.given, self._start, folder, project)
            with self.limit.paused():
                decision = how(escapes.storable(action | dict(call.known)), over)
        except Stopped:
            raise
        except Exception as error:
            if not isinstance(error, InboxError):
                logger.exception("The bridge failed to check a call of %s.", call.tool)
            decision = Decision(False, f"The inbox could not check this call, so it is denied. {error}")
        if not decision.is_allowed and self.connection.is_closed:
            return Decision(False, INTERRUPTED)
        if not decision.is_allowed:
            self.refused.append(described(call.tool, call.given))
        return decision

    def _check(self, action: dict[str, Any], over: SteerableWait) -> tuple[dict[str, Any], Decision]:
        check = Check(logger.info)
        try:
            check.follow(over, action, None)
        except Stopped:
            left_open = _LEFT_OPEN.format(number=check.result["number"], id=check.result["itemId"])
            raise Stopped("\n".join([left_open, *check.replies])) from None
        message = "\n".join(filter(None, [verdicts.explain(check.result), *check.replies]))
        return check.result, Decision(check.result["decision"] == "allow", message)


def described(tool: str, given: object) -> str:
    """A call in one line, for the list of what a run was refused."""
    fields = given if isinstance(given, dict) else {}
    what = next(filter(None, map(fields.get, ("command", "file_path", "path", "url"))), None)
    return " ".join(f"{tool}: {what or json.dumps(given, ensure_ascii=False)}"[: limits.COMMAND].split())
