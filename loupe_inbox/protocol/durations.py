"""Parsing durations such as `90s` or `1h30m`, and counting one down."""

import math
import re
import time
from collections.abc import Callable

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_PART = r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([smhd]) ?"


def seconds(text: str) -> float | None:
    """None if the text is no duration."""
    if not re.fullmatch(f"(?:{_PART}){{1,4}}", text.lower()):
        return None
    return sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_PART, text.lower()))


def countdown(timeout: float | None) -> Callable[[], float]:
    """A function that gives the seconds left, down to 0. With no timeout they never run out."""
    deadline = time.monotonic() + (math.inf if timeout is None else timeout)
    return lambda: max(0.0, deadline - time.monotonic())
