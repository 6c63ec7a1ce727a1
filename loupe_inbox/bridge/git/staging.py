"""Turning the files of a working tree into a git tree."""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from loupe_inbox.bridge.git import Git
from loupe_inbox.bridge.scratch import scratch_folder

_FIELDS_BEFORE_THE_PATH = {"?": 1, "1": 8, "u": 10}


class Status(NamedTuple):
    head: str | None
    """None on a branch that has no commit."""
    branch: str
    changed: list[str]
    """Tracked files that differ from the index."""
    deleted: list[str]
    untracked: list[str]
    nested: list[str]
    """Repositories inside this one that are no submodules of it. A commit can't hold their files."""
    is_clean: bool
    """The files and the index are as in `head`."""


def status(git: Git) -> Status:
    options = ("--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty")
    facts: dict[str, str] = {}
    changed, deleted, untracked, is_staged = [], [], [], False
    for line in git.fields("status", "--porcelain=v2", "-z", *options):
        if line[0] == "#":
            name, _, facts[name] = line[2:].partition(" ")
            continue
        *fields, path = line.split(" ", _FIELDS_BEFORE_THE_PATH[line[0]])
        if line[0] == "?":
            untracked.append(path)
            continue
        is_staged |= fields[1][0] != "."
        if line[0] == "1" and fields[1][1] == "D":
            deleted.append(path)
        elif fields[1][1] != ".":
            changed.append(path)
    head = None if facts["branch.oid"] == "(initial)" else facts["branch.oid"]
    files, nested = [each for each in untracked if each[-1] != "/"], [each for each in untracked if each[-1] == "/"]
    return Status(
        head, facts["branch.head"], changed, deleted, files, nested, not (is_staged or changed or deleted or files)
    )


def stage(git: Git, found: Status, private: Collection[str]) -> str:
    """As `git add -A`, and gives the tree. It has no `private` file, even one that was added by force."""
    unstage(git, [*found.deleted, *private])
    if paths := [each for each in (*found.changed, *found.untracked) if each not in private]:
        git.run("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=joined(paths))
    return git.line("write-tree")


def hidden(git: Git) -> list[str]:
    """Files that git was told not to look at. Those that a sparse checkout leaves out are not among them."""
    marked = (line[2:] for line in git.fields("ls-files", "-z", "-v") if line[0] == "S" or line[0].islower())
    return [path for path in marked if os.path.lexists(git.folder / path)]


def reveal(git: Git, paths: Collection[str]) -> None:
    for option in ("--no-skip-worktree", "--no-assume-unchanged") if paths else ():
        git.run("update-index", option, "-z", "--stdin", stdin=joined(paths))


def as_staged(git: Git, private: Collection[str]) -> str:
    """The index as a tree, without the files that are in conflict."""
    unstage(git, [*unmerged(git), *private])
    return git.line("write-tree")


def unmerged(git: Git) -> list[str]:
    return sorted({each.partition("\t")[2] for each in git.fields("ls-files", "-z", "--unmerged")})


def unstage(git: Git, paths: Collection[str]) -> None:
    if paths:
        git.run("update-index", "--force-remove", "-z", "--stdin", stdin=joined(paths))


@contextmanager
def spare_index(git: Git, index: Path, scratch: Path) -> Iterator[Git]:
    """git with a copy of the index, which it may change."""
    with scratch_folder(scratch) as folder:
        copy = folder / "index"
        spare = git.with_variables(GIT_INDEX_FILE=copy)
        try:
            # With its time, by which git knows which files it must read to compare them.
            times = index.stat()
            shutil.copyfile(index, copy)
            os.utime(copy, ns=(times.st_atime_ns, times.st_mtime_ns))
        except FileNotFoundError:
            spare.run("read-tree", "HEAD")
        yield spare


def joined(paths: Iterable[str]) -> str:
    return "".join(f"{path}\0" for path in paths)


def stamp(path: Path) -> str:
    """It differs once the file was written to. Empty if there is none."""
    with suppress(OSError):
        found = path.lstat()
        return f"{found.st_size} {found.st_mtime_ns}"
    return ""
