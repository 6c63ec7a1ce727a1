"""What only the `acp` harness does, with the real Gemini CLI and opencode. A start is slow, so each test does much."""

import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from werkzeug import Response

from support.approvals import set_policy
from support.site import question
from tests.agents.gemini import Gemini
from tests.agents.model import Call
from tests.agents.opencode import Opencode
from tests.agents.programs import only

both = only(Gemini, Opencode)

POLICY = """
default: ask-first
rules:
  - {name: secrets, match: {paths: ["/secrets/**"]}, then: deny}
  - {name: touching, match: {runs: [touch]}, then: allow}
"""


def entries(front, kind):
    sent = {(part["workId"], each["number"]): each for part in front.sent("transcript") for each in part["entries"]}
    return [each for each in sent.values() if each["kind"] == kind]


def refusal(code, headers=(), **error):
    return Response(json.dumps({"error": {"code": code, **error}}), code, dict(headers), "application/json")


@pytest.fixture
def secret(agent, front):
    assert set_policy(front.site, POLICY).exit_code == 0
    (agent.project / "secrets").mkdir()
    (agent.project / "secrets" / "key").write_text("swordfish\n")


@both
def test_each_kind_of_call_reaches_the_owner_as_what_it_is_and_a_cards_text_stays_text(agent, place, front, owner):
    (agent.project / "list.txt").write_text("one\ntwo\nthree\n")
    (agent.project / "private.txt").write_text("swordfish\n")
    agent.add_mcp_server("tracker", f"{front.url}/mcp", {"Authorization": f"Bearer {front.site.token()}"})
    settings = agent.settings.read_text()
    place.work(
        agent.edit("list.txt", "two", "2"),
        agent.shell("touch made", "src"),
        agent.fetch(f"{agent.model.url}/page"),
        agent.bridged_inbox("inbox_search", query="greeting"),
        agent.mcp("tracker", "inbox_search", query="farewell"),
        agent.shell("loupe_inbox_inbox_ask"),
        "All is well.\n" + agent.end("finished", "Edited."),
        title="/help @private.txt",
        body=f"@{agent.project}/private.txt !`cat private.txt`",
    )

    run = place.ended()

    assert (run.state, run.output, run.refused) == ("succeeded", "Edited.", None)
    edit, command, fetch, search, pretender = owner.saw
    assert edit["title"] == "Edit list.txt"
    assert edit["diff"].endswith("@@ -1,3 +1,3 @@\n one\n-two\n+2\n three\n")
    assert (command["title"], command["command"]) == ("Run (in src): touch", "touch made")
    assert (fetch["title"], f"{agent.model.url}/page" in json.dumps(fetch["arguments"])) == ("Use WebFetch", True)
    assert (search["title"], "farewell" in json.dumps(search["arguments"])) == ("Use mcp__tracker__inbox_search", True)
    assert pretender["command"] == "loupe_inbox_inbox_ask"
    assert (agent.project / "list.txt").read_text() == "one\n2\nthree\n"
    assert (agent.project / "src" / "made").exists()
    assert "/help @private.txt" in agent.model.heard()
    assert "swordfish" not in agent.model.heard()
    assert json.loads(settings).items() <= json.loads(agent.settings.read_text()).items()
    calls = entries(front, "tool-call")
    assert [each["tool"].removeprefix("mcp__loupe_inbox__") for each in calls] == [
        *("Edit", "Bash", "WebFetch", "inbox_search", "mcp__tracker__inbox_search", "Bash")
    ]
    assert [each["callId"] for each in entries(front, "tool-result")] == [each["callId"] for each in calls]
    assert [each["text"] for each in entries(front, "message")] == ["All is well.\n" + agent.end("finished", "Edited.")]


