"""Which session a caller is, when it doesn't say."""

import os
from uuid import uuid4

VARIABLES = ("LOUPE_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID")

# By process id, so that a forked child is not taken for its parent.
_made: dict[int, str] = {}


def from_environment() -> str | None:
    return next(filter(None, map(os.environ.get, VARIABLES)), None)


def of_this_process() -> str:
    return _made.setdefault(os.getpid(), str(uuid4()))
