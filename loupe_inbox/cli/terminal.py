"""All printing. Others wrote most of the text, so control characters in it are replaced."""

import json
import re
import sys
from typing import TextIO

# Control characters but for tab and newline, and those that reorder the text around them.
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def show(as_json: bool, value: object, *lines: str) -> None:
    """A command's result, on standard output: `value` for `--json`, and otherwise the lines."""
    # As ASCII, JSON keeps every character and is still harmless.
    for line in [json.dumps(value)] if as_json else lines:
        _write(line, sys.stdout)


def note(text: str) -> None:
    """A remark for whoever watches, kept out of a script's `$(...)`."""
    _write(text, sys.stderr)


def _write(text: str, stream: TextIO) -> None:
    harmless = _CONTROL_CHARACTERS.sub("\ufffd", text.replace("\r\n", "\n"))
    encoding = stream.encoding or "utf-8"
    print(harmless.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
