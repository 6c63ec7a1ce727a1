import json
import sys

import pytest
from bridge.stage import AGENT, SLEEP

from loupe_inbox.protocol.bridge import LOG_BYTES, LOG_PART
from support.services import eventually

ECHO = {"action": "command", "run": [*AGENT, "NAME={name}", "{cardNumber}"], "params": {"name": {"pattern": "[^!]+"}}}


@pytest.fixture
def run(desk, stage):
    """Runs Python as a confirmed command, and gives the work's id."""

    def run(program, **keys):
        (stage.folder / "program.py").write_text(f"import os, sys, time\n{program}")
        arguments = [sys.executable, "-u", "program.py"]
        stage.write({"job": {"action": "command", "run": arguments, **keys}})
        stage.start()
        return desk.confirm("job", arguments, stage.folder)

    return run


def test_output_is_streamed_while_the_command_runs(desk, stage, run):
    work = run("print('one')\nwhile not os.path.exists('go'): time.sleep(0.02)\nprint('twö', file=sys.stderr)")
    eventually(lambda: desk.logs.get(work) == "one\n")
    assert desk.states(work) == ["running"]

    (stage.folder / "go").touch()

    ending = desk.ending(work)
    assert (ending["state"], ending["exitCode"], desk.logs[work]) == ("succeeded", 0, "one\ntwö\n")
    assert desk.sent("log")[-1]["offset"] == 4


def test_a_failure_reports_its_exit_code_and_last_ten_lines(desk, run):
    ending = desk.ending(run("print(*range(30), sep='\\n'); sys.exit(4)"))

    assert (ending["state"], ending["exitCode"]) == ("failed", 4)
    assert ending["output"].split() == [str(each) for each in range(20, 30)]


def test_a_command_that_times_out_has_failed(desk, run):
    ending = desk.ending(run(SLEEP, timeout="0.5s"))

    assert (ending["state"], ending["exitCode"]) == ("failed", None)
    assert ending["output"] == "The command was ended at its timeout of 0.5 s."


def test_five_mebibytes_of_output_fill_the_log_and_the_command_runs_to_its_end(desk, run):
    work = run("for n in range(5 * 1024): print(f'{n:1023}')\nprint('The end')")

    ending = desk.ending(work)

    assert ending["state"] == "succeeded"
    assert ending["output"].endswith("5119\nThe end")
    assert LOG_BYTES <= len(desk.logs[work]) <= LOG_BYTES + LOG_PART
    assert desk.logs[work].split()[:1024] == [str(each) for each in range(1024)]


def test_bytes_that_are_not_text_are_replaced_and_escapes_never_reach_the_bridges_terminal(desk, stage, run):
    work = run(r"os.write(1, b'a\xff\x00b \x1b[31mred\x1b[0m \xe2\x82')")

    assert desk.ending(work)["state"] == "succeeded"
    assert desk.logs[work] == "a\ufffd\ufffdb \x1b[31mred\x1b[0m \ufffd"
    assert "\x1b" not in stage.output.read_text()


def test_a_value_stays_one_argument_and_no_token_comes_along(desk, stage):
    stage.write({"echo": ECHO})
    stage.start()

    desk.ending(desk.confirm("echo", [*AGENT, "NAME=a; touch x", "5"], stage.folder, params={"name": "a; touch x"}))

    (seen,) = stage.starts()
    assert seen["argv"] == ["NAME=a; touch x", "5"]
    assert not (stage.folder / "x").exists()
    assert "LOUPE_INBOX_TOKEN" not in seen["env"]


def test_a_command_runs_in_the_worktree_of_its_branch(desk, stage, tmp_path):
    stage.make_repository()
    stage.git("worktree", "add", "-b", "fix/one", str(tmp_path / "fix"))
    stage.write({"here": {"action": "command", "run": AGENT}})
    stage.start()

    desk.ending(desk.confirm("here", AGENT, tmp_path / "fix", branch="fix/one"))

    assert json.loads((tmp_path / "fix/starts.jsonl").read_text())["argv"] == []
    worktrees = {"main": str(stage.folder), "fix/one": str(tmp_path / "fix")}
    checkout = {"folder": str(stage.folder), "branch": "main", "worktrees": worktrees, "exclusive": str(stage.folder)}
    assert desk.sent("heartbeat")[0]["projects"] == {
        "7": checkout | {"makesWorktrees": False, "repository": "", "fork": ""}
    }


def test_a_refused_command_starts_nothing(desk, stage):
    stage.write({"echo": ECHO, "changed": ECHO | {"run": [*ECHO["run"], "--force"]}})
    stage.start()
    for entry, fields, code in [
        ("gone", {}, "entry-missing"),
        ("implement", {}, "entry-missing"),
        ("changed", {}, "entry-changed"),
        ("echo", {"params": {"name": "b"}}, "entry-changed"),
        ("echo", {"params": {"name": "a!"}}, "param-invalid"),
        ("echo", {"branch": "nowhere"}, "worktree-missing"),
        ("echo", {"projectId": "8"}, "worktree-missing"),
        ("echo", {"cardNumber": None}, "placeholder-missing"),
    ]:
        work = desk.confirm(entry, [*AGENT, "NAME=a", "5"], stage.folder, **({"params": {"name": "a"}} | fields))
        assert (desk.ending(work)["refusal"], desk.states(work)) == (code, ["refused"])
    assert stage.starts() == []
