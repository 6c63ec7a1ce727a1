"""A session with a worktree, as a whole bridge meets it."""

import shutil
import sys
from pathlib import Path
from uuid import uuid4

import pytest
from bridge.stage import SAYS_DONE, SLEEP, alive

from loupe_inbox.cli import main
from support.services import eventually

DONE = "print(json.dumps({'status': 'finished', 'summary': 'Wrote it.\\nIn detail.'}))"
WRITES = """
Path(f"file-{len(list(Path().glob('file-*')))}").write_text(copied := Path(".env").read_text())
print(json.dumps({"status": "finished", "summary": f"Wrote {copied}In detail."}))
"""


def python(code):
    return [sys.executable, "-S", "-c", code]


def run(desk, kind, session, **fields):
    return desk.ending(desk.order(kind, sessionId=session, **fields))


def checkpoints(desk):
    return [(each["cause"], each["summary"]) for each in desk.news("checkpoint")]


def entries(desk):
    return [entry for part in desk.sent("transcript") for entry in part["entries"]]


def test_a_session_works_and_resumes_in_its_own_worktree_even_once_that_was_deleted(desk, stage):
    setup = python("import os; open('built', 'a').write('x'); print(os.environ.get('LOUPE_INBOX_TOKEN'), os.getcwd())")
    touch = ["sh", "-c", "echo $LOUPE_PORT$(cat built) > by-command; cat .env"]
    work = {"touch": {"action": "command", "run": touch}}
    stage.use_worktrees(work, steps={"setup": [setup, ["cat", ".env"]]}, project={"copy": [".env"]})
    (stage.folder / ".env").write_text("KEY=a-copied-value\n")
    stage.script(WRITES)
    (stage.folder / "a.txt").write_text("the owner's own edit\n")
    stage.start()
    session = str(uuid4())

    first = run(desk, "stage", session)

    (workspace,) = desk.news("workspace")
    folder, branch = Path(workspace["folder"]), f"loupe/implement/5-{session[:8]}"
    assert (first["state"], first["branch"], workspace["branch"]) == ("succeeded", branch, branch)
    assert first["workedSeconds"] > 0
    assert (folder / "a.txt").read_text() == "one\n"
    assert (folder / ".env").read_text() == "KEY=a-copied-value\n"
    assert stage.git("ls-tree", "--name-only", branch).split() == [".gitignore", "a.txt", "file-0"]
    assert stage.git("log", "-1", "--format=%s", branch) == "loupe: step 1 — Wrote KEY=[secret]"
    assert [(each["kind"], each["tool"]) for each in entries(desk)][:2] == [("step", "setup"), ("tool-result", "")]
    assert (entries(desk)[1]["text"], entries(desk)[3]["text"]) == (f"None {folder}", "KEY=[secret]")
    (total,) = eventually(lambda: [part for part in desk.sent("diff") if part["isTotal"]][-1:])
    assert total["files"][0]["patch"] == "@@ -0,0 +1 @@\n+KEY=[secret]\n"
    checkout = desk.sent("heartbeat")[-1]["projects"]["7"]
    assert (checkout["makesWorktrees"], checkout["exclusive"]) == (True, None)

    run(desk, "resume", session)
    assert (folder / "built").read_text() == "x"

    shutil.rmtree(folder)
    stage.git("worktree", "prune")
    stage.git("switch", branch)
    assert main(["bridge", "reload"]) == 0
    assert desk.sent("heartbeat")[-1]["projects"]["7"]["worktrees"] == {branch: str(folder)}
    assert desk.ending(desk.confirm("touch", touch, stage.folder, branch=branch))["state"] == "refused"
    assert "is checked out in" in desk.ending(desk.confirm("touch", touch, folder, branch=branch))["output"]
    stage.git("switch", "main")
    touched = desk.ending(desk.confirm("touch", touch, folder, branch=branch))
    assert (touched["state"], touched["output"].splitlines()[-1]) == ("succeeded", "KEY=[secret]")
    assert stage.git("show", f"{branch}:by-command") == f"{workspace['port']}x"

    shutil.rmtree(folder)
    stage.write()
    assert main(["bridge", "reload"]) == 0
    run(desk, "resume", session)
    run(desk, "resume", session)

    own = {"LOUPE_WORKTREE": str(folder), "LOUPE_BRANCH": branch, "LOUPE_PORT": str(workspace["port"])}
    assert all(each["cwd"] == str(folder) and own.items() <= each["env"].items() for each in stage.starts())
    assert [each["prompt"].count("has been made again") for each in stage.starts()] == [0, 0, 1, 0]
    assert [cause for cause, _ in checkpoints(desk)] == ["run", "run", "command", "run", "run"]
    assert (stage.git("status", "--porcelain"), stage.git("branch", "--show-current")) == ("M a.txt", "main")
    assert "a-copied-value" not in str(desk.calls)


