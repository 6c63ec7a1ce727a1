"""Over MCP no result passes 50,000 characters, the rest can be had, and only what was sent counts as read."""

import json
import re

import jsonschema
import pytest
from client.stage import decide, reply
from items.test_receipts import unread_by

from loupe_inbox.api import long_results, mcp_schemas
from loupe_inbox.api.tools import TOOLS
from loupe_inbox.protocol.outputs import ActionResult
from support import approvals
from support.site import question

READER = {"readerSessionId": "session"}


def over_mcp(site, tool, **arguments):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    response = site.app.test_client().post("/inbox/mcp", json=call, headers={"Authorization": f"Bearer {site.token()}"})
    result = response.json["result"]
    (text,) = (block["text"] for block in result["content"])
    assert len(text.encode("utf-16-le")) // 2 <= 50_000
    if not result["isError"]:
        assert json.loads(text) == result["structuredContent"]
        jsonschema.Draft202012Validator(mcp_schemas.of_output(TOOLS[tool])).validate(result["structuredContent"])
    return json.loads(text)


def next_part(result):
    return re.search(r'part="(.*?)"', result["rest"])[1]


def parts(site, tool, **arguments):
    yield (result := over_mcp(site, tool, **arguments))
    while "rest" in result:
        yield (result := over_mcp(site, tool, **arguments, part=next_part(result)))


def unread(site, count):
    return [number for number in range(1, count + 1) if unread_by(site, number)]


def answered(site, count):
    site.ask(*(f"Question {number}" for number in range(1, count + 1)))
    for number in range(1, count + 1):
        site.call("inbox_answer", itemId=number, answerText=str(number % 10) * 10_000)


def write_replies(site, number, count):
    bodies = [f"{index:04}" * 500 for index in range(count)]
    for body in bodies:
        reply(site, number, body)
    return bodies


@pytest.mark.parametrize("unit", ["plain", '"\\\n𝄞\x01'])
def test_a_long_item_comes_in_parts_over_mcp_and_whole_over_json(sqlite_site, unit):
    texts = {"body": unit * 20_000, "diff": unit * 40_000, "command": unit * 2_000}
    sqlite_site.ask(approvals.approval(**texts), context="\x01" * 10_000)

    read = list(parts(sqlite_site, "inbox_get", itemId=1))

    assert {name: "".join(part[name] for part in read) for name in texts} == texts
    assert "".join(ask["context"] for part in read for ask in part["asks"]) == "\x01" * 10_000
    assert sqlite_site.item(1, part="").items() >= texts.items()


def test_an_item_is_read_once_its_last_reply_is_sent_and_later_results_drop_its_oldest(sqlite_site):
    site = sqlite_site
    site.ask()
    bodies, seen = write_replies(site, 1, 49), []

    for tool, arguments in [("inbox_wait", {}), ("inbox_reply", {"itemId": 1, "body": "Reading"})]:
        assert "inbox_get" in over_mcp(site, tool, sessionId="session", **arguments)["rest"]
    for part in parts(site, "inbox_get", itemId=1, **READER):
        seen += [each["body"] for each in part["replies"]]
        assert unread(site, 1) == ([1] if "rest" in part else [])
    assert seen == [*bodies, "Reading"]

    reply(site, 1, "The newest")
    waited = over_mcp(site, "inbox_wait", sessionId="session")
    assert (waited["items"][0]["replies"][-1]["body"], unread(site, 1)) == ("The newest", [])


def test_each_page_of_a_long_thread_comes_in_parts_and_only_the_last_reads_it(sqlite_site):
    site = sqlite_site
    site.ask()
    bodies, seen = write_replies(site, 1, 52), []

    for page in (1, 2):
        assert unread(site, 1) == [1]
        read = list(parts(site, "inbox_get", itemId=1, page=page, **READER))
        seen += [each["body"] for part in read for each in part["replies"]]
        assert read[-1]["moreReplies"] is (page == 1)
    assert (seen, unread(site, 1)) == (bodies, [])


def test_a_wait_reads_only_the_answers_that_it_holds_and_names_the_others(site):
    answered(site, 7)

    waited = over_mcp(site, "inbox_wait", sessionId="session")

    assert [(item["number"], len(item["answerText"])) for item in waited["items"]] == [(n, 10_000) for n in range(4, 8)]
    assert ("3, 2, 1" in waited["rest"], "`rest`" in waited["next"], unread(site, 7)) == (True, True, [1, 2, 3])
    assert over_mcp(site, "inbox_wait", sessionId="session")["items"] == waited["items"]
    assert len(site.call("inbox_wait", sessionId="session")["items"]) == 7


