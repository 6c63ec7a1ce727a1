"""The git repository around a folder, found from its files. The hook has no time to start git."""

import os
from collections.abc import Iterator

IN_A_REFTABLE = ".invalid"


def root(folder: str) -> str | None:
    """The top of the checkout or worktree, with links resolved. A submodule counts as part of its parent."""
    start, home = os.path.realpath(folder), os.path.realpath(os.path.expanduser("~"))
    submodule = None
    for each in upward(start):
        # A repository of dotfiles is not the project of every folder below it.
        if each == home != start:
            break
        if data := _git_dir(each):
            if "/modules/" not in data.replace(os.sep, "/").rpartition(".git")[2]:
                return each
            submodule = each
    return submodule


def main_checkout(top: str) -> str:
    """The same for all the worktrees of one repository. For a bare one it is that repository's folder."""
    data = _git_dir(top)
    if not (named := data and _first_line(os.path.join(data, "commondir"))):
        return top
    shared = os.path.realpath(os.path.join(data, named))
    return os.path.dirname(shared) if os.path.basename(shared) == ".git" else shared


def branch(folder: str) -> str:
    """Empty outside a repository, and with a detached HEAD. `IN_A_REFTABLE` where only git can tell."""
    data = next(filter(None, map(_git_dir, upward(os.path.realpath(folder)))), "")
    return data and _first_line(os.path.join(data, "HEAD")).partition("ref: refs/heads/")[2]


def upward(folder: str) -> Iterator[str]:
    yield folder
    while folder != (folder := os.path.dirname(folder)):
        yield folder


def _git_dir(folder: str) -> str:
    data = os.path.join(folder, ".git")
    if named := _first_line(data).partition("gitdir: ")[2]:
        data = os.path.normpath(os.path.join(folder, named))
    return data if os.path.isfile(os.path.join(data, "HEAD")) else ""


def _first_line(file: str) -> str:
    try:
        if not os.path.isfile(file):
            return ""
        with open(file, "rb") as stream:
            return os.fsdecode(stream.readline(4096)).rstrip("\r\n")
    except (OSError, ValueError):
        return ""
