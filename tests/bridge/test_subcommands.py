import json
import subprocess
import sys

from loupe_inbox.cli import main
from support.services import eventually


def test_reload_takes_new_rules_and_a_failed_one_keeps_them(desk, stage, capsys):
    stage.start()
    eventually(lambda: desk.sent("poll"))
    stage.write({"review": {"prompt": "Review."}})

    assert main(["bridge", "reload"]) == 0
    assert "review" in desk.sent("heartbeat")[-1]["work"]

    stage.write(maxWorker=2)
    assert main(["bridge", "reload"]) == 1
    assert "rules.yaml, line 3: maxWorker: There is no such key." in capsys.readouterr().err
    assert desk.ending(desk.order(entry="review"))["state"] == "succeeded"


def test_a_pause_outlasts_a_restart_and_a_dead_bridge_is_not_reached(desk, stage, capsys):
    bridge = stage.start()
    eventually(lambda: desk.sent("poll"))
    main(["bridge", "pause"])
    bridge.kill()
    bridge.wait()

    assert main(["bridge", "unpause"]) == 1
    assert "No bridge is running" in capsys.readouterr().err
    stage.start()
    eventually(lambda: sum(beat["starting"] for beat in desk.sent("heartbeat")) == 2)
    assert desk.sent("heartbeat")[-1]["paused"]


def test_run_says_where_it_looked_for_rules(stage, tmp_path, capsys):
    assert main(["bridge", "run"]) == 1
    assert f"{tmp_path}/config/loupe-inbox/rules.yaml can't be read" in capsys.readouterr().err


def test_check_passes_a_sound_bridge_and_starts_nothing(desk, stage, capsys):
    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 0

    subjects = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert subjects == ["rules", "folder", "harness", "login", "project"]
    assert ([name for name, _ in desk.calls], stage.starts()) == (["hello"], [])


def test_check_names_each_fix(stage, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(stage.folder))
    stage.write(projects={"8": {"dir": "nowhere"}}, accounts={"default": {"harness": "codex"}})

    assert main(["bridge", "check", "--rules", str(stage.rules), "--json"]) == 1

    failed = {
        each["subject"]: each["message"] for each in json.loads(capsys.readouterr().out)["findings"] if not each["ok"]
    }
    assert list(failed) == ["folder", "harness", "project"]
    assert "correct `dir`" in failed["folder"]
    assert "line 2: codex can't be run. Install it" in failed["harness"]
    assert "Theirs are: 7 (Shop)" in failed["project"]


def test_check_names_what_a_new_worktree_would_lack(stage, capsys):
    steps = {"setup": [["./prepare"], [".venv/bin/pip", "install"], ["./copied"], ["npm ci"]]}
    stage.use_worktrees(steps=steps, project={"base": "trunk", "copy": [".env", ".env.local", "copied"]})
    for name in ("prepare", "copied"):
        (stage.folder / name).touch(0o755)

    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 1

    lines = [line for line in capsys.readouterr().out.splitlines() if not line.startswith("ok")]
    expected = [
        ("FAIL", "has no branch named trunk"),
        ("FAIL", ".env.local names no file"),
        ("warn", "git does not ignore copied"),
        ("FAIL", "A new worktree has no ./prepare"),
        ("warn", "unless an earlier step makes it"),
        ("FAIL", "npm ci can't be run. Put commas"),
    ]
    assert [(line[:4], words) for line, (_, words) in zip(lines, expected, strict=True) if words in line] == expected


def test_check_goes_on_to_the_login_when_the_rules_are_broken(stage, capsys, monkeypatch):
    monkeypatch.delenv("LOUPE_INBOX_TOKEN")
    stage.write(maxWorkers="many")

    assert main(["bridge", "check", "--rules", str(stage.rules)]) == 1

    rules, login = capsys.readouterr().out.splitlines()
    assert "line 3" in rules
    assert "--kind bridge" in login


def test_the_bridge_loads_none_of_the_servers_libraries():
    program = "import sys, loupe_inbox.cli.bridge; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())

    assert "psutil" in loaded
    assert not loaded & {"flask", "werkzeug", "sqlalchemy", "mcp"}
