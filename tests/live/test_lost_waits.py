"""A held wait may have lost its caller, so what it returns must not be lost with it."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from client.stage import fronting, reply
from flask import request
from items.test_receipts import unread_by
from live.test_held_waits import hold, room, site, sleepers

from loupe_inbox.client import Client
from support.services import eventually, serving

__all__ = ["hold", "site"]


def status(site, **arguments):
    return site.call("inbox_wait", sessionId="session", timeout=0, **arguments)["status"]


def test_a_reply_that_ended_a_held_wait_ends_the_next_one_too(site, hold):
    site.ask()
    lost = hold(site)
    reply(site, 1, "Why?")

    assert [lost.result().json["status"], status(site), status(site)] == ["replied", "replied", "pending"]


@pytest.mark.parametrize("sign", ["cursor", "reply"])
def test_a_reply_is_not_given_again_once_the_agent_has_shown_that_it_arrived(site, hold, sign):
    site.ask()
    waiting = hold(site)
    reply(site, 1, "Why?")
    cursor = waiting.result().json["cursor"]

    if sign == "cursor":
        assert status(site, after=cursor) == "pending"
    else:
        site.call("inbox_reply", itemId=1, body="Because", sessionId="session")

    assert status(site) == "pending"


def test_the_client_gets_a_reply_once(site):
    site.ask()
    with fronting(site) as front, Client(front.url, site.token(), session_id="session") as agent:
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(agent.wait)
            eventually(lambda: sleepers(site))
            reply(site, 1, "Why?")

        assert [waiting.result().status, agent.wait(timeout=0).status] == ["replied", "pending"]


def test_an_answer_is_not_read_while_the_wait_that_will_carry_it_is_still_held(site, hold):
    site.ask("First", "Second", "Third")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    waiting = hold(site)
    asleep = set(room(site)._waiters[str(site.project)])
    site.call("inbox_answer", itemId=2, selectedOptions=[0])
    eventually(lambda: set(room(site)._waiters.get(str(site.project), ())) - asleep)
    unread = [unread_by(site, number) for number in (1, 2)]

    site.call("inbox_answer", itemId=3, selectedOptions=[0])

    assert (unread, waiting.result().json["status"]) == ([{"session"}] * 2, "closed")
    assert [unread_by(site, number) for number in (1, 2, 3)] == [set()] * 3


def test_an_answer_is_not_read_by_a_wait_whose_caller_has_hung_up(site):
    site.ask("First", "Second")
    ended = []
    site.app.teardown_request_funcs.setdefault(None, []).append(lambda error: ended.append(request.path))
    with serving(site.app) as address:
        connection = http.client.HTTPConnection(address.removeprefix("http://"))
        body, headers = json.dumps({"itemId": 1}), {"Authorization": f"Bearer {site.token()}"}
        connection.request("POST", "/inbox/api/v1/inbox_wait", body, headers)
        eventually(lambda: sleepers(site))
        connection.close()
        site.call("inbox_answer", itemId=1, selectedOptions=[0])
        eventually(lambda: "/inbox/api/v1/inbox_wait" in ended)

    assert (unread_by(site, 1), site.item(1)["provisional"]) == ({"session"}, True)
