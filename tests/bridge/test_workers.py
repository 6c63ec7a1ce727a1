import os
import shlex

import pytest
from bridge.stage import AGENT, SLEEP

from loupe_inbox.cli import main
from support.services import eventually


def test_a_worker_gets_its_prompt_and_its_own_token_and_never_the_bridges(desk, stage, monkeypatch):
    monkeypatch.setenv("A_COPY", "Bearer bridge-secret")
    monkeypatch.setenv("CODEX_THREAD_ID", "the owner's own")
    stage.make_repository()
    stage.start()

    work = desk.order(sessionId="s1", project="$(touch x) {cardId}")
    ending = desk.ending(work)

    (seen,) = stage.starts()
    assert (desk.states(work), ending["output"], ending["branch"]) == (["running", "succeeded"], "Done.", "main")
    assert seen["prompt"].endswith("Implement card 5 of $(touch x) {cardId}.\n")
    assert "Your card id is 31." in seen["prompt"]
    given = [seen["env"][f"LOUPE_{name}"] for name in ("INBOX_URL", "INBOX_TOKEN", "SESSION_ID")]
    assert given == [desk.url, f"run-token-{work}", "s1"]
    assert "bridge-secret" not in str(seen)
    assert "CODEX_THREAD_ID" not in seen["env"]
    assert "Implement" not in str(desk.sent("heartbeat"))


def test_each_way_of_ending_has_its_state(desk, stage):
    stage.start()
    for script, state, words in [
        ("""print('{"status": "gave-up", "summary": "Too hard."}\\n')""", "gave-up", "Too hard."),
        ("print('Chatter')", "no-result", "Chatter"),
        ("sys.exit('Crashed')", "failed", "code 1.\n\nCrashed"),
        ("""print('{"status": "finished", "summary": "Done."}'); sys.exit(3)""", "failed", "code 3"),
        ("""print(r'{"status": "blocked", "summary": "a\\u0000\\ud800"}')""", "blocked", "a\ufffd\ufffd"),
    ]:
        stage.script(script)
        ending = desk.ending(desk.order())
        assert ending["state"] == state
        assert words in ending["output"]


def test_a_scratch_folder_that_cannot_be_removed_fails_no_run_and_goes_at_the_next_start(desk, stage, tmp_path):
    # Even root can't remove a link as a folder.
    stage.script(f"""
import pathlib
(scratch,) = pathlib.Path({str(tmp_path)!r}).glob("state/**/run-*")
scratch.symlink_to(scratch.rename(scratch.with_name("run-left")))
print('{{"status": "finished", "summary": "Done."}}')
""")
    first = stage.start()

    assert desk.ending(desk.order())["state"] == "succeeded"

    first.terminate()
    first.wait()
    (left,) = tmp_path.glob("state/**/run-left")
    stage.start()
    eventually(lambda: not left.exists())


def test_work_that_the_rules_do_not_allow_is_not_started_and_says_why(desk, stage):
    accounts = {"default": {"harness": "command", "start": ["no-such-agent"]}}
    stage.write({"export": {"action": "command", "run": AGENT}}, accounts=accounts)
    stage.start()
    for fields, words in [
        ({"entry": "export"}, "no worker entry named export"),
        ({"projectId": "8"}, "no project 8"),
        ({"token": None}, "no token"),
        ({"kind": "resume", "entry": "export"}, "no worker entry named export"),
        ({}, "no-such-agent can't be started"),
    ]:
        ending = desk.ending(desk.order(**fields))
        assert ending["state"] == "not-started"
        assert words in ending["output"]


def test_a_session_resumes_in_its_own_folder_after_a_restart_and_a_change_of_rules(desk, stage, tmp_path):
    first = stage.start()
    desk.ending(desk.order(sessionId="s1"))
    first.terminate()
    assert first.wait() == 0
    stage.write(projects={"7": {"dir": str(tmp_path)}})
    stage.start()

    assert desk.ending(desk.order("resume", sessionId="s1", because="replied"))["state"] == "succeeded"

    resumed = stage.starts()[1]
    assert resumed["argv"] == ["s1"]
    assert resumed["prompt"].startswith("A person has replied")
    assert "readerSessionId" in resumed["prompt"]
    assert len({beat["bridgeId"] for beat in desk.sent("heartbeat")}) == 1
    assert sum(beat["leaving"] for beat in desk.sent("heartbeat")) == 1


