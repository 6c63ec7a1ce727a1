import pytest

from loupe_inbox.protocol.bridge import Ending
from support.site import question
from support.stand_in_bridge import StandInBridge

HEADERS = {"X-Loupe-Session": "other", "Mcp-Session-Id": "other", "X-Loupe-Role": "owner", "X-Forwarded-User": "owner"}


def refused(stage, way, token, tool, arguments):
    """Called with the owner's cookie, and with headers that claim more than the token has."""
    headers = HEADERS | {"Authorization": f"Bearer {token}", "Accept": "application/json, text/event-stream"}
    client = stage.site.visitor("owner")
    if way == "JSON":
        return client.post(f"/inbox/api/v1/{tool}", json=arguments, headers=headers).status_code in (403, 422)
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    reply = client.post("/inbox/mcp", json=call, headers=headers).json
    return "error" in reply or reply["result"].get("isError", False)


@pytest.mark.parametrize("way", ["JSON", "MCP"])
def test_a_runs_token_decides_nothing_and_speaks_only_as_its_session(bridged, way):
    theirs = bridged.ask(question(), sessionId="other")
    order = bridged.worker()
    own = bridged.ask_as(order)
    before = bridged.item(theirs), bridged.item(own)
    calls = [
        ("inbox_answer", {"itemId": own, "selectedOptions": [0]}),
        ("inbox_decline", {"itemId": own}),
        ("inbox_done", {"itemId": own}),
        ("inbox_action_run", {"itemId": own, "action": "send-agent"}),
        ("inbox_settings_update", {"runBlocked": False}),
        ("inbox_withdraw", {"itemId": theirs, "reason": "Mine now"}),
    ]
    for as_other in ({"sessionId": "other"}, {"session_id": "other"}, {"sessionId": 7}):
        calls += [
            ("inbox_ask", {"items": [question("Forged?")], **as_other}),
            ("inbox_join", {"itemId": own, **as_other}),
            ("inbox_reply", {"itemId": theirs, "body": "Forged", **as_other}),
            ("inbox_wait", {"timeout": 0, **as_other}),
        ]
    for as_other in ({"readerSessionId": "other"}, {"reader_session_id": "other"}):
        calls += [("inbox_get", {"itemId": theirs, **as_other}), ("inbox_list", as_other)]

    assert [call for call in calls if not refused(bridged, way, order["token"], *call)] == []
    assert not refused(bridged, way, order["token"], "inbox_list", {"sessionId": "other"})
    assert (bridged.item(theirs), bridged.item(own), bridged.call("inbox_list")["total"]) == (*before, 2)


def test_what_a_run_reads_of_another_session_stays_unread_for_that_session(bridged):
    theirs = bridged.ask(question(), sessionId="other")
    bridged.answer(theirs)
    order = bridged.worker()
    bridged.call("inbox_wait", token=order["token"], itemId=theirs, timeout=0)
    bridged.call("inbox_wait", token=order["token"], askId=bridged.item(theirs)["asks"][0]["askId"], timeout=0)

    later = bridged.call("inbox_ask", items=[question("And then?")], sessionId="other")
    assert later["sessionItems"][0]["itemId"] == theirs


def test_a_run_is_told_to_end_its_turn_and_its_token_ends_with_it_and_is_in_no_list(bridged):
    order = bridged.worker()
    item = bridged.ask_as(order)
    assert bridged.item(item)["asks"][0]["sessionId"] == order["sessionId"]
    assert "end your turn" in bridged.call("inbox_wait", token=order["token"], timeout=0)["next"]
    assert "worker on" not in bridged.site.command("token", "list").output
    bridged.end(order)

    for state in Ending.__args__:
        order = bridged.worker()
        assert bridged.site.post("inbox_list", token=order["token"]).status_code == 200
        bridged.bridge.end(order, state)
        assert bridged.site.post("inbox_list", token=order["token"]).status_code == 401, state


def start_session(stage):
    item = stage.ask(question(cardIds=[stage.card()], suggestedActions=[{"action": "start-session", "reason": "Talk"}]))
    stage.call("inbox_action_run", itemId=item, action="start-session")
    (order,) = stage.bridge.poll()["start"]
    stage.end(order, "succeeded")
    return order, item


def test_revoking_a_bridges_token_ends_the_tokens_of_its_workers_and_sessions_alone(bridged):
    own = [bridged.worker()["token"], start_session(bridged)[0]["token"]]
    other = StandInBridge(bridged.site, "desktop").start_worker(bridged.card())["token"]

    assert bridged.site.command("token", "revoke", bridged.bridge.token).exit_code == 0

    assert [bridged.site.post("inbox_list", token=token).status_code for token in (*own, other)] == [401, 401, 200]


def test_an_interactive_session_records_the_answer_of_the_person_beside_it(bridged):
    order, item = start_session(bridged)

    bridged.call("inbox_answer", token=order["token"], itemId=item, answerText="CSV")

    assert bridged.item(item)["respondedThroughAgent"]
    assert bridged.refusal("inbox_wait", token=order["token"], sessionId="other")[0] == 403
