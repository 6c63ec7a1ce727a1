"""The name that tells this agent from others on the page."""

import os
import subprocess

from loupe_inbox.wire import limits


def agent_name() -> str:
    """Such as `shop (fix-checkout)`."""
    folder, branch = os.path.basename(os.getcwd()), _branch()
    name = f"{folder} ({branch})" if branch else folder
    # A folder's name need not be valid text, and the server stores nothing else.
    return name.encode(errors="replace").decode()[: limits.NAME]


def _branch() -> str:
    command = ["git", "symbolic-ref", "--quiet", "--short", "HEAD"]
    try:
        found = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return found.stdout.decode(errors="replace").strip()
