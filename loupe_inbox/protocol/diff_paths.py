"""The paths that a diff touches. A line that we don't understand may hide another, and so adds `UNKNOWN`."""

import codecs
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

# Stands for paths that we can't name, so that no allow rule on paths matches.
UNKNOWN = "/(paths that could not be read)"
COLOUR = r"\x1b\[[0-9;]*m"

_MOST_LINES = 200_000
_QUOTED = r'"(?:[^"\\]|\\[abtnvfr"\\]|\\[0-3][0-7]{2})*"'
_HUNK = re.compile(r"@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@")
_MOVE = re.compile(r"(?:rename|copy) (?:from|to) (.+)")
_SIDE = re.compile(r"(?:---|\+\+\+) ([^\t]+)")
_DATE = re.compile(r"[ \t](?:\d\d)?\d\d-\d\d-\d\d(?: [\d:.]+)?(?: [-+][\d:]+)?$")
# Git's own, and those of diff.mnemonicPrefix.
_PREFIX = re.compile(r"[abciow]/")
_NAMES_NOTHING = re.compile(
    r"|index [0-9a-f]+\.\.[0-9a-f]+( \d+)?|(old|new|new file|deleted file) mode \d+|(dis)?similarity index \d+%|\\ .*"
)
_BINARY_DATA = re.compile(r"|(literal|delta) \d+|[A-Za-z]([!-~]{5})+")
# From other formats, which we read only as far as a deny rule needs.
_FOREIGN = re.compile(
    r"(?:diff --cc|diff --combined|Index:|\*\*\*(?: \w+ File:| Move to:)?) ([^\t]+).*"
    r"|(?=.* differ$)(?:Binary files|Files) (.+?) and (.+) differ|Submodule (.+?) (?:[0-9a-f]+\.\.|contains ).*"
)


def touched_by(diff: str) -> list[str]:
    # Not splitlines, which would take a form feed or a lone CR in a file for the start of a header.
    lines = deque(line.removesuffix("\r") for line in re.sub(COLOUR, "", diff).split("\n", _MOST_LINES))
    is_cut = len(lines) > _MOST_LINES and lines.pop()
    names = list(islice(_names(lines), _MOST_LINES))
    return distinct([*names, *([UNKNOWN] if is_cut or len(names) == _MOST_LINES else [])]) or [UNKNOWN]


def distinct(names: Iterable[str]) -> list[str]:
    # The policy takes a backslash for a slash, and so would place a file of that name in a folder that it isn't in.
    return list(dict.fromkeys(each for name in names for each in ([name, UNKNOWN] if "\\" in name else [name]) if each))


def _names(lines: deque[str]) -> Iterator[str]:
    # Whether a `diff --git` line has named the file that the present lines are about.
    named = False
    while lines:
        line = lines.popleft()
        if line.startswith("diff --git "):
            named = True
            yield from _header(line.removeprefix("diff --git "), lines)
        elif move := _MOVE.fullmatch(line):
            yield _unquoted(move[1])
            yield from _in_doubt(_cut_short(move[1]))
        elif side := _SIDE.match(line):
            yield from _side(side[1])
            others = [*_cut_short(side[1]), *_before_a_date(line[4:], side[1])]
            yield from _in_doubt([name for text in others for name in _either_way(text)])
        elif hunk := _HUNK.match(line):
            named = False
            if not _skip_hunk(lines, int(hunk[1] or 1), int(hunk[2] or 1)):
                yield UNKNOWN
        elif named and line == "GIT binary patch":
            named = False
            while lines and _BINARY_DATA.fullmatch(lines[0]):
                lines.popleft()
        elif named and line.startswith("Binary files "):
            named = False
        elif not _NAMES_NOTHING.fullmatch(line):
            yield UNKNOWN
            if foreign := _FOREIGN.fullmatch(line):
                yield from (name for text in foreign.groups() if text for name in _either_way(_unquoted(text)))


def _header(both: str, following: deque[str]) -> Iterator[str]:
    # A name may hold spaces. But the two are the same unless the file moved, and then later lines name it.
    middle = len(both) // 2
    old, new = _unquoted(both[:middle]), _unquoted(both[middle + 1 :])
    if both[middle : middle + 1] == " " and old.partition("/")[2] == new.partition("/")[2] != "" and old != new:
        yield from (*_side(both[:middle]), *_side(both[middle + 1 :]))
    elif old == new:
        yield from (*_either_way(old), UNKNOWN)
    elif sum(bool(_MOVE.fullmatch(following[index])) for index in range(min(5, len(following)))) < 2:
        yield UNKNOWN
        yield from (name for text in re.findall(rf"{_QUOTED}|\S+", both) for name in _either_way(_unquoted(text)))


def _side(text: str) -> list[str]:
    name = _unquoted(text)
    if name == "/dev/null":
        return []
    return [name[2:]] if _PREFIX.match(name) else [*_either_way(name), UNKNOWN]


def _cut_short(text: str) -> list[str]:
    """Git ends a name at its closing quote or at a CR, whatever follows. An open quote runs on past the line's end."""
    if quoted := re.match(_QUOTED, text):
        return [_unquoted(quoted[0])] if quoted[0] != text else []
    return [text.partition("\r")[0]] if "\r" in text or text.startswith('"') else []


def _before_a_date(text: str, before_a_tab: str) -> list[str]:
    """Git takes all before a date for the name, with or without a tab between them."""
    date = _DATE.search(text, max(0, len(text) - 200))
    names = dict.fromkeys([name := text[: date.start()], name.rstrip(" ")]) if date else {}
    return [] if before_a_tab in names else list(names)


def _in_doubt(names: list[str]) -> list[str]:
    return [*names, UNKNOWN] if names else []


def _either_way(name: str) -> list[str]:
    """Its first folder may be a prefix, or its own."""
    return [name, name.partition("/")[2]]


def _skip_hunk(lines: deque[str], old: int, new: int) -> bool:
    """By its counts, since a removed line can look like a header. False if they don't fit."""
    while (old > 0 or new > 0) and lines and (mark := lines[0][:1] or " ") in " -+\\":
        lines.popleft()
        old, new = old - (mark in " -"), new - (mark in " +")
    return old == new == 0


def _unquoted(text: str) -> str:
    if not re.fullmatch(_QUOTED, text):
        return text
    # Git escapes a name's bytes as C does.
    return codecs.decode(text[1:-1].encode(), "unicode_escape").encode("latin-1").decode(errors="replace")
