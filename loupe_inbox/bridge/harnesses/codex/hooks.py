"""What the bridge answers at each of Codex's hook events."""

import threading
from collections.abc import Callable
from typing import Any

from loupe_inbox.bridge.harnesses.codex.calls import Calls
from loupe_inbox.bridge.permissions import Decision, Permissions, ToolCall
from loupe_inbox.tool_calls import hook_answers
from loupe_inbox.tool_calls.hook_answers import AFTER_TOOL, BEFORE_TOOL, PERMISSION, PROMPT, STOP, Answer

_PATIENCE = (
    "A tool call may wait hours for a person's approval, so give a script no yield_time_ms. "
    "If one is still running, wait for it with a yield_time_ms of 86400000."
)
_DECIDED = "A call that you left running was waiting for approval, and has been decided. Wait for its script's result."
_CARRY_ON = "Carry on if there is more to do, and end with your result again."


class Hooks:
    """Of one run. Threads may share it. Without `permissions` it only watches."""

    def __init__(self, calls: Calls, permissions: Permissions | None) -> None:
        self._calls, self._permissions = calls, permissions
        self._changed = threading.Condition()
        self._undecided = 0
        # By subagent. What one is told never reaches another's conversation.
        self._notes: dict[str | None, list[str]] = {}

    def answer(self, event: dict[str, Any]) -> Answer:
        name, subagent = event["hook_event_name"], event.get("agent_id")
        given = event.get("tool_input")
        call = ToolCall(
            event.get("tool_name", ""), given if isinstance(given, dict) else {"input": given}, event["cwd"]
        )
        if name == PROMPT:
            self._calls.are_told_by_hooks = True
        elif name == BEFORE_TOOL:
            self._calls.begin(event["tool_use_id"], call)
        elif name == PERMISSION:
            self._calls.ask(call)
        elif name == AFTER_TOOL:
            self._calls.returned(event["tool_use_id"], event.get("tool_response"))
        if not self._permissions:
            return {}
        if name in (BEFORE_TOOL, PERMISSION):
            how = self._permissions.screen if name == BEFORE_TOOL else self._permissions.request
            decision = self._decide(how, call, subagent)
            if not decision.is_allowed:
                self._calls.deny(call, decision.message)
                return hook_answers.denial(name, decision.message)
        if name == PERMISSION:
            return hook_answers.grant(name, is_codex=True)
        text = _PATIENCE if name == PROMPT else self._at_stop() if name == STOP else self._take_notes(subagent)
        return hook_answers.with_text(name, {}, text, is_codex=True)

    def _decide(self, how: Callable[[ToolCall], Decision], call: ToolCall, subagent: str | None) -> Decision:
        with self._changed:
            self._undecided += 1
        decision = how(call)
        with self._changed:
            if decision.is_allowed and decision.message:
                self._notes.setdefault(subagent, []).append(f"About your {call.tool} call: {decision.message}")
            self._undecided -= 1
            self._changed.notify_all()
        return decision

    def _at_stop(self) -> str:
        """The model can leave a script running and end its turn. Codex would then exit, and the call never run."""
        with self._changed:
            decided = _DECIDED if self._undecided else ""
            self._changed.wait_for(lambda: not self._undecided)
        news = "\n\n".join(filter(None, [decided, self._take_notes(None)]))
        return news and f"{news}\n\n{_CARRY_ON}"

    def _take_notes(self, subagent: str | None) -> str:
        with self._changed:
            return "\n\n".join(self._notes.pop(subagent, ()))
