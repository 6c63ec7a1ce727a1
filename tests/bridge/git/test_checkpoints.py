import os
import shutil
import subprocess

import pytest
from bridge.git.shop import commit, files_in, git, write

from loupe_inbox.bridge.git import Git, GitError, locks


def checkpoint(worktree, summary="A step", cause="run"):
    return worktree.checkpoint(summary, cause, "work-1")


def test_a_checkpoint_commits_what_changed_and_keeps_an_agents_own_commits(shop):
    worktree = shop.open()
    assert checkpoint(worktree) is None

    odd = [":(top)x", "-n", "a\nb", "*", os.fsdecode(b"caf\xe9")]
    write(worktree.path, {"cart.py": "two\n", "build/out": "ignored"} | dict.fromkeys(odd, "odd\n"))
    shutil.rmtree(worktree.path / "web")
    (worktree.path / "web").symlink_to("build")
    first = checkpoint(worktree, "  Add a\tcart\x1b\n\nAnd much more.")
    own = commit(worktree.path, {"cart.py": "three\n"}, "The agent's own")
    second = checkpoint(worktree)

    assert git(worktree.path, "log", "--format=%s", "-2") == "The agent's own\nloupe: step 1 — Add a cart"
    assert shop.names_in(first.commit) == {".gitignore", "cart.py", "web", *odd}
    assert (first.number, first.previous) == (1, worktree.base_commit)
    assert (second.number, second.previous, second.commit) == (2, first.commit, own)
    assert git(worktree.path, "status", "--porcelain") == ""
    assert checkpoint(worktree) is None
    assert shop.news("checkpoint") == [first, second]
    lines = worktree.summary_of_changes(worktree.base_commit, own).split("\n")
    assert {"- cart.py: modified, +1 -1", '- "a\\nb": added, +1 -0', "- web/page.html: deleted, +0 -1"} < {*lines}


@pytest.mark.only_in_test_all
def test_a_long_list_of_changes_is_cut(shop):
    worktree = shop.open()
    write(worktree.path, {f"{number:02}.bin": "\0" for number in range(60)})

    lines = worktree.summary_of_changes(worktree.base_commit, worktree.snapshot()).split("\n")

    assert (lines[0], lines[49:]) == ("- 00.bin: added, binary", ["- 49.bin: added, binary", "- and 10 more"])


def test_the_owners_hooks_signing_and_lack_of_an_identity_stop_nothing(shop):
    hooks = ("pre-commit", "commit-msg", "post-commit", "post-checkout", "reference-transaction", "post-index-change")
    write(shop.top / "hooks", dict.fromkeys(hooks, f"#!/bin/sh\ntouch '{shop.top}/hook ran'; exit 1\n"))
    for each in (shop.top / "hooks").iterdir():
        each.chmod(0o755)
    config = f"[core]\nhooksPath = {shop.top}/hooks\nautocrlf = true\nsafecrlf = true\n[commit]\ngpgSign = true\n"
    config += "[gpg]\nprogram = false\n[status]\nshowUntrackedFiles = no\nshowStash = true\n[color]\nui = always\n"
    shop.push_from_elsewhere({"new.txt": "new"})
    write(shop.top / "home", {".gitconfig": config})

    worktree = shop.open()
    write(worktree.path, {"added.py": "one\n"})
    assert git(worktree.path, "log", "-1", "--format=%an", checkpoint(worktree).commit) == "Loupe Inbox"
    write(shop.top / "home", {".gitconfig": config + "[user]\nname = Grace\nemail = grace@example.com\n"})
    write(worktree.path, {"added.py": "two\n"})
    assert git(worktree.path, "log", "-1", "--format=%an", checkpoint(worktree).commit) == "Grace"
    worktree.roll_back(shop.job(), 1)
    worktree.remove()

    assert not (shop.top / "hook ran").exists()


def test_a_copied_file_is_in_no_commit_or_snapshot_even_when_it_is_no_longer_ignored(shop):
    worktree = shop.open(copy=[".env"])
    secret = git(worktree.path, "hash-object", ".env")
    write(worktree.path, {".gitignore": ""})

    made = [worktree.snapshot(), checkpoint(worktree).commit]
    worktree.roll_back(shop.job(), 0)
    assert git(shop.checkout, "cat-file", "-t", secret, check=False) == ""
    git(worktree.path, "add", "--force", ".env")
    write(worktree.path, {"cart.py": "two"})
    made += [worktree.snapshot(), checkpoint(worktree).commit, shop.news("saved")[0].commit]
    assert worktree.describe(None).note == ""
    git(worktree.path, "add", "--force", ".env")
    git(worktree.path, "commit", "-m", "The agent's own")
    made += [checkpoint(worktree).commit]

    assert [each for each in made if ".env" in shop.names_in(each)] == []
    assert "A commit made in the worktree holds the copied .env." in worktree.describe(None).note
    assert (worktree.path / ".env").read_text() == "KEY=hunter2\n"


def test_a_snapshot_leaves_the_index_to_the_agent(shop):
    worktree = shop.open()
    write(worktree.path, {"cart.py": "two", "new.py": "new"})
    index = worktree.path / git(worktree.path, "rev-parse", "--git-path", "index")
    before = index.read_bytes()
    index.with_suffix(".lock").touch()

    tree = worktree.snapshot()

    assert (shop.show(tree, "cart.py"), shop.show(tree, "new.py")) == ("two", "new")
    assert index.read_bytes() == before
    assert index.with_suffix(".lock").exists()


