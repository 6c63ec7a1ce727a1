"""After `loupe-inbox setup`. Nobody sits at the agent's terminal, so a second prompt would leave the call refused."""

import json
import shutil
import tomllib

import pytest
from client.stage import reply

from loupe_inbox.cli.setup import codex
from support.approvals import set_policy
from support.gating import COMMAND
from support.site import question
from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.programs import only

POLICY = """
default: ask-first
rules:
  - {name: secrets, match: {paths: ["/secrets/**"]}, then: deny}
  - {name: releases, match: {runs: [tee -a released]}, then: ask-first}
  - {name: touching, match: {runs: [touch]}, then: allow}
"""
# Its output is not in its text, so finding that shows that it ran.
READS, OUTPUT = "echo ran | tr a-z A-Z", "RAN"


@pytest.fixture(autouse=True)
def _set_up(agent, front):
    assert set_policy(front.site, POLICY).exit_code == 0
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=front.site.new_token())


@pytest.fixture
def program(agent, front, tmp_path):
    """Set up again with a `loupe-inbox` whose hook is a script that the test writes."""
    (file := tmp_path / "loupe-inbox").symlink_to(COMMAND)
    agent.execute([file, "setup", agent.name, "--yes"])
    file.unlink()

    def write(script):
        file.write_text(f'#!/bin/sh\n[ "$1" = hook ] || exec {COMMAND} "$@"\n{script}\n')
        file.chmod(0o755)

    return write


@pytest.mark.parametrize("file", ["logged", "released"], ids=["by the default", "by a strict rule"])
def test_each_approval_runs_the_command_once_and_its_note_is_told_once(agent, owner, file):
    owner.note = "Mind the cache"
    command = f"echo once | tee -a {file}"

    heard = agent.run(agent.shell_that_asks(command), agent.shell_that_asks(command))

    assert (agent.project / file).read_text() == "once\n" * 2
    assert [item["command"] for item in owner.saw] == [command] * 2
    assert heard.count("Mind the cache") == 2


@pytest.mark.parametrize("file", ["logged", "released"], ids=["by the default", "by a strict rule"])
def test_a_denied_command_does_not_run(agent, owner, file):
    owner.decision, owner.note = "denied", "Not today"

    heard = agent.run(agent.shell_that_asks(f"echo once | tee -a {file}"))

    assert ((agent.project / file).exists(), len(owner.saw), heard.count("Not today")) == (False, 1, 1)


def test_nobody_is_asked_about_what_a_rule_or_the_agent_itself_allows(agent, owner):
    heard = agent.run(agent.shell(READS), agent.shell_that_asks("touch made"))

    assert (OUTPUT in heard, (agent.project / "made").exists(), owner.saw) == (True, True, [])


def test_a_path_rule_denies_an_edit_from_a_subfolder_and_another_edit_shows_its_diff(agent, owner):
    heard = agent.run(agent.write("secrets/k", "key"), agent.write("src/a.txt", "hello"), folder="src")

    assert ("The rule “secrets”" in heard, (agent.project / "secrets").exists()) == (True, False)
    assert [item["diff"].partition("+++ ")[2] for item in owner.saw] == ["b/src/a.txt\n@@ -0,0 +1 @@\n+hello\n"]
    assert (agent.project / "src" / "a.txt").read_text() == "hello\n"


def test_responses_arrive_once_at_a_tool_call_a_stop_and_a_prompt(agent, front, model):
    def answer_then_call():
        front.site.call("inbox_answer", itemId=1, answerText="Parquet")
        return agent.shell(READS)

    def reply_then_stop():
        assert "Parquet" in model.heard()
        reply(front.site, 1, "With a header")
        return "Finished."

    heard = agent.run(agent.inbox("inbox_ask", items=[question()]), answer_then_call, reply_then_stop, "Noted.")
    assert (heard.count("Parquet"), heard.count("With a header")) == (1, 1)
    reply(front.site, 1, "And zipped")
    requests = len(model.requests)

    heard = agent.run("Noted again.", resume=True)

    assert [heard.count(each) for each in ("Parquet", "With a header", "And zipped")] == [1, 1, 1]
    assert len(model.requests) == requests + 1


@pytest.mark.parametrize("script", ["exec /missing", "exit 1", "kill -9 $$"], ids=["missing", "silent", "killed"])
def test_a_broken_hook_denies_the_call_and_holds_neither_prompt_nor_stop(agent, model, program, script):
    program(script)

    heard = agent.run(agent.shell(READS))

    assert (OUTPUT in heard, "this call is denied" in heard, len(model.requests)) == (False, True, 2)


def test_a_hook_that_nobody_answers_denies_before_the_agent_gives_up_on_it(agent, front, program):
    program(f'exec {COMMAND} "$@" --timeout 3')

    heard = agent.run(agent.shell_that_asks("echo once | tee -a released"))

    assert ((agent.project / "released").exists(), "stays open as inbox item 1" in heard) == (False, True)


@only(ClaudeCode)
def test_claude_code_denies_when_the_hook_itself_hangs(agent, program):
    program("case $* in *--grant*) exec sleep 30; esac")
    agent.settings.write_text(agent.settings.read_text().replace('"timeout": 600', '"timeout": 1'))

    heard = agent.run(agent.shell(READS))

    assert (OUTPUT in heard, "timed out" in heard) == (False, True)


@only(ClaudeCode)
def test_claude_codes_own_ask_rule_does_not_ask_a_second_time(agent, owner):
    settings = json.loads(agent.settings.read_text())
    settings["permissions"]["ask"] = ["Bash"]
    agent.settings.write_text(json.dumps(settings))

    agent.run(agent.shell("echo once | tee -a released"))

    assert ((agent.project / "released").read_text(), len(owner.saw)) == ("once\n", 1)


@only(Codex)
def test_codex_runs_the_call_when_the_hook_itself_hangs_as_the_docs_warn(agent, program):
    program("case $* in *--grant*) exec sleep 30; esac")
    # The trusted hash covers the timeout.
    agent.settings.write_text(agent.settings.read_text().replace("timeout = 600", "timeout = 1"))
    own = agent.home / ".codex" / "config.toml"
    handler = dict(tomllib.loads(agent.settings.read_text())["hooks"]["PreToolUse"][0]["hooks"][0])
    trusted, shorter = (codex.trusted_hash("pre_tool_use", handler | {"timeout": each}) for each in (600, 1))
    own.write_text(own.read_text().replace(trusted, shorter))

    agent.model.script = [agent.shell(READS)]
    printed = agent.execute(agent.command(resume=False)).stderr

    assert ("PreToolUse Failed" in printed, OUTPUT in agent.model.heard()) == (True, True)


@pytest.mark.parametrize(
    ("agent", "is_set_up_there"), [(ClaudeCode, False), (ClaudeCode, True), (Codex, True)], indirect=["agent"]
)
def test_a_worktree_has_the_rules_and_the_tools(agent, front, tmp_path, is_set_up_there):
    worktree = tmp_path / "worktree"
    agent.execute(["git", "-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "--allow-empty", "-mStart"])
    agent.execute(["git", "worktree", "add", worktree])
    agent.project = worktree
    if is_set_up_there:
        shutil.rmtree(agent.settings.parent)
        agent.execute([COMMAND, "setup", agent.name, "--yes"])

    heard = agent.run(agent.shell("cat secrets/k"), agent.inbox("inbox_ask", items=[question()]))

    assert ("The rule “secrets”" in heard, front.site.call("inbox_list")["total"]) == (True, 1)
