"""An owner's controls on a real agent: pause, message, budget and take-over, and its work in a worktree."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import sqlalchemy as sa

from loupe_inbox import Person
from loupe_inbox.bridge.steering import PAUSED
from loupe_inbox.core import board
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.sessions import Amounts
from loupe_inbox.runs.sessions import controls
from loupe_inbox.runs.sessions.models import Checkpoint, Session, SessionMessage
from support import approvals
from support.services import eventually
from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.every_agent import EVERY
from tests.agents.gemini import Gemini
from tests.agents.model import Call
from tests.agents.opencode import Opencode
from tests.agents.programs import only
from tests.agents.workplace import SECONDS

ALLOW = "default: allow\nrules:\n  - {name: secrets, match: {paths: [/secrets/**]}, then: deny}\n"
WORDS = "Leave the unwanted file alone"


class Steerer:
    """The owner, on the session's page. A pause or a message returns once the bridge has it."""

    def __init__(self, place, front):
        self.place, self.front = place, front

    @property
    def session(self):
        return eventually(lambda: self.place.rows(sa.select(Session)), SECONDS)[0]

    def do(self, control, *arguments):
        site, session_id = self.place.site, self.session.id
        with site.app.app_context():
            owner = board.member(Person(id=str(site.users["owner"]), name="owner"), site.project)
            return transact(lambda: control(owner, session_id, *arguments))

    def pause(self):
        self.do(controls.pause)
        self._until_steered(0, 1)

    def send(self, text):
        self._until_steered(1, self.do(controls.send_message, text).seq)

    def delivered(self):
        return [bool(each.delivered_at) for each in self.place.rows(sa.select(SessionMessage))]

    def _until_steered(self, part, value):
        def versions():
            return [each for poll in self.front.sent("poll") for each in poll.get("steered", {}).values()]

        eventually(lambda: any(each.split()[part] == str(value) for each in versions()), SECONDS)


@pytest.fixture
def steerer(place, front):
    return Steerer(place, front)


def slow(tmp_path):
    """A command that runs until the test makes the file `go`."""
    (tmp_path / "slow.sh").write_text(
        f"touch started; until test -e {tmp_path}/go; do sleep 0.05; done; echo finished > slow.txt\n"
    )
    return f"sh {tmp_path}/slow.sh"


def not_run(front):
    return [each["text"] for part in front.sent("transcript") for each in part["entries"] if each["kind"] == "not-run"]


def files(folder):
    return sorted(each.name for each in folder.iterdir() if each.is_file() and each.name != ".git")


@EVERY
def test_in_its_worktree_it_pauses_after_a_slow_command_resumes_and_gets_a_message_once(
    agent, place, front, steerer, tmp_path
):
    def with_a_message():
        steerer.send(WORDS)
        return agent.together(agent.shell_that_asks("touch unwanted"), agent.shell_that_asks("touch sibling"))

    approvals.set_policy(place.site, ALLOW)
    place.write_rules(worktrees=True)
    place.work(agent.shell_that_asks(slow(tmp_path)), agent.shell_that_asks("touch next"), place.until_ended)
    workspace = eventually(lambda: steerer.session.workspace, SECONDS)
    folder = Path(workspace["folder"])
    eventually((folder / "started").exists, SECONDS)
    steerer.pause()
    (tmp_path / "go").touch()

    first = place.ended()
    assert (first.state, first.paused, first.refused) == ("stopped", True, None)
    assert files(folder) == ["slow.txt", "started"]
    assert (len(agent.model.requests), not_run(front)) == (2, [PAUSED])
    assert f"on the branch {workspace['branch']}" in agent.model.heard()
    assert f"ports {workspace['port']} to" in agent.model.heard()

    secret = agent.shell_that_asks("touch secrets/key")
    agent.model.play(with_a_message, agent.shell_that_asks("touch wanted"), secret, agent.end("finished", "Touched."))
    steerer.do(controls.resume)

    last, heard = place.ended(2), agent.model.heard()
    assert (last.state, [each["what"] for each in last.refused]) == ("succeeded", ["Bash: touch secrets/key"])
    assert re.search(r"The owner paused you.*> Bash: touch next", heard)
    assert (heard.count("Implement card"), heard.count(WORDS), steerer.delivered()) == (1, 1, [True])
    assert place.git("ls-tree", "--name-only", workspace["branch"]).split() == ["slow.txt", "started", "wanted"]
    assert len(place.rows(sa.select(Checkpoint))) == 2
    assert (place.git("status", "--porcelain"), place.commits(), place.queued()) == ("", ["Begin"], [])