@pytest.mark.parametrize(
    "move",
    [
        "switch --detach HEAD^",
        *(
            pytest.param(each, marks=pytest.mark.only_in_test_all)
            for each in ("switch -c feature", "branch -m renamed", "checkout --orphan lonely")
        ),
    ],
)
def test_the_branch_gets_the_work_of_an_agent_that_left_it(shop, move):
    worktree = shop.open()
    earlier = commit(worktree.path, {"cart.py": "two"})
    git(worktree.path, *move.split())
    own = commit(worktree.path, {"own.py": "own"})
    write(worktree.path, {"loose.py": "loose"})

    made = checkpoint(worktree)

    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}"
    assert {earlier, own, made.commit} < {*git(worktree.path, "rev-list", worktree.branch).split()}
    assert shop.names_in(made.commit) == files_in(worktree.path).keys()
    # The agent's branch is no branch of the owner's.
    for each in (shop.checkout / ".git/refs/heads").glob("[flr][eo][ann]*"):
        assert each.read_text().strip() == own
        each.unlink()


@pytest.mark.parametrize("command", ["rebase", pytest.param("merge", marks=pytest.mark.only_in_test_all)])
def test_a_half_done_merge_or_rebase_is_saved_and_can_be_continued_or_rolled_back(shop, command):
    worktree = shop.open()
    own = commit(worktree.path, {"cart.py": "ours\n"})
    first = checkpoint(worktree)
    shop.push_from_elsewhere({"cart.py": "theirs\n"})
    git(worktree.path, "fetch", "--no-write-fetch-head", shop.remote, "main:refs/remotes/origin/main")
    git(worktree.path, command, "origin/main", check=False)
    status = git(worktree.path, "status")

    assert "<<<<<<<" in shop.show(checkpoint(worktree).commit, "cart.py")
    assert checkpoint(worktree) is None
    assert (git(worktree.path, "status"), git(worktree.path, "rev-parse", worktree.branch)) == (status, own)
    assert f"A {command} is half done" in worktree.describe(None).note

    worktree.roll_back(shop.job(), first.number)

    assert git(worktree.path, "status") == f"On branch {worktree.branch}\nnothing to commit, working tree clean"
    assert own in git(worktree.path, "rev-list", shop.news("saved")[0].ref)
    assert worktree.describe(None).note == ""


def test_a_repository_that_the_agent_made_is_left_out_and_stops_clean_up(shop):
    worktree = shop.open()
    for name in ("empty", "app"):
        git(worktree.path, "init", name)
    commit(worktree.path / "app", {"main.py": "app"})
    write(worktree.path, {"cart.py": "two"})

    assert shop.names_in(checkpoint(worktree).commit) == {".gitignore", "cart.py", "web/page.html"}
    assert "Checkpoints leave out app/, empty/" in worktree.describe(None).note
    worktree.roll_back(shop.job(), 0)
    with pytest.raises(GitError, match="The repository in app has changes or unpushed commits"):
        worktree.remove()
    assert (worktree.path / "app/main.py").read_text() == "app"


@pytest.mark.only_in_test_all
def test_an_agent_that_replaces_dot_git_misdirects_nothing(shop):
    worktree = shop.open()
    (worktree.path / ".git").write_text(f"gitdir: {shop.checkout}/.git\n")
    write(worktree.path, {"cart.py": "two"})
    assert shop.show(checkpoint(worktree).commit, "cart.py") == "two"

    (worktree.path / ".git").unlink()
    git(worktree.path, "init")
    own = commit(worktree.path, {"cart.py": "three"})
    checkpoint(worktree)

    assert git(worktree.path, "show", f"{worktree.branch}:cart.py") == "three"
    assert git(worktree.describe(None).note.partition("is kept as ")[2][:-1], "rev-parse", "HEAD") == own


def test_a_lock_is_cleared_only_once_no_git_is_at_work_there(shop, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE_SECONDS", 0)
    worktree = shop.open()
    write(worktree.path, {"cart.py": "two"})
    command = ["git", "update-index", "--verbose", "--add", "--stdin"]
    with subprocess.Popen(command, cwd=worktree.path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as persons:
        while not list(shop.checkout.glob(".git/worktrees/*/index.lock")):
            assert persons.poll() is None
        with pytest.raises(GitError, match=rf"Another git \(process {persons.pid}\) holds .*index.lock"):
            checkpoint(worktree)
        persons.kill()

    assert shop.show(checkpoint(worktree).commit, "cart.py") == "two"


def test_a_stream_may_be_left_early_and_a_failure_gives_gits_cause(shop):
    large = Git.at(shop.checkout).run("hash-object", "-w", "--stdin", stdin="x" * 1_000_000).strip()

    with Git.at(shop.checkout).stream("cat-file", "blob", large) as output:
        assert output.read(3) == b"xxx"
    with (
        pytest.raises(GitError, match=r"^git cat-file failed: Not a valid object name absent\.$"),
        Git.at(shop.checkout).stream("cat-file", "blob", "absent") as output,
    ):
        output.read()
    with pytest.raises(GitError, match="git can't be started: No such file"):
        Git.at(shop.checkout, {"PATH": str(shop.top)}).run("status")
