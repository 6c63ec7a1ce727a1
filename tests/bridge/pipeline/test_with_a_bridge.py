"""The orders of a pipeline, sent to a real bridge."""

import pytest
from bridge.pipeline.line import sh
from bridge.stage import SAYS_DONE

from support.services import eventually

WRITES = {"default": {"harness": "command", "start": sh(f"echo new > $LOUPE_SESSION_ID.txt; {SAYS_DONE}")}}


def entry(deliver, **steps):
    return {"implement": {"prompt": "Work.", "steps": steps, "pipeline": {"deliver": deliver}}}


def done(desk, kind, session="one", **fields):
    report = desk.ending(desk.order(kind, sessionId=session, cardId=session, **fields))
    assert report["state"] == "succeeded", report["output"]
    return report


def test_a_card_is_merged_locally_and_the_next_one_starts_from_it(desk, stage, tmp_path):
    stage.use_worktrees(entry("local", verify=[sh("echo checking; test -e one.txt")]), accounts=WRITES)
    stage.git("clone", "--bare", ".", tmp_path / "shop.git")
    stage.git("remote", "add", "origin", tmp_path / "shop.git")
    stage.start()
    done(desk, "stage")

    verified = done(desk, "verify")
    result = verified["result"]
    assert (result["outcome"], result["base"], result["baseCommit"]) == (
        "passed",
        "main",
        stage.git("rev-parse", "main"),
    )
    assert "\nchecking\n" in desk.logs[verified["workId"]]
    totals = {(result["baseCommit"], result["commit"])}
    eventually(lambda: totals <= {(each["diff"]["old"], each["diff"]["new"]) for each in desk.sent("diff")})

    assert done(desk, "merge", commit=result["commit"], cardTitle="Export")["result"]["outcome"] == "merged"
    done(desk, "clean-up", commit=result["commit"])
    assert stage.git("log", "-1", "--format=%s", "main") == "Merge card 5: Export"
    assert (stage.git("branch"), stage.git("status", "--short")) == ("* main", "")
    assert desk.sent("heartbeat")[-1]["projects"]["7"]["repository"] == ""

    done(desk, "stage", "two")
    assert desk.news("workspace")[-1]["baseCommit"] == stage.git("rev-parse", "main")


@pytest.mark.only_in_test_all
def test_merges_into_one_base_take_turns(desk, stage):
    stage.use_worktrees(entry("local"), accounts=WRITES)
    stage.start()
    verified = {}
    for name in ("one", "two", "three"):
        done(desk, "stage", name)
        verified[name] = done(desk, "verify", name)["result"]["commit"]

    while verified:
        orders = {name: desk.order("merge", sessionId=name, commit=commit) for name, commit in verified.items()}
        moved = [name for name, order in orders.items() if desk.ending(order)["result"]["outcome"] == "moved"]
        assert len(moved) == len(orders) - 1
        verified = {name: done(desk, "verify", name, mergeBase=True)["result"]["commit"] for name in moved}

    assert stage.git("ls-files").split() == [".gitignore", "a.txt", "one.txt", "three.txt", "two.txt"]
    assert stage.git("status", "--short") == ""


def test_a_verify_takes_a_slot_and_its_session_and_can_be_stopped(desk, stage):
    steps = {"verify": [sh("echo begun; exec sleep 120")]}
    project = {"fork": "https://me:hunter2hunter2@example.invalid/me/shop.git"}
    stage.use_worktrees(entry("pull-request", **steps), accounts=WRITES, project=project, maxWorkers=1)
    stage.start()
    done(desk, "stage")
    stage.git("remote", "add", "origin", stage.folder.parent / "acme/shop.git")

    verify = desk.order("verify", sessionId="one")
    eventually(lambda: "\nbegun\n" in desk.logs.get(verify, ""))
    waiting = [desk.order(sessionId="two", cardId="two"), desk.order("parked", sessionId="one")]
    desk.held(waiting[-1])
    assert [desk.states(each) for each in waiting] == [[], []]

    desk.stop(verify)
    assert [desk.ending(each)["state"] for each in (verify, *waiting)] == ["stopped", "succeeded", "succeeded"]
    checkout = desk.sent("heartbeat")[-1]["projects"]["7"]
    assert (checkout["repository"], checkout["fork"]) == ("acme/shop", "me/shop")
    assert "hunter2" not in str(desk.calls)
