"""An owner's edit runs in place of the agent's call, under the hook and under the bridge."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import approvals
from support.gating import COMMAND
from support.services import eventually
from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.gemini import Gemini
from tests.agents.model import Call
from tests.agents.programs import only

POLICY = """
default: ask-first
rules:
  - {name: releases, match: {runs: [tee -a released]}, then: ask-first}
  - {name: private, match: {tool: Read, paths: ["/private/**"]}, then: ask-first}
"""
TOLD = "edited this call"
later = pytest.mark.not_in_ci
# Codex takes new input only before a call, so only where a strict rule asks.
WAYS = [
    pytest.param(ClaudeCode, "logged", id="claude-code, by the default"),
    pytest.param(ClaudeCode, "released", id="claude-code, by a strict rule", marks=later),
    pytest.param(Codex, "released", id="codex, by a strict rule", marks=later),
]
each_way = pytest.mark.parametrize(("agent", "file"), WAYS, indirect=["agent"])


@pytest.fixture
def site(front):
    assert approvals.set_policy(front.site, POLICY).exit_code == 0
    return front.site


@pytest.fixture
def with_hook(agent, front, site):
    """Runs the agent, and gives the first approval this edit."""
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=site.new_token())

    def run(step, edited):
        with ThreadPoolExecutor() as pool:
            heard = pool.submit(agent.run, step, agent.shell("true"))
            eventually(lambda: site.call("inbox_list")["total"], 120)
            approvals.decide(site, 1, "approve-edited", edited=edited, text="Mind the cache")
            return heard.result()

    return run


@each_way
def test_the_hook_runs_the_edit_once_with_no_second_approval_and_the_agent_is_told(agent, site, with_hook, file):
    heard = with_hook(agent.shell_that_asks(f"echo theirs | tee -a {file}"), f"echo mine | tee -a {file}")

    assert (agent.project / file).read_text() == "mine\n"
    assert (site.call("inbox_list")["total"], heard.count(TOLD), heard.count("Mind the cache")) == (1, 1, 1)


@each_way
def test_the_bridge_runs_the_edit_once_and_the_agent_and_the_transcript_say_so(agent, site, place, front, file):
    edit = f"echo mine | tee -a {file}"
    place.work(agent.shell_that_asks(f"echo theirs | tee -a {file}"), agent.end("finished", "Done."))

    approvals.decide(site, place.opened("approval")["number"], "approve-edited", edited=edit)
    run = place.ended()

    assert (agent.project / file).read_text() == "mine\n"
    assert (run.state, run.refused, place.queued()) == ("succeeded", None, [])
    assert (site.call("inbox_list", kind="approval")["total"], agent.model.heard().count(TOLD)) == (1, 1)
    results = [each for part in front.sent("transcript") for each in part["entries"] if each["kind"] == "tool-result"]
    assert results[0]["text"].startswith(f"An owner edited this call to:\n{edit}\n\nIts result:\nmine")


@later
@only(ClaudeCode)
def test_the_hook_makes_a_call_with_edited_arguments(agent, site, with_hook):
    (agent.project / "private").mkdir()
    (agent.project / "private/key").write_text("swordfish")
    (agent.project / "notes").write_text("haddock")
    asked, edited = ({"file_path": str(agent.project / name)} for name in ("private/key", "notes"))

    heard = with_hook(Call("Read", asked), json.dumps(edited))

    assert (site.item(1)["arguments"], "haddock" in heard, "swordfish" in heard) == (asked, True, False)


@later
@only(ClaudeCode)
@pytest.mark.parametrize("file", ["logged", "released"], ids=["by the default", "by a strict rule"])
def test_an_edit_does_not_get_past_what_claude_codes_own_settings_deny(agent, site, place, file):
    place.write_rules(args=["--disallowedTools", "Bash(touch:*)"])
    place.work(agent.shell(f"echo theirs | tee -a {file}"), agent.shell("true"), agent.end("finished", "Done."))

    approvals.decide(site, place.opened("approval")["number"], "approve-edited", edited="touch forbidden")
    place.ended()

    assert [(agent.project / name).exists() for name in ("forbidden", file)] == [False, False]
    assert agent.model.heard().count(TOLD) == 1


@later
@only(Codex, Gemini)
def test_an_approval_is_not_editable_where_the_agent_could_not_take_the_edit(agent, site, place):
    place.work(agent.shell_that_asks("echo theirs | tee -a logged"), agent.end("finished", "Done."))

    assert place.decide("approve")["editable"] is False
    assert place.ended().state == "succeeded"


@later
@only(ClaudeCode)
@pytest.mark.parametrize("file", ["logged", "released"], ids=["by the default", "by a strict rule"])
def test_under_the_hook_too_an_edit_does_not_get_past_claude_codes_own_settings(agent, site, with_hook, file):
    settings = json.loads(agent.settings.read_text())
    settings["permissions"]["deny"] = ["Bash(touch:*)"]
    agent.settings.write_text(json.dumps(settings))

    with_hook(agent.shell(f"echo theirs | tee -a {file}"), "touch forbidden")

    assert [(agent.project / name).exists() for name in ("forbidden", file)] == [False, False]


@later
@only(ClaudeCode)
@pytest.mark.parametrize("repeated", ["theirs", "mine"], ids=["the original", "the edit"])
def test_an_edit_outlasts_the_bridge_whichever_version_the_resumed_agent_calls(agent, site, place, repeated):
    command = agent.shell("echo theirs | tee -a log")
    place.work(command, command)
    approval = place.opened("approval")
    place.stop_bridge("kill")
    place.start_bridge()
    assert place.ended().state == "waiting-for-person"

    agent.model.play(agent.shell(f"echo {repeated} | tee -a log"), agent.end("finished", "Logged."))
    approvals.decide(site, approval["number"], "approve-edited", edited="echo mine | tee -a log")

    assert (place.ended(2).state, (agent.project / "log").read_text()) == ("succeeded", "mine\n")
    assert site.call("inbox_list", kind="approval")["total"] == 1


@later
@only(ClaudeCode, Codex)
def test_the_bridge_makes_an_mcp_call_with_edited_arguments(agent, site, place):
    approvals.set_policy(site, "rules: [{name: cards, match: {tool: mcp__loupe_inbox__inbox_cards}, then: ask-first}]")
    site.add_card("Haddock pie")
    place.work(agent.bridged_inbox("inbox_cards", query="nothing"), agent.end("finished", "Found."))

    approvals.decide(site, place.opened("approval")["number"], "approve-edited", edited='{"query": "pie"}')

    assert (place.ended().state, "Haddock pie" in agent.model.heard()) == ("succeeded", True)
