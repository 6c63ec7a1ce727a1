"""What only Claude Code does under the bridge."""

import json
import re
import shutil
import time
from datetime import UTC, datetime

from werkzeug import Response

from support import approvals
from support.gating import COMMAND
from support.services import eventually
from support.site import question
from tests.agents.claude_code import ClaudeCode
from tests.agents.model import Call
from tests.agents.programs import only

pytestmark = only(ClaudeCode)

POLICY = """
default: ask-first
rules:
  - {name: secrets, match: {paths: ["/secrets/**"]}, then: deny}
  - {name: releases, match: {runs: [tee -a released]}, then: ask-first}
  - {name: touching, match: {runs: [touch]}, then: allow}
"""


def refusal(status, kind, message, **headers):
    body = json.dumps({"type": "error", "error": {"type": kind, "message": message}})
    return Response(body, status, headers, mimetype="application/json")


def test_what_it_would_not_ask_meets_only_strict_rules_and_the_users_own_hook_asks_nothing_more(agent, place, front):
    approvals.set_policy(place.site, POLICY)
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=place.site.new_token())
    settings = agent.settings.read_text()
    (agent.project / "secrets").mkdir()
    (agent.project / "secrets/key").write_text("swordfish")
    place.work(
        Call("ToolSearch", {"query": "select:mcp__loupe_inbox__inbox_ask"}),
        agent.shell("echo ran | tr a-z A-Z"),
        Call("Read", {"file_path": str(agent.project / "secrets/key")}),
        agent.shell("touch allowed"),
        agent.shell("printenv ANTHROPIC_API_KEY LOUPE_INBOX_TOKEN | tee -a released"),
        agent.end("finished", "Released."),
        body="See @secrets/key",
    )

    place.decide("approve")
    run = place.ended()

    assert len(place.site.call("inbox_list", kind="approval")["items"]) == 1
    assert "RAN" in agent.model.heard()
    assert "swordfish" not in agent.model.heard()
    assert (agent.project / "allowed").exists()
    assert len((agent.project / "released").read_text().split()) == 2
    assert run.refused == [{"what": f"Read: {agent.project}/secrets/key", "unasked": False}]
    assert agent.settings.read_text() == settings
    entries = [entry for part in front.sent("transcript") for entry in part["entries"]]
    calls = [entry for entry in entries if entry["kind"] == "tool-call"]
    results = {entry["callId"]: entry for entry in entries if entry["kind"] == "tool-result"}
    assert [each["tool"] for each in calls] == ["ToolSearch", "Bash", "Read", "Bash", "Bash", "StructuredOutput"]
    assert [results[each["callId"]]["failed"] for each in calls] == [False, False, True, False, False, False]
    assert results[calls[4]["callId"]]["text"] == "[secret]\n[secret]"
    assert (run.input_tokens, run.output_tokens) == (6, 6)
    assert run.dollars > 0


def test_its_questions_and_its_plan_go_to_the_card_and_the_responses_come_back(agent, place):
    def write_plan(text):
        return lambda: Call(
            "Write", {"file_path": re.findall(r"/[^ \"]*/plans/[\w-]+\.md", agent.model.heard())[0], "content": text}
        )

    def review(item, verdict, note=""):
        page = place.site.visitor().get(f"/inbox/projects/{place.site.project}?item={item['number']}").text
        target = re.search(r'name="target" value="(.*?)"', page)[1]
        approvals.decide(place.site, item["number"], "review", verdict=verdict, text=note, target=target)

    def choice(text, *labels, several=False):
        options = [{"label": label, "description": f"About {label}"} for label in labels]
        return {"question": text, "header": "Choice", "options": options, "multiSelect": several}

    questions = [choice("Which store?", "Redis", "Files"), choice("Which parts?", "API", "Pages", "Jobs", several=True)]
    place.write_rules(args=["--permission-mode", "plan"])
    place.work(
        Call("AskUserQuestion", {"questions": questions}),
        write_plan("# Cache it all"),
        Call("ExitPlanMode"),
        write_plan("# Cache the pages"),
        Call("ExitPlanMode"),
        agent.end("finished", "Planned."),
    )

    parts, store = sorted(eventually(lambda: place.open_items("question"), 120), key=lambda item: item["title"])
    place.site.call("inbox_answer", itemId=store["itemId"], answerText="Memory")
    place.site.call("inbox_answer", itemId=parts["itemId"], selectedOptions=[0, 2])
    first = place.opened("review")
    answered = agent.model.heard().replace("\\", "")
    review(first, "changes-requested", "Only the pages")
    second = place.opened("review")
    assert "Only the pages" in agent.model.heard()
    review(second, "approved")

    assert (place.ended().state, place.queued()) == ("succeeded", [])
    assert (store["options"], store["optionDetails"]) == (["Redis", "Files"], ["About Redis", "About Files"])
    assert '"Which store?"="Memory"' in answered
    assert '"Which parts?"="API, Jobs"' in answered
    assert [(each["body"], each["cardNumbers"]) for each in (first, second)] == [
        ("# Cache it all", [place.card]),
        ("# Cache the pages", [place.card]),
    ]
    assert "approved your plan" in agent.model.heard()


