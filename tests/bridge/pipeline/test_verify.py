import shutil

import pytest
from bridge.git.shop import commit, git, write
from bridge.pipeline.line import sh

from loupe_inbox.bridge.sessions import steps
from loupe_inbox.protocol import limits


def test_what_is_found_is_committed_and_verified_with_the_sessions_variables(local):
    local.rules(verify=[sh('echo "on $LOUPE_BRANCH"'), sh("test -e new.py")])
    assert local.gives("empty", "verify").result.commit == local.tip("main")
    assert "on loupe" not in local.log

    verified = local.verified({"new.py": "new\n"})

    assert (verified, local.status(), local.total()) == (local.tip(), "", ["new.py"])
    assert "\non loupe/implement/12-3fa85f64\n" in local.log


def test_a_failing_step_gives_the_masked_end_of_its_output_and_takes_a_pass_back(local):
    verified = local.verified({"new.py": "new\n"})
    write(local.path, {".env": "API_KEY=very-private\n"})
    local.rules(verify=[sh("seq 20000; cat .env; exit 3"), sh("touch later")])

    report = local.gives("failed", "verify")

    assert (report.result.commit, report.exit_code) == (verified, 3)
    assert report.title.startswith("The verify step `sh -c")
    assert report.output.startswith(report.title)
    assert "\n19000\n" in report.output
    assert report.output.endswith("20000\nAPI_KEY=[secret]")
    assert len(report.output) < limits.RUN_OUTPUT
    assert local.order("merge", commit=verified).state == "failed"


def test_a_step_that_cannot_start_is_for_a_person_and_one_that_hangs_is_for_the_agent(local, monkeypatch):
    local.works({"new.py": "new\n"})
    local.rules(verify=[["no-such-program"]])
    report = local.order("verify")
    assert (report.state, report.title) == ("failed", "The verify step `no-such-program` can't be started")
    assert "Install it" in report.output

    monkeypatch.setattr(steps, "VERIFY_SECONDS", 0.1)
    local.rules(verify=[["sleep", "120"]])
    assert "time limit" in local.gives("failed", "verify").title


def test_steps_that_change_files_run_again_on_the_new_commit(local):
    local.rules(verify=[sh("grep -q tidy new.py || { echo tidy > new.py; exit 1; }")])
    assert local.shop.show(local.verified({"new.py": "messy"}), "new.py") == "tidy"

    local.rules(verify=[sh("echo more >> coverage.txt")])
    report = local.gives("failed", "verify")
    assert ".gitignore" in report.output
    assert "- coverage.txt" in report.output
    assert report.result.commit == local.tip()


def test_a_worktree_that_was_deleted_is_made_and_set_up_again(local):
    local.rules(setup=[sh("mkdir build")], verify=[sh("test -d build")])
    verified = local.verified({"new.py": "new\n"})
    shutil.rmtree(local.path)
    assert local.verified() == verified


def test_what_the_agent_left_half_done_goes_back_to_it(local):
    local.works({"new.py": "new\n"})
    git(local.path, "bisect", "start")
    assert local.gives("failed", "verify").title == "A bisect is half done in the worktree"


def test_nothing_is_verified_when_the_checkpoint_fails(local):
    write(local.path, {"new.py": "new\n", ".gitattributes": "new.py filter=broken\n"})
    for key, value in {"clean": "false", "required": "true"}.items():
        git(local.checkout, "config", f"filter.broken.{key}", value)
    report = local.order("verify")
    assert (report.state, report.title) == ("failed", "The branch can't be verified: A checkpoint failed")


@pytest.mark.parametrize("how", [["merge", "--no-edit"], ["cherry-pick"]])
def test_a_branch_that_a_person_merged_by_hand_is_merged(local, how):
    made = local.works({"new.py": "new\n"})
    git(local.checkout, "reset", "--hard")
    commit(local.checkout, {"other.py": "other\n"})
    git(local.checkout, *how, made)

    assert local.gives("merged", "verify", merge_base=True).result.commit == made
    assert local.total() == ["new.py"]


def test_the_rule_file_decides_which_orders_run(local):
    verified = local.verified({"new.py": "new\n"})
    assert "no pipeline with `deliver: pull-request`" in local.order("push", commit=verified).title
    local.rules({"pipeline": {"deliver": "pull-request"}})
    assert "no pipeline with `deliver: local`" in local.order("merge", commit=verified).title
    later = local.works({"new.py": "unchecked\n"})
    for asked in (later, None):
        assert "not the one that this bridge last verified" in local.order("push", commit=asked).title
    local.rules({})
    for kind in ("verify", "push", "merge"):
        report = local.order(kind, commit=verified)
        assert (report.state, "has no pipeline" in report.title) == ("failed", True)
    assert "did not start the session" in local.order("verify", session_id="another").output
    assert (local.remote_tip(), local.tip("main")) == ("", local.worktree.base_commit)


def test_parking_runs_the_blocked_steps_with_the_reason(local):
    local.rules(blocked=[sh('printf %s "$LOUPE_RUN_ERROR" > ../told'), ["false"]])
    report = local.order("parked", error="No rounds $(left)\0.")
    assert (local.path.parent / "told").read_text() == "No rounds $(left)\ufffd."
    assert (report.state, report.title) == ("failed", "The blocked step `false` exited with code 1")
