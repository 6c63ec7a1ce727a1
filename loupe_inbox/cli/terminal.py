"""All printing. Other people and agents wrote most of the text, so none of it may steer a terminal."""

import json
import re
import sys
from typing import TextIO

# Control characters but for tab and newline, and those that reorder the text around them.
_STEERING = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def show(text: str) -> None:
    """A result, on standard output."""
    _write(text, sys.stdout)


def show_json(value: object) -> None:
    # As ASCII, JSON keeps every character and is still harmless.
    _write(json.dumps(value), sys.stdout)


def note(text: str) -> None:
    """A remark for whoever watches, kept out of a script's `$(...)`."""
    _write(text, sys.stderr)


def _write(text: str, stream: TextIO) -> None:
    harmless = _STEERING.sub("\ufffd", text.replace("\r\n", "\n"))
    encoding = stream.encoding or "utf-8"
    print(harmless.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