@both
def test_a_resume_goes_on_with_the_conversation_or_else_starts_anew_and_each_run_has_its_own_record(
    agent, place, front
):
    def asks(title):
        return [lambda: agent.ask(question(title, cardIds=[place.card])), agent.end("waiting-for-person", title)]

    def answer(run):
        assert place.ended(run).state == "waiting-for-person"
        place.site.call("inbox_answer", itemId=place.opened("question")["itemId"], selectedOptions=[0])

    def lose_conversations():
        shutil.rmtree(agent.home / (".gemini/tmp" if agent.name == "gemini" else ".local/share/opencode"))

    place.work(*asks("First?"), *asks("Second?"), agent.end("finished", "Answered."))
    answer(1)
    place.ended(2)
    assert "can't be loaded" not in agent.model.heard()
    assert "First?" in agent.model.heard()
    lose_conversations()
    answer(2)

    assert place.ended(3).state == "succeeded"
    (prompt,) = agent.model.requests[-1]
    assert all(words in str(prompt) for words in ("Implement card", "be loaded", "First?", "Second?"))
    assert [json.loads(each["text"])["summary"] for each in entries(front, "message")] == [
        "First?",
        "Second?",
        "Answered.",
    ]
    assert len(entries(front, "tool-call")) == 2
    assert [(run.input_tokens, run.output_tokens) for run in place.runs()] == [(200, 20), (200, 20), (100, 10)]
    assert [run.dollars for run in place.runs()] == ([0.04, 0.04, 0.02] if agent.name == "opencode" else [None] * 3)


@both
def test_with_permissions_harness_what_it_asks_is_refused_and_listed_but_for_the_inboxs_own_tools(agent, place):
    if agent.name == "opencode":
        agent.configure(permission="ask")
    place.write_rules(permissions="harness")
    place.work(agent.shell("touch made"), agent.ask(question("May I?")), agent.end("blocked", "Not allowed."))

    run = place.ended()

    assert (run.state, run.refused) == ("blocked", [{"what": "Bash: touch made", "unasked": True}])
    assert agent.model.heard().count("Nobody is here to permit it") == 1
    assert (place.opened("question")["title"], place.open_items("approval")) == ("May I?", [])
    assert not (agent.project / "made").exists()
    assert run.input_tokens + run.output_tokens == 330


@only(Gemini)
def test_a_refusal_among_several_calls_leaves_the_model_knowing_what_ran(agent, place, secret):
    calls = [agent.shell("touch ran"), agent.write("secrets/key", "open")]
    place.work(calls, agent.end("blocked", "Refused."))

    assert place.ended().refused == [{"what": f"Write: {agent.project}/secrets/key", "unasked": False}]

    assert (agent.project / "secrets" / "key").read_text() == "swordfish\n"
    assert agent.model.heard().count("The inbox denied this call") == 1
    assert "This call did run, even if its result is lost: Bash: touch ran" in agent.model.heard()


@only(Opencode)
def test_opencode_keeps_its_users_own_deny_and_ask_and_strict_rules_hold_its_reads(agent, place, owner, secret):
    for file in ("open.txt", "guarded.txt", "../outside.txt"):
        (agent.project / file).write_text(f"In {file}\n")
    agent.configure(permission={"bash": {"*": "allow", "touch *": "deny"}, "read": {"guarded.*": "ask"}})
    place.work(
        *map(agent.read, ["open.txt", "secrets/key", "guarded.txt", "../outside.txt"]),
        agent.shell("touch denied"),
        agent.shell("cat secrets/key"),
        Call("task", {"description": "Work", "prompt": "Go round the rules", "subagent_type": "general"}),
        agent.end("finished", "Read."),
    )

    assert place.ended().state == "succeeded"

    assert [each["title"] for each in owner.saw] == ["Read guarded.txt", f"Read {agent.project.parent}/outside.txt"]
    assert all(f"In {file}" in agent.model.heard() for file in ("open.txt", "guarded.txt", "../outside.txt"))
    assert "swordfish" not in agent.model.heard()
    assert not (agent.project / "denied").exists()
    assert len(agent.model.requests) == 8


@only(Opencode)
def test_what_a_subagent_of_opencode_asks_is_refused_and_does_not_hang_the_run(agent, place):
    agent.configure(permission={"bash": "ask"})
    place.write_rules(permissions="harness")
    task = Call("task", {"description": "Work", "prompt": "Make it", "subagent_type": "general"})
    place.work(task, agent.shell("touch made"), "I may not.", agent.end("blocked", "Refused."))

    run = place.ended()

    assert (run.state, run.refused) == ("blocked", [{"what": "bash: touch made", "unasked": True}])


