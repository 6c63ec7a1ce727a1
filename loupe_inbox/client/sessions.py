"""The default session id: from the environment, the folder or the process."""

import os
from hashlib import sha256
from uuid import uuid4

VARIABLES = ("LOUPE_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID")

# By process id, so that a forked child is not taken for its parent.
_made: dict[int, str] = {}


def from_environment() -> str | None:
    return next(filter(None, map(os.environ.get, VARIABLES)), None)


def of_folder(folder: str) -> str:
    """The same each time that a script runs there, so that it finds what it left open."""
    return f"folder-{sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:32]}"


def of_this_process() -> str:
    return _made.setdefault(os.getpid(), str(uuid4()))
