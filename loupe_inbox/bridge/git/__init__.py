"""Running the `git` program."""

import subprocess
from collections.abc import Mapping


def output(folder: str, *arguments: str, environment: Mapping[str, str] | None = None) -> str:
    """What git prints when run in this folder. Empty if git is missing or takes too long."""
    command = ["git", "-C", folder, *arguments]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")
