"""An ask of more than fifty items: what a wait returns, and that what it leaves out stays unread."""

import json

import pytest

from support import approvals
from support.long_asks import copy_item
from support.site import question, todo


def wait(site, **arguments):
    return site.call("inbox_wait", **{"sessionId": "session", "timeout": 0} | arguments)


def numbers(result):
    return [row["number"] for row in result["items"]]


def answer(site, *items):
    for number in items:
        site.call("inbox_answer", itemId=number, selectedOptions=[1])


def with_answers(site, count, **fields):
    """Item 1 blocks, and the items from 2 on are answered and unread."""
    site.ask("Open", question("Answered", **fields))
    answer(site, 2)
    copy_item(site.app, 2, count - 1)


def test_an_ask_of_fifty_items_comes_whole_and_in_order(site):
    site.ask(todo(), "Open")
    copy_item(site.app, 1, 48)

    result = wait(site)
    assert (numbers(result), result["moreItems"]) == (list(range(1, 51)), False)


@pytest.mark.postgres
def test_blocking_and_unread_items_come_before_updates(site):
    site.ask(approvals.update(), "First")
    copy_item(site.app, 1, 100)
    site.ask(question("Aside", blocking=False), todo(), "Answered", "Last")
    copy_item(site.app, 1, 100)
    answer(site, 103, 105)

    result = wait(site)
    assert (result["status"], result["moreItems"], len(result["items"])) == ("pending", True, 50)
    assert numbers(result)[:6] == [2, 106, 105, 103, 104, 206]
    assert f'inbox_list with askId="{result["askId"]}"' in result["next"]


def test_each_wait_brings_the_next_unread_answers_until_all_have_come(site):
    with_answers(site, 119)
    # A client drops these, so they must use up nothing.
    assert [wait(site)["status"] for _ in range(2)] == ["pending", "pending"]
    answer(site, 1)

    results = [wait(site) for _ in range(3)]
    assert [(each["status"], len(each["items"])) for each in results] == [("closed", 50)] * 3
    assert ["More responses are unread" in each["next"] for each in results] == [True, True, False]
    assert {number for each in results for number in numbers(each)} == set(range(1, 121))
    assert site.call("hook/unread", sessionId="session")["text"] == ""


def test_a_wait_that_is_sent_again_gets_the_same_fifty(sqlite_site):
    with_answers(sqlite_site, 119)
    answer(sqlite_site, 1)

    assert numbers(wait(sqlite_site, requestId="lost")) == numbers(wait(sqlite_site, requestId="lost"))


def test_a_blocking_answer_is_not_hidden_by_older_or_newer_unread_ones(sqlite_site):
    with_answers(sqlite_site, 60, blocking=False)
    sqlite_site.ask("Another")
    answer(sqlite_site, 1)
    copy_item(sqlite_site.app, 2, 60)
    answer(sqlite_site, 62)

    assert numbers(wait(sqlite_site))[:2] == [1, 62]


def test_a_model_whose_result_is_cut_further_loses_nothing(sqlite_site):
    site, headers = sqlite_site, {"Authorization": f"Bearer {sqlite_site.token()}", "Loupe-Inbox-For-A-Model": "1"}
    site.ask("Open", "Answered")
    site.call("inbox_answer", itemId=2, answerText="word " * 400)
    copy_item(site.app, 2, 68)
    answer(site, 1)

    seen = set()
    for _ in range(5):
        sent = site.app.test_client().post("/inbox/api/v1/inbox_wait", json={"sessionId": "session"}, headers=headers)
        seen |= set(numbers(result := json.loads(sent.text)))
        assert result["moreItems"]
    assert seen == set(range(1, 71))


def test_a_reply_under_an_item_that_was_left_out_ends_the_wait(site):
    site.ask("Open")
    copy_item(site.app, 1, 69)
    pending = wait(site)
    assert 70 not in numbers(pending)
    approvals.decide(site, 70, "reply", text="Which export?")

    replied = wait(site, after=pending["cursor"])
    assert (replied["status"], numbers(replied)[0]) == ("replied", 70)
    assert wait(site)["status"] == "pending"


@pytest.mark.parametrize("in_own_ask", [True, False])
def test_more_than_fifty_wakings_come_in_turn_by_the_cursor(site, in_own_ask):
    if in_own_ask:
        site.ask("Open")
    waking = site.ask(question("Wakes", wake=True))["items"][0]["number"]
    site.ask("Open")
    cursor = wait(site)["cursor"]
    answer(site, waking)
    copy_item(site.app, waking, 69)

    first = wait(site, after=cursor)
    second = wait(site, after=first["cursor"])
    assert [(each["status"], len(each["wokenBy"])) for each in (first, second)] == [("replied", 50), ("replied", 20)]
    assert len({*first["wokenBy"], *second["wokenBy"]}) == 70
    assert wait(site, after=second["cursor"])["status"] == "pending"


@pytest.mark.parametrize("in_own_ask", [True, False])
def test_fifty_items_that_the_agent_took_back_hide_no_waking(site, in_own_ask):
    if in_own_ask:
        site.ask("Open")
    waking, taken_back = (row["number"] for row in site.ask(*(question(each, wake=True) for each in "AB"))["items"])
    site.ask("Open")
    cursor = wait(site)["cursor"]
    site.call("inbox_withdraw", itemId=taken_back, reason="Not needed")
    copy_item(site.app, taken_back, 55)
    answer(site, waking)

    result = wait(site, after=cursor)
    assert (result["status"], result["wokenBy"]) == ("replied", [waking])


def test_an_answer_after_a_reply_stays_unread_through_pending_results(sqlite_site):
    site = sqlite_site
    site.ask("Open", question("Discussed", blocking=False), approvals.update())
    copy_item(site.app, 3, 60)
    approvals.decide(site, 2, "reply", text="Which export?")
    cursor = wait(site)["cursor"]
    answer(site, 2)
    for _ in range(2):
        dropped = wait(site, after=cursor)
        cursor = dropped["cursor"]
        assert dropped["status"] == "pending"
    answer(site, 1)

    assert numbers(wait(site, after=cursor))[:2] == [1, 2]


def test_a_wait_goes_on_for_an_open_wake_item_that_it_has_no_room_for(sqlite_site):
    sqlite_site.ask("Open", question("Aside", blocking=False))
    copy_item(sqlite_site.app, 2, 60)
    sqlite_site.ask(question("Wakes", wake=True))
    answer(sqlite_site, 1)

    closed = wait(sqlite_site)
    assert (closed["status"], 63 in numbers(closed)) == ("closed", False)
    assert wait(sqlite_site, after=closed["cursor"])["status"] == "pending"


def test_a_revision_that_starts_or_stops_blocking_decides_when_the_ask_closes(site):
    site.ask("First", question("Later", key="later", blocking=False))
    site.ask(question("Later", key="later"))
    answer(site, 1)
    assert wait(site)["status"] == "pending"
    assert site.ask(question("Later", key="later", blocking=False))["closed"]


@pytest.mark.only_in_test_all
def test_an_ask_keeps_every_context_in_fifty_entries(sqlite_site):
    owner = sqlite_site.visitor()
    for revision, step in enumerate([*range(53), 52]):
        sqlite_site.ask(question("Open", key="one", body=f"Revision {revision}"), context=f"Step {step}.")

    assert sqlite_site.item(1)["asks"][0]["context"] == "\n\n".join(f"Step {step}." for step in range(53))
    assert owner.get("/inbox/projects/1").text.count('data-key="context-') == 50
