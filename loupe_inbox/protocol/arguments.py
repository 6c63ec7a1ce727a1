"""The arguments of a structured call: which can be kept, and their JSON. It needs only the standard library."""

import json
import math
import re
from typing import Any

from loupe_inbox.protocol import limits

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def flaw(value: object, depth: int = 0) -> str | None:
    """Why these would not come back from the database, or over HTTP, as they are."""
    if isinstance(value, dict | list):
        if depth == limits.ARGUMENTS_DEPTH:
            return f"The arguments are nested more than {limits.ARGUMENTS_DEPTH} deep. Flatten them."
        if isinstance(value, dict) and not all(isinstance(name, str) for name in value):
            return "The name of an argument must be text."
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return next(filter(None, (flaw(each, depth + 1) for each in parts)), None)
    if isinstance(value, str):
        return (
            _UNSTORABLE.search(value) and "The arguments hold a NUL character or half of a surrogate pair. Remove it."
        )
    if isinstance(value, float) and not math.isfinite(value):
        return "The arguments hold NaN or an infinite number, which JSON does not have. Send it as text."
    is_json = value is None or isinstance(value, int | float)
    return None if is_json else f"The arguments hold a {type(value).__name__}, which JSON does not have."


def size(arguments: object) -> int:
    return len(json.dumps(arguments, ensure_ascii=False, separators=(",", ":")))


def on_one_line(arguments: object) -> str:
    return json.dumps(arguments, ensure_ascii=False)


def as_command(arguments: object) -> str:
    """What a rule's `command` pattern meets. It is what the hook of 0.1.0 sent for a tool that it did not know."""
    return json.dumps(arguments, indent=2, ensure_ascii=False, sort_keys=True)


def are_same(one: object, other: object) -> bool:
    """To Python, 1 equals both 1.0 and true."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def stated(command: str | None, arguments: dict[str, Any] | None, diff: str | None) -> dict[str, Any] | None:
    """`{}` is a call without arguments. Beside a command or a diff, it is the filler of a client that sends it all."""
    return arguments if arguments or not (command or diff) else None


def editing_mistake(command: str | None, arguments: dict[str, Any] | None, diff: str | None) -> str | None:
    """Why such a proposal can't be editable. After an edit, a second description of the action would be untrue."""
    if diff and diff.strip():
        return "A diff can't be edited, and would not follow an edit of the call. Leave out diff or editable."
    if bool(command and command.strip()) == (stated(command, arguments, diff) is not None):
        return "Send either the command or the arguments that an owner may edit, and not both."
    return None
