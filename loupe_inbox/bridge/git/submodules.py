"""Submodules, and other repositories inside a worktree. No commit of the worktree holds their work."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from loupe_inbox.bridge.git import Git, commits

MODE = "160000"
"""That of a submodule in a tree or an index."""

_FILL_SECONDS = 600


def fill(git: Git) -> list[str]:
    """Gives the commits that were checked out. git refuses to overwrite a submodule's changed files."""
    if not (git.folder / ".gitmodules").is_file():
        return []
    # `--init` would write to the config that the worktree shares with the owner's checkout.
    command = ("-c", "submodule.active=.", "submodule", "--quiet")
    git.run(*command, "update", "--recursive", seconds=_FILL_SECONDS)
    return git.run(*command, "foreach", "--recursive", "git rev-parse HEAD").split()


def changed(git: Git) -> list[str]:
    """Those with files that differ from their commit."""
    if not (git.folder / ".gitmodules").is_file():
        return []
    lines = git.fields("status", "--porcelain=v2", "-z", "--no-renames", "-unormal", "--ignore-submodules=none")
    entries = [line.split(" ", 8) for line in lines if line.startswith("1 ")]
    return [each[8] for each in entries if each[2].startswith("S") and each[2][2:] != ".."]


def keep_heads(git: Git, git_dir: Path) -> None:
    """Puts a ref on the commit that each submodule is at, which `fill` may leave."""
    for each in git_dirs(git_dir):
        inner = git.with_variables(GIT_DIR=each, GIT_WORK_TREE=git.folder)
        if head := commits.find(inner, "HEAD"):
            commits.set_refs(inner, {f"refs/loupe/saved/{head}": head}, "loupe: save")


def git_dirs(git_dir: Path) -> Iterator[Path]:
    """Where the submodules keep their commits, also those whose files are gone."""
    for folder, inside, files in os.walk(git_dir / "modules"):
        if "HEAD" in files and "objects" in inside:
            yield Path(folder)
            inside[:] = [each for each in inside if each == "modules"]


def with_unsaved_work(git: Git, filled: Sequence[str]) -> list[str]:
    """Those that have changed files, or commits that are on no remote. `filled` came from a remote."""
    found = _written_while_unfilled(git)
    for folder in _checkouts_below(git.folder):
        inner = Git.at(folder, git.environment).with_variables(GIT_DIR=folder / ".git", GIT_WORK_TREE=folder)
        # Tools leave files named `.git` that are no repository, as uv does in its cache.
        if (folder / ".git").is_file() and not (folder / ".git").read_bytes().startswith(b"gitdir:"):
            continue
        if inner.run("status", "--porcelain", "--untracked-files=normal") or _has_unpushed(inner, filled):
            found.append(str(folder.relative_to(git.folder)))
    return found


def with_unpushed_commits(git: Git, git_dir: Path, filled: Sequence[str]) -> list[str]:
    """By their git folders alone."""
    found = []
    for each in git_dirs(git_dir):
        if _has_unpushed(Git.at(each, git.environment).with_variables(GIT_DIR=each, GIT_WORK_TREE=each), filled):
            found.append(str(each.relative_to(git_dir / "modules")))
    return found


def _written_while_unfilled(git: Git) -> list[str]:
    """git sees no file in the folder of a submodule that has no `.git`."""
    paths = [each.partition("\t")[2] for each in git.fields("ls-files", "-z", "--stage") if each.startswith(MODE)]
    unfilled = [path for path in paths if not (git.folder / path / ".git").exists()]
    return [path for path in unfilled if any(files for _, _, files in os.walk(git.folder / path))]


def _checkouts_below(top: Path) -> Iterator[Path]:
    for folder, inside, files in os.walk(top):
        if folder != str(top) and (".git" in files or os.path.exists(os.path.join(folder, ".git", "HEAD"))):
            yield Path(folder)
        inside[:] = [each for each in inside if each != ".git"]


def _has_unpushed(git: Git, filled: Sequence[str]) -> bool:
    tips = ("--exclude=refs/tags/*", "--all")
    return bool(git.run("rev-list", "--max-count=1", "--ignore-missing", *tips, "--not", "--remotes", *filled))
