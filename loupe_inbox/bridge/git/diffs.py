"""Reading what changed between two commits or trees, whatever the repository's settings and attributes say."""

import heapq
import os
import re
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from loupe_inbox.bridge.git import Git, GitError
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.sessions import DIFF_FILES, DIFF_PATCHES, FILE_PATCH, ChangedFile, DiffSummary

_CHUNK = 65_536
_MOST_LINES = 2**31 - 1
_NEXT_FILE = b"\ndiff --git "
_LONGEST_SECTION = 4 * FILE_PATCH + _CHUNK
_STATUSES = {"A": "added", "D": "deleted", "R": "renamed", "C": "copied"}
# git cuts the line that it quotes after `@@` at 80 bytes, and half of a secret would not be known as one.
_CUT_HEADING = re.compile(rb"^(@@ [^@\n]* @@)( [^\n]{76,})", re.MULTILINE)


@dataclass(slots=True)
class _File:
    position: int
    """Among all the files, in git's order."""
    letter: str
    fields: dict[str, Any]
    patch: bytes | None = None
    """Compressed, since a diff may wait long for the server."""


@dataclass(frozen=True)
class Diff:
    summary: DiffSummary
    _files: list[_File]

    def __len__(self) -> int:
        return len(self._files)

    def files(self, offset: int = 0) -> Iterator[ChangedFile]:
        for file in self._files[offset:]:
            patch = None if file.patch is None else zlib.decompress(file.patch).decode()
            yield ChangedFile.model_validate(file.fields | {"patch": patch})


def read(git: Git, old: str, new: str, *, scratch: Path, left_out: Collection[str], mask: Callable[[str], str]) -> Diff:
    """`git` runs anywhere in the repository. `left_out` are paths from its root. `mask` is for a line, or several."""
    plain = _without_settings(git, scratch, "sha1" if len(old) == 40 else "sha256")
    what = ("-r", "-C", old, new, "--", *(f":(exclude,literal){path}" for path in left_out))
    with plain.stream("diff-tree", "-z", "--raw", "--numstat", *what) as pipe:
        files, totals, twice = _listing(_fields(pipe))
    with plain.stream("diff-tree", "--patch", *what) as pipe:
        _add_patches(files, _hunks_by_file(_sections(pipe), totals["files"], twice), mask)
    for file in files.values():
        if file.letter == "T" and file.patch:
            _recount(file, totals)
    counts = {name: min(count, _MOST_LINES) for name, count in totals.items()}
    return Diff(DiffSummary(old=old, new=new, **counts), list(files.values()))


def _without_settings(git: Git, scratch: Path, object_format: str) -> Git:
    """git in an empty repository that borrows the objects. No option turns every setting and attribute off."""
    objects = git.folder / git.line("rev-parse", "--git-path", "objects")
    empty = scratch / f"empty-{object_format}.git"
    settings = "[core]\nbare = true\nrepositoryformatversion = 1\n"
    settings += f"attributesFile = {os.devnull}\n[extensions]\nobjectformat = {object_format}\n"
    try:
        (empty / "refs").mkdir(parents=True, exist_ok=True)
        for path, text in {empty / "config": settings, empty / "HEAD": "ref: refs/heads/none\n"}.items():
            if not path.exists() or path.read_text() != text:
                path.write_text(text)
    except OSError as error:
        raise GitError(f"{empty} can't be written: {error.strerror}.") from None
    environment = {name: value for name, value in git.environment.items() if not name.startswith(("GIT_", "XDG_"))}
    no_settings = {"GIT_CONFIG_NOSYSTEM": "1", "GIT_ATTR_NOSYSTEM": "1"}
    return Git(empty, environment).with_variables(
        GIT_DIR=empty, GIT_OBJECT_DIRECTORY=objects, HOME=empty, **no_settings
    )


def _listing(fields: Iterator[bytes]) -> tuple[dict[int, _File], dict[str, int], set[int]]:
    """The files to show by position, the totals, and the positions of those whose type changed."""
    best, files, twice = list[tuple[tuple[bool, int, int], _File]](), None, set[int]()
    totals, counted = {"files": 0, "added": 0, "removed": 0}, 0
    for field in fields:
        if field.startswith(b":"):
            file = _file(totals["files"], field, fields)
            totals["files"] += 1
            twice |= {file.position} if file.letter == "T" else set()
            # Of too many, new files deep in the tree go first: they are most likely a folder of dependencies.
            worth = (file.letter != "A", -file.fields["path"].count("/"), -file.position)
            (heapq.heappush if len(best) < DIFF_FILES else heapq.heappushpop)(best, (worth, file))
            continue
        if files is None:
            files = dict(sorted((file.position, file) for _, file in best))
        added, removed, path = field.split(b"\t", 2)
        if not path:
            next(fields), next(fields)
        counts = {} if added == b"-" else {"added": int(added), "removed": int(removed)}
        totals |= {name: totals[name] + count for name, count in counts.items()}
        if counted in files:
            files[counted].fields |= counts or {"is_binary": True}
        counted += 1
    return files or {}, totals, twice