def test_with_its_own_permissions_a_run_that_was_refused_says_so(agent, place):
    place.write_rules(permissions="harness", args=["--permission-mode", "acceptEdits"])
    commit = "git commit --allow-empty -m Next"
    place.work(agent.write("a.txt", "a"), agent.shell(commit), agent.end("finished", "Done."))

    assert place.ended().refused == [{"what": f"Bash: {commit}", "unasked": True}]
    assert ((agent.project / "a.txt").exists(), place.commits()) == (True, ["Begin"])
    assert commit in place.wait_item("notice")


def test_a_wrong_key_ends_the_run_without_its_retries_and_opens_one_item(agent, place):
    agent.model.failure = refusal(401, "authentication_error", "invalid x-api-key")
    place.work()

    run = place.ended()

    assert (run.state, run.title) == ("failed", "Claude Code's key or login was refused")
    assert "ANTHROPIC_API_KEY" in place.wait_item()


def test_a_spent_quota_is_resumed_when_it_resets(agent, place):
    agent.environment["CLAUDE_CODE_OAUTH_TOKEN"] = agent.environment.pop("ANTHROPIC_API_KEY")
    resets = int(time.time()) + 3600
    limit = {"status": "rejected", "reset": resets, "representative-claim": "five_hour"}
    headers = {f"anthropic-ratelimit-unified-{name}": str(value) for name, value in limit.items()}
    agent.model.failure = refusal(429, "rate_limit_error", "Over the limit", **headers)
    place.work()

    run = place.ended()

    assert (run.state, run.title) == ("failed", "Claude Code's quota is spent")
    (resume,) = place.queued()
    assert 0 <= (resume.not_before - datetime.fromtimestamp(resets, UTC)).total_seconds() < 600
    assert "resumes by itself" in place.wait_item()


def test_a_run_fails_at_its_start_if_the_users_settings_turn_hooks_off(agent, place):
    (agent.home / ".claude").mkdir(exist_ok=True)
    (agent.home / ".claude/settings.json").write_text('{"env": {"CLAUDE_CODE_SIMPLE": "1"}}')
    (agent.project / "key").write_text("swordfish")
    place.work(Call("Read", {"file_path": str(agent.project / "key")}), agent.end("finished", "Read."))

    assert "runs no hooks" in place.ended().output
    assert "swordfish" not in str(agent.model.requests)


def test_with_its_own_permissions_the_hook_from_the_docs_lets_an_approved_commit_run(agent, place):
    hook = {"type": "command", "command": f"{COMMAND} hook --grant || exit 2", "timeout": 600, "onFailure": "block"}
    agent.settings.parent.mkdir()
    agent.settings.write_text(json.dumps({"hooks": {"PreToolUse": [{"hooks": [hook]}]}}))
    place.write_rules(permissions="harness")
    place.work(
        Call("ToolSearch", {"query": "select:mcp__loupe_inbox__inbox_ask"}),
        agent.shell("git commit --allow-empty --message Next"),
        agent.end("finished", "Committed."),
    )

    approval = place.decide("approve")
    run = place.ended()

    assert (run.state, run.refused, place.commits(), place.queued()) == ("succeeded", None, ["Next", "Begin"], [])
    assert approval["cardNumbers"] == [place.card]
    assert approval["asks"][0]["agentName"].startswith("implement worker")


def test_a_subagent_in_the_background_is_waited_for_while_it_asks(agent, place):
    def step():
        if "Implement card" in (heard := agent.model.heard()):
            return agent.end("finished", "Delegated.")
        return "Touched." if "tool_result" in heard else agent.shell("touch delegated")

    task = {"description": "Help", "prompt": "Touch it", "subagent_type": "general-purpose", "run_in_background": True}
    place.work(Call("Agent", task), *[step] * 10)

    assert place.decide("approve")["command"] == "touch delegated"
    assert (place.ended().state, (agent.project / "delegated").exists()) == ("succeeded", True)


def test_a_session_whose_conversation_it_has_cleaned_up_starts_anew_and_gets_its_answer(agent, place):
    place.work(
        agent.ask(question()),
        agent.end("waiting-for-person", "Asked."),
        lambda: agent.read_responses(place.runs()[0].session_id),
        agent.end("finished", "Greeted."),
        title="Greet the visitor",
    )
    place.ended()
    shutil.rmtree(agent.home / ".claude/projects")
    place.site.call("inbox_answer", itemId=place.opened("question")["itemId"], answerText="In Welsh")
    assert "Resume the run, and it starts anew" in place.ended(2).output

    place.resume()

    assert place.ended(3).state == "succeeded"
    assert ("Greet the visitor" in agent.model.heard(), "In Welsh" in agent.model.heard()) == (True, True)
