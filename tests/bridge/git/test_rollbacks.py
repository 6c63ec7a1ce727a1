import os
import shutil
from pathlib import Path

import pytest
from bridge.git.shop import commit, files_in, git, write

from loupe_inbox.bridge.git import GitError


def step(worktree, files, cause="run"):
    write(worktree.path, files)
    return worktree.checkpoint("A step", cause, "work-1")


def test_a_rollback_saves_everything_and_leaves_ignored_files_although_gitignore_changed(shop):
    worktree = shop.open(copy=[".env"])
    first = step(worktree, {"cart.py": "two\n", "notes.txt": "tracked", "data": "a file"})
    at_first = files_in(worktree.path)
    git(worktree.path, "rm", "-q", "notes.txt", "data")
    own = commit(worktree.path, {".gitignore": "cache/\nnotes.txt\ndata/\n"})
    ignored_then, ignored_now = {"build/local.db": "rows"}, {"cache/big": "big"}
    in_the_way = {"notes.txt": "ignored by now", "data/rows.csv": "ignored too"}
    write(
        worktree.path,
        {"cart.py": "uncommitted\n", "new/file.py": "untracked"} | ignored_then | ignored_now | in_the_way,
    )
    before = files_in(worktree.path)

    told = worktree.roll_back(shop.job(), 1)

    assert files_in(worktree.path) == at_first | ignored_then | ignored_now
    assert git(worktree.path, "rev-parse", worktree.branch) == first.commit
    (saved,), (number,) = shop.news("saved"), shop.news("rolled_back_to")
    assert (saved.ref, saved.cause, number) == ("refs/loupe/12-3fa85f64/saved/1", "rollback", 1)
    assert {name: shop.show(saved.ref, name) for name in shop.names_in(saved.ref)} == {
        name: text.strip() for name, text in before.items() if name not in (".env", "cache/big")
    }
    assert git(shop.checkout, "rev-parse", f"{saved.ref}^") == own
    assert "back to checkpoint 1" in told
    assert saved.ref in told
    assert "- new/file.py: added, +1 -0" in told
    assert step(worktree, {}) is None
    assert "saved" not in worktree.roll_back(shop.job(), 1)
    assert (shop.news("saved"), shop.news("rolled_back_to")) == ([saved], [1, 1])
    assert git(shop.checkout, "for-each-ref", "--format=%(refname)", "refs/loupe/*/saved/*") == saved.ref
    assert files_in(worktree.path) == at_first | ignored_then | ignored_now
    assert "cache/big" in shop.names_in(step(worktree, {"cache/big": "written on purpose"}).commit)


def test_a_late_write_to_a_scratch_folder_fails_no_rollback(shop, monkeypatch):
    def rmdir(path, real=os.rmdir, **where):
        if Path(path).name.startswith("run-"):
            Path(path, "late").touch()
        real(path, **where)

    worktree = shop.open()
    step(worktree, {"new.py": "new"})
    monkeypatch.setattr(os, "rmdir", rmdir)

    assert "back to where the session began" in worktree.roll_back(shop.job(), 0)
    assert not (worktree.path / "new.py").exists()
    assert list(shop.context.state.folder.glob("run-*/late"))


def test_any_checkpoint_can_be_gone_back_to_after_gits_garbage_collection(shop):
    worktree = shop.open()
    made = [step(worktree, {"cart.py": text}) for text in ("two", "three")]
    worktree.roll_back(shop.job(), 0)
    assert "Read a file again" in worktree.roll_back(shop.job(), 1)
    assert ((worktree.path / "cart.py").read_text(), len(shop.news("saved"))) == ("two", 1)
    worktree.roll_back(shop.job(), 0)
    third = step(worktree, {"other.py": "other"})
    git(shop.checkout, "update-ref", "-d", shop.news("saved")[0].ref)
    shutil.rmtree(worktree.path)
    for logs in [shop.checkout / ".git/logs/refs/heads/loupe", *shop.checkout.glob(".git/worktrees/*/logs")]:
        shutil.rmtree(logs)
    git(shop.checkout, "prune")

    worktree.roll_back(shop.job(), 2)

    assert (third.number, third.previous) == (3, worktree.base_commit)
    assert git(worktree.path, "rev-parse", "HEAD") == made[1].commit
    assert files_in(worktree.path).keys() == shop.names_in(made[1].commit)
    assert worktree.open(shop.job()), "Its setup steps must run again."
    with pytest.raises(GitError, match="no checkpoint 4 of this session"):
        worktree.roll_back(shop.job(), 4)


def test_abort_and_roll_back_undoes_the_last_run_but_not_a_persons_changes(shop):
    worktree, job = shop.open(), shop.job()
    job.halt("stopped")
    commit(worktree.path, {"cart.py": "between runs"})
    worktree.run_begins()
    step(worktree, {"cart.py": "the run's"})

    worktree.roll_back(job, None)
    assert (worktree.path / "cart.py").read_text() == "between runs"

    step(worktree, {"cart.py": "the person's"}, "person")
    write(worktree.path, {"cart.py": "later"})
    worktree.roll_back(job, None)
    assert (worktree.path / "cart.py").read_text() == "the person's"
    assert shop.news("rolled_back_to") == [1, 3]


@pytest.mark.only_in_test_all
def test_a_rollback_that_would_overwrite_a_nested_repository_is_refused(shop):
    worktree = shop.open()
    (worktree.path / "cart.py").unlink()
    worktree.checkpoint("Delete", "run", "work-1")
    git(worktree.path, "init", "cart.py")
    commit(worktree.path / "cart.py", {"inner": "inner"})

    with pytest.raises(GitError, match=r"would overwrite the repository in cart.py"):
        worktree.roll_back(shop.job(), 0)

    assert git(worktree.path / "cart.py", "show", "HEAD:inner") == "inner"