def _file(position: int, record: bytes, fields: Iterator[bytes]) -> _File:
    old_mode, new_mode, _, _, status = record[1:].decode().split()
    letter = status[0]
    names = ("old_path", "path") if letter in "RC" else ("path",)
    paths = {name: limits.clipped(_text(next(fields)), limits.COMMAND) for name in names}
    modes = {name: mode for name, mode in {"old_mode": old_mode, "new_mode": new_mode}.items() if int(mode)}
    return _File(position, letter, {"status": _STATUSES.get(letter, "modified")} | paths | modes)


def _add_patches(files: dict[int, _File], hunks: Iterator[bytes | None], mask: Callable[[str], str]) -> None:
    """Where they don't all fit, the largest are left out, wherever they come."""
    largest, room = list[tuple[int, int]](), DIFF_PATCHES
    for position, raw in enumerate(hunks):
        if (file := files.get(position)) is None or raw is None:
            continue
        patch = "" if file.fields.get("is_binary") else _masked(_text(_CUT_HEADING.sub(_less_a_word, raw)), mask)
        if len(patch) > FILE_PATCH:
            continue
        file.patch, room = zlib.compress(patch.encode(), 1), room - len(patch)
        heapq.heappush(largest, (-len(patch), position))
        while room < 0:
            minus_length, dropped = heapq.heappop(largest)
            files[dropped].patch, room = None, room - minus_length


def _recount(file: _File, totals: dict[str, int]) -> None:
    """git counts a file that became a link as changed, and shows it as removed and added."""
    patch = zlib.decompress(file.patch or b"")
    for name, sign in {"added": b"\n+", "removed": b"\n-"}.items():
        totals[name] += patch.count(sign) - file.fields.get(name, 0)
        file.fields[name] = patch.count(sign)


def _masked(patch: str, mask: Callable[[str], str]) -> str:
    """Without each line's sign: after a `-`, a key would look like the end of a longer word."""
    lines = patch.split("\n")
    unsigned = "\n".join(line[1:] for line in lines)
    return patch if mask(unsigned) == unsigned else "\n".join(line[:1] + mask(line[1:]) for line in lines)


def _less_a_word(heading: re.Match[bytes]) -> bytes:
    return heading[1] + heading[2].rpartition(b" ")[0]


def _text(raw: bytes) -> str:
    return raw.decode(errors="backslashreplace").replace("\0", "\\x00")


def _hunks_by_file(sections: Iterator[bytes | None], count: int, twice: set[int]) -> Iterator[bytes | None]:
    for position in range(count):
        own = [next(sections, b"") for _ in range(2 if position in twice else 1)]
        if b"" in own:
            raise GitError("git diff-tree printed fewer patches than files.")
        whole = [each for each in own if each is not None]
        hunks = (b"@@ " + rest for each in whole if (rest := each.partition(b"\n@@ ")[2]))
        yield b"".join(hunks) if len(whole) == len(own) else None
    if next(sections, b"") != b"":
        raise GitError("git diff-tree printed more patches than files.")


def _sections(pipe: IO[bytes]) -> Iterator[bytes | None]:
    """What git prints for each file, or None if that is too long. No line of a file's own starts as one does."""
    section, is_too_long = bytearray(), False
    while chunk := pipe.read(_CHUNK):
        start = max(0, len(section) - len(_NEXT_FILE))
        section += chunk
        while end := section.find(_NEXT_FILE, start) + 1:
            yield None if is_too_long else bytes(section[:end])
            del section[:end]
            start, is_too_long = 0, False
        if len(section) > _LONGEST_SECTION:
            del section[: -len(_NEXT_FILE)]
            is_too_long = True
    if section:
        yield None if is_too_long else bytes(section)


def _fields(pipe: IO[bytes]) -> Iterator[bytes]:
    rest = b""
    while chunk := pipe.read(_CHUNK):
        *whole, rest = (rest + chunk).split(b"\0")
        yield from whole
