"""Copying the ignored files that a project needs, such as `.env`, from the owner's checkout."""

import glob
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from loupe_inbox.bridge.git import Git, staging

INCLUDE_FILE = ".worktreeinclude"


def wanted(top: Git, folder: Path, patterns: Sequence[str]) -> tuple[list[str], list[str]]:
    """The files, from the top of the checkout, and the patterns of `copy` that name none."""
    files, missing = _included(top, folder), []
    for pattern in patterns:
        is_plain = os.path.lexists(folder / pattern)
        names = [pattern] if is_plain else glob.glob(pattern, root_dir=folder, recursive=True, include_hidden=True)
        paths = [Path(os.path.normpath(folder / name)) for name in names]
        found = [file for path in paths if path.is_relative_to(top.folder) for file in files_at(path)]
        inside = [each for file in found if ".git" not in (each := file.relative_to(top.folder)).parts]
        files += map(str, inside)
        missing += [] if inside else [pattern]
    return list(dict.fromkeys(files)), missing


def _included(top: Git, folder: Path) -> list[str]:
    """As in other tools, a `.worktreeinclude` has the syntax of a `.gitignore`, and counts only for ignored files."""
    if not any((each / INCLUDE_FILE).is_file() for each in (top.folder, folder)):
        return []
    named = top.fields("ls-files", "-z", "--others", "--ignored", f"--exclude-per-directory={INCLUDE_FILE}")
    return ignored(top, [each for each in named if not each.endswith("/")])


def ignored(git: Git, paths: Sequence[str]) -> list[str]:
    # The `./` keeps a name that starts with a colon from being read as a pathspec.
    asked = staging.joined(f"./{path}" for path in paths)
    found = git.query("check-ignore", "--no-index", "-z", "--stdin", stdin=asked) if paths else None
    return [each.removeprefix("./") for each in (found or "").split("\0")[:-1]]


def files_at(path: Path) -> Iterator[Path]:
    """The file or link itself, or all below a folder."""
    if path.is_symlink() or path.is_file():
        yield path
    elif path.is_dir():
        for each in sorted(path.iterdir()):
            yield from files_at(each)


def copy(source: Path, target: Path, paths: Sequence[str]) -> list[str]:
    """Gives those that it copied. It overwrites nothing, and makes no link that leads out of `target`."""
    copied = []
    for path in sorted(paths, key=lambda each: (source / each).is_symlink()):
        old, new = source / path, target / path
        if os.path.lexists(new) or not _is_inside(new.parent, target):
            continue
        new.parent.mkdir(parents=True, exist_ok=True)
        if old.is_symlink() and (leads_to := new.parent / old.readlink()).exists() and _is_inside(leads_to, target):
            new.symlink_to(old.readlink())
        elif old.is_dir():
            shutil.copytree(old, new, ignore_dangling_symlinks=True)
            copied += [str(each.relative_to(target)) for each in files_at(new)]
            continue
        elif old.is_file():
            shutil.copy2(old, new)
        else:
            continue
        copied.append(path)
    return copied


def _is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder)
