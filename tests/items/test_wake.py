from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from client.stage import fronting, reply

from loupe_inbox.api import dispatch
from loupe_inbox.client import Client
from support.approvals import update
from support.jobs import run_due
from support.services import eventually
from support.site import question, todo


def waking(title="Which colour?", **fields):
    return question(title, wake=True, **fields)


def wait(site, **arguments):
    return site.call("inbox_wait", **{"sessionId": "session", "timeout": 0} | arguments)


def outcome(site, **arguments):
    result = wait(site, **arguments)
    return result["status"], result["wokenBy"]


def answer(site, number, option=0):
    site.call("inbox_answer", itemId=number, selectedOptions=[option])


def test_wake_does_not_block_unless_told_to_and_an_update_has_none(sqlite_site):
    asked = sqlite_site.ask(waking(), waking("Both", blocking=True), update(wake=True))

    assert [(each["blocking"], each["wake"]) for each in asked["items"]] == [
        (False, True),
        (True, True),
        (False, False),
    ]


@pytest.mark.postgres
def test_each_response_wakes_once_while_another_item_blocks_and_is_provisional(site):
    site.ask("Blocks", waking(), question("Neither", blocking=False))
    answer(site, 3)
    assert outcome(site) == ("pending", [])

    answer(site, 2)
    result = wait(site)
    assert (result["status"], result["wokenBy"], result["items"][1]["provisional"]) == ("replied", [2], True)
    assert result["next"].startswith("Items with wake have closed: 2.")
    assert outcome(site) == outcome(site, after=result["cursor"]) == ("pending", [])

    answer(site, 2, option=1)
    assert outcome(site, after=result["cursor"]) == ("replied", [2])
    answer(site, 1)
    assert outcome(site) == ("closed", [])


def test_an_ask_that_closed_at_once_is_waited_for_until_its_last_wake_item(site):
    assert site.ask(waking(), todo(wake=True), todo("No wake"))["closed"]
    assert outcome(site) == ("pending", [])

    answer(site, 1)
    assert [outcome(site), outcome(site)] == [("replied", [1]), ("pending", [])]
    assert not site.item(1)["provisional"]
    site.call("inbox_decline", itemId=2)
    assert [outcome(site), outcome(site)] == [("closed", [2]), ("closed", [])]


def test_an_open_wake_item_never_hides_that_the_blocking_ones_have_closed(sqlite_site):
    site = sqlite_site
    site.ask("Blocks", waking())
    answer(site, 1)
    site.ask(sessionId="another")
    foreign = wait(site, sessionId="another")["cursor"]

    assert outcome(site, after=foreign) == outcome(site) == ("closed", [])
    cursor = wait(site)["cursor"]
    assert f"inbox_wait again with after={cursor}" in wait(site)["next"]
    pending = wait(site, after=cursor)
    assert (pending["status"], f"--after {pending['cursor']}`" in pending["next"]) == ("pending", True)
    answer(site, 2)
    assert outcome(site, after=cursor) == ("closed", [2])


@pytest.mark.postgres
def test_a_newer_ask_loses_no_wake_item_and_other_waits_ignore_it(site):
    site.ask(waking())
    site.ask(update())
    assert outcome(site) == ("pending", [])
    newer = site.ask("Blocks")["askId"]
    reply(site, 1, "For the logo?")
    assert outcome(site) == ("replied", [])

    answer(site, 1)

    assert outcome(site, itemId=3) == outcome(site, askId=newer, sessionId="another") == ("pending", [])
    result = wait(site, askId=newer)
    assert (result["status"], [each["number"] for each in result["items"]]) == ("replied", [3, 1])
    assert outcome(site) == ("pending", [])


def test_an_expiry_wakes_and_a_withdrawal_wakes_only_those_who_joined(sqlite_site, stopped_clock):
    site = sqlite_site
    site.ask("Blocks", waking(), waking("Soon", deadline="1h"))
    site.call("inbox_join", itemId=2, sessionId="joiner")
    cursor = wait(site)["cursor"]

    site.call("inbox_withdraw", itemId=2, reason="Found it", sessionId="session")
    assert outcome(site) == outcome(site, after=cursor) == ("pending", [])
    assert outcome(site, sessionId="joiner") == ("closed", [2])
    stopped_clock.now += timedelta(hours=2)
    run_due(site)
    assert outcome(site) == ("replied", [3])


def test_a_held_wait_of_the_client_ends_at_the_response_and_only_once(make_site, sqlite_url, monkeypatch):
    site, sleeps, sleep = make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2}), [], dispatch.sleep
    monkeypatch.setattr(dispatch, "sleep", lambda *arguments: sleeps.append(1) or sleep(*arguments))
    with fronting(site) as front, Client(front.url, site.token()) as client, ThreadPoolExecutor() as pool:
        client.ask([waking(), waking("Early")])
        answer(site, 2)
        client.ask([question()])
        early = client.wait(timeout=0)
        assert (early.woken_by, [item.number for item in early.items]) == ([2], [3, 1, 2])

        waiting = pool.submit(client.wait, timeout=60)
        eventually(lambda: sleeps)
        answer(site, 1)

        result = waiting.result()
        assert (result.status, result.woken_by, result.items[1].selected_options) == ("replied", [1], [0])
        assert client.wait(timeout=0).status == "pending"
