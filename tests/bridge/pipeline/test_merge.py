"""The merge into the local base, which the owner has checked out with edits of their own."""

import shutil

import pytest
from bridge.git.shop import commit, files_in, git, write
from bridge.pipeline.line import BRANCH, Line

slow = pytest.mark.only_in_test_all


def owners(folder):
    return files_in(folder), git(folder, "ls-files", "--stage", "-v"), git(folder, "stash", "list")


def test_the_base_gets_the_verified_files_once_and_the_owners_edits_stay(local):
    old, verified = local.tip("main"), local.verified({"cart.py": "two\n", "new/file.py": "new\n"})
    (local.checkout / ".gitignore").unlink()
    write(local.checkout, {"untracked.txt": "mine\n", "cart.py": "one\n"})
    status, files = git(local.checkout, "status", "--short"), files_in(local.checkout)

    for _ in range(2):
        local.gives("merged", "merge", commit=verified, card_title="--amend $(x)\0\nmore")

    told = git(local.checkout, "log", "-1", "--format=%P%n%T%n%s", "main").split("\n")
    tree = git(local.checkout, "rev-parse", f"{verified}^{{tree}}")
    assert told == [f"{old} {verified}", tree, "Merge card 12: --amend $(x)\ufffd"]
    assert git(local.checkout, "status", "--short") == status
    assert files_in(local.checkout) == files | {"cart.py": "two\n", "new/file.py": "new\n"}
    assert local.tip("main", local.remote) == old
    local.gives("merged", "verify")


def test_a_base_that_has_moved_is_not_merged_into(local):
    verified = local.verified({"new.py": "new\n"})
    moved = commit(local.checkout, {"other.py": "other\n"})
    local.gives("moved", "merge", commit=verified)
    assert local.tip("main") == moved


def test_each_kind_of_edit_that_is_in_the_way_is_named_and_left(shop):
    tracked = ["changed", "staged", "deleted", "hidden", "removed"]
    commit(shop.checkout, dict.fromkeys(tracked, "one\n") | {".gitignore": ".env\nignored\n"})
    line, top = Line(shop, "local").begin(), shop.checkout
    (line.path / "removed").unlink()
    new = [*tracked[:-1], "untracked", "ignored", "folder", "file/inside", "fine", ".gitignore"]
    old, verified = line.tip("main"), line.verified(dict.fromkeys(new, "two\n"))
    mine = ["changed", "staged", "hidden", "removed", "untracked", "ignored", "folder/inside", "file"]
    git(top, "update-index", "--assume-unchanged", "hidden")
    write(top, dict.fromkeys(mine, "mine\n"))
    git(top, "add", "staged")
    write(top, {"staged": "one\n"})
    (top / "deleted").unlink()
    before = owners(top)

    report = line.order("merge", commit=verified)

    assert report.state == "failed"
    assert f"changes to {', '.join(sorted([*mine, 'deleted']))}. Commit" in report.output
    assert (owners(top), line.tip("main")) == (before, old)


@pytest.mark.parametrize("where", ["another worktree", pytest.param("nowhere", marks=slow)])
def test_the_base_may_be_checked_out_elsewhere_or_not_at_all(local, where):
    verified, elsewhere = local.verified({"new.py": "new\n"}), local.shop.top / "elsewhere"
    git(local.checkout, "switch", "-c", "mine")
    before = owners(local.checkout)
    if where != "nowhere":
        git(local.checkout, "worktree", "add", elsewhere, "main")
        write(elsewhere, {"new.py": "mine\n"})
        assert str(elsewhere) in local.order("merge", commit=verified).output
        (elsewhere / "new.py").unlink()

    local.gives("merged", "merge", commit=verified)

    assert (local.shop.show("main", "new.py"), owners(local.checkout)) == ("new", before)
    assert where == "nowhere" or git(elsewhere, "status", "--short") == ""


