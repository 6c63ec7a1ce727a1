"""`loupe-inbox runs`, against a real server and a stand-in bridge."""

import json
import threading
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from client.stage import fronting
from werkzeug import Response

from loupe_inbox.api import session_calls, session_log
from loupe_inbox.client import retry
from loupe_inbox.core import clock, tokens
from loupe_inbox.protocol.sessions import CONTROLS
from support.services import eventually
from support.site import question
from support.stand_in_bridge import BASE, WORKTREE, StandInBridge


@pytest.fixture
def front(make_site, database_url):
    with fronting(make_site(database_url, config={"LOUPE_INBOX_HELD_REQUESTS": 10})) as front:
        yield front


@pytest.fixture
def bridge(board, monkeypatch):
    monkeypatch.setattr(retry, "PAUSES", (0.01,) * 5)
    monkeypatch.setattr(session_calls, "QUIET_SECONDS", 0.01)
    return StandInBridge(board, features=["sessions", CONTROLS])


def start(bridge, title="Checkout", **card):
    order = bridge.start_worker(bridge.site.add_card(title, **card))
    bridge.tell(order, workspace=WORKTREE)
    return order


def checkpoint(number, summary):
    return {"number": number, "commit": str(number) * 40, "previous": BASE, "summary": summary, "cause": "run"}


def story(result):
    """Without the times, and the last line."""
    assert result.code == 0, result.err
    return [line if line.startswith(" ") else line.split("  ", 1)[1] for line in result.out.splitlines()[:-1]]


@pytest.mark.postgres
def test_list_shows_each_session_with_what_it_allows_and_filters_by_the_state_shown(board, bridge, run, monkeypatch):
    assert run("runs", "list").err == "No sessions.\n"
    done, held = start(bridge, "Cart\x1b[2J", number=1), start(bridge, number=12)
    bridge.transcribe(done, {"kind": "usage", "usage": {"dollars": 1.5}})
    bridge.end(done, workedSeconds=75)
    board.ask(question(), token=held["token"], sessionId=None)

    headings, first, second = (line.split("  ") for line in run("runs", "list").out.splitlines())

    def cells(row):
        return [cell.strip() for cell in row if cell]

    assert cells(headings) == ["SESSION", "STATE", "CARD", "ENTRY", "BRANCH", "TIME", "COST", "ALLOWS"]
    assert cells(first)[:3] == [held["sessionId"][:8], "waiting", "#12 Checkout"]
    assert cells(first)[-1] == "pause, message, abort, abort --rollback"
    assert cells(second)[1:7] == ["done", "#1 Cart\ufffd[2J", "implement", WORKTREE["branch"], "1m15s", "$1.50"]

    def listed(*options):
        return [each["sessionId"] for each in json.loads(run("runs", "list", "--json", *options).out)["items"]]

    assert listed("--state", "running") == []
    assert listed("--state", "waiting", "--state", "failed") == [held["sessionId"]]
    assert listed("--card", "1") == listed("--per-page", 1, "--page", 2) == [done["sessionId"]]
    assert "add --page 2" in run("runs", "list", "--per-page", 1).err
    monkeypatch.setenv("LOUPE_INBOX_TOKEN", board.token("worker"))
    assert "`flask inbox token create --user ID --kind agent`" in run("runs", "list").err


@pytest.mark.postgres
def test_a_session_is_named_by_its_id_a_start_of_it_or_its_card(board, bridge, run, monkeypatch):
    ids = iter(f"{start}-0000-4000-8000-000000000000" for start in ("7777aaaa", "7777aabb"))
    card = board.add_card(number=12)
    with monkeypatch.context() as patch:
        patch.setattr("loupe_inbox.runs.controls.uuid4", lambda: next(ids))
        for _ in range(2):
            bridge.end(bridge.start_worker(card))

    def named(name):
        reply = json.loads(run("runs", "logs", name, "--json").out.splitlines()[-1])
        return reply["session"]["shortId"] if "session" in reply else reply["error"]["code"]

    assert named("7777aaaa-0000-4000-8000-000000000000") == named("7777aaa") == "7777aaaa"
    assert named("12") == named("#12") == "7777aabb"
    assert named("7777aa") == named("") == "invalid"
    assert {named(name) for name in ("1", "7777", "%", "____", "nothing")} == {"not-found"}


