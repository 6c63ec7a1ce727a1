"""Reading UTF-8 text from a file or from standard input."""

import io
import sys
from pathlib import Path

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.tool_calls import escapes


def diff_of(path: str) -> str:
    """With its carriage returns, which may be the very change. A byte that is not UTF-8 is escaped."""
    diff = escapes.without_colours(text_of(path, newline="", errors="backslashreplace"))
    if diff.startswith(("\\xff", "\\xfe")):
        raise InboxError("bad-request", "The diff is not UTF-8 text. If it is UTF-16, save it as UTF-8.")
    # What a pipe gives when the command before it has failed.
    if not diff.strip():
        raise InboxError("bad-request", "The diff is empty. Check the command that made it, or leave --diff out.")
    return diff


def text_of(path: str, newline: str | None = None, errors: str = "strict") -> str:
    """`-` is standard input."""
    name = "Standard input" if path == "-" else path
    try:
        content = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig", errors=errors, newline=newline).read()
    except UnicodeDecodeError as error:
        raise InboxError("bad-request", f"{name} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    except OSError as error:
        raise InboxError("bad-request", f"{name} can't be read: {error.strerror}.") from None
