import pytest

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
