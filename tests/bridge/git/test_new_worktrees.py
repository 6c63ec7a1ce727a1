import os
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from bridge.git.shop import SESSION, commit, files_in, git, write

from loupe_inbox.bridge.git import GitError, base, commits
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from support.services import serving


def test_a_session_starts_from_the_freshly_fetched_base_with_its_copied_files(shop):
    write(shop.checkout, {".worktreeinclude": "build/*.key\nloose.txt\n", "loose.txt": "not ignored"})
    write(shop.checkout, {"build/a.key": "key", "build/big.bin": "big"})
    (shop.checkout / "build/linked.key").symlink_to(shop.checkout / ".env")
    pushed = shop.push_from_elsewhere({"new.txt": "new\n"})
    # As when the bridge was started from a hook of git's.
    misleading = {"GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index", "GIT_WORK_TREE": "."}
    shop.context.environment.update({name: str(shop.checkout / path) for name, path in misleading.items()})

    worktree = shop.open(copy=[".env", "absent", "../other/new.txt", "cart.py"])

    assert worktree.path.is_relative_to(shop.top / "my data")
    assert git(worktree.path, "branch", "--show-current") == worktree.branch == "loupe/implement/12-3fa85f64"
    assert git(worktree.path, "rev-parse", "HEAD") == worktree.base_commit == pushed
    assert git(worktree.path, "status", "--porcelain") == ""
    assert sorted(worktree.copied) == [".env", "build/a.key", "build/linked.key"]
    assert files_in(worktree.path).keys() == {".gitignore", "cart.py", "web/page.html", "new.txt", *worktree.copied}
    write(worktree.path, {".env": "changed", "build/linked.key": "changed"})
    told = worktree.describe(4000)
    assert (told.base, told.base_commit, told.port, told.folder) == ("main", pushed, 4000, str(worktree.path))
    assert told.note == "`copy` names no file in the repository with ../other/new.txt, absent."
    assert not shop.restart().open(shop.job())
    assert [each.session_id for each in SessionWorktree.on_disk(shop.context)] == [SESSION]


@pytest.mark.only_in_test_all
def test_ten_sessions_that_start_at_once_get_ten_worktrees(shop):
    planned = [shop.plan(f"session-{number}") for number in range(10)]

    def work(worktree):
        worktree.open(shop.job())
        write(worktree.path, {"cart.py": worktree.session_id})
        worktree.checkpoint("Done", "run", "work-1")

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(work, planned))

    assert [shop.show(each.branch, "cart.py") for each in planned] == [each.session_id for each in planned]
    assert {each.describe(None).note for each in planned} == {""}


def test_a_project_may_be_a_subfolder_of_a_linked_worktree(shop):
    git(shop.checkout, "worktree", "add", "-b", "side", linked := shop.top / "linked")
    git(shop.checkout, "worktree", "add", "-b", "away", away := shop.top / "on a disk that is unplugged")
    shutil.rmtree(away)
    write(linked, {"web/.env": "web's"})
    side = commit(linked, {"web/side.txt": "side"})

    worktree = shop.open(folder=linked / "web", base="side", copy=[".env"], entry="fix: ~it.lock", card_number="A/1 ..")

    assert (worktree.folder, worktree.base_commit) == (worktree.path / "web", side)
    assert (worktree.branch, worktree.copied) == ("loupe/fix-it-lock/A-1-3fa85f64", ["web/.env"])
    assert worktree.describe(None).note == ""
    worktree.remove()


@pytest.mark.only_in_test_all
@pytest.mark.parametrize(
    "kind", ["submodule", "worktree of a bare one", "sparse", "shallow", "sha256", "no UTF-8", "detached"]
)
def test_a_session_works_in_any_kind_of_checkout(shop, kind):
    folder = shop.top / (os.fsdecode(b"caf\xe9") if kind == "no UTF-8" else "folder")
    if kind == "submodule":
        git(shop.top, "init", "outer")
        git(shop.top / "outer", "submodule", "add", shop.remote, folder := "inner")
        folder = shop.top / "outer" / folder
    elif kind == "worktree of a bare one":
        git(shop.remote, "worktree", "add", folder, "main")
    elif kind == "sha256":
        git(shop.top, "init", "--object-format=sha256", folder)
        commit(folder, {"cart.py": "one", "web/page.html": "<p>"})
    else:
        options = {"sparse": ["--sparse"], "shallow": ["--depth=1"]}.get(kind, [])
        git(shop.top, "clone", *options, shop.remote.as_uri(), folder)
    if kind == "detached":
        git(folder, "remote", "remove", "origin")
        git(folder, "switch", "--detach")
    before = files_in(folder)

    shop.open(folder=folder)
    worktree = shop.restart()
    write(worktree.path, {"cart.py": "two", "new.py": "new"})
    made = worktree.checkpoint("Two", "run", "work-1")
    worktree.roll_back(shop.job(), 0)

    assert git(folder, "diff", "--name-only", made.previous, made.commit) == "cart.py\nnew.py"
    assert files_in(worktree.path) == files_in(folder) == before
    assert worktree.describe(None).note == ""
    worktree.remove()
    assert git(folder, "status", "--porcelain") == ""


