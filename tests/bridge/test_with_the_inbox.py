"""The bridge against the real server, to show that the two read the protocol alike."""

import shlex
import sys
from pathlib import Path

import pytest
from bridge.stage import AGENT, SLEEP, Stage

from loupe_inbox.cli import main
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.runs.sessions import controls, queries
from support import jobs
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


def test_a_worker_that_reports_no_cost_and_is_resumed_in_a_loop_is_stopped_by_its_runs(board, stage):
    def open_items(kind):
        jobs.run_due(board, "sweep", "quick")
        return board.call("inbox_list", state="open", kind=kind)["items"]

    accounts = {"default": {"harness": "command", "start": AGENT}}
    stage.write({"implement": {"prompt": "Go.", "budget": {"cost": 5, "runs": 2}}}, accounts=accounts)
    ask_through_a_worker(board, stage, kind="question", title="Again?")
    for number in (1, 2):
        eventually(lambda number=number: stage.output.read_text().count("waiting-for-person") == number)
        board.call("inbox_answer", itemId=open_items("question")[0]["itemId"], answerText="Yes")

    (item,) = eventually(lambda: [each for each in open_items("wait") if "budget" in str(board.item(each["number"]))])
    assert "Its budget of 2 runs is used up" in str(board.item(item["number"]))
    assert len(stage.starts()) == 2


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


def test_an_owner_aborts_and_rolls_back_then_takes_over_and_hands_back(board, stage, capsys):
    stage.use_worktrees(steps={"setup": [["touch", "lock"]]})
    stage.script(f"Path('a.txt').write_text('wrong')\nPath('more').touch()\n{SLEEP}")
    stage.start()
    card = board.add_card()
    with board.transaction():
        board.inbox.request_work(board.project, card, kind="implement")
    (first,) = stage.starts(1)
    folder, id = Path(first["cwd"]), first["env"]["LOUPE_SESSION_ID"]
    eventually((folder / "more").exists)
    owner = Actor("person", str(board.project), "Olive", Role.OWNER, str(board.users["owner"]))

    def do(control, **options):
        with board.app.app_context():
            transact(lambda: control(owner, id, **options))

    def session():
        with board.app.app_context():
            return queries.find(str(board.project), id)

    do(controls.abort, rollback=True)

    eventually(lambda: "Ended roll-back implement: succeeded" in stage.output.read_text())
    assert [(folder / name).exists() for name in ("lock", "more")] == [True, False]
    assert (folder / "a.txt").read_text() == "one\n"
    assert stage.git("log", "--all", "--format=%s", "--", "more").endswith("Work until the run was stopped")

    do(controls.take_over)

    assert shlex.split(eventually(lambda: session().terminal)["folder"]) == ["cd", str(folder)]
    assert (session().state, session().at_checkpoint) == ("paused", 1)
    assert main(["bridge", "cleanup", "--all"]) == 0
    assert "Its session has not ended." in capsys.readouterr().out
    (folder / "committed").touch()
    stage.git("add", ".", folder=folder)
    stage.git("commit", "-m", "By hand", folder=folder)
    (folder / "a.txt").write_text("right\n")
    stage.script("print(json.dumps({'status': 'finished', 'summary': 'Read it.'}))")

    do(controls.hand_back)

    eventually(lambda: session().state == "done")
    told = stage.starts()[1]["prompt"]
    assert told.index("rolled the worktree back to checkpoint 1") < told.index("handed it back")
    assert all(name in told.partition("A person changed your files")[2] for name in ("a.txt", "committed"))
    subjects = stage.git("log", "--format=%s", session().workspace["branch"]).splitlines()
    assert subjects == ["loupe: step 3 — Changes by a person", "By hand", "loupe: step 1 — setup: touch lock", "Begin"]

    assert main(["bridge", "cleanup", "--all"]) == 0
    assert eventually(lambda: session().workspace["is_removed"])
    assert not folder.exists()


def test_check_accepts_a_bridge_token_and_no_other(board, stage, monkeypatch, capsys):
    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 0

    monkeypatch.setenv("LOUPE_INBOX_TOKEN", board.token("agent"))

    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 1
    assert "--kind bridge" in capsys.readouterr().out
