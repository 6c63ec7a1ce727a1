import shutil

import pytest
from bridge.git.shop import commit, files_in, git, write

from loupe_inbox.bridge.git import GitError, base
from loupe_inbox.bridge.sessions.worktree import SessionWorktree


def test_clean_up_saves_uncommitted_work_and_changed_copies_and_keeps_the_branch(shop):
    worktree = shop.open(copy=[".env"])
    unpushed = commit(worktree.path, {"cart.py": "unpushed"})
    git(worktree.path, "switch", "--detach")
    detached = commit(worktree.path, {"detached.py": "detached"})
    write(worktree.path, {"loose.py": "loose", ".env": "KEY=new", "build/cache/.git": "", "build/modules/x": "x"})
    (worktree.path / "build/modules").chmod(0o500)

    worktree.remove()
    worktree.remove()

    (saved,), told = shop.news("saved"), worktree.describe(None)
    assert not worktree.path.exists()
    assert str(worktree.path) not in git(shop.checkout, "worktree", "list")
    assert git(shop.checkout, "rev-parse", worktree.branch, f"{saved.ref}^").split() == [unpushed, detached]
    assert (saved.cause, shop.show(saved.ref, "loose.py")) == ("cleanup", "loose")
    assert ".env" not in shop.names_in(saved.ref)
    assert told.is_removed
    assert SessionWorktree.on_disk(shop.context) == []
    assert files_in(worktree.path.parent / told.note.partition("is kept in ")[2][:-1]) == {".env": "KEY=new"}

    assert worktree.open(shop.job())
    assert (files_in(worktree.path)[".env"], files_in(worktree.path)["cart.py"]) == ("KEY=new", "unpushed")
    worktree.remove()
    assert shop.news("saved") == [saved]


def test_a_locked_worktree_stays(shop):
    worktree = shop.open()
    git(shop.checkout, "worktree", "lock", worktree.path)

    with pytest.raises(GitError, match="is locked"):
        worktree.remove()

    assert (worktree.path / "cart.py").exists()


def test_a_submodule_is_filled_and_rolled_back_and_removed_only_once_its_work_is_pushed(shop):
    write(shop.top / "home", {".gitconfig": '[protocol "file"]\nallow = always\n'})
    git(shop.top, "init", "--initial-branch=main", library := shop.top / "library")
    commit(library, {"lib.py": "lib"})
    shop.push_from_elsewhere({"readme": ""})
    git(shop.top / "other", "submodule", "add", library, "vendor/a lib")
    git(shop.top / "other", "commit", "-m", "Add a library")
    git(shop.top / "other", "push")
    worktree = shop.open()
    inner = worktree.path / "vendor/a lib"
    assert files_in(inner) == {"lib.py": "lib"}

    write(inner, {"lib.py": "changed"})
    assert "submodule vendor/a lib were not rolled back" in worktree.roll_back(shop.job(), 0)
    with pytest.raises(GitError, match="vendor/a lib has changes or unpushed commits"):
        worktree.remove()
    own = commit(inner, {"lib.py": "committed"})
    worktree.checkpoint("Change the library", "run", "work-1")
    worktree.roll_back(shop.job(), 0)
    assert files_in(inner) == {"lib.py": "lib"}
    shutil.rmtree(worktree.path)
    with pytest.raises(GitError, match="vendor/a lib has changes or unpushed commits"):
        worktree.remove()
    worktree.roll_back(shop.job(), 1)
    assert git(inner, "rev-parse", "HEAD") == own
    with pytest.raises(GitError, match="vendor/a lib has changes or unpushed commits"):
        worktree.remove()

    git(inner, "push", "origin", "HEAD:refs/heads/feature")
    worktree.remove()
    assert not worktree.path.exists()


@pytest.mark.parametrize("merge", ["--squash", pytest.param("--no-ff", marks=pytest.mark.only_in_test_all)])
def test_a_branch_is_known_as_merged_also_after_a_squash_and_later_changes(shop, merge):
    def is_merged():
        base._last.clear()
        return worktree.is_merged()

    worktree, other = shop.open(), shop.top / "other"
    assert not is_merged()
    for text in ("two\n", "three\n"):
        commit(worktree.path, {"cart.py": text})
    shop.push_from_elsewhere({"unrelated": "x"})
    assert not is_merged()

    git(other, "fetch", shop.checkout, worktree.branch)
    git(other, "merge", merge, "--no-commit", "FETCH_HEAD")
    git(other, "commit", "-m", "Merge")
    git(other, "push")
    assert is_merged()
    shop.push_from_elsewhere({"cart.py": "four\n"})
    assert is_merged()
    commit(worktree.path, {"more.py": "more"})
    worktree.remove()
    assert not is_merged()


@pytest.mark.only_in_test_all
def test_clean_up_saves_what_git_status_hides_and_what_only_the_index_has(shop):
    worktree = shop.open()
    git(worktree.path, "update-index", "--skip-worktree", "cart.py")
    git(worktree.path, "update-index", "--assume-unchanged", "web/page.html")
    write(worktree.path, {"cart.py": "skipped", "web/page.html": "assumed"})
    worktree.remove()
    worktree.open(shop.job())
    write(worktree.path, {"cart.py": "staged"})
    git(worktree.path, "add", "cart.py")
    write(worktree.path, {"cart.py": "one\n"})
    worktree.remove()

    hidden, staged = (each.ref for each in shop.news("saved"))
    assert (shop.show(hidden, "cart.py"), shop.show(hidden, "web/page.html")) == ("skipped", "assumed")
    assert (shop.show(staged, "cart.py"), shop.show(f"{staged}^2", "cart.py")) == ("one", "staged")
