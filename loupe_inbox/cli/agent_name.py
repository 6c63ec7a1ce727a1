"""The name that tells this agent from others on the page."""

import os
import subprocess

from loupe_inbox.protocol import limits


def agent_name(folder: str = ".") -> str:
    """Such as `shop (fix-checkout)`."""
    place, branch = os.path.basename(os.path.abspath(folder)), _branch(folder)
    name = f"{place} ({branch})" if branch else place
    # A folder's name need not be valid text, and the server stores nothing else.
    return name.encode(errors="replace").decode()[: limits.NAME]


def _branch(folder: str) -> str:
    command = ["git", "-C", folder, "symbolic-ref", "--quiet", "--short", "HEAD"]
    try:
        found = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return found.stdout.decode(errors="replace").strip()
