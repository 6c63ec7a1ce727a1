"""An owner's edit, at the hook, the gate and `ask`."""

import json

import pytest
from cli.hook.harness import CODEX, asking, changed, denial, event, hook, said

from loupe_inbox.core import db
from loupe_inbox.items.models import Proposal
from support.approvals import decide

DEPLOY = event(command="make deploy", description="Deploys")
TESTING = event(command="make test", description="Deploys")


@pytest.fixture
def edit(board, meanwhile):
    return lambda text: meanwhile(lambda: decide(board, 1, "approve-edited", edited=text))


def test_an_edit_serves_both_events_of_its_call_and_no_second_call(board, edit):
    edit("make test")

    answer = said(hook("--grant", stdin=DEPLOY))
    assert (answer["permissionDecision"], answer["updatedInput"]) == ("allow", json.loads(TESTING)["tool_input"])
    assert "edited this call" in answer["additionalContext"]
    assert said(hook("--grant", stdin=asking(TESTING)))["decision"] == {"behavior": "allow"}
    assert "item 2" in said(hook("--grant", "--timeout", "2", stdin=asking(TESTING)))["decision"]["message"]


@pytest.mark.parametrize(
    ("call", "text"), [(DEPLOY, "make test"), (event("mcp__shop__refund", order=7), '{"order": 8}')]
)
def test_an_agent_whose_edit_runs_is_shown_it_but_not_told_to_run_it(board, meanwhile, call, text):
    meanwhile(lambda: decide(board, 1, "approve-edited", edited=text, text="Safer"))

    told = said(hook("--grant", stdin=call))["additionalContext"]

    assert told.endswith(f"The edit:\n\n```\n{text}\n```\n\nSafer")
    assert "instead" not in told


def test_edited_arguments_replace_the_input_even_with_none(board, edit):
    edit("{}")

    answer = said(hook("--grant", stdin=asking(event("mcp__shop__refund", order=7))))

    assert (answer["decision"], board.item(1)["arguments"]) == ({"behavior": "allow", "updatedInput": {}}, {"order": 7})


@pytest.mark.only_in_test_all
@pytest.mark.parametrize(
    ("flags", "sent"),
    [
        ([], DEPLOY),
        (["--grant"], changed(asking(DEPLOY), **CODEX)),
        (["--grant"], event("Write", file_path="a", content="b")),
        (["--grant"], event("shell", command=["make", "deploy"])),
        (["--grant"], event(command="echo \x00")),
    ],
    ids=["without --grant", "Codex's request", "a diff", "a list of words", "escaped text"],
)
def test_no_edit_is_offered_that_could_not_or_may_not_be_run(board, meanwhile, flags, sent):
    meanwhile(lambda: decide(board, 1))
    hook(*flags, stdin=sent)

    assert board.item(1)["editable"] is False


def test_without_grant_a_servers_edit_is_only_words(board, meanwhile):
    def edit_all_the_same():
        with board.transaction():
            db.update(Proposal, {}, editable=True)
        decide(board, 1, "approve-edited", edited="make test")

    meanwhile(edit_all_the_same)
    output = hook(stdin=DEPLOY)

    assert ("make test" in denial(output), "updatedInput" in said(output)) == (True, False)


@pytest.mark.parametrize("command", [["gate", "mail"], ["ask", "Send it?", "--kind", "approval", "--wait"]])
def test_a_script_gets_the_exit_code_of_a_steer_and_the_edit_as_json(board, run, edit, command):
    edit('{"to_whom": "me"}')

    result = run(*command, "--tool", "send", "--arguments", '{"to_whom": "all"}', "--editable", "--json")

    shown = json.loads(result.out)
    assert (result.code, shown.get("items", [shown])[0]["edited"]["arguments"]) == (4, {"to_whom": "me"})
    assert "line 1, column 2" in run(*command, "--arguments", "{to: 1}").err


def test_a_gate_is_told_why_it_cannot_be_editable(board, run):
    result = run("gate", "mail", "--editable")

    assert (result.code, "either the command or the arguments" in result.err) == (1, True)
