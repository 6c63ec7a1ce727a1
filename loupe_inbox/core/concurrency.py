"""Detects gevent, and keeps a background thread's loop going through errors."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any


def gevent() -> Any | None:
    """The `gevent` module, if it has turned this process's threads into greenlets."""
    monkey = sys.modules.get("gevent.monkey")
    return sys.modules["gevent"] if monkey and monkey.is_module_patched("threading") else None


@dataclass
class Retries:
    """Suppresses the error of each attempt, and logs only the first error after a success."""

    log: Callable[[Exception], None]
    failing: bool = False

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            yield
            self.failing = False
        except Exception as error:
            if not self.failing:
                self.log(error)
            self.failing = True
