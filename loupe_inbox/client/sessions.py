"""The default session id: from the environment, the folder or the process."""

import os
from hashlib import sha256

VARIABLES = ("LOUPE_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID")
CHECKED_BY_BRIDGE = "LOUPE_CHECKED_BY_BRIDGE"
"""Whose calls the bridge checks in place of the user's hook: a session's id, or `codex`, which picks its own."""

# By process id, so that a forked child is not taken for its parent.
_made: dict[int, str] = {}


def from_environment() -> str | None:
    return next(filter(None, map(os.environ.get, VARIABLES)), None)


def of_folder(folder: str) -> str:
    """The same each time that a script runs there, so that it finds what it left open."""
    return f"folder-{sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:32]}"


def of_this_process() -> str:
    # The hook has no time to import it.
    from uuid import uuid4

    return _made.setdefault(os.getpid(), str(uuid4()))


class HasSession:
    """A caller with a default session, which `is_new` if it was made up for this process and has not asked yet."""

    def __init__(self, session_id: str, *, is_new: bool) -> None:
        self.session_id = session_id
        self._session_is_new = is_new

    def _session_to_ask(self) -> str:
        self._session_is_new = False
        return self.session_id

    def _session_to_follow(self) -> str | None:
        """For a reply or a wait. A new session holds no items, and given None the server takes the one that asked."""
        return None if self._session_is_new else self.session_id
