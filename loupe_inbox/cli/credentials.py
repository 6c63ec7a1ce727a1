"""Which inbox a command talks to, and with which token: the environment's, else a saved login."""

import hashlib
import json
import os
from pathlib import Path
from typing import Literal, NamedTuple

from loupe_inbox.cli import terminal
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.user_folders import user_folder
from loupe_inbox.tool_calls import repository

Holder = Literal["agent", "bridge"]

# Apart, so that no agent's command ever picks up a bridge's token.
_FILES = {"agent": "login.json", "bridge": "bridge-login.json"}
_PROJECTS = "projects"
_TOKENS = {"agent": "an agent's token", "bridge": "a bridge token"}


class Login(NamedTuple):
    url: str
    token: str


def find(*, use_saved: bool = True, of: Holder = "agent", folder: str | None = None) -> Login:
    """The login that `setup` saved for the folder's project comes before the user's own."""
    url, token = os.environ.get("LOUPE_INBOX_URL", "").strip(), os.environ.get("LOUPE_INBOX_TOKEN")
    if url and token:
        return Login(url, token)
    variables = {"LOUPE_INBOX_URL": url, "LOUPE_INBOX_TOKEN": token}
    missing = " and ".join(name for name, value in variables.items() if not value)
    if not use_saved:
        raise InboxError("unauthorized", f"Set {missing}, or pass --use-login to let the agent use your saved login.")
    if (saved := _saved((of == "agent" and project_login(folder)) or _path(of))) is None:
        advice = f"Run `loupe-inbox login URL`, or set {missing}."
        raise InboxError("unauthorized", f"You are not logged in with {_TOKENS[of]}. {advice}")
    if url and url.rstrip("/") != saved.url:
        raise InboxError(
            "unauthorized",
            f"The saved token is for {saved.url}, and LOUPE_INBOX_URL names another address. "
            "Set LOUPE_INBOX_TOKEN too, or log in there.",
        )
    return Login(saved.url, token or saved.token)


def for_bridge() -> Login:
    # A shell that has run an agent's commands may still hold that agent's token.
    if os.environ.get("LOUPE_INBOX_TOKEN") and os.path.exists(_path("bridge")):
        terminal.note("Using LOUPE_INBOX_TOKEN. Unset it to use the bridge's saved login.")
    return find(of="bridge")


def project_login(folder: str | None = None) -> Path | None:
    """The file of the nearest folder above that has one, or else of a worktree's main checkout."""
    if not os.path.isdir(_path("agent").with_name(_PROJECTS)):
        return None
    start = os.path.realpath(folder or os.environ.get("CLAUDE_PROJECT_DIR") or ".")
    candidates = [*repository.upward(start), repository.main_checkout(repository.root(start) or start)]
    return next(filter(os.path.exists, map(path_for_project, candidates)), None)


def path_for_project(project: str) -> Path:
    name = f"{os.path.basename(project)[:40]}-{hashlib.sha256(os.fsencode(project)).hexdigest()[:16]}.json"
    return _path("agent").with_name(_PROJECTS) / name


def save(login: Login, of: Holder, project: str | None = None) -> Path:
    # The hook has no time to import it.
    from loupe_inbox.client import files

    path = path_for_project(project) if project else _path(of)
    try:
        _path(of).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.replace(path, json.dumps({"url": login.url.strip().rstrip("/"), "token": login.token}).encode())
    except OSError as error:
        raise InboxError("bad-request", f"The login can't be saved in {path}: {error.strerror}.") from None
    return path


def _saved(path: Path) -> Login | None:
    try:
        match json.loads(path.read_text(encoding="utf-8-sig")):
            case {"url": str(url), "token": str(token)}:
                return Login(url, token)
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        pass
    again = "setup" if path.parent.name == _PROJECTS else "login URL"
    raise InboxError("unauthorized", f"The saved login in {path} can't be read. Run `loupe-inbox {again}` again.")


def _path(of: Holder) -> Path:
    return user_folder("config") / _FILES[of]