def test_a_folder_in_no_repository_has_no_worktree(shop):
    assert shop.plan(folder=shop.top / "home") is None
    assert SessionWorktree.on_disk(shop.context) == []


def test_a_repository_with_no_commit_and_no_remote_works(shop):
    git(shop.top, "init", "--initial-branch=trunk", empty := shop.top / "empty")

    worktree = shop.open(folder=empty)
    write(worktree.path, {"first.txt": "first"})
    worktree.checkpoint("Begin", "run", "work-1")

    assert git(empty, "show", f"{worktree.branch}:first.txt") == "first"
    assert worktree.describe(None).note == "trunk has no commit yet, so the session starts with no files."
    assert shop.open("another", folder=empty).base_commit == worktree.base_commit
    worktree.roll_back(shop.job(), 0)
    assert files_in(worktree.path) == {}
    assert git(empty, "branch", "--list", "trunk") == ""


def test_commits_that_the_owner_has_not_pushed_stay_out_unless_base_names_them(shop):
    pushed, own = git(shop.checkout, "rev-parse", "HEAD"), commit(shop.checkout, {"private.txt": "not yet"})

    worktree = shop.open()

    assert worktree.base_commit == pushed
    assert "Your main has commits that origin lacks" in worktree.describe(None).note
    assert shop.open("local", base="refs/heads/main").base_commit == own


@pytest.mark.only_in_test_all
def test_the_remotes_default_branch_is_asked_for_when_it_is_not_known(shop):
    git(shop.checkout, "remote", "set-head", "origin", "--delete")
    git(shop.checkout, "switch", "-c", "mine")

    assert shop.open().describe(None).base == "main"
    assert shop.open("named", base="origin/main").describe(None).note == ""


@pytest.mark.parametrize(
    ("name", "cause"), [("mian", "no branch or commit named mian. Correct `base`"), ("--all", "can't be --all")]
)
def test_a_base_that_does_not_exist_is_refused(shop, name, cause):
    worktree = shop.plan(base=name)

    with pytest.raises(GitError, match=cause):
        worktree.open(shop.job())

    assert not worktree.path.exists()
    worktree.remove()


def test_a_remote_that_asks_for_credentials_gets_no_prompt_and_the_last_known_base_is_used(shop):
    def locked(environ, start_response):
        start_response("401 Unauthorized", [("WWW-Authenticate", 'Basic realm="git"')])
        return []

    write(shop.top, {"askpass": f"#!/bin/sh\ntouch '{shop.top}/asked'\n"})
    (shop.top / "askpass").chmod(0o755)
    shop.context.environment.update(dict.fromkeys(["GIT_ASKPASS", "SSH_ASKPASS"], str(shop.top / "askpass")))
    with serving(locked) as url:
        git(shop.checkout, "remote", "set-url", "origin", url.replace("//", "//ghp_atoken@") + "/shop.git")
        worktree = shop.open()

    note = worktree.describe(None).note
    assert note.startswith("main could not be fetched, so the session starts from its last known commit. git fetch")
    assert "ghp_atoken" not in note
    assert "terminal prompts disabled" in note
    assert not (shop.top / "asked").exists()
    assert worktree.base_commit == git(shop.checkout, "rev-parse", "origin/main")


def test_ssh_has_no_terminal_and_no_dialog_to_ask_on(shop):
    ssh = 'echo "$SSH_ASKPASS_REQUIRE $(ps -o sid= -p $$)" >&2; exit 255;'
    git(shop.checkout, "config", "core.sshCommand", ssh)
    git(shop.checkout, "remote", "set-url", "origin", "git@127.0.0.1:shop.git")

    asks, session = shop.open().describe(None).note.partition("git fetch failed: ")[2].split()[:2]

    assert asks == "never"
    assert int(session) != os.getsid(0)