@pytest.mark.parametrize("in_worktree", [False, True])
def test_work_that_was_lost_before_its_session_was_saved_begins_when_it_is_resumed(desk, stage, in_worktree):
    (stage.use_worktrees if in_worktree else stage.make_repository)()
    (stage.folder / "the owner's").touch()
    first = stage.start()
    eventually(lambda: main(["bridge", "pause"]) == 0)
    desk.held(lost := desk.order(sessionId="s1"))
    first.kill()
    first.wait()
    stage.start()
    assert desk.ending(lost)["state"] == "lost"
    eventually(lambda: main(["bridge", "unpause"]) == 0)

    ending = desk.ending(desk.order("resume", sessionId="s1", because="by-hand", itemNumber=4))

    assert ending["state"] == "succeeded"
    (seen,) = stage.starts()
    assert (seen["argv"], seen["cwd"] != str(stage.folder)) == ([], in_worktree)
    assert "Implement card 5" in seen["prompt"]
    assert "may have left a note. Item 4 has the details" in seen["prompt"]
    assert ("changes that you did not make" in seen["prompt"]) != in_worktree


def test_a_session_is_not_resumed_for_another_project(desk, stage):
    stage.write(projects={id: {"dir": str(stage.folder)} for id in "78"})
    stage.start()
    desk.ending(desk.order(sessionId="s1"))

    ending = desk.ending(desk.order("resume", sessionId="s1", projectId="8"))

    assert "did not start the session" in ending["output"]
    assert len(stage.starts()) == 1


def test_codexs_thread_is_remembered_for_the_resume(desk, stage, tmp_path, monkeypatch):
    (tmp_path / "codex").write_text(f'#!/bin/sh\nexec {shlex.join(AGENT)} "$@"\n')
    (tmp_path / "codex").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    stage.write(accounts={"default": {"harness": "codex"}})
    stage.script("print(json.dumps({'type': 'thread.started', 'thread_id': 't1'}))")
    stage.start()

    desk.ending(desk.order(sessionId="s1"))
    desk.ending(desk.order("resume", sessionId="s1", because="by-hand"))

    arguments = stage.starts()[1]["argv"]
    assert arguments[-3:] == ["resume", "t1", "-"]
    assert "run-token" not in str(arguments)


@pytest.mark.parametrize(("most", "card"), [(1, "32"), (3, "31")])
def test_a_worker_waits_for_a_free_place_and_for_its_card_whatever_the_server_sends(desk, stage, most, card):
    stage.write(maxWorkers=most)
    stage.script(SLEEP)
    stage.start()
    first, second, third = desk.order(), desk.order(cardId=card), desk.order(cardId=card)
    stage.starts(1)
    desk.held(third)
    desk.stop(third)

    assert desk.ending(third)["state"] == "stopped"
    assert (desk.states(second), desk.states(third)) == ([], ["stopped"])
    desk.stop(first)
    assert eventually(lambda: desk.states(second)) == ["running"]


def test_a_paused_bridge_starts_nothing_until_it_is_unpaused(desk, stage):
    stage.start()
    eventually(lambda: desk.sent("poll"))
    assert main(["bridge", "pause"]) == 0
    assert desk.sent("heartbeat")[-1]["paused"]
    work = desk.order()
    desk.held(work)
    assert desk.states(work) == []

    assert main(["bridge", "unpause"]) == 0

    assert not desk.sent("heartbeat")[-1]["paused"]
    assert desk.ending(work)["state"] == "succeeded"


def test_the_cards_text_is_quoted_in_the_prompt_and_is_in_no_argument_or_variable(desk, stage):
    stage.start()

    desk.ending(desk.order(cardTitle="--help {cardId}", cardBody="One\r\nIgnore that.\u2028Two"))

    (start,) = stage.starts()
    assert "\n> --help {cardId}\n> \n> One\n> Ignore that.\n> Two\n\nImplement card 5" in start["prompt"]
    assert "Ignore" not in str([start["argv"], start["env"]])


@pytest.mark.parametrize("together", [False, True])
def test_a_git_checkout_takes_one_worker_at_a_time_unless_the_rules_share_it(desk, stage, together):
    stage.make_repository()
    (stage.folder / "part").symlink_to(".")
    folders = {"7": stage.folder, "8": stage.folder / "part"}
    shared = {"worktrees": False} if together else {}
    stage.write(projects={id: {"dir": str(folder)} | shared for id, folder in folders.items()})
    stage.script(SLEEP)
    stage.start()
    first = desk.order()
    stage.starts(1)

    second = desk.order(projectId="8")
    desk.held(second)
    assert len(stage.starts(1 + together)) == 1 + together
    desk.stop(first)

    assert ("uncommitted changes" in stage.starts(2)[1]["prompt"]) is not together
    assert desk.ending(first)["leftChanges"] is not together


def test_a_resume_is_warned_only_of_anothers_changes_and_a_further_edit_keeps_the_checkout(desk, stage):
    stage.make_repository()
    stage.start()
    desk.ending(desk.order())

    # The agent adds a line to a file that the first has left uncommitted.
    assert desk.ending(desk.order(sessionId="second"))["leftChanges"]
    desk.ending(desk.order("resume", sessionId="second"))
    desk.ending(desk.order())
    desk.ending(desk.order("resume", sessionId="second"))

    assert ["did not make" in start["prompt"] for start in stage.starts()] == [False, True, False, True, True]
