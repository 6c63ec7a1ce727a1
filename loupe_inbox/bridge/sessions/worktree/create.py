"""Making a session's worktree, and making it again when it is gone or half made."""

import os
import shutil
import time
from collections.abc import Callable

from loupe_inbox.bridge.git import GitError, base, commits, copies, locks, submodules
from loupe_inbox.bridge.sessions.worktree import folders, saved_work
from loupe_inbox.bridge.sessions.worktree.stored import COPIED, ONCE_IGNORED, Stored


def ensure(tree: Stored, is_halted: Callable[[], object], work_id: str) -> None:
    if tree.is_whole():
        return
    if not tree.record.base_commit:
        found = base.fetch(
            tree.owner.until(is_halted), tree.record.repository, tree.record.wanted_base, time.monotonic()
        )
        start = {"base": found.name, "base_commit": found.commit, "at_commit": found.commit}
        tree.update(**start, notes=tree.notes_with(base=found.note), phase="making")
        commits.set_refs(tree.shared, {f"{tree.refs}/base": found.commit}, "loupe: base")
    else:
        folders.refuse_if_moved(tree)
        tree.refuse_if_checked_out_elsewhere()
        if tree.record.phase != "making":
            save_the_remains(tree, "recovery", work_id)
            tree.update(phase="making")
    folders.delete(tree.path)
    attach(tree, is_halted)
    git = tree.git.until(is_halted)
    git.run("symbolic-ref", "HEAD", tree.branch_ref)
    for each in [tree.git_dir / "index", *tree.files_of_what_is_under_way()]:
        folders.delete(each)
    # Outside the repository's lock, so that sessions check out side by side.
    git.run("-c", "checkout.workers=0", "read-tree", "--reset", "-u", "HEAD")
    filled, notes = [], {"submodules": ""}
    try:
        filled = submodules.fill(git)
    except GitError as error:
        if is_halted():
            raise
        notes["submodules"] = f"The submodules could not all be filled. {error}"
    notes |= _copy_files(tree) | _make_project_folder(tree)
    tree.save_stamps(ONCE_IGNORED, {})
    filled = list({*filled, *tree.record.submodule_commits})
    tree.update(phase="ready", is_fresh=True, submodule_commits=filled, notes=tree.notes_with(**notes))


def attach(tree: Stored, is_halted: Callable[[], object] = bool) -> None:
    """Gives the folder its git folder and the link to it, and changes none of its files."""
    tree.path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    tree.path.mkdir(parents=True, exist_ok=True)
    if not tree.has_git_dir() or (tree.record.phase == "making" and not any(submodules.git_dirs(tree.git_dir))):
        _add_git_dir(tree, is_halted)
    elif tree.record.phase == "making" and tree.tip() is None:
        commits.set_refs(tree.shared, {tree.branch_ref: tree.record.at_commit}, "loupe: start")
    if not tree.is_linked():
        if (link := tree.path / ".git").is_dir() and not link.is_symlink():
            # An agent's `git init`, which may have commits.
            shutil.move(link, folders.unused(tree.kept / "git"))
        link.unlink(missing_ok=True)
        link.write_bytes(b"gitdir: %s\n" % os.fsencode(tree.git_dir))


def _add_git_dir(tree: Stored, is_halted: Callable[[], object]) -> None:
    # `worktree add` takes only an empty folder, and names the git folder after it.
    has_files = any(tree.path.iterdir())
    empty = tree.path.parent / ".empty" / tree.path.name if has_files else tree.path
    with locks.held(tree.record.repository, is_halted):
        folders.delete(tree.git_dir)
        folders.delete(empty)
        # A branch that is made so tracks nothing, and git writes no config for it.
        if tree.tip() is None:
            commits.set_refs(tree.shared, {tree.branch_ref: tree.record.at_commit}, "loupe: start")
        tree.shared.run("worktree", "add", "--quiet", "--no-checkout", "--", str(empty), tree.record.branch)
        if has_files:
            (tree.git_dir / "gitdir").write_bytes(os.fsencode(tree.path / ".git") + b"\n")
            folders.delete(empty)


def save_the_remains(tree: Stored, cause: saved_work.Cause, work_id: str) -> None:
    """Before its folder is deleted. Where that is gone already, its git folder may have commits and staged changes."""
    if tree.path.is_dir() and any(tree.path.iterdir()):
        attach(tree)
        saved_work.refuse_if_work_is_nested(tree)
        saved_work.keep_changed_copies(tree)
    else:
        folders.delete(tree.path)
    if tree.has_git_dir():
        saved_work.save_what_the_branch_lacks(tree, cause, work_id)


def _copy_files(tree: Stored) -> dict[str, str]:
    record = tree.record
    paths, missing = copies.wanted(tree.owner, record.checkout / record.inside, record.wanted_copies)
    # The session's own changes to them come back, and still count as changed.
    kept = copies.copy(tree.kept / "files", tree.path, list(tree.stamps(COPIED))) if tree.kept.exists() else []
    copied = copies.copy(record.checkout, tree.path, paths)
    tree.save_stamps(COPIED, tree.stamped(copied) | dict.fromkeys(kept, ""))
    notes = [f"`copy` names no file in the repository with {commits.listed(missing)}."] if missing else []
    if plain := {*copied} - {*copies.ignored(tree.git, copied)}:
        notes.append(
            f"git does not ignore the copied {commits.listed(plain)}, so an agent's own commit may take it in."
        )
    return {"copy": " ".join(notes)}


def _make_project_folder(tree: Stored) -> dict[str, str]:
    if (folder := tree.path / tree.record.inside).is_dir() and folder.resolve().is_relative_to(tree.path):
        return {"folder": ""}
    folder.mkdir(parents=True)
    return {"folder": f"{tree.record.base} has no folder {commits.shown(str(tree.record.inside))}, so it starts empty."}
