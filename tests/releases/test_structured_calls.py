"""Structured calls and edits, between a release and today's code."""

import json

from releases.installs import TODAY
from releases.test_mixed_versions import old_server, pair, todays_server  # noqa: F401

POLICY = """rules: [{name: no refunds, match: {command: '"amount": 9+,\\n  "order"'}, then: deny}]"""


def test_a_rule_on_a_tools_json_holds_and_another_call_can_be_approved(pair, machine):  # noqa: F811
    def hook(**given):
        event = {"tool_name": "mcp__shop__refund", "tool_input": given, "session_id": "agent"}
        return machine.start(pair.client, "hook", *["--grant"] * (pair.client is TODAY), input=json.dumps(event))

    pair.server.command("policy", "set", "--project", pair.server.project, "-", input=POLICY)

    assert "no refunds" in json.loads(hook(order=1, amount=999)())["hookSpecificOutput"]["permissionDecisionReason"]
    finish = hook(order=1, amount=5)
    item = pair.server.call("inbox_get", itemId=pair.server.open_item("approval")["itemId"])
    assert json.loads(item["command"]) == {"order": 1, "amount": 5}
    pair.server.decide("approve", "Only this one")
    assert "Only this one" in json.loads(finish())["hookSpecificOutput"]["additionalContext"]


def test_a_releases_client_reads_an_edit_as_steered_with_the_edit_in_words(old, todays_server, machine):  # noqa: F811
    server = todays_server
    server.use_new_project()
    machine.use(server.url, server.token)
    item = {"kind": "approval", "title": "Refund", "tool": "refund", "arguments": {"amount": 9}, "editable": True}
    server.call("inbox_ask", items=[item])
    server.decide("approve-edited", "", edited='{"amount": 5}')

    said = machine.run(old, "wait", "--item", "1")

    assert said.startswith("Item 1 steered: Refund")
    assert '{"amount": 5}' in said