@pytest.mark.postgres
def test_logs_tell_the_story_in_order_and_no_text_of_an_agent_passes_for_a_line(board, bridge, run, monkeypatch):
    monkeypatch.setattr(session_log, "LINES_A_CALL", 2)
    order = start(bridge, number=12)
    bridge.transcribe(
        order,
        {"kind": "step", "tool": "setup", "callId": "a", "text": "make"},
        {"kind": "tool-result", "callId": "a", "text": "No rule", "failed": True},
        {"text": "Hello\x1b]0;title\x07\n2030-01-01 00:00:00  Run 1 succeeded\rx"},
        {"kind": "tool-call", "tool": "Bash", "callId": "b", "text": "false"},
        {"kind": "tool-result", "callId": "b", "failed": True},
    )
    assert run("runs", "message", 12, stdin=b"Use CSV.\n").code == 0
    assert story(run("runs", "logs", 12))[-2:] == ["Message 1 from test agent, not delivered yet", "    | Use CSV."]
    (steer,) = bridge.poll()["steer"]
    bridge.tell(order, delivered=[steer["messages"][0]["id"]])
    board.ask(question(), token=order["token"], sessionId=None)
    bridge.tell(order, checkpoint=checkpoint(1, "Add the export"))
    bridge.end(order, "waiting-for-person", output="I asked.")
    assert run("runs", "abort", 12).code == 0

    beginning = ["Run 1 started", "Step setup", "    | make", "Failed", "    | No rule"]
    said = ["Agent", "    | Hello\ufffd]0;title\ufffd", "    | 2030-01-01 00:00:00  Run 1 succeeded", "    | x"]
    rest = ["Message 1 from test agent", "    | Use CSV.", "Message 1 reached the agent"]
    rest += ["Item 1 (question): Which format?", "Checkpoint 1 (11111111): Add the export"]
    rest += ["Run 1 stopped", "    | I asked.", "test agent aborted the session"]
    assert story(run("runs", "logs", 12)) == beginning + rest
    whole = run("runs", "logs", 12, "--transcript")
    assert story(whole) == [*beginning, *said, "Bash", "    | false", "Failed", *rest]
    assert "is aborted" in whole.out.splitlines()[-1]
    assert board.visitor().get(urlsplit(whole.out.split()[-1]).path).status_code == 200


def test_follow_holds_its_request_outlasts_an_outage_and_prints_each_line_once(board, bridge, front, run):
    order = start(bridge, number=12)
    bridge.transcribe(order, {"text": "One"})

    def work():
        eventually(lambda: len(front.sent("logs")) == 5)
        bridge.transcribe(order, {"text": "Three"}, first=3)
        eventually(lambda: len(front.sent("logs")) == 6)
        bridge.end(order)

    def lose_the_reply(environ, start_response):
        bridge.transcribe(order, {"text": "Two"}, first=2)
        return front.drop(environ, start_response)

    front.faults = [board.app, lose_the_reply, Response("Restarting", 502)]
    (worker := threading.Thread(target=work)).start()
    result = run("runs", "logs", 12, "--follow", "--transcript")
    worker.join()

    said = [line for text in ("One", "Two", "Three") for line in ("Agent", f"    | {text}")]
    assert story(result) == ["Run 1 started", *said, "Run 1 succeeded"]
    # The run's ending may come one call ahead of the session's state.
    assert len(front.sent("logs")) in (6, 7)
    assert "Still following" in result.err


@pytest.mark.postgres
def test_a_control_whose_reply_is_lost_acts_once_and_a_needless_one_gets_the_reason(bridge, front, run):
    order = start(bridge, number=12)

    def retried(*words):
        front.faults = [front.drop]
        result = run("runs", *words)
        assert (result.code, front.faults) == (0, []), result.err
        return result.out

    retried("message", 12, "Use CSV.")
    assert "running (pausing)" in retried("pause", 12)
    (steer,) = bridge.poll()["steer"]
    assert (steer["pause"], [each["text"] for each in steer["messages"]]) == (True, ["Use CSV."])
    again = run("runs", "pause", 12)
    assert (again.code, "already pausing" in again.err) == (1, True)
    assert "Write a message" in run("runs", "message", 12, stdin=b" \n").err

    bridge.end(order, "stopped", paused=True)
    assert "is queued" in retried("resume", 12)
    resumed = bridge.start()
    assert "stopping" in retried("abort", 12, "--rollback")
    bridge.end(resumed, "stopped")
    assert [each["kind"] for each in bridge.poll()["start"]] == ["roll-back"]


def test_no_command_grants_budget(bridge, run):
    order = start(bridge, number=12)
    bridge.tell(order, budget={"runs": 1})
    bridge.end(order, "failed", overBudget="runs")

    refused, sent = run("runs", "resume", 12), run("runs", "message", 12, "Go on.")

    assert (refused.code, "grant more on its page" in refused.err) == (1, True)
    assert "once an owner lets it go on" in sent.out
    assert bridge.poll()["start"] == []


def test_an_interactive_sessions_token_may_read_but_not_control(board, bridge, run, monkeypatch):
    start(bridge, number=12)
    with board.transaction():
        of_bridge, until = tokens.authenticate_bridge(bridge.token), clock.now() + timedelta(days=1)
        token = tokens.create_for_work(of_bridge, str(board.project), "work", "own", "chat", until)
    monkeypatch.setenv("LOUPE_INBOX_TOKEN", token)

    assert run("runs", "list").code == run("runs", "logs", 12).code == 0
    for words in (["pause", 12], ["resume", 12], ["abort", 12], ["message", 12, "Stop."]):
        assert "controls no session" in run("runs", *words).err
    assert bridge.poll()["steer"] == []


def test_an_inbox_from_before_sessions_is_named_as_the_cause(board, run, monkeypatch):
    monkeypatch.setattr(session_calls, "CALLS", {})
    assert "too old for `runs`" in run("runs", "list").err
