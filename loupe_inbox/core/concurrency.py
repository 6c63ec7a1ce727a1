"""Detects gevent, which the inbox never imports itself."""

import sys
from typing import Any


def gevent() -> Any | None:
    """The `gevent` module, if it has turned this process's threads into greenlets."""
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("threading") else None
