import pytest

from support.site import question

pytestmark = pytest.mark.postgres


def test_a_repeat_returns_the_first_result_whatever_has_happened_since(site):
    first = site.ask(requestId="1")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert site.ask(requestId="1") == first
    assert site.call("inbox_list")["total"] == 1


def test_a_late_repeat_does_not_undo_a_newer_response_or_revision(site):
    site.ask("First", question("Old", key="k"), requestId="ask")
    site.ask(question("New", key="k"))
    site.call("inbox_answer", itemId=1, selectedOptions=[0], requestId="answer")
    site.call("inbox_answer", itemId=1, selectedOptions=[1])

    site.ask("First", question("Old", key="k"), requestId="ask")
    site.call("inbox_answer", itemId=1, selectedOptions=[0], requestId="answer")

    assert (site.item(1)["selectedOptions"], site.item(2)["title"]) == ([1], "New")


def test_a_request_id_cannot_serve_other_arguments(sqlite_site):
    sqlite_site.ask(requestId="1")

    refused = sqlite_site.post("inbox_ask", items=[question("Other")], sessionId="session", requestId="1")

    assert (refused.status_code, refused.json["error"]["field"]) == (409, "requestId")


def test_sessions_and_tokens_do_not_share_request_ids(sqlite_site):
    site = sqlite_site
    site.ask("One", requestId="1")
    site.ask("Two", requestId="1", sessionId="other")
    site.ask("Three", requestId="1", token=site.token("worker"))

    assert site.call("inbox_list")["total"] == 3


def test_a_refused_call_does_not_use_up_its_request_id(sqlite_site):
    item = question(cardIds=[1])
    assert sqlite_site.post("inbox_ask", items=[item], sessionId="session", requestId="1").status_code == 404
    sqlite_site.add_card()

    assert sqlite_site.ask(item, requestId="1")["items"][0]["number"] == 1


def test_a_pending_wait_is_not_what_its_repeat_gets(sqlite_site):
    wait = {"askId": sqlite_site.ask()["askId"], "timeout": 0, "requestId": "1"}
    assert sqlite_site.call("inbox_wait", **wait)["status"] == "pending"
    sqlite_site.call("inbox_decline", itemId=1)

    assert sqlite_site.call("inbox_wait", **wait)["status"] == "closed"