@EVERY
@pytest.mark.not_in_ci
def test_a_call_that_waits_for_approval_gives_way_to_a_message_and_a_pause_and_then_runs_once(agent, place, steerer):
    command = agent.shell_that_asks("echo once | tee -a log")
    long = f"{WORDS}. {'And so on. ' * 880}That is all."
    place.work(*[command] * (3 if agent.name == "codex" else 2), place.until_ended)
    approval = place.opened("approval")

    steerer.send(long)
    eventually(lambda: steerer.delivered() == [True], SECONDS)
    steerer.pause()

    first = place.ended()
    assert (first.paused, first.refused, files(agent.project)) == (True, None, [])
    assert place.decide("approve")["number"] == approval["number"]
    agent.model.play(command, agent.end("finished", "Logged."))
    steerer.do(controls.send_message, "Then stop")
    assert place.ended(2).state == "succeeded"
    assert (agent.project / "log").read_text() == "once\n"
    assert [agent.model.heard().count(each) for each in (long, "Then stop")] == [1, 1]
    assert (len(place.site.call("inbox_list", kind="approval")["items"]), steerer.delivered()) == (1, [True, True])


@only(ClaudeCode, Codex, Opencode)
@pytest.mark.not_in_ci
def test_a_call_in_flight_finishes_before_the_pause(agent, place, steerer, tmp_path):
    def step():
        heard = agent.model.heard()
        if "Implement card" not in heard:
            return "Done." if "tool_result" in heard else agent.shell(slow(tmp_path))
        return agent.shell("touch held")

    approvals.set_policy(place.site, "default: allow\nrules: [{name: t, match: {runs: [touch held]}, then: ask-first}]")
    if agent.name == "claude-code":
        task = {"description": "Help", "prompt": "Go", "subagent_type": "general-purpose", "run_in_background": True}
        place.work(Call("Agent", task), *[step] * 4)
    else:
        place.work(agent.together(*map(agent.shell_that_asks, [slow(tmp_path), "touch held"])), place.until_ended)
    place.opened("approval")
    eventually((agent.project / "started").exists, SECONDS)

    steerer.pause()
    with pytest.raises(AssertionError, match="Still"):
        eventually(lambda: place.runs()[0].ended_at, 2)
    (tmp_path / "go").touch()

    assert (place.ended().paused, place.ended().refused, files(agent.project)) == (True, None, ["slow.txt", "started"])


@only(ClaudeCode)
@pytest.mark.not_in_ci
def test_a_message_passes_a_subagent_by_and_a_pause_holds_a_subagents_call(agent, place, steerer):
    def after(action, step):
        return lambda: action() or step

    approvals.set_policy(place.site, ALLOW)
    task = Call("Agent", {"description": "Help", "prompt": "Go", "run_in_background": False})
    first, second = agent.shell("touch first"), agent.shell("touch second")
    place.work(task, after(lambda: steerer.send(WORDS), first), after(steerer.pause, second), place.until_ended)

    assert (place.ended().paused, place.ended().refused, files(agent.project)) == (True, None, ["first"])
    assert (WORDS in str(agent.model.requests), steerer.delivered()) == (False, [False])


@only(ClaudeCode)
@pytest.mark.not_in_ci
def test_a_pause_leaves_a_dialog_open_and_does_not_hold_up_the_runs_own_end(agent, place, steerer):
    def end():
        steerer.pause()
        eventually(lambda: len(steerer.front.sent("poll")[-1]["steered"]) == 1)
        return agent.end("waiting-for-person", "Asked.")

    options = [{"label": label, "description": label} for label in ("Redis", "Files")]
    asked = {"question": "Which store?", "header": "Store", "options": options, "multiSelect": False}
    place.work(Call("AskUserQuestion", {"questions": [asked]}), place.until_ended)
    number = place.opened("question")["number"]
    steerer.pause()
    assert place.ended().paused

    steerer.front.calls.clear()
    agent.model.play(end)
    steerer.do(controls.resume)

    assert (place.ended(2).state, place.ended(2).paused) == ("waiting-for-person", False)
    assert f"Read item {number} with inbox_get" in agent.model.heard()
    assert place.opened("question")["number"] == number


