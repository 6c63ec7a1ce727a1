import signal
import time
from types import SimpleNamespace

import psutil
import pytest
from bridge.stage import alive

from loupe_inbox.bridge import processes
from loupe_inbox.bridge.jobs import Job
from loupe_inbox.bridge.time_limit import TimeLimit
from support.services import eventually, signal_another_thread

FAMILY = """
import subprocess, time
def child(**options):
    return subprocess.Popen(["/bin/sleep", "120"], **options).pid
def orphan(**options):
    return int(subprocess.check_output(["/bin/sh", "-c", "/bin/sleep 120 >/dev/null & echo $!"], **options))
pids = [os.getpid(), child(), orphan(env={}), orphan(start_new_session=True)]
if STAYS:
    pids.append(child(start_new_session=True, env={}))
Path("draft").write_text(json.dumps(pids))
os.rename("draft", "pids")
time.sleep(120 if STAYS else 0)
"""


@pytest.fixture
def family(desk, stage):
    """Starts a worker whose children hide in every way, and gives the work's id and the processes."""

    def family(before="STAYS = True"):
        stage.script(before + FAMILY)
        stage.start()
        work = desk.order()
        eventually((stage.folder / "pids").exists)
        return work, [int(each) for each in (stage.folder / "pids").read_text().strip("[]").split(",")]

    return family


def test_stop_ends_the_whole_tree_even_if_it_ignores_the_request(desk, family):
    work, pids = family("STAYS = True; import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)")
    assert all(map(alive, pids))

    desk.stop(work)

    assert desk.ending(work)["state"] == "stopped"
    assert not any(map(alive, pids))
    assert any(work in poll["stopping"] for poll in desk.sent("poll"))


def test_a_timeout_ends_the_whole_tree(desk, stage, family):
    stage.write({"implement": {"prompt": "Go.", "timeout": "2s"}})
    work, pids = family()

    ending = desk.ending(work)

    assert (ending["state"], ending["output"]) == ("failed", "The worker was ended at its timeout of 2 s.")
    assert not any(map(alive, pids))


def test_a_worker_that_ends_leaves_nothing_behind(desk, family):
    work, pids = family("STAYS = False")

    assert desk.ending(work)["state"] == "no-result"
    assert not any(map(alive, pids))


def test_a_bridge_that_exits_ends_its_work_and_reports_it(desk, stage, family):
    work, pids = family()
    pids += [each.pid for each in psutil.Process(stage.processes[0].pid).children()]

    stage.processes[0].terminate()

    assert stage.processes[0].wait() == 0
    assert not any(map(alive, pids))
    assert desk.states(work) == ["running", "lost"]


def test_a_bridge_exits_whichever_thread_gets_the_signal(stage, family):
    family()

    signal_another_thread(stage.processes[0], signal.SIGTERM)

    assert stage.processes[0].wait(30) == 0


def test_a_killed_bridges_work_ends_with_it_and_is_lost_and_never_repeated(desk, stage, family):
    work, pids = family()

    stage.processes[0].kill()

    eventually(lambda: not any(map(alive, pids)))
    stage.start()
    assert desk.ending(work)["state"] == "lost"
    eventually(lambda: desk.sent("poll")[-1]["holding"] == [])
    desk.order(workId=work)
    eventually(lambda: desk.states(work).count("lost") == 2)
    assert len(stage.starts()) == 1


def test_the_next_bridge_ends_what_is_left_if_the_watchdog_was_killed_too(desk, stage, family):
    work, pids = family()
    (watchdog,) = (each for each in psutil.Process(stage.processes[0].pid).children() if each.pid not in pids)
    watchdog.kill()
    stage.processes[0].kill()
    stage.processes[0].wait()
    assert all(map(alive, pids))

    stage.start()

    assert desk.ending(work)["state"] == "lost"
    assert not any(map(alive, pids))


def test_output_that_is_read_slowly_is_read_to_its_end_after_the_process_has_gone(tmp_path, monkeypatch):
    def talk(stdin, stdout):
        stdin.close()
        time.sleep(0.3)
        read.extend(stdout)

    monkeypatch.setattr(processes, "_DRAIN_SECONDS", 0)
    context = SimpleNamespace(environment={}, state=SimpleNamespace(save_tree=lambda tree: None))
    read = []

    processes.converse(Job(None, context, lambda: None), ["/bin/echo", "last"], tmp_path, talk, None, {}, TimeLimit(20))

    assert read == [b"last\n"]
