"""A verify that merges the base into the session's branch."""

import shutil

import pytest
from bridge.git.shop import SESSION, commit, git, write
from bridge.pipeline.line import BRANCH, Line

from loupe_inbox.bridge.sessions import briefing, live_diffs

slow = pytest.mark.only_in_test_all


def in_conflict(line):
    ours = line.works({"cart.py": "ours\n"})
    theirs = commit(line.checkout, {"cart.py": "theirs\n", "other.py": "other\n"})
    report = line.gives("conflict", "verify", merge_base=True)
    assert report.output == "The merge of main has conflicts in these files:\n- cart.py"
    return ours, theirs


def parents(line, of):
    return tuple(git(line.checkout, "rev-parse", f"{of}^@").split())


def test_after_a_merge_the_total_counts_from_the_merge_base_and_after_a_rollback_as_before(local):
    first, ours = local.tip("main"), local.works({"new.py": "new\n"})
    theirs = commit(local.checkout, {"other.py": "other\n"})
    assert local.gives("passed", "verify").result.base_commit == first

    result = local.gives("passed", "verify", merge_base=True).result
    assert (parents(local, result.commit), result.base_commit, local.total()) == ((ours, theirs), theirs, ["new.py"])
    assert "The merge of main" in briefing.read(local.shop.context.state, SESSION)
    local.works({"more.py": "more\n"})
    assert local.total() == ["more.py", "new.py"]

    queue = local.shop.context.state.diffs
    with queue.watching(local.worktree, local.shop.job()):
        write(local.path, {"live.py": "live\n"})
        queue.watches()[0].looked_at -= 60
        live_diffs.LiveDiffs(local.shop.context).look_if_due()
    assert local.total() == ["live.py", "more.py", "new.py"]

    local.use().roll_back(1)
    assert (local.tip(), local.total()) == (ours, ["new.py"])


def test_a_conflict_waits_until_the_markers_are_gone_whatever_the_owner_has_set(local):
    settings = {"rerere.enabled": "true", "merge.autoStash": "true", "commit.gpgSign": "true", "merge.ff": "only"}
    settings |= {
        "merge.verifySignatures": "true",
        "user.useConfigOnly": "true",
        f"branch.{BRANCH}.mergeOptions": "-Xours",
    }
    for key, value in settings.items():
        git(local.checkout, "config", key, value)
    write(local.checkout, {".git/hooks/pre-merge-commit": "#!/bin/sh\nexit 1\n"})
    (local.checkout / ".git/hooks/pre-merge-commit").chmod(0o755)
    ours, theirs = in_conflict(local)
    assert local.total() == ["cart.py"]

    local.works({"note.txt": "I forgot\n"})
    local.gives("conflict", "verify")
    local.works({"cart.py": "both\n"})
    verified = local.verified()

    assert (parents(local, verified), local.shop.show(verified, "cart.py")) == ((ours, theirs), "both")
    assert (local.status(), local.total()) == ("", ["cart.py", "note.txt"])
    assert not list(local.checkout.glob(".git/rr-cache/*"))


def test_markers_that_the_agent_committed_are_still_a_conflict(local):
    in_conflict(local)
    git(local.path, "commit", "-am", "Merged")
    local.gives("conflict", "verify")
    assert local.shop.show(local.verified({"cart.py": "both\n"}), "other.py") == "other"


@pytest.mark.parametrize("how", ["aborted", pytest.param("deleted", marks=slow)])
def test_a_merge_that_was_dropped_begins_again(local, how):
    in_conflict(local)
    git(local.path, "merge", "--abort") if how == "aborted" else shutil.rmtree(local.path)
    local.gives("conflict", "verify")
    assert "theirs" in (local.path / "cart.py").read_text()


@slow
def test_a_rollback_drops_the_merge_unless_it_goes_to_its_conflicts(local):
    ours, _ = in_conflict(local)
    local.works({"cart.py": "both\n"})
    local.use().roll_back(2)
    local.gives("conflict", "verify")
    local.use().roll_back(1)
    assert local.verified() == ours


