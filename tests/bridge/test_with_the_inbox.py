"""The bridge against the real server, to show that the two read the protocol alike."""

import sys

import pytest
from bridge.stage import Stage

from loupe_inbox.cli import main
from support.services import eventually, serving

ASKS = """
from loupe_inbox.client import Client
client = Client()
if sys.argv[1:]:
    (row,) = client.list(session_id=client.session_id, reader_session_id=client.session_id).items
    Path("read").write_text(f"{row.state} {row.answer_text}")
else:
    client.ask([ITEM])
print(json.dumps({"status": "finished" if sys.argv[1:] else "waiting-for-person", "summary": "Asked."}))
"""


@pytest.fixture
def board(make_site, sqlite_url):
    return make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 10})


@pytest.fixture
def stage(board, tmp_path, monkeypatch):
    with (
        serving(board.app) as address,
        Stage(tmp_path, monkeypatch, address + board.prefix, board.token("bridge"), str(board.project)) as stage,
    ):
        yield stage


def ask_through_a_worker(board, stage, **item):
    card = board.add_card()
    stage.script(f"ITEM = {item | {'cardIds': [card], 'blocking': True}!r}\n{ASKS}")
    stage.start()
    with board.transaction():
        board.inbox.request_work(board.project, card, kind="implement")
    eventually(lambda: "waiting-for-person" in stage.output.read_text())


def read_by_the_resumed_worker(stage):
    eventually(lambda: "Ended resume" in stage.output.read_text())
    return (stage.folder / "read").read_text()


def test_a_worker_asks_and_stops_and_the_answer_resumes_its_session(board, stage):
    ask_through_a_worker(board, stage, kind="question", title="Which format?")

    board.call("inbox_answer", itemId=1, answerText="CSV")

    assert read_by_the_resumed_worker(stage) == "answered CSV"
    first, second = (each["env"] for each in stage.starts())
    assert first["LOUPE_SESSION_ID"] == second["LOUPE_SESSION_ID"]
    assert first["LOUPE_INBOX_TOKEN"] != second["LOUPE_INBOX_TOKEN"]


@pytest.mark.parametrize("in_git", [False, True])
def test_a_confirmed_command_runs_and_closes_its_todo_and_resumes_the_worker(board, stage, in_git):
    if in_git:
        stage.make_repository()
    run = [sys.executable, "-c", r"import sys; print('\x1b[31m', *sys.argv[1:])", "{name}", "{kind}", "{cardId}"]
    stage.write({"export": {"action": "command", "run": run, "params": {"name": {"pattern": ".+"}}}})
    values = {"params": {"name": "a; touch x"}}
    suggestion = {"action": "run-command", "reason": "It is ready.", "command": {"entry": "export", **values}}
    ask_through_a_worker(board, stage, kind="todo", title="Export it", suggestedActions=[suggestion])

    preview = board.call("inbox_action_run", itemId=1, action="run-command")
    board.call("inbox_action_run", itemId=1, action="run-command", runDigest=preview["runDigest"], **values)

    assert read_by_the_resumed_worker(stage) == "done None"
    (action,) = board.item(1)["actions"]
    assert action["exitCode"] == 0
    assert "a; touch x export" in str(action)
    assert "\\x1b" not in str(action)


def test_check_accepts_a_bridge_token_and_no_other(board, stage, monkeypatch, capsys):
    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 0

    monkeypatch.setenv("LOUPE_INBOX_TOKEN", board.token("agent"))

    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 1
    assert "--kind bridge" in capsys.readouterr().out
