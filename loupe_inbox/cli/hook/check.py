"""Reading a PreToolUse event, checking it with the server, and explaining the decision to the agent."""

import json
import os
import time
from argparse import Namespace
from typing import Any

from loupe_inbox.cli import agent_name, credentials
from loupe_inbox.cli.hook import tool_calls
from loupe_inbox.client import sessions
from loupe_inbox.client.check import Check
from loupe_inbox.client.stdlib_connection import PlainConnection
from loupe_inbox.client.threads import Supervisor
from loupe_inbox.protocol.errors import InboxError

# Waiting ends this much sooner than the hook, or an approval could be collected with no time left to use it.
_MARGIN_SECONDS = 2


def decide(options: Namespace, supervisor: Supervisor) -> tuple[bool, str]:
    check = Check()
    stop_waiting_at = time.monotonic() + options.timeout - min(_MARGIN_SECONDS, options.timeout / 4)

    def work() -> None:
        arguments = _arguments(_event(), options)
        check.follow(PlainConnection(*credentials.find()), arguments, stop_waiting_at - time.monotonic())

    supervisor.run(work, options.timeout)
    if not (result := check.result):
        message = f"In {options.timeout:g} s, either the hook's input did not end or the server did not answer."
        raise InboxError("unavailable", message)
    return result["decision"] == "allow", "\n".join(filter(None, [_explain(result), *check.replies]))


def _event() -> dict[str, Any]:
    with open(0, "rb", closefd=False) as stream:
        content = stream.read()
    try:
        event = json.loads(content)
    except ValueError:
        event = None
    match event:
        case {"tool_name": str(tool), "tool_input": dict()} if tool.strip():
            has_texts = all(isinstance(event.get(name), str | None) for name in ("cwd", "session_id"))
            if has_texts and event.get("hook_event_name", "PreToolUse") == "PreToolUse":
                return dict(event)
    raise InboxError("bad-request", "Standard input must be a PreToolUse event: JSON with tool_name and tool_input.")


def _arguments(event: dict[str, Any], options: Namespace) -> dict[str, Any]:
    folder = event.get("cwd") or os.getcwd()
    project = os.environ.get("CLAUDE_PROJECT_DIR") or folder
    action = tool_calls.as_action(event["tool_name"], event["tool_input"], folder, project)
    # A bridge's token acts only as the session that the bridge names.
    session = os.environ.get("LOUPE_SESSION_ID") or event.get("session_id") or sessions.from_environment()
    return action | {
        "tags": action.get("tags", []) + options.tag,
        "sessionId": session or sessions.of_folder(project),
        "agentName": options.agent_name or agent_name.agent_name(project),
    }


def _explain(result: dict[str, Any]) -> str:
    note, item = result.get("note") or "", f"inbox item {result.get('number')}"
    match result["decision"]:
        case "allow":
            return note and f"The project's owner approved this call ({item}), with a note: {note}"
        case "steered":
            return f"The project's owner did not approve this call ({item}), and gave this instruction: {note}"
        case "deny":
            by_owner = f"The project's owner denied this call ({item})"
            by = by_owner if result.get("itemId") else "The inbox denied this call"
            return f"{by}. Don't try it another way. {note}".strip()
        case "expired":
            return f"This call is denied: {item} closed with no decision. {note}".strip()
        case "pending":
            return (
                f"This call is denied for now: nobody has decided on it yet. It stays open as {item} "
                f"({result['url']}). Make exactly the same call again to go on waiting, or do other work first."
            )
    return f"This call is denied: the inbox gave no decision that this version knows, but `{result['decision']}`."
