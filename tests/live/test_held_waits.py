"""A wait that is not woken runs out as `pending`, so `closed` proves the waking without timing it."""

import http.client
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from loupe_inbox.core import changes
from loupe_inbox.core.state import state
from loupe_inbox.live import held_requests, waiters
from support import approvals, host
from support.long_asks import copy_item
from support.services import eventually, serving

HOLDING = {"LOUPE_INBOX_HELD_REQUESTS": 2, "LOUPE_INBOX_JOBS": "off"}
NEVER = 60

ANSWER_IN_A_PROCESS = """
import sys
from support.host import create_app
client = create_app(sys.argv[1], LOUPE_INBOX_JOBS="off").test_client()
client.post("/inbox/api/v1/inbox_decline", json={"itemId": 1}, headers={"Authorization": "Bearer " + sys.argv[2]})
"""


@pytest.fixture
def site(database_url, make_site):
    return make_site(database_url, config=HOLDING)


@pytest.fixture
def hold():
    """Start a wait, and return its future once it is asleep."""

    def start(site, timeout=25, **arguments):
        before = sleepers(site)
        future = threads.submit(site.post, "inbox_wait", timeout=timeout, **arguments or {"sessionId": "session"})
        eventually(lambda: sleepers(site) > before)
        # The watcher reads once when a waiter enters. Past that, only the way under test can wake it.
        time.sleep(0.1)
        return future

    with ThreadPoolExecutor(4) as threads:
        yield start


def room(site):
    with site.app.app_context():
        return state().per_process(waiters._Registry)


def sleepers(site):
    return len(room(site)._waiters.get(str(site.project), ()))


def decline_elsewhere(site, number=1, **config):
    """In another app, which shares nothing with the site's but the database and what `config` names."""
    other = host.build(site.database_url, config=HOLDING | config)
    headers = {"Authorization": f"Bearer {site.token()}"}
    response = other.app.test_client().post("/inbox/api/v1/inbox_decline", json={"itemId": number}, headers=headers)
    assert response.status_code == 200
    with other.app.app_context():
        other.db.engine.dispose()


def test_a_commit_in_this_process_wakes_a_wait_that_holds_no_connection(site, hold, monkeypatch):
    monkeypatch.setattr(waiters, "READ_EVERY", NEVER)
    site.ask()
    waiting = hold(site)
    with site.app.app_context():
        eventually(lambda: site.db.engine.pool.checkedout() == 0)

    site.call("inbox_answer", itemId=1, answerText="CSV")

    assert waiting.result().json["items"][0]["answerText"] == "CSV"
    assert sleepers(site) == 0


def test_a_wait_goes_on_until_the_whole_ask_closes_with_what_was_added_meanwhile(site, hold):
    site.ask("First")
    waiting = hold(site)
    site.ask("Second")
    site.call("inbox_decline", itemId=1)

    site.call("inbox_withdraw", itemId=2, reason="Found it")

    assert [item["state"] for item in waiting.result().json["items"]] == ["declined", "withdrawn"]


def test_the_watcher_finds_a_commit_of_another_app_each_time_it_is_needed(site, hold):
    for number in (1, 2):
        site.ask()
        waiting = hold(site)
        decline_elsewhere(site, number)
        assert waiting.result().json["status"] == "closed"
        eventually(lambda: not room(site)._watching)


def test_the_watcher_finds_a_commit_of_another_process(sqlite_url, make_site, hold):
    site = make_site(sqlite_url, config=HOLDING)
    site.ask()
    waiting = hold(site)

    command = [sys.executable, "-c", ANSWER_IN_A_PROCESS, sqlite_url, site.token()]
    subprocess.run(command, cwd=Path(host.__file__).parents[1], check=True)

    assert waiting.result().json["status"] == "closed"


def test_a_change_between_the_look_and_the_sleep_is_not_missed(site, monkeypatch):
    monkeypatch.setattr(waiters, "READ_EVERY", NEVER)
    ask_id, project = site.ask()["askId"], str(site.project)
    with site.app.app_context():
        cursor = changes.cursor(project)
    site.call("inbox_decline", itemId=1)

    with site.app.app_context():
        assert not waiters.sleep({project: cursor}, 0.1, ["another ask"])
        assert waiters.sleep({project: cursor}, 20, [ask_id])


