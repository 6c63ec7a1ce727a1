import re
import signal
import socket
import subprocess

import httpx2
import psutil
import pytest

from support.services import eventually, signal_another_thread


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_while_its_agent_waits_and_leaves_nothing_behind(start_demo, how):
    demo = start_demo(fresh=True).ready()
    eventually(demo.scripted_question)
    assert list(demo.temporary.iterdir())
    assert demo.stop(how) == (0, "")
    assert not list(demo.temporary.iterdir())
    assert not demo.data_home.exists()


def test_it_keeps_its_folder_until_a_slow_bridge_has_stopped(start_demo):
    demo = start_demo().ready()
    (bridge,) = psutil.Process(demo.process.pid).children()
    bridge.suspend()
    try:
        demo.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            demo.process.wait(2)
        assert list(demo.temporary.iterdir())
    finally:
        bridge.resume()
    assert demo.ended() == (0, "")
    assert (bridge.is_running(), list(demo.temporary.iterdir())) == (False, [])


@pytest.mark.only_in_test_all
def test_it_stops_cleanly_although_its_folder_cannot_be_removed(start_demo, tmp_path):
    demo = start_demo(fresh=True).ready()
    (folder,) = demo.temporary.glob("loupe-demo-*")
    folder.symlink_to(folder.rename(tmp_path / "moved"))
    assert demo.stop(signal.SIGTERM) == (0, "")


def test_it_stops_whichever_thread_gets_the_signal(start_demo):
    demo = start_demo().ready()
    signal_another_thread(demo.process, signal.SIGTERM)
    assert demo.ended() == (0, "")


def test_a_busy_port_is_explained(start_demo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert start_demo(port=port).ended() == (1, f"Port {port} is already in use. Choose another with --port.\n")


def test_a_file_given_as_the_data_folder_is_explained(start_demo, tmp_path):
    (tmp_path / "file").touch()
    status, errors = start_demo("--data", tmp_path / "file").ended()
    assert status == 1
    assert errors.startswith(f"Can't keep data in {tmp_path / 'file'}")


def test_the_printed_line_reaches_the_mcp_tools(demo):
    line = re.search(r'claude mcp add --transport http \S+ (\S+) --header "Authorization: (.+)"', demo.welcome)
    headers = {"Authorization": line[2], "Accept": "application/json, text/event-stream"}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    listed = httpx2.post(line[1], json=call, headers=headers, trust_env=False, timeout=60).json()
    assert "inbox_ask" in [tool["name"] for tool in listed["result"]["tools"]]


def test_the_scripted_agent_moves_its_card_once_answered_and_shelves_it_once_declined(demo):
    question = eventually(demo.scripted_question)
    assert demo.agent.get(question.item_id).asks[0].agent_name == "Scripted agent"
    assert demo.column_of(1) == "In progress"
    demo.agent.answer(question.item_id, selected_options=[2])
    eventually(lambda: demo.column_of(1) == "In review")
    assert "read the answer: JSON Lines" in demo.visitor().get("/projects/1/cards/1").text

    demo.agent.decline(eventually(lambda: demo.scripted_question(2)).item_id)
    eventually(lambda: demo.column_of(2) == "Backlog")


def test_a_restart_keeps_everything_and_duplicates_nothing(start_demo, tmp_path):
    first = start_demo("--data", tmp_path / "kept").ready()
    first.agent.answer(eventually(first.scripted_question).item_id, selected_options=[0])
    waiting = eventually(lambda: first.scripted_question(2))
    eventually(lambda: all(first.agent.list(card_id=card, state="open").items for card in (18, 19, 22, 23)), 60)
    owner = first.visitor()
    owner.session_of(20, "done")
    # A worker that the bridge has to stop as it leaves would get an item of its own.
    for card, state in [(21, "running"), (23, "waiting")]:
        owner.submit(owner.session_of(card, state), do="pause")
        owner.session_of(card, "paused")
    eventually(lambda: first.column_of(20) == "In review")
    owner.submit("/projects/1/cards", title="Added before the restart", column="design")
    owner.submit("/projects/1/cards/4/delete")
    eventually(lambda: first.agent.get(2).state == "obsolete")

    def everything(demo):
        items = [(each.item_id, each.state, each.revision) for each in demo.agent.list().items]
        return demo.token, items, [(each.title, each.column) for each in demo.agent.cards().items]

    before = everything(first)
    assert first.stop() == (0, "")
    second = start_demo("--data", tmp_path / "kept").ready()
    assert everything(second) == before
    assert second.visitor().session_of(21, "paused")
    assert owner.get(f"{second.address}/projects/1").url.path == "/projects/1"

    second.agent.answer(waiting.item_id, selected_options=[0])
    eventually(lambda: second.column_of(2) == "In review")
    assert second.agent.list().total == len(before[1])
