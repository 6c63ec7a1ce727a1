"""Running an owner's edit in place of a coding agent's tool call."""

from typing import Any

from loupe_inbox.protocol import arguments
from loupe_inbox.tool_calls import actions


def is_possible(action: dict[str, Any], given: dict[str, Any]) -> bool:
    """Whether the person would edit the very text or arguments that the tool takes."""
    if action.get("diff"):
        return False
    field = actions.command_field(action["tool"], given)
    return given.get(field) == action.get("command") if field else "arguments" in action


def applied(action: dict[str, Any], given: dict[str, Any], result: dict[str, Any]) -> dict[str, Any] | None:
    """The tool's new input. A server's edit counts only if the check asked for one, and only of what it offered."""
    if not (action.get("editable") and result["decision"] == "steered" and (edited := result.get("edited"))):
        return None
    if field := actions.command_field(action["tool"], given):
        return given | {field: edited["command"]} if isinstance(edited.get("command"), str) else None
    return edited["arguments"] if isinstance(edited.get("arguments"), dict) else None


def is_of(action: dict[str, Any], result: dict[str, Any]) -> bool:
    """Whether the action is the edit that the result approves."""
    edited, name = result.get("edited") or {}, "arguments" if "arguments" in action else "command"
    return result["decision"] == "steered" and name in action and arguments.are_same(edited.get(name), action[name])
