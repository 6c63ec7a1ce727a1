"""What the tests share: a host, real servers and a browser."""

import os
from pathlib import Path

SHORTCUTS = not os.environ.get("LOUPE_TESTS_NO_SHORTCUTS")
"""Whether to use template databases, shared caches, forked processes and the rest that the README lists."""

STARTUP = Path(__file__).with_name("startup")


def python_path(*folders):
    """The PYTHONPATH of a process that a test starts."""
    return os.pathsep.join(map(str, [*folders, STARTUP] if SHORTCUTS else folders))
