"""Reads the hunks of a unified diff into numbered lines."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_HEADER = re.compile(r"@@ -([0-9]{1,9})(?:,([0-9]{1,9}))? \+([0-9]{1,9})(?:,([0-9]{1,9}))? @@")


class Line(NamedTuple):
    sign: str
    """`+`, `-` or a space. Empty for a line about the others: a hunk's header, or that a newline is missing."""
    text: str
    old: int | None = None
    new: int | None = None


class Malformed(ValueError):
    pass


def split(text: str) -> list[str]:
    """Only at line feeds, as git does."""
    return text.removesuffix("\n").split("\n") if text else []


def read_patch(patch: str) -> list[Line]:
    source = split(patch)
    lines, end = read_hunks(source, 0)
    if end < len(source):
        raise Malformed
    return lines


def read_hunks(source: Sequence[str], at: int) -> tuple[list[Line], int]:
    """The hunks that begin at this index, and the index after them. Each must have the lines that its header counts."""
    lines: list[Line] = []
    while at < len(source) and (header := _HEADER.match(source[at])):
        old, old_count, new, new_count = (int(number or 1) for number in header.groups())
        old_end, new_end = old + old_count, new + new_count
        if (old_count and not old) or (new_count and not new):
            raise Malformed
        lines.append(Line("", source[at]))
        at += 1
        while at < len(source) and (old < old_end or new < new_end or source[at].startswith("\\")):
            # Editors strip the space from an empty line of context, and git and patch both accept that.
            sign, text = source[at][:1] or " ", source[at][1:]
            if sign == "\\":
                lines.append(Line("", source[at]))
            elif sign in "+- ":
                lines.append(Line(sign, text, None if sign == "+" else old, None if sign == "-" else new))
                old, new = old + (sign != "+"), new + (sign != "-")
            else:
                raise Malformed
            at += 1
        if (old, new) != (old_end, new_end):
            raise Malformed
    return lines, at