def test_a_page_goes_on_where_it_stopped_although_an_item_has_come_since(sqlite_site):
    site = sqlite_site
    answered(site, 7)

    first = over_mcp(site, "inbox_list", **READER)
    assert (first["hasMore"], unread(site, 7)) == (True, [1, 2, 3])
    site.ask("Newer")
    second = over_mcp(site, "inbox_list", **READER, part=next_part(first))

    assert [item["number"] for item in first["items"] + second["items"]] == [7, 6, 5, 4, 3, 2, 1]
    assert (second["hasMore"], "rest" in second, unread(site, 7)) == (False, False, [])


def test_an_ask_and_its_repeat_keep_the_new_item_and_say_that_the_session_has_more(sqlite_site):
    answered(sqlite_site, 6)
    call = {"items": [question("Newer")], "sessionId": "session", "requestId": "one"}

    asked = over_mcp(sqlite_site, "inbox_ask", **call)

    assert [item["number"] for item in asked["items"] + asked["sessionItems"]] == [7, 6, 5, 4, 3, 7]
    assert (asked["moreSessionItems"], "2, 1" in asked["rest"]) == (True, True)
    assert over_mcp(sqlite_site, "inbox_ask", **call) == asked
    assert over_mcp(sqlite_site, "inbox_withdraw", itemId=7, reason="Found it")["moreSessionItems"]


def test_a_check_keeps_its_decision_and_leaves_unread_the_replies_that_it_drops(sqlite_site):
    site, call = sqlite_site, {"title": "Deploy", "command": "make deploy", "sessionId": "session"}
    site.call("inbox_check", **call)
    write_replies(site, 1, 30)
    decide(site, 1, "steered", "Staging first")

    checked = over_mcp(site, "inbox_check", **call)

    assert (checked["decision"], checked["note"], unread(site, 1)) == ("steered", "Staging first", [1])
    assert "item 1" in checked["rest"]


def test_cards_with_long_bodies_all_come_whole(sqlite_site):
    bodies = {str(sqlite_site.add_card(body=body)): body for body in ("a" * 20_000, "b" * 120_000, "c" * 20_000, "d")}

    read = dict.fromkeys(bodies, "")
    for card in (card for part in parts(sqlite_site, "inbox_cards") for card in part["items"]):
        read[card["cardId"]] += card["body"]

    assert read == bodies


def test_a_part_of_an_item_that_has_changed_or_that_nobody_gave_out_is_refused(sqlite_site):
    sqlite_site.ask(question(key="plan", body="a" * 60_000))
    part = next_part(over_mcp(sqlite_site, "inbox_get", itemId=1))
    sqlite_site.ask(question(key="plan", body="b" * 60_000))

    refusals = [over_mcp(sqlite_site, "inbox_get", itemId=1, part=each)["error"] for each in (part, "2", 2)]

    assert [(each["code"], each["field"]) for each in refusals] == [("stale", "part"), *[("invalid", "part")] * 2]


def test_a_revision_that_a_cut_left_out_does_not_count_as_seen(sqlite_site):
    site = sqlite_site
    site.ask(question(key="format"))
    site.item(1)
    site.ask(question("Which format now?", key="format"))
    site.ask(*(question(f"Wide {number}", options=[f"{n:02}" * 250 for n in range(20)]) for number in range(5)))

    assert "rest" in over_mcp(site, "inbox_list", **READER)
    assert site.post("inbox_answer", itemId=1, selectedOptions=[0]).json["error"]["code"] == "stale"


def test_a_commands_digest_comes_only_with_the_last_part_of_its_preview():
    preview = ActionResult(preview=True, command=[letter * 10_000 for letter in "abcdef"], run_digest="digest")

    first = json.loads(long_results.fit(preview.model_dump_json(), in_parts=True)[0])
    last = json.loads(long_results.fit(preview.model_dump_json(), in_parts=True, part=next_part(first))[0])

    assert (first["runDigest"], last["runDigest"]) == (None, "digest")
    assert first["command"] + last["command"] == preview.command


def test_a_refusal_does_not_echo_a_long_name(sqlite_site):
    refusal = over_mcp(sqlite_site, "inbox_action_run", itemId=1, action="run-command", params={"é" * 60_000: ""})

    assert refusal["error"]["field"].startswith("params.é")
