"""`--grant`, `--strict-only` and the PermissionRequest event."""

import subprocess

import pytest
from cli.hook.harness import CODEX, asking, changed, denial, event, hook, named, said
from client.stage import decide

from support import approvals
from support.approvals import set_policy
from support.gating import COMMAND
from support.services import eventually

BEFORE = ("--grant", "--strict-only")
RULES = """
rules:
  - {name: releases, match: {runs: [make release]}, then: ask-first}
  - {name: tests, match: {runs: [make test]}, then: allow}
"""
TEST, RELEASE = event(command="make test"), event(command="make release")


@pytest.fixture(autouse=True)
def _policy(board):
    assert set_policy(board, f"default: ask-first{RULES}").exit_code == 0


def test_only_the_flag_grants_and_only_what_a_rule_or_an_owner_allowed(board):
    set_policy(board, f"default: allow{RULES}")

    assert said(hook("--grant", stdin=TEST))["permissionDecision"] == "allow"
    assert said(hook("--grant", stdin=asking(TEST)))["decision"] == {"behavior": "allow"}
    assert hook(stdin=asking(TEST)) == hook("--grant") == hook("--grant", stdin=changed(TEST, **CODEX)) == b""


def test_what_the_default_does_not_hold_is_left_to_the_agent(board):
    question = asking(event("AskUserQuestion", questions=[]))

    assert hook(*BEFORE) == hook("--grant", stdin=event("ToolSearch", query="inbox")) == b""
    assert hook("--grant", stdin=question) == b""
    assert board.call("inbox_list")["total"] == 0


def test_a_permission_request_is_denied_in_its_own_words(board, meanwhile):
    meanwhile(lambda: decide(board, 1, "steered", "Use staging"))

    for arguments, words in [("--grant", "Use staging"), ("--nonsense", "unrecognized")]:
        answer = said(hook(arguments, stdin=asking()))
        assert (answer["hookEventName"], answer["decision"]["behavior"]) == ("PermissionRequest", "deny")
        assert words in answer["decision"]["message"]


def test_the_note_of_a_granted_request_comes_at_the_next_event_once(board, meanwhile):
    meanwhile(lambda: decide(board, 1, "approved", "Staging first"))

    assert said(hook("--grant", stdin=asking()))["decision"] == {"behavior": "allow"}
    assert said(hook(*BEFORE))["additionalContext"].count("Staging first") == 1
    assert hook(stdin=named("Stop")) == b""


def test_one_approval_serves_both_events_of_a_call_and_no_second_call(board, meanwhile):
    meanwhile(lambda: decide(board, 1, "approved", "Go"))

    assert said(hook(*BEFORE, stdin=RELEASE))["permissionDecision"] == "allow"
    assert said(hook("--grant", stdin=asking(RELEASE)))["decision"] == {"behavior": "allow"}
    assert hook(stdin=named("Stop")) == b""
    assert "item 2" in said(hook("--grant", "--timeout", "2", stdin=asking(RELEASE)))["decision"]["message"]


def test_a_rule_that_denies_meanwhile_still_holds_at_the_request(board, meanwhile):
    meanwhile(lambda: decide(board, 1, "approved"))
    hook(*BEFORE, stdin=RELEASE)
    set_policy(board, RULES.replace("ask-first", "deny"))

    assert said(hook("--grant", stdin=asking(RELEASE)))["decision"]["behavior"] == "deny"
    assert "releases" in denial(hook(*BEFORE, stdin=RELEASE))


def test_the_inboxs_tools_get_the_hooks_session_unless_they_name_one():
    tool = "mcp__loupe-inbox__inbox_ask"

    assert said(hook(*BEFORE, stdin=event(tool, items=[]))) == {
        "hookEventName": "PreToolUse",
        "updatedInput": {"items": [], "sessionId": "claude-1"},
    }
    assert hook(*BEFORE, stdin=event(tool, sessionId="release")) == hook(stdin=event(tool, items=[])) == b""
    assert hook(*BEFORE, stdin=event("mcp__mail_inbox__inbox_reply", body="Hello")) == b""


@pytest.mark.parametrize("then", ["PostToolUse", "Stop", "a signal"])
def test_a_request_that_was_answered_in_the_terminal_leaves_the_inbox(board, front, then):
    with subprocess.Popen([COMMAND, "hook", "--grant"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as waiting:
        try:
            waiting.stdin.write(asking())
            waiting.stdin.close()
            eventually(lambda: front.sent("inbox_wait"))
            if then == "a signal":
                waiting.terminate()
            else:
                assert hook(stdin=changed(TEST, hook_event_name="PostToolUse")) == b""
                assert board.item(1)["state"] == "open"
                assert hook(stdin=changed(event(), hook_event_name=then)) == b""
            waiting.wait(20)
        finally:
            waiting.kill()

    assert board.item(1)["state"] == "withdrawn"


def test_a_request_that_timed_out_stays_open_for_the_next_try(board):
    hook("--grant", "--timeout", "2", stdin=asking())

    assert (hook(stdin=named("Stop")), board.item(1)["state"]) == (b"", "open")


def test_what_an_owner_allowed_for_the_session_is_granted_from_then_on(board, meanwhile):
    rule = "{name: deploys, match: {runs: [make deploy]}, then: allow}"
    meanwhile(lambda: approvals.decide(board, 1, "allow-session", rule=rule))

    answers = [said(hook("--grant", stdin=asking()))["decision"] for _ in range(2)]

    assert (answers, board.call("inbox_list")["total"]) == ([{"behavior": "allow"}] * 2, 1)


def test_it_stands_aside_only_for_the_session_that_a_bridge_checks(board, monkeypatch):
    set_policy(board, "default: deny")
    own, nested, codex = event(), changed(event(), session_id="claude-2"), changed(event(), **CODEX)

    for checked, expected in [("claude-1", [False, True, True]), ("codex", [True, True, False])]:
        monkeypatch.setenv("LOUPE_CHECKED_BY_BRIDGE", checked)
        assert [b'"deny"' in hook(stdin=each) for each in (own, nested, codex)] == expected
