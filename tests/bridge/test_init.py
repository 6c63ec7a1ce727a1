"""`bridge init`, and what `bridge check` says of agents. The only agents on the PATH are scripts of the test's own."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bridge.stage import alive

from loupe_inbox.bridge import known_agents, server_api, versions
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.cli import main
from loupe_inbox.protocol.bridge import Welcome
from support.services import eventually


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    (folder / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(folder))

    def install(**scripts):
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)

    install(claude="echo '99.0.0 (Claude Code)'")
    return install


@pytest.fixture(autouse=True)
def owned(monkeypatch):
    projects = {"7": "Shop"}
    monkeypatch.setenv("LOUPE_INBOX_URL", "http://127.0.0.1/inbox")
    monkeypatch.setenv("LOUPE_INBOX_TOKEN", "bridge-secret")
    monkeypatch.setattr(server_api, "hello", lambda _: Welcome(interval=60, projects=projects, inbox_on=True))
    return projects


@pytest.fixture(autouse=True)
def shop(tmp_path, monkeypatch):
    subprocess.run(["git", "init", "--quiet", "--template=", folder := tmp_path / "home/web-shop"], check=True)
    (folder / "src").mkdir()
    monkeypatch.chdir(folder / "src")
    return folder


@pytest.fixture
def rules(tmp_path):
    return tmp_path / "config/loupe-inbox/rules.yaml"


@pytest.fixture
def check(shop, capsys):
    def check(accounts, more=""):
        (path := shop / "rules.yaml").write_text(f"projects: {{7: {{dir: .}}}}\naccounts:\n{accounts}\n{more}")
        code = main(["bridge", "check", "--rules", str(path)])
        return code, capsys.readouterr().out

    return check


def test_the_known_agents_are_those_that_the_tests_install():
    pinned = json.loads((Path(__file__).parents[1] / "agents/package.json").read_text())["dependencies"]

    assert {agent.package: agent.tested for agent in known_agents.ALL}.items() <= pinned.items()


def test_init_writes_a_file_for_the_repository_and_its_agents_and_checks_it(install, shop, rules, capsys):
    install(gemini="echo 99.1.0")
    (shop / ".gitignore").write_text(".env")
    (shop / ".env").touch()

    assert main(["bridge", "init"]) == 0

    written, out = RuleFile(None), capsys.readouterr().out
    assert (written.folder("7"), written.rules.projects["7"].dir) == (shop, "~/web-shop")
    assert {name: each.model_dump(exclude_unset=True) for name, each in written.rules.accounts.items()} == {
        "default": {"harness": "claude-code", "permissions": "inbox"},
        "gemini": {"harness": "acp", "start": ["gemini", "--acp"], "permissions": "inbox"},
    }
    assert "ok    version   Gemini CLI 99.1.0\nok    login" in out
    assert "`loupe-inbox bridge run`" in out
    assert written.rules.projects["7"].worktrees is True
    assert "The repository has no commit" in out
    assert (written.rules.max_workers, written.rules.projects["7"].to_copy) == (5, [".env"])
    assert "ok    copy      .env\n" in out
    assert "commit" not in written.rules.work["implement"].prompt
    rules.write_text(re.sub("# (?=account:|budget:|steps:|  setup:|  verify:|pipeline:)", "", rules.read_text()))
    entry = RuleFile(None).rules.work["implement"]
    assert (entry.account, entry.budget.cost) == ("gemini", 10)
    assert (entry.steps.verify, entry.pipeline.deliver) == ([["npm", "test"]], "local")


@pytest.mark.parametrize("name", ['a: "b" #c\\n \'d', "x\nwork: {}\r\x1b\x85\u2028", "~", "café 🛒 "])
def test_any_name_stays_text_and_a_folder_needs_no_repository(name, owned, tmp_path, monkeypatch, capsys):
    (folder := tmp_path / name).mkdir()
    monkeypatch.chdir(folder)
    owned[name] = name

    assert main(["bridge", "init", "--project", name, "--rules", "mine.yaml", "--json"]) == 0

    out, err = capsys.readouterr()
    assert RuleFile(Path(json.loads(out)["path"])).folder(name) == folder
    assert "is in no git repository" in err


@pytest.mark.parametrize(("name", "typed"), [("Web Shop", "7\n"), ("Blog", "9\n8\n")])
def test_of_several_projects_the_folder_names_one_or_else_the_person_does(name, typed, owned, monkeypatch):
    owned["8"] = name
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    sys.stdin.isatty = lambda: True

    assert main(["bridge", "init"]) == 0
    assert list(RuleFile(None).rules.projects) == ["8"]


def test_init_writes_nothing_until_it_has_all_that_it_needs(owned, rules, tmp_path, monkeypatch, capsys):
    def refusal(*arguments):
        assert (main(["bridge", "init", *arguments]), rules.exists()) == (1, False)
        return capsys.readouterr().err

    monkeypatch.setattr(sys, "stdin", io.StringIO("7\n"))
    os.mkdir(not_utf8 := bytes(tmp_path) + b"/caf\xe9")
    with monkeypatch.context() as patch:
        patch.chdir(os.fsdecode(not_utf8))
        assert "can't name the project 7 in" in refusal()
    assert "no project with the id 8. Theirs are:\n  --project 7  (Shop)" in refusal("--project", "8")
    owned.update({"8": "Web shop", "9": "webshop"})
    assert "--project 9  (webshop)" in refusal()
    owned.clear()
    assert "owns no project. Create one" in refusal()
    monkeypatch.delenv("LOUPE_INBOX_TOKEN")
    assert "--kind bridge" in refusal()
    (tmp_path / "bin/claude").unlink()
    assert "No coding agent is on the PATH" in refusal()


def test_init_leaves_a_file_as_it_is_and_shows_the_lines_that_it_lacks(install, owned, rules, shop, capsys):
    (shop / ".env").write_text("# git does not ignore it.")
    main(["bridge", "init"])
    before, owned["8"] = rules.read_bytes(), "Blog"
    install(codex="")

    assert main(["bridge", "init", "--project", "8"]) == 1

    assert rules.read_bytes() == before
    assert capsys.readouterr().err.strip().partition("\n\n")[2].splitlines() == [
        *("projects:", "  8:  # Blog", "    dir: ~/web-shop"),
        "    worktrees: true  # A worktree and a branch for each session.",
        "    # copy: [.env]  # Ignored files that a new worktree needs.",
        *("accounts:", "  codex: {harness: codex, permissions: inbox}"),
    ]


def test_init_follows_no_dangling_link(tmp_path, capsys):
    (link := tmp_path / "link.yaml").symlink_to("target.yaml")

    assert main(["bridge", "init", "--rules", str(link), "--json"]) == 1

    assert json.loads(capsys.readouterr().out)["error"]["code"] == "conflict"
    assert not (tmp_path / "target.yaml").exists()


def test_check_warns_of_an_old_or_unreadable_version_and_still_passes(install, check):
    install(claude="echo 'Now using node v99.0.0'; echo '2.1.99 (Claude Code)'", codex="echo codex-cli 0.1000.0")
    install(gemini="echo 99.0.0; exit 1", opencode=f"echo {known_agents.ALL[3].tested}-rc.1")

    code, out = check("\n".join(f"  {agent.program}: {agent.account}" for agent in known_agents.ALL))

    claude, codex, gemini, opencode = (line for line in out.splitlines() if line.split()[1] == "version")
    assert (code, codex) == (0, "ok    version   Codex 0.1000.0")
    assert claude.startswith("warn  version   Claude Code 2.1.99 is older than ")
    assert (gemini[:4], "gemini --version` gave no version" in gemini) == ("warn", True)
    assert "-rc.1 is older" in opencode


def test_check_runs_only_known_agents_once_each_and_without_the_token(install, check, shop, monkeypatch):
    monkeypatch.setenv("COPY", "Bearer bridge-secret")
    install(**dict.fromkeys(["claude", "codex", "mine"], 'echo "${0##*/} $* [$LOUPE_INBOX_TOKEN$COPY]" >> ran'))

    check(
        "  a: {harness: claude-code}\n  b: {harness: claude-code}\n"
        "  c: {harness: command, start: [codex]}\n  d: {harness: acp, start: [mine]}"
    )

    assert (shop / "ran").read_text() == "claude --version []\n"


def test_an_agent_that_hangs_is_ended_with_its_child(install, check, shop, monkeypatch):
    def expired_once_it_has_a_child(seconds):
        eventually((shop / "started").exists)
        return lambda: 0

    monkeypatch.setattr(versions, "countdown", expired_once_it_has_a_child)
    install(claude="/bin/sleep 120 & echo $! > child; : > started; wait")

    assert "gave no version" in check("  default: {harness: claude-code}")[1]
    eventually(lambda: not alive(int((shop / "child").read_text())))


def test_check_names_accounts_that_cannot_commit_or_cannot_open_a_terminal(install, check):
    install(gemini="echo 99.0.0")

    code, out = check(
        "  bare: {harness: claude-code}\n"
        "  args: {harness: claude-code, args: [--permission-mode, acceptEdits]}\n"
        "  acp: {harness: acp, start: [gemini, --acp]}\n"
        "  yolo: {harness: acp, start: [gemini, --acp, --yolo], interactive: [absent]}\n"
        "  default: {harness: acp, start: [gemini, --acp]}",
        'launch: {command: [gemini, "{script}"]}\nwork: {session: {action: interactive, prompt: Help.}}',
    )

    said = [(line[:4], line.partition(", line ")[2]) for line in out.splitlines() if not line.startswith("ok")]
    assert [(mark, text[0]) for mark, text in said] == [("FAIL", "6"), ("warn", "3"), ("warn", "5"), ("warn", "7")]
    assert (code, "Add `permissions: inbox`" in said[1][1], "Add `interactive: [" in said[3][1]) == (1, True, True)
