"""Changing a working tree's files from one commit to another, and leaving its ignored files as they are."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from loupe_inbox.bridge.git import Git, GitError, copies, staging, submodules
from loupe_inbox.bridge.git.path_text import format_paths
from loupe_inbox.bridge.scratch import scratch_folder


def in_the_way(git: Git, present: str, target: str) -> list[str]:
    """The files that `target` would overwrite although `present` lacks them: ignored ones."""
    found = {file for path in _only_in(git, target, present) for file in _obstacles(git.folder, Path(path))}
    paths = sorted(str(each.relative_to(git.folder)) for each in found)
    if nested := {each.partition("/.git")[0] for each in paths if ".git" in Path(each).parts}:
        raise GitError(f"It would overwrite the repository in {format_paths(nested)}. Move that away first.")
    return paths


def _obstacles(top: Path, path: Path) -> Iterator[Path]:
    for parent in (top / each for each in reversed(path.parents[:-1])):
        if parent.is_symlink() or parent.is_file():
            yield parent
            return
    yield from copies.files_at(top / path)


def restore(git: Git, present: str, target: str, private: Collection[str], scratch: Path) -> None:
    """`present` must hold what is there. After a kill, the same call finishes the change."""
    staying = _ignored_in(git, target, _only_in(git, present, target), scratch)
    staging.reveal(git, staging.hidden(git))
    git.run("read-tree", "--reset", present)
    staging.unstage(git, [*staying, *private])
    git.run("read-tree", "--reset", "-u", target)


def _only_in(git: Git, tree: str, other: str) -> list[str]:
    fields = git.fields("diff-tree", "-r", "-z", "--no-renames", "--diff-filter=A", other, tree)
    return [path for raw, path in zip(fields[::2], fields[1::2], strict=True) if raw.split()[1] != submodules.MODE]


def _ignored_in(git: Git, target: str, paths: list[str], scratch: Path) -> list[str]:
    """By the `.gitignore` files of `target`."""
    if not paths:
        return []
    with scratch_folder(scratch) as folder:
        (files := folder / "files").mkdir()
        there = Git(files, git.environment).with_variables(GIT_WORK_TREE=files, GIT_INDEX_FILE=folder / "index")
        there.run("read-tree", "--no-sparse-checkout", target)
        rules = [each for each in there.fields("ls-files", "-z") if os.path.basename(each) == ".gitignore"]
        there.run("checkout-index", "-z", "--stdin", stdin=staging.joined(rules))
        return copies.ignored(there, paths)
