"""Spans of time as people write them, such as `90s` or `1h30m`."""

import re

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_PART = r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([smhd]) ?"


def seconds(text: str) -> float | None:
    """None for any other text."""
    if not re.fullmatch(f"(?:{_PART}){{1,4}}", text.lower()):
        return None
    return sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_PART, text.lower()))