def test_ten_sessions_at_once_get_ten_branches_and_different_ports(desk, stage):
    waits = 'echo $LOUPE_PORT > port; touch "$0/$LOUPE_PORT"; until [ -e "$0/go" ]; do sleep 0.1; done'
    (started := stage.folder.parent / "started").mkdir()
    account = {"harness": "command", "start": ["sh", "-c", f"{waits}; {SAYS_DONE}", str(started)]}
    stage.use_worktrees(maxWorkers=10, accounts={"default": account})
    stage.start()

    orders = [desk.order(cardId=str(card), cardNumber=str(card)) for card in range(10)]
    eventually(lambda: len(list(started.iterdir())) == 10)
    (started / "go").touch()

    branches = {desk.ending(order)["branch"] for order in orders}
    ports = {int(stage.git("show", f"{branch}:port")) for branch in branches}
    assert len({port + offset for port in ports for offset in range(10)}) == 100


def test_a_failed_setup_fails_the_run_and_runs_again_before_the_agents_first_prompt(desk, stage, monkeypatch):
    monkeypatch.setenv("NPM_TOKEN", "a-private-value")
    needs = python(
        "import os, sys; os.path.exists('../ready') or sys.exit('no registry for ' + os.environ['NPM_TOKEN'])"
    )
    tells = [python(f"import os; open('{name}', 'w').write(os.environ['LOUPE_RUN_ERROR'])") for name in ("f", "b")]
    stage.use_worktrees(steps={"setup": [["touch", "lock"], needs], "failed": tells[:1], "blocked": tells[1:]})
    stage.script("print(json.dumps({'status': 'blocked', 'summary': 'No database.'}))")
    stage.start()
    session = str(uuid4())

    failed = desk.ending(order := desk.order(sessionId=session))

    folder = Path(desk.news("workspace")[0]["folder"])
    assert desk.states(order) == ["running", "failed"]
    assert failed["title"].startswith("The setup step `")
    assert failed["output"].endswith("exited with code 1.\n\nno registry for [secret]")
    assert (folder / "f").read_text() == failed["output"]
    assert "a-private-value" not in str(desk.calls)
    assert stage.starts() == []

    (folder.parent / "ready").touch()
    assert run(desk, "resume", session)["state"] == "blocked"

    assert "Implement card 5." in stage.starts()[0]["prompt"]
    assert (folder / "b").read_text() == "No database."
    assert checkpoints(desk) == [
        ("step", "setup: touch lock"),
        ("step", "The failed steps"),
        ("step", "The blocked steps"),
    ]


def test_a_pause_lets_a_step_finish_and_a_stop_or_the_budget_does_not(desk, stage):
    gate = stage.folder.parent / "gate"
    waits = ["sh", "-c", 'echo $$ >> "$0.pids"; until [ -e "$0" ]; do sleep 0.05; done; echo done >> log', str(gate)]
    steps = {"setup": [waits, ["touch", "second"]], "failed": [["touch", "told"]]}
    stage.use_worktrees({"short": {"prompt": "Go.", "steps": steps, "budget": {"time": "0.3s"}}}, steps=steps)
    stage.start()
    session = str(uuid4())

    def step_runs(order):
        eventually(lambda: desk.states(order) == ["running"] and gate.with_suffix(".pids").exists())

    step_runs(order := desk.order(sessionId=session))
    desk.stop(order)
    assert desk.ending(order)["state"] == "stopped"
    assert not any(alive(int(pid)) for pid in gate.with_suffix(".pids").read_text().split())
    folder = Path(desk.news("workspace")[0]["folder"])

    spent = desk.ending(desk.order(entry="short"))
    assert (spent["state"], spent["overBudget"]) == ("failed", "time")
    assert stage.git("ls-tree", "--name-only", spent["branch"], "told") == "told"

    step_runs(order := desk.order("resume", sessionId=session))
    desk.steer(order, pause=True)
    eventually(lambda: desk.sent("poll")[-1]["steered"])
    gate.touch()
    assert desk.ending(order)["paused"]
    assert ((folder / "log").read_text(), (folder / "second").exists(), stage.starts()) == ("done\n", False, [])

    assert run(desk, "resume", session)["state"] == "succeeded"
    assert ((folder / "log").read_text(), (folder / "second").exists()) == ("done\n", True)
    assert not (folder / "told").exists()


