"""Text from a file or from standard input."""

import sys
from pathlib import Path

from loupe_inbox.wire.errors import InboxError


def text_of(path: str) -> str:
    """`-` is standard input."""
    name = "Standard input" if path == "-" else path
    try:
        return (sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InboxError("bad-request", f"{name} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    except OSError as error:
        raise InboxError("bad-request", f"{name} can't be read: {error.strerror}.") from None
