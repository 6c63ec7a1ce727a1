import pytest

from loupe_inbox import Role
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import respond
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerInput
from support.site import question, review, todo


def refusal(response):
    return response.status_code, response.json["error"]["code"], response.json["error"]["field"]


def look(site):
    return site.call("inbox_wait", sessionId="session", timeout=0)


def answer_in_person(site, option, response_seen=None):
    owner = Actor("person", str(site.project), "owner", Role.OWNER, str(site.users["owner"]))
    with site.app.app_context():
        transact(lambda: respond.answer(owner, AnswerInput(item_id="1", selected_options=[option]), response_seen))


def test_an_ask_closes_with_its_last_blocking_item_however_each_one_ends(site):
    site.ask("Answered", todo(blocking=True), "Declined", "Withdrawn", todo("Left open"))
    endings = [
        ("inbox_answer", {"selectedOptions": [1], "answerText": "staging only"}),
        ("inbox_done", {}),
        ("inbox_decline", {"note": "Not mine"}),
        ("inbox_withdraw", {"reason": "Found it"}),
    ]

    for number, (tool, arguments) in enumerate(endings, start=1):
        assert look(site)["status"] == "pending"
        site.call(tool, itemId=number, **arguments)

    assert look(site)["status"] == "closed"
    assert [(row["state"], row["answerText"], row["closeNote"]) for row in look(site)["items"]] == [
        ("answered", "staging only", None),
        ("done", None, None),
        ("declined", None, "Not mine"),
        ("withdrawn", None, "Found it"),
        ("open", None, None),
    ]


def test_a_response_can_change_until_the_ask_closes_and_leaves_nothing_of_the_last(site):
    site.ask("First", "Second")
    site.call("inbox_answer", itemId=1, selectedOptions=[0], answerText="Or not")
    site.call("inbox_decline", itemId=1, note="On second thoughts")
    assert (site.item(1)["selectedOptions"], site.item(1)["answerText"]) == ([], None)
    site.call("inbox_answer", itemId=1, selectedOptions=[1])
    site.call("inbox_decline", itemId=2)

    assert refusal(site.post("inbox_answer", itemId=1, selectedOptions=[0])) == (409, "final", "itemId")
    assert (site.item(1)["selectedOptions"], site.item(1)["closeNote"]) == ([1], None)


def test_a_response_is_final_once_any_ask_that_holds_it_has_closed(site):
    site.ask("First", "Second")
    site.call("inbox_join", itemId=1, sessionId="other")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert refusal(site.post("inbox_decline", itemId=1)) == (409, "final", "itemId")


def test_an_item_left_open_by_a_closed_ask_takes_one_response(sqlite_site):
    sqlite_site.ask(todo())

    assert sqlite_site.call("inbox_done", itemId=1)["state"] == "done"
    assert refusal(sqlite_site.post("inbox_decline", itemId=1)) == (409, "final", "itemId")


def test_the_same_response_twice_succeeds_and_is_recorded_once(site):
    site.ask(question(multiple=True))
    first = site.call("inbox_answer", itemId=1, selectedOptions=[1, 0], revision=1)
    look(site)
    cursor = look(site)["cursor"]

    assert site.call("inbox_answer", itemId=1, selectedOptions=[0, 1, 1], revision=1) == first
    assert look(site)["cursor"] == cursor


def test_a_response_to_an_older_revision_is_refused(sqlite_site):
    sqlite_site.ask(question(key="format"))
    sqlite_site.ask(question(key="format", options=["JSON", "CSV"]))

    refused = sqlite_site.post("inbox_answer", itemId=1, selectedOptions=[0], revision=1)

    assert refusal(refused) == (409, "stale", "revision")
    assert sqlite_site.call("inbox_answer", itemId=1, selectedOptions=[0], revision=2)["state"] == "answered"


def test_a_person_does_not_replace_a_response_that_they_have_not_seen(sqlite_site):
    sqlite_site.ask("First", "Second")
    sqlite_site.call("inbox_answer", itemId=1, selectedOptions=[0])

    with pytest.raises(InboxError, match="responded in the meantime"):
        answer_in_person(sqlite_site, 1, response_seen=0)


def test_a_later_response_from_a_person_is_no_longer_through_an_agent(sqlite_site):
    sqlite_site.ask("First", "Second")
    sqlite_site.call("inbox_answer", itemId=1, selectedOptions=[0])
    assert sqlite_site.item(1)["respondedThroughAgent"]

    answer_in_person(sqlite_site, 0)

    assert not sqlite_site.item(1)["respondedThroughAgent"]


def test_a_response_must_fit_its_item(sqlite_site):
    site = sqlite_site
    site.ask(question(freeText=False), question(options=[]), todo(), review(reviewDocumentId=site.add_document()))

    for tool, arguments, field in [
        ("inbox_answer", {"itemId": 1, "selectedOptions": [2]}, "selectedOptions"),
        ("inbox_answer", {"itemId": 1, "selectedOptions": [-1]}, "selectedOptions[0]"),
        ("inbox_answer", {"itemId": 1, "selectedOptions": [0, 1]}, "selectedOptions"),
        ("inbox_answer", {"itemId": 1, "selectedOptions": [0], "answerText": "Why"}, "answerText"),
        ("inbox_answer", {"itemId": 1}, "selectedOptions"),
        ("inbox_answer", {"itemId": 2, "answerText": " \n"}, "answerText"),
        ("inbox_answer", {"itemId": 2, "selectedOptions": [0]}, "selectedOptions"),
        ("inbox_done", {"itemId": 1}, "itemId"),
        ("inbox_answer", {"itemId": 3, "answerText": "Done"}, "itemId"),
        ("inbox_answer", {"itemId": 4, "answerText": "Approved"}, "itemId"),
        ("inbox_done", {"itemId": 4}, "itemId"),
        ("inbox_decline", {"itemId": 4}, "itemId"),
    ]:
        assert refusal(site.post(tool, **arguments)) == (422, "invalid", field)
    assert site.call("inbox_list", state="open")["total"] == 4


def test_a_withdrawn_item_takes_no_response_and_an_answered_one_cannot_be_withdrawn(site):
    site.ask("Withdrawn", "Answered", "Keeps the ask open")
    first = site.call("inbox_withdraw", itemId=1, reason="Found it")
    assert site.call("inbox_withdraw", itemId=1, reason="Again") == first
    site.call("inbox_answer", itemId=2, selectedOptions=[0])

    assert refusal(site.post("inbox_answer", itemId=1, selectedOptions=[0])) == (409, "conflict", "itemId")
    assert refusal(site.post("inbox_withdraw", itemId=2, reason="Late")) == (409, "conflict", "itemId")
    assert [row["number"] for row in first["sessionItems"]] == [3, 2, 1]
