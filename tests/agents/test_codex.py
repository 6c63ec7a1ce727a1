"""What only Codex does under the bridge."""

import json
import re
import time
from datetime import UTC, datetime

import pytest
from werkzeug import Response

from loupe_inbox.tool_calls.codex_trust import trusted_hash
from support import approvals
from support.gating import COMMAND
from support.site import question
from tests.agents.codex import Codex
from tests.agents.model import APIS, Call, OpenAI
from tests.agents.programs import only

pytestmark = only(Codex)

COMMIT = "git add --all && git commit --message Next"
POLICY = """
default: ask-first
rules:
  - {name: secrets, match: {paths: ["/secrets/**"]}, then: deny}
  - {name: releases, match: {runs: [tee -a released]}, then: ask-first}
  - {name: edits, match: {paths: ["*.txt"]}, then: allow}
"""


class Metered(OpenAI):
    def history(self, body):
        self.request = json.dumps(body)
        return super().history(body)

    def events(self, step, id):
        *first, last = super().events(step, id)
        last["response"]["usage"] = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        return [*first, last]


@pytest.fixture(autouse=True)
def _metered(monkeypatch):
    monkeypatch.setitem(APIS, "/v1/responses", Metered())


def refusal(status, **error):
    return Response(json.dumps({"error": error}), status, mimetype="application/json")


def calls(front):
    """Each tool call of the transcript, with its result."""
    entries = {(part["workId"], each["number"]): each for part in front.sent("transcript") for each in part["entries"]}
    results = {each["callId"]: each for each in entries.values() if each["kind"] == "tool-result"}
    made = [each for each in entries.values() if each["kind"] == "tool-call"]
    return [(each["tool"], results[each["callId"]]["failed"], results[each["callId"]]["text"]) for each in made]


def test_with_no_settings_a_worker_edits_and_commits_and_the_users_own_hook_runs(agent, place, front):
    approvals.set_policy(place.site, POLICY)
    hook = {"type": "command", "command": f"echo ran >> {agent.home}/hooked", "timeout": 60}
    settings = re.sub(r"(approval_policy|sandbox_mode) .*\n", "", agent.own_settings.read_text()) + (
        f'[[hooks.PreToolUse]]\nhooks = [{{type = "command", command = "{hook["command"]}", timeout = 60}}]\n'
        f'[hooks.state."{agent.own_settings}:pre_tool_use:0:0"]\ntrusted_hash = "{trusted_hash("PreToolUse", hook)}"\n'
    )
    agent.own_settings.write_text(settings)
    place.work(
        agent.write("a.txt", "a"),
        agent.shell("cat secrets/key"),
        agent.shell("echo ran | tr a-z A-Z; exit 3"),
        agent.shell(COMMIT),
        agent.shell_that_asks(COMMIT),
        agent.end("finished", "Committed."),
    )

    assert place.decide("approve")["command"] == COMMIT
    run = place.ended()

    assert (run.state, place.commits(), place.git("show", "HEAD:a.txt")) == ("succeeded", ["Next", "Begin"], "a")
    assert run.refused == [{"what": "Bash: cat secrets/key", "unasked": False}]
    assert agent.model.heard().count("The rule “secrets”") == 1
    assert ((agent.home / "hooked").read_text(), agent.own_settings.read_text()) == ("ran\n" * 5, settings)
    patch, denied, failed, sandboxed, approved = calls(front)
    assert (patch[:2], denied[:2], approved[:2]) == (("apply_patch", False), ("Bash", True), ("Bash", False))
    assert failed == ("Bash", True, "RAN\n\nExit code 3")
    assert (sandboxed[1], "Read-only file system" in sandboxed[2]) == (True, True)
    assert (run.input_tokens, run.output_tokens) == (600, 60)
    # How long a script may wait for an approval before Codex turns back to the model.
    assert "still running. Defaults to 31536000000 ms" in APIS["/v1/responses"].request


