"""What the tests share: a host, real servers and a browser."""

import os

SHORTCUTS = not os.environ.get("LOUPE_TESTS_NO_SHORTCUTS")
"""Whether to use template databases, shared caches, forked processes, slower polling and Chromium's headless shell."""
