"""The events of Claude Code's and Codex's hooks, and the answers that they take."""

from typing import Any

BEFORE_TOOL, PERMISSION, PROMPT, STOP = "PreToolUse", "PermissionRequest", "UserPromptSubmit", "Stop"
AFTER_TOOL = "PostToolUse"
# Claude Code raises a permission request to show these, and "allow" is no answer to them.
DIALOGS = ("AskUserQuestion", "ExitPlanMode")

Answer = dict[str, Any]


def denial(name: str, reason: str) -> Answer:
    if name == PERMISSION:
        return about(name, decision={"behavior": "deny", "message": reason})
    return about(name, permissionDecision="deny", permissionDecisionReason=reason)


def grant(name: str, *, is_codex: bool) -> Answer:
    if name == PERMISSION:
        return about(name, decision={"behavior": "allow"})
    # Codex takes this for a broken hook. It asks in a PermissionRequest event, which is granted then.
    return {} if is_codex else about(name, permissionDecision="allow")


def with_input(name: str, answer: Answer, given: dict[str, Any], *, is_codex: bool) -> Answer:
    if name == PERMISSION:
        return about(name, decision={"behavior": "allow", "updatedInput": given})
    # Codex takes new input only beside an "allow", which there grants nothing.
    needed = {"permissionDecision": "allow"} if is_codex else {}
    return about(name, **answer.get("hookSpecificOutput", {}) | needed | {"updatedInput": given})


def takes_input(name: str, tool: str, *, is_codex: bool) -> bool:
    """Codex refuses the call if an answer to its PermissionRequest has any."""
    return tool not in DIALOGS and (name == BEFORE_TOOL or not is_codex)


def with_text(name: str, answer: Answer, text: str, *, is_codex: bool) -> Answer:
    """Text for the model. An answer to a PermissionRequest has no room for any."""
    if not text:
        return answer
    # Claude Code would show this form as an error, and tell it twice.
    if name == STOP and is_codex:
        return {"decision": "block", "reason": text}
    return about(name, **answer.get("hookSpecificOutput", {}) | {"additionalContext": text})


def about(name: str, **fields: Any) -> Answer:
    return {"hookSpecificOutput": {"hookEventName": name, **fields}}
