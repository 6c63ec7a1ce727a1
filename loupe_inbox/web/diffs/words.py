"""Finds the words that differ between a removed line and the line that replaces it, in linear time."""

import re
from collections.abc import Sequence
from itertools import groupby

Parts = list[tuple[bool, str]]
"""A line's text, each part with whether it changed."""

_WORD = re.compile(r"\w+|[ \t]+|.", re.DOTALL)
_LONGEST_LINE = 2_000
# Comparing word by word is quadratic. Past these, all between the first and the last difference is marked.
_STEPS_A_PAIR = 4_000
_STEPS = 150_000


class WordMarker:
    """One budget of work, for all the lines that it is given."""

    def __init__(self) -> None:
        self._steps_left = _STEPS

    def compare(self, old: str, new: str) -> tuple[Parts, Parts] | None:
        """None if the lines have too little in common for marks to help."""
        before, after = (_words(line) for line in (old, new))
        start = _common_start(before, after)
        end = _common_start(before[start:][::-1], after[start:][::-1])
        middles = before[start : len(before) - end], after[start : len(after) - end]
        steps = len(middles[0]) * len(middles[1])
        if 1 < steps <= min(_STEPS_A_PAIR, self._steps_left):
            self._steps_left -= steps
            changed = _outside_common_subsequence(*middles)
        else:
            changed = [True] * len(middles[0]), [True] * len(middles[1])
        old_parts = _joined(before, [False] * start + changed[0] + [False] * end)
        new_parts = _joined(after, [False] * start + changed[1] + [False] * end)
        kept = sum(len(text.strip()) for is_changed, text in old_parts if not is_changed)
        return (old_parts, new_parts) if 3 * kept >= min(len(old.strip()), len(new.strip())) else None


def _words(line: str) -> Sequence[str]:
    """A minified line is compared by its characters, which is quicker than to split it."""
    return _WORD.findall(line) if len(line) <= _LONGEST_LINE else line


def _common_start(before: Sequence[str], after: Sequence[str]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(before, after, strict=False)) if a != b)
    return next(differences, min(len(before), len(after)))


def _outside_common_subsequence(before: Sequence[str], after: Sequence[str]) -> tuple[list[bool], list[bool]]:
    longest = [[0] * (len(after) + 1)]
    for word in before:
        above, row = longest[-1], [0]
        for index, other in enumerate(after):
            row.append(above[index] + len(word) if word == other else max(above[index + 1], row[index]))
        longest.append(row)
    changed = [True] * len(before), [True] * len(after)
    old, new = len(before), len(after)
    while old and new:
        if before[old - 1] == after[new - 1]:
            old, new = old - 1, new - 1
            changed[0][old] = changed[1][new] = False
        elif longest[old - 1][new] >= longest[old][new - 1]:
            old -= 1
        else:
            new -= 1
    return changed


def _joined(words: Sequence[str], changed: list[bool]) -> Parts:
    """A space between two changed words is marked with them, so that a phrase is one mark."""
    for index in range(1, len(words) - 1):
        if changed[index - 1] and changed[index + 1] and words[index] == " ":
            changed[index] = True
    runs = groupby(zip(changed, words, strict=True), key=lambda each: each[0])
    return [(is_changed, "".join(word for _, word in run)) for is_changed, run in runs]
