from datetime import timedelta

import pytest
from waits.stage import Stage

from support.site import question, todo


def places(asked):
    return [(item["number"], item["revision"]) for item in asked["items"]]


def cursor(site):
    return site.call("inbox_wait", sessionId="session", timeout=0)["cursor"]


def test_the_same_key_and_content_changes_nothing_answered_or_not(site):
    first = site.ask(question(key="format"))
    before = cursor(site)

    again = site.ask(question(key="format"), context="More")
    assert (again["askId"], again["items"], cursor(site)) == (first["askId"], first["items"], before)

    site.call("inbox_answer", itemId=1, selectedOptions=[1])
    late = site.ask(question(key="format"))
    assert (late["askId"], late["closed"], places(late)) == (first["askId"], True, [(1, 1)])
    assert late["sessionItems"][0]["selectedOptions"] == [1]


def test_new_content_revises_an_open_item_and_replaces_its_links(site):
    old, new = site.add_card(), site.add_card()
    first = site.ask(question(key="format", cardIds=[old]))

    second = site.ask(question("Which encoding?", key="format", options=["UTF-8"], cardIds=[new]))

    item = site.item(1)
    assert (second["askId"], places(second)) == (first["askId"], [(1, 2)])
    assert (item["title"], item["options"], item["cardNumbers"]) == ("Which encoding?", ["UTF-8"], [new])


def test_any_change_of_content_is_a_revision(sqlite_site):
    item = question(key="format")
    sqlite_site.ask(item)
    changes = [{"body": "Why"}, {"recommendedOption": 0}, {"multiple": True}, {"freeText": False}, {"blocking": False}]

    for revision, change in enumerate(changes, start=2):
        item |= change
        assert places(sqlite_site.ask(item)) == [(1, revision)]


@pytest.mark.lowest
def test_new_content_on_a_closed_item_opens_another_that_takes_the_key(site):
    site.ask(question(key="format"))
    site.call("inbox_answer", itemId=1, answerText="CSV")

    assert places(site.ask(question("And for invoices?", key="format"))) == [(2, 1)]
    assert (site.item(1)["key"], site.item(1)["answerText"], site.item(2)["key"]) == (None, "CSV", "format")


def test_a_key_belongs_to_its_session(site):
    site.ask(question(key="format"))

    assert places(site.ask(question(key="format"), sessionId="other")) == [(2, 1)]


def test_a_revision_that_starts_to_block_opens_an_ask(site):
    first, second = site.ask(todo(key="notes")), site.ask(todo(key="notes", blocking=True))

    assert (first["closed"], second["closed"], places(second)) == (True, False, [(1, 2)])


def test_without_a_key_only_an_open_item_is_repeated(site):
    assert places(site.ask("Same", "Same")) == [(1, 1), (1, 1)]
    assert places(site.ask("Same", "New")) == [(1, 1), (2, 1)]
    site.call("inbox_decline", itemId=1)
    assert places(site.ask("Same")) == [(3, 1)]


def test_a_repeat_is_not_mistaken_for_an_item_that_the_same_call_revises(sqlite_site):
    sqlite_site.ask(question("Old", key="format"))

    asked = sqlite_site.ask(question("Old"), question("New", key="format"))

    assert [item["title"] for item in asked["items"]] == ["Old", "New"]


def test_one_key_cannot_name_two_items_of_a_call(sqlite_site):
    refused = sqlite_site.post("inbox_ask", items=[question("One", key="k"), question("Two", key="k")])

    assert (refused.status_code, refused.json["error"]["field"]) == (422, "items[1].key")


def test_a_retry_still_works_after_its_card_is_deleted(sqlite_site):
    item = question(key="format", cardIds=[sqlite_site.add_card()])
    sqlite_site.ask(item)
    sqlite_site.delete_card(1)

    assert places(sqlite_site.ask(item)) == [(1, 1)]


def test_asking_again_for_what_closed_with_no_response_asks_a_person_again(site, stopped_clock):
    card = site.add_card()
    items = [question(key="withdrawn"), question(key="expired", deadline="1h"), question(key="ended", cardIds=[card])]
    site.ask(*items)
    site.call("inbox_withdraw", itemId=1, reason="Not yet")
    stopped_clock.now += timedelta(hours=1)
    stage = Stage(site, stopped_clock)
    stage.change(card, finished=True)
    assert places(site.ask(items[2])) == [(3, 1)]
    stage.change(card, finished=False)

    again = site.ask(*items)

    assert (again["closed"], places(again)) == (False, [(4, 1), (5, 1), (6, 1)])


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("tool", "how"),
    [
        ("inbox_get", {"itemId": 1}),
        ("inbox_list", {}),
        ("inbox_wait", {"itemId": 1}),
        ("inbox_search", {"query": "#1"}),
    ],
)
def test_a_relayed_answer_is_refused_if_the_question_changed_since_that_agent_read_it(site, tool, how):
    relay = site.new_token("agent")
    site.ask(question(key="k"))
    site.call(tool, token=relay, **how)
    site.ask(question("Drop the table?", key="k", options=["Yes", "No"]))

    refused = site.post("inbox_answer", token=relay, itemId=1, selectedOptions=[0])
    assert (refused.status_code, refused.json["error"]["code"]) == (409, "stale")
    site.call(tool, token=relay, **how)
    assert site.call("inbox_answer", token=relay, itemId=1, selectedOptions=[1])["state"] == "answered"
