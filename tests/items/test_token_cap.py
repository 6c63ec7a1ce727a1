"""The cap on the open items that one token made."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa

from loupe_inbox.client import Client, InboxError
from support.services import serving
from support.site import question, todo
from support.stand_in_bridge import StandInBridge

CAP = 3
POLICY = """\
default: ask-first
rules:
  - {name: told, match: {command: make docs}, then: notify}
  - {name: free, match: {command: make test}, then: allow}
"""


@pytest.fixture
def make_site(make_site):
    return lambda url: make_site(url, config={"LOUPE_INBOX_OPEN_ITEMS_PER_TOKEN": CAP})


def fill(site, **arguments):
    return [site.ask(question(key="it"), sessionId=f"s{n}", requestId="r", **arguments) for n in range(CAP)]


def ask(site, *titles, **arguments):
    return site.post("inbox_ask", items=[question(title) for title in titles or ["One more?"]], **arguments)


def is_stopped(response):
    error = response.json.get("error", {})
    return (response.status_code, error.get("code")) == (403, "forbidden") and error["message"].startswith("Stop")


def test_a_token_at_its_cap_is_told_to_stop_until_an_item_closes(site):
    fill(site)

    refused = ask(site)
    assert is_stopped(refused)
    assert ("may have 3 open items" in refused.text, "Retry-After" in refused.headers) == (True, False)
    assert ask(site, token=site.new_token()).status_code == 200

    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    assert is_stopped(ask(site, "One", "Two"))
    assert site.call("inbox_list")["total"] == 4
    assert ask(site).status_code == 200
    assert is_stopped(ask(site))


def test_the_cap_blocks_no_repeat_revision_join_reply_or_withdrawal(sqlite_site):
    site = sqlite_site
    first = fill(site)[0]
    other = site.ask("Another's", token=site.new_token(), sessionId="other")["items"][0]

    assert site.ask(question(key="it"), sessionId="s0", requestId="r") == first
    assert site.ask(question(key="it"), sessionId="s0")["items"][0]["number"] == 1
    assert site.ask(question("Reworded?", key="it"), sessionId="s0")["items"][0]["revision"] == 2
    site.call("inbox_join", itemId=other["itemId"], sessionId="s0")
    site.call("inbox_reply", itemId=1, sessionId="s0", body="Still there?")
    site.call("inbox_withdraw", itemId=2, sessionId="s1", reason="Not needed")
    assert ask(site).status_code == 200


def test_a_check_that_would_open_an_item_gets_no_decision_and_any_other_goes_on(sqlite_site):
    site = sqlite_site
    arguments = ["inbox", "policy", "set", "--project", str(site.project), "-"]
    assert site.app.test_cli_runner().invoke(args=arguments, input=POLICY).exit_code == 0

    def check(command):
        return site.post("inbox_check", title="Run it", tool="Bash", command=command, sessionId="hook")

    assert [check(each).json["decision"] for each in ("make a", "make b", "make docs")] == ["pending"] * 2 + ["allow"]
    site.call("inbox_withdraw", itemId=3, reason="Read")
    site.ask(todo())

    assert (is_stopped(check("make c")), is_stopped(check("make docs"))) == (True, True)
    assert [check(each).json["decision"] for each in ("make a", "make test")] == ["pending", "allow"]


def test_unread_updates_of_any_of_its_sessions_make_room_for_a_tokens_check(sqlite_site):
    site = sqlite_site
    arguments = ["inbox", "policy", "set", "--project", str(site.project), "-"]
    assert site.app.test_cli_runner().invoke(args=arguments, input=POLICY).exit_code == 0
    check = {"title": "Run it", "tool": "Bash", "command": "make docs"}
    site.call("inbox_check", **check, sessionId="another's", token=site.new_token())

    decisions = [site.call("inbox_check", **check, sessionId=f"s{n}")["decision"] for n in range(CAP + 1)]
    decisions.append(site.call("inbox_check", **check | {"command": "make a"}, sessionId="s9")["decision"])

    assert decisions == ["allow"] * (CAP + 1) + ["pending"]
    assert sorted(item["number"] for item in site.call("inbox_list", state="open")["items"]) == [1, 4, 5, 6]


def test_a_new_run_of_a_session_gets_no_new_room(sqlite_site):
    site, bridge = sqlite_site, StandInBridge(sqlite_site)
    first, neighbour = bridge.start_worker(site.add_card()), bridge.start_worker(site.add_card())
    site.call("inbox_ask", token=first["token"], items=[todo("A"), todo("B"), question()])
    assert is_stopped(site.post("worker/ask", token=first["token"], plan="A plan"))
    bridge.end(first, "waiting-for-person")
    site.call("inbox_answer", itemId=3, selectedOptions=[0])

    second = bridge.start()

    assert (second["sessionId"], second["token"] == first["token"]) == (first["sessionId"], False)
    assert is_stopped(site.post("worker/ask", token=second["token"], questions=[{"title": "C?"}, {"title": "D?"}]))
    assert ask(site, "C?", "D?", token=neighbour["token"]).status_code == 200


def test_an_agent_inside_the_host_has_no_token_and_no_cap(sqlite_site):
    with sqlite_site.transaction():
        asked = sqlite_site.inbox.agent(sqlite_site.project).ask([question(f"{n}?") for n in range(CAP + 1)])
    assert len(asked.items) == CAP + 1


def test_asks_at_the_same_moment_do_not_pass_the_cap(site):
    site.token()
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(pool.map(lambda _: ask(site).status_code, range(8)))
    assert statuses == [200] * CAP + [403] * 5


def test_it_counts_only_when_the_project_has_had_enough_new_items_to_fill_the_room(sqlite_site):
    site, counts = sqlite_site, []
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *sent: counts.append("made_by = " in sent[2]))
    for number in range(1, 4 * CAP + 1):
        site.ask(f"{number}?")
        site.call("inbox_answer", itemId=number, selectedOptions=[0])
    assert sum(counts) == 3


@pytest.mark.only_in_test_all
def test_the_client_does_not_retry_and_neither_gate_nor_hook_allows(sqlite_site, tmp_path):
    site, calls = sqlite_site, []
    fill(site)

    def counting(environ, start_response):
        calls.append(environ["PATH_INFO"].rpartition("/")[2])
        return site.app(environ, start_response)

    def run(*words, input=""):
        variables = {"HOME": str(tmp_path), "LOUPE_INBOX_URL": url + site.prefix, "LOUPE_INBOX_TOKEN": site.token()}
        command, options = Path(sys.executable).with_name("loupe-inbox"), {"capture_output": True, "text": True}
        return subprocess.run([command, *words], input=input, cwd=tmp_path, env=os.environ | variables, **options)

    with serving(counting) as url, Client(url + site.prefix, site.token()) as client:
        with pytest.raises(InboxError, match="Stop asking"):
            client.ask([question("One more?")])
        gated = run("gate", "before-merge")
        call = {"tool_name": "Bash", "tool_input": {"command": "make"}, "session_id": "hook", "cwd": str(tmp_path)}
        hooked = run("hook", "--grant", input=json.dumps(call | {"hook_event_name": "PreToolUse"}))

    assert (calls.count("inbox_ask"), calls.count("inbox_check")) == (1, 2)
    assert (gated.returncode != 0, "Stop asking" in gated.stderr) == (True, True)
    answer = json.loads(hooked.stdout)["hookSpecificOutput"]
    assert (answer["permissionDecision"], "Stop asking" in answer["permissionDecisionReason"]) == ("deny", True)