@pytest.mark.parametrize("what", ["merge", "rebase"])
def test_nothing_is_merged_while_the_owner_merges_or_rebases(shop, what):
    git(shop.checkout, "reset", "--hard")
    git(shop.checkout, "switch", "-c", "side")
    commit(shop.checkout, {"cart.py": "side\n"})
    git(shop.checkout, "switch", "main")
    old = commit(shop.checkout, {"cart.py": "main\n"})
    line = Line(shop, "local").begin()
    git(shop.checkout, what, "side", check=False)

    report = line.order("merge", commit=line.verified({"new.py": "new\n"}))

    assert (report.state, f"A {what} " in report.title, line.tip("main")) == ("failed", True, old)
    assert what == "rebase" or "cart.py" in report.output


@slow
def test_the_files_go_back_if_the_branch_cannot_move(local):
    verified, before = local.verified({"new.py": "new\n"}), owners(local.checkout)
    write(local.checkout, {".git/refs/heads/main.lock": ""})
    assert "main.lock" in local.order("merge", commit=verified).output
    assert owners(local.checkout) == before


@slow
def test_a_file_and_a_folder_change_places_in_a_sparse_checkout(shop):
    git(shop.checkout, "reset", "--hard")
    commit(shop.checkout, {"docs/a.md": "one\n"})
    line = Line(shop, "local").begin()
    git(shop.checkout, "sparse-checkout", "set", "cart.py/x", "--skip-checks", "web")
    git(line.path, "rm", "-r", "web", "cart.py")
    files = {"web": "file\n", "cart.py/x/y": "folder\n"}

    line.gives("merged", "merge", commit=line.verified(files | {"docs/a.md": "two\n"}))

    assert files_in(shop.checkout).keys() == {".env", ".gitignore", *files}
    assert git(shop.checkout, "status", "--short") == ""


@slow
def test_a_checkout_whose_git_folder_is_elsewhere_gets_the_files(shop):
    git(shop.checkout, "init", "--separate-git-dir", shop.top / "store")
    line = Line(shop, "local").begin()
    status = git(shop.checkout, "status", "--short")
    line.gives("merged", "merge", commit=line.verified({"new.py": "new\n"}))
    assert git(shop.checkout, "status", "--short") == status


@slow
def test_a_base_that_is_checked_out_in_a_missing_folder_stays(local):
    git(local.checkout, "switch", "-c", "mine")
    git(local.checkout, "worktree", "add", unplugged := local.shop.top / "unplugged", "main")
    shutil.rmtree(unplugged)
    assert "git worktree prune" in local.order("merge", commit=local.verified({"new.py": "new\n"})).output


def test_a_base_that_is_no_local_branch_is_named(shop):
    line = Line(shop, "local", base="origin/main").begin()
    report = line.order("merge", commit=line.verified({"new.py": "new\n"}))
    assert (report.state, report.title) == ("failed", "The branch can't be merged: origin/main is no local branch")


@pytest.mark.parametrize(("deliver", "kind"), [("local", "merge"), ("pull-request", "push")])
def test_a_history_that_holds_a_copied_file_goes_nowhere(shop, deliver, kind):
    line = Line(shop, deliver).begin()
    old = line.tip("main")
    git(line.path, "add", "--force", ".env")
    git(line.path, "commit", "-m", "All of it")
    made = line.works({"new.py": "new\n"})
    assert ".env" not in shop.names_in(made)

    assert f"A commit of {BRANCH} holds the copied .env" in line.order("verify").title
    assert line.order(kind, commit=made).state == "failed"
    assert (line.tip("main"), line.remote_tip()) == (old, "")


@slow
def test_a_copied_file_is_found_in_a_merge_commit_too(local):
    local.works({"new.py": "new\n"})
    git(local.path, "merge", "--no-commit", commit(local.checkout, {"other.py": "other\n"}))
    git(local.path, "add", "--force", ".env")
    git(local.path, "commit", "-m", "Merged")
    git(local.path, "merge", "-s", "ours", "--no-commit", commit(local.checkout, {"other.py": "again\n"}))
    git(local.path, "rm", "--cached", ".env")
    git(local.path, "commit", "-m", "Merged again")
    assert "holds the copied .env" in local.order("verify").title