def test_after_setup_it_asks_once_and_the_inboxs_tools_keep_their_names(agent, place, front):
    approvals.set_policy(place.site, POLICY)
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=place.site.new_token())
    place.work(
        agent.ask(question()),
        agent.shell_that_asks("echo once | tee -a released"),
        agent.end("waiting-for-person", "Asked."),
    )

    place.decide("approve", "Mind the cache")
    run = place.ended()

    assert len(place.site.call("inbox_list", kind="approval")["items"]) == 1
    assert ((agent.project / "released").read_text(), agent.model.heard().count("Mind the cache")) == ("once\n", 1)
    assert [ask["sessionId"] for ask in place.opened("question")["asks"]] == [run.session_id]
    assert [each[:2] for each in calls(front)] == [("mcp__loupe_inbox__inbox_ask", False), ("Bash", False)]


def test_with_its_own_permissions_each_run_says_what_it_was_refused_and_what_it_cost(agent, place):
    place.write_rules(permissions="harness", args=["--sandbox", "workspace-write"])
    place.work(
        agent.write("a.txt", "a"),
        agent.shell(COMMIT),
        agent.shell_that_asks("touch asked"),
        agent.write(".git/k", "k"),
        agent.ask(question()),
        agent.end("waiting-for-person", "Asked."),
        agent.shell_that_asks("touch forbidden"),
        Call("apply_patch", "No patch"),
        agent.write(".git/m", "m"),
        agent.end("finished", "Done."),
    )
    first = place.ended()
    place.write_rules(permissions="harness", args=["--sandbox", "workspace-write", "-c", "approval_policy=never"])
    agent.execute(["env", f"LOUPE_INBOX_URL={place.url}", "LOUPE_INBOX_TOKEN=unused", COMMAND, "bridge", "reload"])
    place.site.call("inbox_answer", itemId=place.opened("question")["itemId"], answerText="Go on")
    second = place.ended(2)

    assert [[each["what"] for each in run.refused if each["unasked"]] for run in (first, second)] == [
        [f"Bash: {COMMIT}", "Bash: touch asked", f"apply_patch: {agent.project}/.git/k"],
        ["Bash: touch forbidden", f"apply_patch: {agent.project}/.git/m"],
    ]
    assert (place.git("status", "--porcelain"), place.commits()) == ("?? a.txt", ["Begin"])
    assert [(run.input_tokens, run.output_tokens) for run in (first, second)] == [(600, 60), (400, 40)]


def test_with_hooks_off_the_model_is_never_called(agent, place):
    agent.own_settings.write_text(f"{agent.own_settings.read_text()}[features]\nhooks = false\n")
    place.work()

    assert "Turn hooks on" in place.ended().output
    assert agent.model.requests == []


def test_a_wrong_key_ends_the_run_and_a_spent_quota_is_resumed_when_it_resets(agent, place):
    agent.environment["TZ"] = "XXX-5:30"
    place.write_rules(permissions="harness")
    agent.model.failure = refusal(401, code="invalid_api_key", message="Incorrect API key provided.")
    place.work()
    assert place.ended().title == "Codex's key or login was refused"
    assert "codex login" in place.wait_item()

    resets = int(time.time()) + 3600
    agent.model.failure = refusal(429, type="usage_limit_reached", plan_type="plus", resets_at=resets)
    place.work()

    assert place.ended(2).title == "Codex's quota is spent"
    (resume,) = place.queued()
    assert 0 <= (resume.not_before - datetime.fromtimestamp(resets, UTC)).total_seconds() < 600


def test_a_mistake_in_its_settings_is_named(agent, place):
    agent.own_settings.write_text(f"model = unquoted\n{agent.own_settings.read_text()}")
    place.work()

    assert "config.toml:1" in place.ended().output
    assert "Turn hooks on" not in place.ended().output


def test_a_codex_that_the_worker_starts_meets_the_users_hook(agent, place, front):
    approvals.set_policy(place.site, POLICY)
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=place.site.new_token())
    (agent.project / "secrets").mkdir()
    (agent.project / "secrets/key").write_text("swordfish")
    place.work(
        agent.shell_that_asks(f"SCRIPTED_KEY=dummy {agent.command(resume=False)[0]} exec Look < /dev/null"),
        agent.shell("cat secrets/key"),
        "Looked.",
        agent.end("finished", "Done."),
    )

    place.decide("approve")

    assert place.ended().state == "succeeded"
    assert "The rule “secrets”" in json.dumps(agent.model.requests[2], ensure_ascii=False)
    assert "swordfish" not in str(agent.model.requests)