def test_redis_wakes_a_wait_without_polling_and_again_after_it_restarts(
    sqlite_url, make_site, redis, hold, monkeypatch
):
    monkeypatch.setattr(waiters, "READ_EVERY", NEVER)
    monkeypatch.setattr(waiters, "READ_EVERY_WITH_REDIS", NEVER)
    site = make_site(sqlite_url, config=HOLDING | {"LOUPE_INBOX_REDIS_URL": redis.url})

    for number in (1, 2):
        site.ask()
        waiting = hold(site)
        eventually(lambda: room(site).pubsub.up)
        decline_elsewhere(site, number, LOUPE_INBOX_REDIS_URL=redis.url)
        assert waiting.result().json["status"] == "closed"
        redis.stop()
        eventually(lambda: not room(site).pubsub.up)
        redis.start()


def test_a_wait_is_woken_when_redis_goes_down_under_it_and_while_it_stays_down(
    sqlite_url, make_site, redis, hold, monkeypatch
):
    monkeypatch.setattr(waiters, "READ_EVERY_WITH_REDIS", NEVER)
    site = make_site(sqlite_url, config=HOLDING | {"LOUPE_INBOX_REDIS_URL": redis.url})
    site.ask()
    waiting = hold(site, timeout=10)
    eventually(lambda: room(site).pubsub.up)
    time.sleep(0.1)

    redis.stop()
    decline_elsewhere(site, LOUPE_INBOX_REDIS_URL=redis.url)
    assert waiting.result().json["status"] == "closed"

    site.ask()
    waiting = hold(site)
    decline_elsewhere(site, 2, LOUPE_INBOX_REDIS_URL=redis.url)
    assert waiting.result().json["status"] == "closed"


def test_an_answer_outlives_a_dropped_wait(sqlite_site):
    site = sqlite_site
    site.ask()
    with serving(site.app) as address:
        connection = http.client.HTTPConnection(address.removeprefix("http://"))
        headers = {"Authorization": f"Bearer {site.token()}"}
        connection.request("POST", "/inbox/api/v1/inbox_wait", json.dumps({"sessionId": "session"}), headers)
        eventually(lambda: sleepers(site))
        connection.close()
        site.call("inbox_answer", itemId=1, answerText="CSV")
        eventually(lambda: not sleepers(site))

        result = site.call("inbox_wait", sessionId="session")

    assert (result["status"], result["items"][0]["answerText"]) == ("closed", "CSV")


def test_a_token_revoked_in_mid_wait_never_sees_the_answer(site, hold):
    token = site.new_token()
    site.ask()
    waiting = hold(site, token=token, sessionId="session")

    assert site.command("token", "revoke", token).exit_code == 0
    site.call("inbox_answer", itemId=1, answerText="A secret")

    assert waiting.result().status_code == 401


def test_past_the_budget_a_wait_is_told_to_poll_until_a_slot_is_free(sqlite_url, make_site, hold):
    site = make_site(sqlite_url, config=HOLDING)
    site.ask()
    held = [hold(site), hold(site)]

    turned_away = site.call("inbox_wait", sessionId="session")
    site.call("inbox_decline", itemId=1)

    assert (turned_away["status"], turned_away["retryAfter"]) == ("pending", 1)
    assert [each.result().json["status"] for each in held] == ["closed", "closed"]
    site.ask()
    assert site.call("inbox_wait", sessionId="session", timeout=0.01)["retryAfter"] == 0


def test_pages_leave_half_of_the_budget_to_agents(sqlite_url, make_site):
    site = make_site(sqlite_url, config=HOLDING)

    with (
        site.app.test_request_context(),
        held_requests.slot(for_agent=False) as first_page,
        held_requests.slot(for_agent=False) as second_page,
        held_requests.slot(for_agent=True) as agent,
    ):
        assert (first_page, second_page, agent) == (True, False, True)


def test_nothing_is_held_by_default_on_a_server_with_few_slots(sqlite_site):
    for software, threaded, holds in [
        ("waitress", True, False),
        ("Werkzeug/3", False, False),
        ("Werkzeug/3", True, True),
    ]:
        environ = {"SERVER_SOFTWARE": software, "wsgi.multithread": threaded}
        with sqlite_site.app.test_request_context(environ_overrides=environ):
            assert bool(held_requests.limit()) == holds


def test_a_reply_under_an_item_that_a_long_ask_leaves_out_wakes_the_wait(site, hold):
    site.ask()
    copy_item(site.app, 1, 69)
    held = hold(site)

    approvals.decide(site, 70, "reply", text="Which export?")

    result = held.result(10).json
    assert (result["status"], result["items"][0]["number"]) == ("replied", 70)
