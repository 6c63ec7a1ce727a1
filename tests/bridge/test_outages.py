import logging
import os
import signal

import pytest
from bridge.stage import SLEEP, alive

from loupe_inbox import cli
from support import processes
from support.services import eventually

WAITS = """
import time
while not Path("go").exists():
    time.sleep(0.02)
print(json.dumps({"status": "finished", "summary": "Meanwhile."}))
"""


@pytest.mark.parametrize("bridge_dies", [False, True])
def test_what_ended_while_the_server_was_away_is_reported_when_it_is_back(desk, stage, bridge_dies):
    stage.script(WAITS)
    bridge = stage.start()
    work = desk.order()
    stage.starts(1)
    desk.away = True
    (stage.folder / "go").touch()
    eventually(lambda: "Trying again" in stage.output.read_text() and "succeeded" in stage.output.read_text())
    if bridge_dies:
        bridge.kill()
        bridge.wait()
        stage.start()

    desk.away = False

    assert desk.ending(work)["output"] == "Meanwhile."
    eventually(lambda: len(desk.sent("heartbeat")) == 2)
    assert [beat["starting"] for beat in desk.sent("heartbeat")] == [True, bridge_dies]


def run_and_die_at_saying_ended(rules):
    def die(record):
        if record.getMessage().startswith("Ended "):
            os.kill(os.getpid(), signal.SIGKILL)
        return True

    logging.getLogger("loupe_inbox.bridge.dispatcher").addFilter(die)
    return cli.main(["bridge", "run", "--rules", str(rules)])


def test_an_ending_that_the_bridge_has_printed_outlives_its_death(desk, stage):
    stage.script(WAITS)
    (stage.folder / "go").touch()
    stage.processes.append(bridge := processes.Process(run_and_die_at_saying_ended, stage.rules, log=stage.output))
    work = desk.order()
    assert bridge.wait(30) == -signal.SIGKILL

    stage.start()

    assert desk.ending(work)["output"] == "Meanwhile."


def test_a_bridge_introduces_itself_again_to_a_server_that_forgot_it(desk, stage):
    desk.refusals["poll"], desk.retry_after = (409, "unknown-bridge"), 0.1
    stage.start()

    assert desk.ending(desk.order())["state"] == "succeeded"
    assert [name for name, _ in desk.calls[:4]] == ["heartbeat", "poll", "heartbeat", "poll"]
    numbers = [poll["number"] for poll in desk.sent("poll")]
    assert numbers == sorted(set(numbers))


def test_the_next_poll_waits_for_retry_after(desk, stage):
    desk.retry_after = 25
    work = desk.order()
    stage.start()

    assert desk.ending(work)["state"] == "succeeded"
    assert len(desk.sent("poll")) == 1


@pytest.mark.parametrize("refusal", [(409, "replaced"), (401, "unauthorized")])
def test_a_bridge_that_is_refused_for_good_ends_its_work_and_exits(desk, stage, refusal):
    stage.script(SLEEP)
    bridge = stage.start()
    desk.order()
    (seen,) = stage.starts(1)

    desk.refusals["poll"] = refusal

    assert bridge.wait(20) == 1
    assert not alive(seen["pid"])
    assert f"loupe-inbox: Refused: {refusal[1]}." in stage.output.read_text()


def test_work_that_the_server_no_longer_knows_is_stopped(desk, stage):
    desk.refusals["report"] = (404, "not-found")
    stage.script(SLEEP)
    stage.start()

    assert desk.ending(desk.order())["state"] == "stopped"


def test_only_one_process_uses_a_state_folder(desk, stage):
    stage.start()
    eventually(lambda: desk.sent("poll"))

    assert stage.start().wait(20) == 1
    assert "already running" in stage.output.read_text()
    assert len({beat["instance"] for beat in desk.sent("heartbeat")}) == 1
