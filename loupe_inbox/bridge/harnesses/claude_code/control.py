"""Answering Claude Code's control requests: its hooks, its permission prompts, and its dialogs."""

import json
import threading
from contextlib import suppress
from typing import IO, Any

from loupe_inbox.bridge import dialogs
from loupe_inbox.bridge.permissions import Decision, Permissions, ToolCall
from loupe_inbox.client import threads
from loupe_inbox.tool_calls import hook_answers
from loupe_inbox.tool_calls.hook_answers import AFTER_TOOL, BEFORE_TOOL, PROMPT

_EVENTS = (PROMPT, BEFORE_TOOL, AFTER_TOOL, "PostToolUseFailure")
# About 23 days. A longer one overflows a JavaScript timer, which then fires at once.
_HOOK_SECONDS = 2_000_000


class Control:
    def __init__(self, stdin: IO[bytes], permissions: Permissions) -> None:
        self.denied: set[str] = set()
        """The ids of the calls that the inbox did not let through."""
        self.has_run_a_hook = False
        self._stdin, self._permissions = stdin, permissions
        self._writing = threading.Lock()
        self._folders: dict[str, str | None] = {}
        self._notes: dict[str, str] = {}

    def begin(self, prompt: str) -> None:
        hooks = {name: [{"hookCallbackIds": [name], "timeout": _HOOK_SECONDS}] for name in _EVENTS}
        first = {"type": "control_request", "request_id": "begin", "request": {"subtype": "initialize", "hooks": hooks}}
        threads.start(self._send, first, {"type": "user", "message": {"role": "user", "content": prompt}})

    def answer(self, request_id: str, request: dict[str, Any]) -> None:
        """On a thread of its own, since parallel calls may each wait for a person."""
        self.has_run_a_hook |= request.get("subtype") == "hook_callback"
        threads.start(self._answer, request_id, request)

    def interrupt(self) -> None:
        self._send({"type": "control_request", "request_id": "stop", "request": {"subtype": "interrupt"}})

    def _answer(self, request_id: str, request: dict[str, Any]) -> None:
        response: dict[str, Any] = {"subtype": "error", "error": "The bridge can't answer this request."}
        try:
            match request:
                case {"subtype": "hook_callback", "input": dict(event)}:
                    response = {"subtype": "success", "response": self._hook(event)}
                case {"subtype": "can_use_tool", "tool_name": str(tool), "input": dict(given)}:
                    response = {
                        "subtype": "success",
                        "response": self._prompt(str(request.get("tool_use_id")), tool, given),
                    }
        finally:
            self._send({"type": "control_response", "response": response | {"request_id": request_id}})

    def _hook(self, event: dict[str, Any]) -> dict[str, Any]:
        name, id = event["hook_event_name"], str(event.get("tool_use_id"))
        if name != BEFORE_TOOL:
            self._folders.pop(id, None)
            return hook_answers.with_text(name, {}, self._notes.pop(id, ""), is_codex=False)
        self._folders[id] = event.get("cwd")
        decision = self._permissions.screen(
            ToolCall(event.get("tool_name", ""), event.get("tool_input", {}), event.get("cwd"))
        )
        return {} if self._allows(id, decision) else hook_answers.denial(name, decision.message)

    def _prompt(self, id: str, tool: str, given: dict[str, Any]) -> dict[str, Any]:
        if tool == "AskUserQuestion":
            decision, answers = dialogs.ask(self._permissions, given.get("questions"))
            given = given | {"answers": answers}
        elif tool == "ExitPlanMode":
            decision = dialogs.review_plan(self._permissions, given.get("plan"))
        else:
            decision = self._permissions.request(ToolCall(tool, given, self._folders.get(id)))
        if self._allows(id, decision):
            return {"behavior": "allow", "updatedInput": given}
        return {"behavior": "deny", "message": decision.message}

    def _allows(self, id: str, decision: Decision) -> bool:
        if not decision.is_allowed:
            self.denied.add(id)
        elif decision.message:
            # An answer that allows has no room for words, so they follow the call's result.
            self._notes[id] = "\n".join(filter(None, [self._notes.get(id), decision.message]))
        return decision.is_allowed

    def _send(self, *messages: dict[str, Any]) -> None:
        with self._writing, suppress(OSError, ValueError):
            self._stdin.write("".join(f"{json.dumps(each)}\n" for each in messages).encode())
            self._stdin.flush()
