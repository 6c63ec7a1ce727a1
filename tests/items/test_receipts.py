import pytest
from client.stage import reply

from loupe_inbox.items import receipts
from support.site import todo


def unread_by(site, number):
    item_id = site.item(number)["itemId"]
    with site.app.app_context():
        return {receipt.session_id for receipt in receipts.of_items([item_id]) if receipt.unread}


def inbox(site, number=1):
    return [row["number"] for row in site.call("inbox_join", itemId=number, sessionId="session")["sessionItems"]]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("inbox_get", {"itemId": 1, "readerSessionId": "session"}),
        ("inbox_list", {"readerSessionId": "session"}),
        ("inbox_wait", {"sessionId": "session"}),
    ],
)
def test_reading_a_response_is_recorded_for_that_session_alone(site, tool, arguments):
    site.ask()
    site.call("inbox_join", itemId=1, sessionId="other")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    site.item(1, readerSessionId="a passer-by")
    assert unread_by(site, 1) == {"session", "other"}

    site.call(tool, **arguments)

    assert unread_by(site, 1) == {"other"}


def test_a_response_is_unread_when_it_comes_and_again_when_it_changes(site):
    site.ask("First", "Second")
    site.item(1, readerSessionId="session")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    assert unread_by(site, 1) == {"session"}
    site.item(1, readerSessionId="session")

    site.call("inbox_answer", itemId=1, selectedOptions=[1])

    assert unread_by(site, 1) == {"session"}


def test_a_withdrawal_is_news_only_to_those_who_joined(site):
    site.ask()
    site.call("inbox_join", itemId=1, sessionId="other")

    site.call("inbox_withdraw", itemId=1, reason="Found it")

    assert unread_by(site, 1) == {"other"}


def test_session_items_are_unread_responses_then_open_items_then_the_newest_closed(site):
    site.ask(*map(todo, "ABCDEFGHI"))
    site.ask("Not ours", sessionId="other")
    for number in (2, 9, 1):
        site.call("inbox_done", itemId=number)
    for number in (2, 9):
        site.item(number, readerSessionId="session")

    assert inbox(site) == [1, 8, 7, 6, 5, 4, 3, 9, 2]


def test_session_items_stop_at_fifty_and_keep_the_unread_response(site):
    for batch in range(3):
        site.ask(*(f"Question {batch}.{index}" for index in range(20)))
    site.call("inbox_decline", itemId=1)

    assert inbox(site) == [1, *range(60, 11, -1)]
    assert site.call("inbox_join", itemId=2, sessionId="session")["items"][0]["number"] == 2


def test_old_answers_leave_room_for_open_items_and_the_result_says_that_there_is_more(sqlite_site):
    site = sqlite_site
    assert not site.ask("Still open")["moreSessionItems"]
    for batch in range(3):
        site.ask(*(todo(f"To-do {batch}.{index}") for index in range(17)))
    for number in range(2, 53):
        site.call("inbox_done", itemId=number)

    again = site.ask("Still open")

    assert ([row["number"] for row in again["sessionItems"]], again["moreSessionItems"]) == (
        [*range(52, 3, -1), 1],
        True,
    )


def test_a_wait_by_another_token_leaves_the_askers_reply_unread(site):
    site.ask()
    reply(site, 1, "Why?")

    assert site.call("inbox_wait", itemId=1, token=site.new_token())["status"] == "replied"

    assert [site.call("inbox_wait", itemId=1)["status"] for _ in range(2)] == ["replied", "pending"]


@pytest.mark.postgres
def test_an_answer_is_provisional_until_it_is_handed_over_as_closed_and_then_final(site):
    site.ask("First", "Second")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    pending = site.call("inbox_wait", sessionId="session")
    assert ([row["provisional"] for row in pending["items"]], "can still change" in pending["next"]) == (
        [True, False],
        True,
    )
    site.call("inbox_answer", itemId=1, selectedOptions=[1])

    (row,) = site.call("inbox_wait", itemId=1)["items"]

    assert (row["selectedOptions"], row["provisional"]) == ([1], False)
    assert site.post("inbox_answer", itemId=1, selectedOptions=[0]).json["error"]["code"] == "final"
    assert "Send a correction" in site.visitor().get(row["url"]).text


def test_a_wait_names_a_correction_to_an_earlier_ask_which_stays_unread_until_it_is_read(site):
    url = site.ask("First")["items"][0]["url"]
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    site.call("inbox_wait", sessionId="session")
    site.ask("Second")
    reply(site, 1, "STOP, use JSON")

    result = site.call("inbox_wait", sessionId="session")

    assert (result["unreadElsewhere"], "inbox_get" in result["next"]) == ([1], True)
    assert "Not read by the agent yet" in site.visitor().get(url).text
    site.item(1, readerSessionId="session")
    assert site.call("inbox_wait", sessionId="session")["unreadElsewhere"] == []
    assert "Read by the agent" in site.visitor().get(url).text
