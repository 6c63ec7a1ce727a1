"""What an owner or an agent does to a session's branch, folder or repository behind the bridge's back."""

import shutil
from dataclasses import replace

import pytest
from bridge.git.shop import commit, files_in, git, write

from loupe_inbox.bridge import checkouts
from loupe_inbox.bridge.git import GitError
from loupe_inbox.bridge.rules.rule_file import RuleFile

pytestmark = pytest.mark.only_in_test_all


def checkpoint(worktree):
    return worktree.checkpoint("A step", "run", "work-1")


def test_a_branch_that_the_owner_has_checked_out_too_is_not_moved_under_them(shop):
    worktree = shop.open()
    shop.owner_runs("switch", "--ignore-other-worktrees", worktree.branch)
    write(worktree.path, {"cart.py": "two"})

    for call in (lambda: checkpoint(worktree), lambda: worktree.open(shop.job())):
        with pytest.raises(GitError, match=r"is checked out in .*my shop"):
            call()

    assert git(shop.checkout, "rev-parse", "HEAD") == worktree.base_commit
    shop.owner_runs("switch", "main")
    assert shop.show(checkpoint(worktree).commit, "cart.py") == "two"


def test_the_owners_checkout_is_not_offered_for_the_branch_of_a_worktree_that_was_cleaned_up(shop):
    (worktree := shop.open()).remove()
    shop.owner_runs("switch", worktree.branch)
    (rules := shop.top / "rules.yaml").write_text("projects: {7: {dir: my shop, worktrees: true}}")
    context = replace(shop.context, rule_file=RuleFile(rules))

    assert checkouts.describe(context, "7", shop.checkout, []).worktrees == {}


def test_a_link_in_the_worktrees_place_is_followed_only_to_the_worktree(shop):
    worktree = shop.open()
    worktree.path.rename(elsewhere := shop.top / "another disk")
    worktree.path.symlink_to(shop.checkout)

    for call in (lambda: checkpoint(worktree), lambda: worktree.open(shop.job()), worktree.snapshot, worktree.remove):
        with pytest.raises(GitError, match=r"is a link to .*my shop"):
            call()

    shop.check_the_owners()
    worktree.path.unlink()
    worktree.path.symlink_to(elsewhere)
    git(elsewhere, "worktree", "repair")
    write(elsewhere, {"cart.py": "two"})
    assert shop.show(checkpoint(worktree).commit, "cart.py") == "two"


@pytest.mark.parametrize("committed", [{}, {"src/cart.py": "one"}])
def test_work_is_a_checkpoint_after_dot_git_was_removed_although_the_top_has_no_tracked_file(shop, committed):
    git(shop.top, "init", folder := shop.top / "new")
    if committed:
        commit(folder, committed)
    worktree = shop.open(folder=folder)
    (worktree.path / ".git").unlink()
    write(worktree.path, {"app.py": "scaffold"})

    assert git(folder, "show", f"{checkpoint(worktree).commit}:app.py") == "scaffold"
    assert not worktree.open(shop.job())


def test_a_repository_that_was_cloned_anew_is_named_as_the_cause_and_the_files_stay(shop):
    git(shop.top, "clone", shop.remote, folder := shop.top / "clone")
    worktree = shop.open(folder=folder)
    write(worktree.path, {"cart.py": "two"})
    checkpoint(worktree)
    before = files_in(worktree.path)
    shutil.rmtree(folder)
    git(shop.top, "clone", shop.remote, folder)

    for call in (lambda: worktree.open(shop.job()), worktree.remove):
        with pytest.raises(GitError, match=r"no longer has the session's commits.* files are left in"):
            call()

    assert files_in(worktree.path) == before


def test_a_session_starts_from_the_remotes_default_branch_after_that_was_renamed(shop):
    git(shop.remote, "branch", "-m", "main", "trunk")
    newest = shop.push_from_elsewhere({"new.py": "new"})

    told = shop.open().describe(None)

    assert (told.base, told.base_commit) == ("trunk", newest)


def test_files_in_the_folder_of_a_submodule_that_was_not_filled_stop_clean_up(shop):
    git(shop.top, "init", folder := shop.top / "outer")
    git(folder, "submodule", "add", shop.remote, "library")
    git(folder, "commit", "-m", "Add the library")
    worktree = shop.open(folder=folder)
    assert "could not all be filled" in worktree.describe(None).note
    write(worktree.path, {"library/stand_in.py": "git status does not show this"})

    with pytest.raises(GitError, match="repository in library has changes"):
        worktree.remove()

    (worktree.path / "library/stand_in.py").unlink()
    worktree.remove()