@only(ClaudeCode, Codex)
@pytest.mark.not_in_ci
def test_with_its_own_permissions_it_is_steered_too(agent, place, steerer, front):
    def after(action, name):
        return lambda: action() or agent.shell(f"touch {name}")

    args = {"claude-code": ["--permission-mode", "acceptEdits"], "codex": ["--sandbox", "workspace-write"]}
    place.write_rules(worktrees=True, permissions="harness", args=args[agent.name])
    steps = after(lambda: steerer.send(WORDS), "unwanted"), agent.shell("touch wanted"), after(steerer.pause, "next")
    place.work(*steps, place.until_ended)

    run, workspace = place.ended(), steerer.session.workspace
    assert (run.paused, run.refused, agent.model.heard().count(WORDS)) == (True, None, 1)
    assert place.git("ls-tree", "--name-only", workspace["branch"]) == "wanted"
    assert agent.name == "codex" or run.dollars > 0
    assert not_run(front)[-1] == PAUSED


@only(Gemini)
@pytest.mark.not_in_ci
def test_gemini_is_told_which_folder_to_trust_for_all_of_a_projects_worktrees(agent, place, steerer):
    def trust(folder):
        (agent.home / ".gemini/trustedFolders.json").write_text(json.dumps({str(folder): "TRUST_FOLDER"}))

    del agent.environment["GEMINI_CLI_TRUST_WORKSPACE"]
    trust(agent.project)
    place.write_rules(worktrees=True)
    place.work(agent.end("finished", "Trusted."))

    trust(re.search("run `gemini` in (.*), which holds the project's worktrees", place.ended().output)[1])
    steerer.do(controls.resume)

    assert place.ended(2).output == "Trusted."


@only(ClaudeCode, Opencode)
@pytest.mark.not_in_ci
def test_a_budget_of_cost_stops_it_and_a_grant_lets_it_finish(agent, place, steerer):
    answer = {"claude-code": 0.000024, "opencode": 0.02}[agent.name]
    approvals.set_policy(place.site, ALLOW)
    place.write_rules(budget={"cost": f"{2.5 * answer:f}"})
    place.work(*(agent.shell(f"sleep 0.5; echo {number}") for number in range(30)))

    first = place.ended()
    assert (first.state, first.over_budget, first.refused) == ("failed", "cost", None)
    assert 2.5 * answer < first.dollars < 8 * answer
    assert first.title.startswith("Its budget of $0.0")

    agent.model.play(agent.shell("true"), agent.end("finished", "Counted."))
    steerer.do(controls.grant, Amounts(dollars=3 * answer))
    assert place.ended(2).state == "succeeded"
    assert "budget was used up" in agent.model.heard()


@EVERY
@pytest.mark.not_in_ci
def test_the_command_of_a_take_over_opens_its_conversation_and_it_goes_on_after_the_hand_back(agent, place, steerer):
    def paused():
        steerer.pause()
        return agent.shell_that_asks("touch next")

    place.write_rules(worktrees=True)
    place.work(paused, place.until_ended)
    place.ended()
    steerer.do(controls.take_over)
    terminal = eventually(lambda: steerer.session.terminal, SECONDS)

    # The same command, with one turn in place of a terminal.
    program, *rest = (word for word in shlex.split(terminal["conversation"]) if word != "--no-daemon")
    before, after = {ClaudeCode: ([], ["-p"]), Codex: (["exec"], []), Gemini: ([], ["-p"])}.get(
        type(agent), (["run"], [])
    )
    agent.model.play("Hello, person.")
    line = f"{terminal['folder']} && {shlex.join([program, *before, *rest, *after, 'By hand'])}"
    subprocess.run(["sh", "-c", line], env=agent.environment, stdin=subprocess.DEVNULL, timeout=SECONDS, check=True)
    assert all(each in agent.model.heard() for each in ("Implement card", "By hand"))

    agent.model.play(agent.end("finished", "Went on."))
    steerer.do(controls.hand_back)
    assert place.ended(2).state == "succeeded"
    assert all(each in agent.model.heard() for each in ("Implement card", "By hand", "handed it back"))