def test_what_a_run_leaves_is_a_checkpoint_when_the_bridge_is_killed_or_shut_down(desk, stage):
    stage.use_worktrees()
    stage.script(f"Path(f'half-{{os.getpid()}}').touch()\n{SLEEP}")
    session = str(uuid4())

    def begin(kind, number):
        order = desk.order(kind, sessionId=session)
        seen = stage.starts(number)[-1]
        eventually(Path(seen["cwd"], f"half-{seen['pid']}").exists)
        return order, seen["pid"]

    bridge = stage.start()
    order, pid = begin("stage", 1)
    bridge.kill()
    bridge.wait()
    bridge = stage.start()

    assert desk.ending(order)["state"] == "lost"
    (found,) = desk.news("checkpoint")
    assert (found["cause"], stage.git("show", "--format=", "--name-only", found["commit"])) == (
        "recovery",
        f"half-{pid}",
    )

    order, pid = begin("resume", 2)
    bridge.terminate()

    assert desk.ending(order)["state"] == "lost"
    assert stage.git("show", "--format=", "--name-only", desk.news("checkpoint")[1]["commit"]) == f"half-{pid}"


def test_trouble_with_a_worktree_is_named_and_never_sends_the_agent_to_the_owners_checkout(desk, stage):
    stage.use_worktrees(project={"base": "trunk"})
    objects = stage.folder / ".git" / "objects"
    # Root may write anywhere, so a read-only folder would not stand in for a full disk.
    stage.script(f"Path('work').write_text('kept')\nos.rename({str(objects)!r}, {str(objects)!r} + '-away')\n{DONE}")
    stage.start()
    session = str(uuid4())

    for kind in ("stage", "resume"):
        ending = run(desk, kind, session)
        assert (ending["state"], ending["workedSeconds"]) == ("not-started", 0)
        assert "worktree can't be made: The repository has no branch or commit named trunk" in ending["title"]
    assert stage.starts() == []

    stage.git("branch", "trunk")
    assert run(desk, "resume", session)["state"] == "succeeded"
    assert "A checkpoint failed" in desk.news("workspace")[-1]["note"]

    objects.with_name("objects-away").rename(objects)
    stage.script(DONE)
    branch = run(desk, "resume", session)["branch"]
    assert (stage.git("show", f"{branch}:work"), desk.news("workspace")[-1]["note"]) == ("kept", "")
    assert [cause for cause, _ in checkpoints(desk)] == ["recovery"]


@pytest.mark.parametrize("in_git", [False, pytest.param(True, marks=pytest.mark.only_in_test_all)])
def test_a_session_that_began_without_a_worktree_stays_in_its_folder(desk, stage, in_git):
    projects = {"7": {"dir": str(stage.folder), "worktrees": True}}
    if in_git:
        stage.make_repository()
    else:
        stage.write({"implement": {"prompt": "Go.", "steps": {"setup": [["touch", "set-up"]]}}}, projects=projects)
    stage.start()
    session = str(uuid4())
    assert run(desk, "stage", session)["state"] == "succeeded"
    assert not desk.sent("heartbeat")[-1]["projects"]["7"]["makesWorktrees"]

    stage.make_repository()
    stage.write(projects=projects)
    assert main(["bridge", "reload"]) == 0
    assert "no checkpoints" in run(desk, "roll-back", session, checkpoint=0)["output"]
    assert run(desk, "take-over", session)["state"] == "succeeded"
    assert run(desk, "resume", session)["state"] == "succeeded"

    assert [each["cwd"] for each in stage.starts()] == [str(stage.folder)] * 2
    assert "A person may have changed your files" in stage.starts()[1]["prompt"]
    assert desk.news("terminal")[0]["folder"] == f"cd '{stage.folder}'"
    assert [(each["folder"], each["baseCommit"]) for each in desk.news("workspace")] == [(str(stage.folder), None)] * 2
    assert (checkpoints(desk), (stage.folder / "set-up").exists()) == ([], False)


@pytest.mark.only_in_test_all
def test_a_setup_steps_secrets_are_in_no_checkpoint_and_in_no_commands_log(desk, stage, monkeypatch):
    monkeypatch.setenv("NPM_TOKEN", "a-private-value")
    setup = ["sh", "-c", "echo using $NPM_TOKEN; touch lock", "--password=another-private-value"]
    stage.use_worktrees({"look": {"action": "command", "run": ["true"]}}, steps={"setup": [setup]})
    stage.start()
    branch = run(desk, "stage", str(uuid4()))["branch"]
    shutil.rmtree(folder := Path(desk.news("workspace")[0]["folder"]))

    assert desk.ending(desk.confirm("look", ["true"], folder, branch=branch))["state"] == "succeeded"

    assert "using [secret]" in "".join(each["text"] for each in desk.sent("log"))
    assert checkpoints(desk)[0][1].endswith("--password=[secret]")
    assert "private-value" not in str(desk.calls) + stage.git("log", branch)
