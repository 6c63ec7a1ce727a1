"""The arguments of a structured call: which can be kept, and their JSON. It needs only the standard library."""

import json
import math
import re
from typing import Any

from loupe_inbox.protocol import limits

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# In compact JSON, where a quote within a text is escaped.
_OF_A_CHANGE = re.compile(
    r'[{,]"(?:file_?text|(?:old|new)_?(?:str|string|text|source)|patch|diff)":|"(?:\\[nrt]| )*+\*\*\* Begin Patch', re.I
)
_OF_A_FILE = re.compile(r'[{,]"\w{0,40}?(?:path|file|filename)s?":', re.I)
_OF_ITS_TEXT = re.compile(r'[{,]"(?:contents?|text|data|edits)":', re.I)


def flaw(arguments: object) -> str | None:
    """Why these would not come back from the database, or over HTTP, as they are."""
    if not isinstance(arguments, dict | list):
        return _flaw_of_value(arguments)
    level: list[Any] = [arguments]
    count = 0
    for _ in range(limits.ARGUMENTS_DEPTH):
        names = [name for each in level if isinstance(each, dict) for name in each]
        if (count := count + sum(map(len, level))) > limits.ARGUMENTS_VALUES:
            return f"The arguments hold more than {limits.ARGUMENTS_VALUES:,} values. Send fewer at a time."
        if not all(isinstance(name, str) for name in names):
            return "The name of an argument must be text."
        values = [value for each in level for value in (each.values() if isinstance(each, dict) else each)]
        if found := next(filter(None, map(_flaw_of_value, [*names, *values])), None):
            return found
        if not (level := [value for value in values if isinstance(value, dict | list)]):
            return None
    return f"The arguments are nested more than {limits.ARGUMENTS_DEPTH} deep. Flatten them."


def _flaw_of_value(value: object) -> str | None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        return "The arguments hold a NUL character or half of a surrogate pair. Remove it."
    if isinstance(value, float) and not math.isfinite(value):
        return "The arguments hold NaN or an infinite number, which JSON does not have. Send it as text."
    is_json = value is None or isinstance(value, str | int | float | dict | list)
    return None if is_json else f"The arguments hold a {type(value).__name__}, which JSON does not have."


def size(arguments: object) -> int:
    return len(_compact(arguments))


def _compact(arguments: object) -> str:
    return json.dumps(arguments, ensure_ascii=False, separators=(",", ":"))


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


def hold_file_text(arguments: dict[str, Any] | None, *, has_diff: bool) -> bool:
    """Whether they say what a diff would. With no diff beside them, only their names can tell."""
    if not arguments or has_diff:
        return bool(arguments)
    text = _compact(arguments)
    return bool(_OF_A_CHANGE.search(text) or (_OF_A_FILE.search(text) and _OF_ITS_TEXT.search(text)))


def editing_mistake(command: str | None, arguments: dict[str, Any] | None, diff: str | None) -> str | None:
    """Why such a proposal can't be editable. After an edit, a second description of the action would be untrue."""
    if diff and diff.strip():
        return "A diff can't be edited, and would not follow an edit of the call. Leave out diff or editable."
    if bool(command and command.strip()) == (stated(command, arguments, diff) is not None):
        return "Send either the command or the arguments that an owner may edit, and not both."
    return None
