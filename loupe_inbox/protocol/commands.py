"""Filling in a command's placeholders. The server previews the result and the bridge runs it, so they share this."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

BUILT_IN = ("cardId", "cardNumber", "projectId", "project", "kind", "workRequestId")
KNOWN_ONLY_AT_THE_RUN = ("project", "workRequestId")

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([A-Za-z][\w.-]*)\}", re.ASCII)
# An id comes from the server with no pattern of the owner's to hold it, so it must not read as an option or a path.
_PLAIN_ID = re.compile(r"\w[\w.:@-]*", re.ASCII)


class Unfit(Exception):
    """`code` is one of the protocol's refusals."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def placeholders(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in _PLACEHOLDER.findall(text) if name}


def fill(text: str, values: Mapping[str, str]) -> str:
    """In one pass, so a value is never read for placeholders. `{{` and `}}` are plain braces."""
    return _PLACEHOLDER.sub(lambda found: values[found[1]] if found[1] else found[0][0], text)


def compile_pattern(pattern: str) -> Any:
    """RE2, which takes linear time whatever the pattern. Raises ValueError for one that is not RE2."""
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        why = error.args[0]
        raise ValueError(why.decode(errors="replace") if isinstance(why, bytes) else str(why)) from None


def arguments(
    run: Sequence[str], patterns: Mapping[str, str], params: Mapping[str, str], built_in: Mapping[str, str | None]
) -> list[str]:
    """The argument list to run. A value stays inside its argument, whatever it holds."""
    for name in sorted(patterns.keys() | params.keys()):
        if name not in patterns:
            raise Unfit("param-invalid", f"The command has no parameter {name}.")
        if name not in params:
            raise Unfit("param-invalid", f"The parameter {name} has no value.")
        if "\x00" in params[name] or not _matches(patterns[name], params[name]):
            raise Unfit("param-invalid", f"The value of {name} does not fit its pattern, {patterns[name]}.")
    values = {name: value for name, value in built_in.items() if value and _PLAIN_ID.fullmatch(value)} | dict(params)
    if missing := placeholders(run) - values.keys():
        raise Unfit("placeholder-missing", f"The command uses {{{min(missing)}}}, and there is no value for it.")
    return [fill(each, values) for each in run]


def digest(arguments: Sequence[str], folder: str) -> str:
    return hashlib.sha256(json.dumps([list(arguments), folder]).encode()).hexdigest()


def _matches(pattern: str, value: str) -> bool:
    try:
        return compile_pattern(pattern).fullmatch(value) is not None
    except ValueError:
        return False
