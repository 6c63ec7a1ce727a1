import pytest
from bridge.git.shop import git
from bridge.pipeline.line import BRANCH, Line, sh

slow = pytest.mark.only_in_test_all


def clean_up(line, commit):
    report = line.order("clean-up", commit=commit)
    assert report.state == "succeeded", report.output


def test_it_runs_the_steps_once_removes_all_and_the_session_can_still_go_on(forge):
    forge.rules(cleanup=[sh("echo tidied >> ../tidied")])
    merged = forge.pushed({"new.py": "new\n"})

    for _ in range(2):
        clean_up(forge, merged)

    assert (forge.path.exists(), forge.tip(), forge.remote_tip()) == (False, "", "")
    assert (forge.path.parent / "tidied").read_text() == "tidied\n"
    assert forge.shop.news("workspace")[-1].is_removed
    forge.use().open()
    assert (forge.tip(), forge.status()) == (merged, "")


def test_branches_with_commits_that_were_not_merged_stay(forge):
    merged = forge.pushed({"new.py": "new\n"})
    theirs, ours = forge.somebody_pushes({"theirs.py": "late\n"}), forge.works({"new.py": "later\n"})
    clean_up(forge, merged)
    assert (forge.path.exists(), forge.tip(), forge.remote_tip()) == (False, ours, theirs)


@slow
@pytest.mark.parametrize("ref", [f"refs/heads/{BRANCH}", "refs/pull/1/head", None])
def test_the_merged_head_may_be_one_that_was_never_fetched(forge, ref):
    ours, merged = forge.pushed({"new.py": "new\n"}), forge.somebody_pushes({"theirs.py": "one\n"})
    git(forge.remote, "update-ref", "-d", f"refs/heads/{BRANCH}")
    git(forge.remote, *(["update-ref", ref, merged] if ref else ["prune", "--expire=now"]))
    clean_up(forge, merged)
    assert (forge.tip(), forge.remote_tip()) == ("" if ref else ours, "")


def test_keep_worktrees_off_keeps_all_that_is_local(shop):
    line = Line(shop, "pull-request", keepWorktrees="off").begin()
    clean_up(line, merged := line.pushed({"new.py": "new\n"}))
    assert (line.path.exists(), line.tip(), line.remote_tip()) == (True, merged, "")


@slow
def test_a_failure_of_one_part_is_reported_and_the_other_is_done(forge):
    merged = forge.pushed({"new.py": "new\n"})
    forge.rules(cleanup=[["false"]])
    git(forge.remote, "config", "receive.denyDeletes", "true")
    report = forge.order("clean-up", commit=merged)
    assert (report.state, forge.tip(), forge.path.exists()) == ("failed", merged, True)
    assert "deletion prohibited" in report.output
    assert "The cleanup step `false`" in report.output

    forge.rules()
    assert (forge.order("clean-up", commit=merged).state, forge.path.exists()) == ("failed", False)


@slow
def test_a_branch_that_the_owner_has_checked_out_stays(local):
    merged = local.verified({"new.py": "new\n"})
    local.worktree.remove()
    git(local.checkout, "switch", BRANCH)
    clean_up(local, merged)
    assert local.tip() == merged