def test_a_fetch_that_hangs_ends_with_a_halt_or_at_its_time_limit(shop, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/shop.git"
        git(shop.checkout, "remote", "set-url", "origin", url)
        worktree, job, calls = shop.plan(), shop.job(), []
        threading.Thread(target=lambda: (calls.append(silent.accept()[0]), job.halt("stopped"))).start()

        with pytest.raises(GitError, match="git fetch was stopped"):
            worktree.open(job)

        with calls[0] as call:
            call.settimeout(20)
            while call.recv(10_000):
                pass
        assert [each for each in psutil.Process().children() if each.name() == "git"] == []
        monkeypatch.setattr(base, "FETCH_SECONDS", 0.1)
        assert worktree.open(shop.job())
    assert "git fetch did not end within 0.1 seconds" in worktree.describe(None).note


@pytest.mark.parametrize(
    "how",
    [
        "deleted",
        *(
            pytest.param(each, marks=pytest.mark.only_in_test_all)
            for each in ("deleted and written to", "removed with git", "its branch deleted too")
        ),
    ],
)
def test_a_worktree_that_is_gone_is_made_again_from_its_branch(shop, how):
    worktree = shop.open(copy=[".env"])
    write(worktree.path, {"cart.py": "two\n"})
    worktree.checkpoint("Two", "run", "work-1")
    before = files_in(worktree.path)
    if how.startswith("deleted"):
        shutil.rmtree(worktree.path)
    else:
        git(shop.checkout, "worktree", "remove", worktree.path)
    if how == "deleted and written to":
        write(worktree.path, {"server.log": "still running"})
    if how == "its branch deleted too":
        git(shop.checkout, "branch", "-D", worktree.branch)

    assert worktree.checkpoint("Nothing", "run", "work-1") is None
    assert worktree.open(shop.job())

    assert files_in(worktree.path) == before
    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}"
    saved = [shop.names_in(each.ref) for each in shop.news("saved")]
    assert saved == ([{"server.log"}] if how == "deleted and written to" else [])


@pytest.mark.only_in_test_all
def test_commits_that_only_a_deleted_worktree_pointed_at_are_saved(shop):
    worktree = shop.open()
    git(worktree.path, "switch", "--detach")
    detached = commit(worktree.path, {"cart.py": "detached"})
    write(worktree.path, {"staged.py": "staged"})
    git(worktree.path, "add", "staged.py")
    shutil.rmtree(worktree.path)

    assert worktree.open(shop.job())

    (saved,) = shop.news("saved")
    assert (git(shop.checkout, "rev-parse", f"{saved.ref}^"), shop.show(saved.ref, "staged.py")) == (detached, "staged")


@pytest.mark.only_in_test_all
def test_a_worktree_that_git_has_forgotten_keeps_all_its_files(shop):
    worktree = shop.open()
    write(worktree.path, {"cart.py": "uncommitted", "build/out": "ignored"})
    before = files_in(worktree.path)
    shutil.rmtree(shop.checkout / ".git/worktrees")

    assert not worktree.open(shop.job())

    assert files_in(worktree.path) == before
    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}\n M cart.py"


def test_a_branch_or_a_worktree_that_the_owner_has_taken_is_left_to_them(shop):
    worktree = shop.open()
    git(shop.checkout, "worktree", "move", worktree.path, mine := shop.top / "mine")
    with pytest.raises(GitError, match=r"was moved to .*mine"):
        worktree.open(shop.job())
    with pytest.raises(GitError, match=r"was moved to .*mine"):
        worktree.remove()
    assert git(mine, "status", "--short", "--branch") == f"## {worktree.branch}"

    git(shop.checkout, "worktree", "remove", mine)
    shop.owner_runs("switch", worktree.branch)
    with pytest.raises(GitError, match=r"is checked out in .*my shop. Switch to another branch"):
        worktree.roll_back(shop.job(), 0)


@pytest.mark.parametrize(
    "text", ["", "..", "a..b", "x.lock", "@{1}", "-rf", "é ü", "a" * 59 + "..lock", ".lock", "a/.b"]
)
def test_any_name_gives_a_valid_branch(text, tmp_path):
    git(tmp_path, "check-ref-format", f"refs/heads/loupe/{commits.ref_safe(text) or 'work'}/1")
