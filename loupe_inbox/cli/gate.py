"""`loupe-inbox gate`. Standard output holds only what the person wrote for the script: a note, or an instruction."""

from argparse import Namespace
from typing import Any

from loupe_inbox.cli import agent_name, credentials, exits, input_files, terminal
from loupe_inbox.client import sessions, wait
from loupe_inbox.client.check import Check
from loupe_inbox.client.stdlib_connection import PlainConnection
from loupe_inbox.client.threads import Supervisor
from loupe_inbox.protocol import diff_paths, typed_json
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.tool_calls import escapes, paths

_OUTCOMES = {
    "allow": (exits.OK, "Passed"),
    "deny": (exits.REFUSED, "Denied"),
    "steered": (exits.STEERED, "Steered, not approved"),
    "expired": (exits.UNANSWERED, "Closed with no decision"),
    "pending": (exits.UNANSWERED, "Timed out. Run the same command again to go on waiting"),
}


def run(options: Namespace) -> int:
    arguments = _arguments(options)
    connection, check = PlainConnection(*credentials.find()), Check(terminal.note)
    limit = None if options.timeout is None else options.timeout + wait.GRACE_SECONDS
    Supervisor().run(lambda: check.follow(connection, arguments, options.timeout), limit)
    if not (result := check.result):
        raise InboxError("unavailable", f"The inbox at {connection.url} did not answer in time.")

    unknown = (exits.UNANSWERED, f"Not passed: `{result['decision']}` is no decision that this version knows")
    code, outcome = _OUTCOMES.get(result["decision"], unknown)
    outcome = "Approved only as edited" if result.get("edited") else outcome
    note = result.get("note")
    is_for_script = code in (exits.OK, exits.STEERED)
    terminal.note(f"{options.name}: {outcome}." + (f" {note}" if note and not is_for_script else ""))
    terminal.show(options.json, result, *([note] if note and is_for_script else []))
    return code


def _arguments(options: Namespace) -> dict[str, Any]:
    # A script's unset variable must not quietly take the action past the rule that names it.
    given = [options.name, options.command, options.tool, *options.path, *(options.tag or ())]
    if any(text is not None and not text.strip() for text in given):
        raise InboxError("bad-request", "The gate's name, --command, --tool, a --path or a --tag is empty.")
    diff = None if options.diff is None else input_files.diff_of(options.diff)
    project = paths.project_of(".", ".")
    touched = [name for path in options.path for name in paths.names_of(path, project)]
    action = {
        "title": options.title or f"Pass the gate {options.name}",
        "gate": options.name,
        "tool": options.tool,
        "command": options.command,
        "arguments": None if options.arguments is None else typed_json.read(options.arguments),
        "editable": options.editable,
        "diff": diff,
        "paths": touched + (diff_paths.touched_by(diff) if diff else []),
        "place": paths.place(".", ".", project, options.command or ""),
        "tags": options.tag,
        "cardIds": options.card,
        "sessionId": options.session or sessions.from_environment() or sessions.of_folder("."),
        "agentName": options.agent_name or agent_name.agent_name(),
    }
    return escapes.storable(action)