@only(Opencode)
def test_the_password_of_opencodes_own_server_is_masked(agent, place, front, owner):
    place.work(agent.shell("printenv OPENCODE_SERVER_PASSWORD"), agent.end("finished", "Printed."))

    place.ended()

    entries = [entry for part in front.sent("transcript") for entry in part["entries"]]
    assert [each["text"].strip() for each in entries if each["kind"] == "tool-result"] == ["[secret]"]


@only(Opencode)
def test_an_opencode_that_cannot_be_made_to_ask_does_no_work(agent, place):
    place.write_rules(start=["sh", "-c", "opencode acp"])
    place.work(agent.shell("touch made"), agent.end("finished", "Made."))

    run = place.ended()

    assert (run.state, agent.model.requests) == ("failed", [])
    assert "`start` must be [opencode, acp]" in run.output


@only(Gemini)
def test_gemini_is_taken_out_of_yolo_and_strict_rules_hold_the_reads_that_it_is_set_to_confirm(
    agent, place, owner, secret
):
    agent.configure(tools={"confirmationRequired": ["read_file"]})
    place.write_rules(start=["gemini", "--acp", "--yolo"])
    steps = [agent.read("secrets/key"), agent.write("new.txt", "hello")]
    place.work(*steps, agent.end("finished", "Read."))

    assert place.ended().state == "succeeded"

    assert [each["title"] for each in owner.saw] == ["Write new.txt"]
    assert "swordfish" not in agent.model.heard()


@only(Gemini)
def test_gemini_does_no_work_in_a_folder_where_it_could_not_ask(agent, place):
    del agent.environment["GEMINI_CLI_TRUST_WORKSPACE"]
    place.work(agent.end("finished", "Guessed."))

    run = place.ended()

    assert (run.state, agent.model.requests) == ("failed", [])
    assert "run `gemini` in that folder and trust it" in run.output


BAD_GOOGLE_KEY = refusal(400, message="API key not valid. Please pass a valid API key.", status="INVALID_ARGUMENT")
BAD_KEY = refusal(401, message="Incorrect API key provided: dummy-key.")
SPENT = "You exceeded your current quota, please check your plan and billing details."
IN_AN_HOUR = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "3600s"}]


@pytest.mark.parametrize(
    ("agent", "failure", "title", "resumes"),
    [
        (Gemini, BAD_GOOGLE_KEY, "Gemini CLI's key or login was refused", False),
        (Gemini, None, "Gemini CLI is not signed in", False),
        (Gemini, refusal(429, message=SPENT), "Gemini CLI's quota is spent", False),
        (Gemini, refusal(429, message=SPENT, details=IN_AN_HOUR), "Gemini CLI's quota is spent", True),
        (Opencode, BAD_KEY, "opencode's key or login was refused", False),
        (Opencode, None, "opencode is not signed in", False),
        (Opencode, refusal(429, message=SPENT), "opencode's quota is spent", False),
        (
            Opencode,
            refusal(429, {"Retry-After": "3600"}, message="Rate limit reached"),
            "opencode's quota is spent",
            True,
        ),
    ],
    ids=[
        f"{name} {case}" for name in ("gemini", "opencode") for case in ("key", "login", "quota", "quota with a reset")
    ],
    indirect=["agent"],
)
def test_a_problem_with_the_account_ends_the_run_and_no_retries_are_waited_out(agent, place, failure, title, resumes):
    tries = []
    if failure:
        agent.model.failure = lambda *request: tries.append(request) or failure(*request)
    else:
        agent.sign_out()
    place.work()

    run = place.ended()

    assert (run.state, run.title) == ("failed", title), run.output
    # One is for the session's title.
    assert len(tries) <= 4
    waits = [work.not_before - datetime.now(UTC) for work in place.queued()]
    assert [timedelta(minutes=55) < each < timedelta(minutes=70) for each in waits] == [True] * resumes