def test_a_conflict_with_no_markers_stands_until_the_agent_has_run(local):
    local.works({"cart.py": "ours\0"})
    commit(local.checkout, {"cart.py": "theirs\0"})
    for _ in range(2):
        local.gives("conflict", "verify", merge_base=True)
    local.works({})
    assert local.shop.show(local.verified(), "cart.py") == "ours\0"


@slow
def test_a_files_own_lines_are_no_markers(local):
    local.works({"cart.py": "ours\n<<<<<<< an example\n"})
    commit(local.checkout, {"cart.py": "theirs\n"})
    local.gives("conflict", "verify", merge_base=True)
    assert local.verified({"cart.py": "both\n<<<<<<< an example\n"}) == local.tip()


@slow
def test_a_copied_file_that_the_base_begins_to_track_is_kept_and_not_deleted_from_the_base(local):
    local.works({"new.py": "new\n", ".env": "KEY=changed\n"})
    write(local.checkout, {".env": "KEY=\n"})
    git(local.checkout, "add", "--force", ".env")
    git(local.checkout, "commit", "-m", "Track it", ".env")

    verified = local.verified(merge_base=True)

    assert (local.shop.show(verified, ".env"), local.total()) == ("KEY=", ["new.py"])
    assert [each.read_text() for each in local.path.parent.glob("*-kept/files/.env")] == ["KEY=changed\n"]
    local.gives("merged", "merge", commit=verified)


@slow
@pytest.mark.parametrize("is_fetchable", [True, False])
def test_a_submodule_follows_the_base_or_the_merge_is_undone(shop, is_fetchable):
    git(shop.top, "config", "--global", "protocol.file.allow", "always")
    git(shop.top, "init", library := shop.top / "library")
    commit(library, {"lib.py": "one\n"})
    git(shop.checkout, "submodule", "add", library, "lib")
    git(shop.checkout, "commit", "-m", "Add it", "lib", ".gitmodules")
    line = Line(shop, "local").begin()
    ours, newer = line.works({"new.py": "new\n"}), commit(library, {"lib.py": "two\n"})
    git(shop.checkout / "lib", "pull")
    git(shop.checkout, "commit", "-m", "Update it", "lib")

    if is_fetchable:
        assert git(shop.checkout, "rev-parse", f"{line.verified(merge_base=True)}:lib") == newer
    else:
        shutil.rmtree(library)
        assert "The submodule lib can't be moved" in line.order("verify", merge_base=True).title
        assert line.tip() == ours
    assert line.status() == ""


@slow
def test_work_that_is_all_in_a_merge_commit_does_not_pass_for_merged(local):
    git(local.path, "merge", "--no-ff", "--no-commit", commit(local.checkout, {"other.py": "other\n"}))
    write(local.path, {"cart.py": "two\n"})
    git(local.path, "commit", "-am", "Merged, and more")
    assert local.verified() == local.tip()


@slow
def test_a_pull_request_whose_changes_the_base_has_too_is_empty(forge):
    forge.works({"new.py": "new\n"})
    forge.somebody_pushes({"new.py": "new\n"}, "main", "main")
    forge.gives("empty", "verify", merge_base=True)


def test_a_pull_requests_base_is_freshly_fetched_or_the_order_fails(forge):
    forge.works({"new.py": "new\n"})
    commit(forge.checkout, {"private.py": "not pushed\n"})
    theirs = forge.somebody_pushes({"other.py": "other\n"}, "main", "main")
    result = forge.gives("passed", "verify", merge_base=True).result
    assert (result.base, result.base_commit) == ("main", theirs)
    assert "private.py" not in forge.shop.names_in(result.commit)

    shutil.rmtree(forge.remote)
    report = forge.order("verify", merge_base=True)
    assert (report.state, report.title) == ("failed", "The branch can't be verified: main can't be fetched from origin")
