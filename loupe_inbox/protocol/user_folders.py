"""Where the commands keep a user's files, by each system's convention. The hook imports this, so it is quick."""

import os
import sys
from pathlib import Path
from typing import Literal

_ON_UNIX = {"config": "~/.config", "data": "~/.local/share", "state": "~/.local/state"}
_ELSEWHERE = {"win32": "~/AppData/Local", "darwin": "~/Library/Application Support"}


def user_folder(kind: Literal["config", "data", "state"]) -> Path:
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else f"XDG_{kind.upper()}_HOME", "").strip()
    usual = _ELSEWHERE.get(sys.platform, _ON_UNIX[kind])
    return Path(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "loupe-inbox")
