"""The patch of Codex's `apply_patch`, as a unified diff."""

import os
import re
from collections.abc import Callable

from loupe_inbox.tool_calls import diffs

_NAMES_A_FILE = r"\*\*\* (?:(?:Add|Update|Delete) File|Move to): "
_SECTION = r"\*\*\* (Add|Update|Delete) File: (.*\S)[^\S\n]*\n(?:\*\*\* Move to: (.*\S)[^\S\n]*\n)?"
_END_OF_FILE = "*** End of File"


class _Unreadable(Exception):
    pass


def files(patch: str) -> list[str]:
    """Every path that it may name, even if it can't be read."""
    return re.findall(rf"^[^\S\n]*{_NAMES_A_FILE}(.*\S)", patch, re.MULTILINE)


def as_diff(patch: str, folder: str, name_of: Callable[[str], str]) -> str | None:
    """None unless every line is understood, so that a person never approves less than would be applied."""
    whole = re.fullmatch(r"\*\*\* Begin Patch\n(.*\n)\*\*\* End Patch", patch.strip(), re.DOTALL)
    before, *found = re.split(f"^{_SECTION}", whole[1] if whole else "", flags=re.MULTILINE)
    sections = [found[at : at + 4] for at in range(0, len(found), 4)]
    if before or not sections or any(files(body) for *_, body in sections):
        return None
    parts, changed = [], set[str]()
    try:
        for verb, path, moved_to, body in sections:
            file, target = (os.path.normpath(os.path.join(folder, each)) for each in (path, moved_to or path))
            present = None if file in changed else diffs.content(file)
            old = name_of(file) if verb != "Add" or os.path.lexists(file) else None
            new = None if verb == "Delete" else name_of(target)
            parts.append(diffs.git_header(old, new) + _hunks(verb, body.split("\n")[:-1], present))
            changed |= {file, target}
    except _Unreadable:
        return None
    return "".join(parts)


def _hunks(verb: str, lines: list[str], present: str | None) -> str:
    if verb == "Update":
        return _update(_chunks(lines), present)
    if not all(verb == "Add" and line.startswith("+") for line in lines):
        raise _Unreadable
    return diffs.in_place_of(present, "".join(f"{line[1:]}\n" for line in lines))


class _Chunk:
    def __init__(self, after: str = "") -> None:
        self.after, self.is_at_end = after, False
        self.old: list[str] = []
        self.new: list[str] = []


def _chunks(lines: list[str]) -> list[_Chunk]:
    chunks = [_Chunk()]
    for line in lines:
        chunk, sign = chunks[-1], line[:1] or " "
        if line == "@@" or line.startswith("@@ "):
            chunks.append(_Chunk(line[3:]))
        elif line == _END_OF_FILE:
            chunk.is_at_end = True
        elif sign in " -+":
            chunk.old += [line[1:]] * (sign != "+")
            chunk.new += [line[1:]] * (sign != "-")
        else:
            raise _Unreadable
    return [chunk for chunk in chunks if chunk.after or chunk.old or chunk.new]


def _update(chunks: list[_Chunk], present: str | None) -> str:
    if present is not None and (changed := _applied(chunks, present)) is not None:
        return diffs.hunks(present, changed)
    # Codex matches more loosely than we do, so the patch may still apply.
    return "".join(
        diffs.fragment(_text(chunk.old), _text(chunk.new), f" after {chunk.after}" if chunk.after else "")
        for chunk in chunks
    )


def _applied(chunks: list[_Chunk], present: str) -> str | None:
    lines = present.removesuffix("\n").split("\n") if present else []
    changed, appended, copied, start = list[str](), list[str](), 0, 0
    for chunk in chunks:
        if chunk.after:
            if (found := _find([chunk.after], lines, start)) is None:
                return None
            start = found + 1
        if not chunk.old:
            appended += chunk.new
            continue
        if (found := _find(chunk.old, lines, max(start, (len(lines) - len(chunk.old)) * chunk.is_at_end))) is None:
            return None
        changed += lines[copied:found] + chunk.new
        copied = start = found + len(chunk.old)
    return _text(changed + lines[copied:] + appended)


def _find(wanted: list[str], lines: list[str], start: int) -> int | None:
    """Exactly if possible, and else whatever the white space at the ends of lines, as Codex does."""
    for trim in (str, str.rstrip, str.strip):
        sought, among = list(map(trim, wanted)), list(map(trim, lines))
        for at in range(start, len(lines)):
            if among[at] == sought[0] and among[at : at + len(sought)] == sought:
                return at
    return None


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
