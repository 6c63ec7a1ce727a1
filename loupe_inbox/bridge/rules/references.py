"""Whether the placeholders and accounts that a rule file names exist.

This reads the file's plain data, whatever its shape, so that these mistakes are named together with any others.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from loupe_inbox.protocol.commands import BUILT_IN, placeholders
from loupe_inbox.protocol.yaml_nodes import Place

Found = Iterator[tuple[Place, str]]


def broken(data: Any) -> Found:
    accounts = _mapping(data, "accounts")
    for name in accounts:
        for key in ("start", "resume", "interactive"):
            yield from _unknown(_mapping(accounts, name).get(key), ("accounts", name, key), [*BUILT_IN, "sessionId"])
    if launcher := _mapping(data, "launch").get("command"):
        yield from _unknown(launcher, ("launch", "command"), ["script"])
        if isinstance(launcher, list) and "script" not in placeholders(map(str, launcher)):
            yield ("launch", "command"), 'One argument must hold "{script}", the file that the terminal runs.'
    for name, entry in _mapping(data, "work").items():
        if isinstance(entry, dict):
            yield from _of_entry(entry, ("work", name), data)


def _of_entry(entry: dict[str, Any], place: Place, data: dict[str, Any]) -> Found:
    if entry.get("action") == "command":
        yield from _unknown(entry.get("run"), (*place, "run"), [*BUILT_IN, *_mapping(entry, "params")])
        return
    yield from _unknown(entry.get("prompt"), (*place, "prompt"), BUILT_IN)
    account = entry.get("account") or "default"
    if "prompt" in entry and isinstance(account, str) and account not in _mapping(data, "accounts"):
        example = f"{account}: {{harness: claude-code}}"
        yield (*place, "account"), f"There is no account named {account}. Add `{example}` under `accounts`."
    if entry.get("action") == "interactive" and not data.get("launch"):
        yield (*place, "action"), "An interactive session needs `launch`, the command that opens a terminal."


def _unknown(value: Any, place: Place, known: Sequence[str]) -> Found:
    if isinstance(value, list):
        for index, each in enumerate(value):
            yield from _unknown(each, (*place, index), known)
    elif isinstance(value, str):
        for name in sorted(placeholders([value]) - set(known)):
            yield place, f"{{{name}}} is no placeholder here. Use one of {', '.join(known)}, or double the braces."


def _mapping(data: Any, key: str) -> dict[str, Any]:
    found = data.get(key) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}
