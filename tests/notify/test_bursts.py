"""Items that come close together are one message."""

import re
from datetime import timedelta

import pytest
import sqlalchemy as sa
from notify.stage import deliveries

from loupe_inbox import Pause
from loupe_inbox.core import db, outbox
from loupe_inbox.core.transactions import transact
from loupe_inbox.notify import bursts, jobs
from support.jobs import enqueue, handle, run_due
from support.members import assign, list_members
from support.site import question


@pytest.fixture
def sent_at_once():
    """Here they wait as they really do."""


@pytest.fixture
def after(stopped_clock):
    def after(site, seconds):
        stopped_clock.now += timedelta(seconds=seconds)
        run_due(site)

    return after


def ask(site, title, **arguments):
    return site.ask(title, sessionId=title, **arguments)


def told(payload):
    """How many items a message names or counts."""
    named, more = re.findall(r"^Item \d+", payload["message"], re.M), re.search(r"And (\d+) more", payload["message"])
    return len(named) + int(more[1] if more else 0)


def test_a_lone_item_is_sent_after_two_seconds(sqlite_site, sqlite_settings, receiver, after):
    sqlite_settings.add_notification(receiver)
    for count, title in enumerate(["First", "Second"]):
        ask(sqlite_site, title)
        after(sqlite_site, 1.9)
        assert len(receiver.requests) == count
        after(sqlite_site, 0.1)
        assert f": {title}\n" in receiver.payloads[count]["message"]


def test_a_burst_is_one_message_and_a_webhook_still_gets_each_event(site, settings, receiver, after):
    settings.add_notification(receiver)
    settings.add_webhook(receiver, ["item.opened"])
    for number in range(1, 7):
        ask(site, f"Question {number}")
        after(site, 1)
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    after(site, 1)

    *events, message = receiver.payloads
    assert [each["data"]["number"] for each in events] == [1, 2, 3, 4, 5, 6]
    assert message["message"].splitlines()[:-1] == [
        "test agent asks:",
        *(f"Item {n}: Question {n}" for n in range(2, 7)),
    ]
    assert (message["message"].endswith("?item=2"), deliveries(site)) == (True, [])


def test_a_burst_with_no_end_is_a_message_a_minute_and_each_item_is_in_one(
    sqlite_site, sqlite_settings, receiver, after
):
    sqlite_settings.add_notification(receiver)
    for number in range(45):
        ask(sqlite_site, f"Question {number}")
        after(sqlite_site, 1.5)
    after(sqlite_site, 2)

    assert list(map(told, receiver.payloads)) == [40, 5]


def test_a_flood_hides_no_other_agent_and_no_assignee(sqlite_site, sqlite_settings, receiver, after):
    site = sqlite_site
    list_members(site)
    ask(site, "Earlier")
    sqlite_settings.add_notification(receiver)
    site.ask(*(f"Again {number}, {'and again ' * 5}" for number in range(20)), agentName="loop")
    site.ask(question("For you", assignee="responder"), agentName="loop", sessionId="second")
    ask(site, "A real question", agentName="careful")
    assign(site, 1, "responder")
    after(site, 2)

    (payload,) = receiver.payloads
    lines = payload["message"].splitlines()
    assert lines[:2] == ["Item 1 for responder: Earlier", "loop asks:"]
    assert lines[-5:-2] == ["Item 22 for responder: For you", "careful asks:", "Item 23: A real question"]
    assert (told(payload), len(payload["message"]) < 800) == (23, True)


def test_a_failed_burst_is_one_retry_which_the_next_item_takes_along(site, settings, receiver, after):
    settings.add_notification(receiver)
    receiver.answers.append(503)
    for title in ("First", "Second", "Third"):
        ask(site, title)
    after(site, 2)
    assert (len(receiver.requests), len(deliveries(site))) == (1, 1)

    ask(site, "Fourth")
    after(site, 2)

    assert (list(map(told, receiver.payloads)), deliveries(site)) == ([3, 4], [])


def test_each_destination_gets_the_whole_burst(sqlite_site, sqlite_settings, receiver, after):
    sqlite_settings.add_notification(receiver)
    sqlite_settings.do(do="add-notification", url=f"json://{receiver.host}/other")
    for title in ("First", "Second"):
        ask(sqlite_site, title)
    after(sqlite_site, 2)
    assert (list(map(told, receiver.payloads)), len({each.path for each in receiver.requests})) == ([2, 2], 2)


def test_jobs_as_0_1_0_queued_them_are_a_burst_too(sqlite_site, sqlite_settings, receiver):
    asks = [ask(sqlite_site, title) for title in ("First", "Second")]
    sqlite_settings.add_notification(receiver)
    id = sqlite_settings.saved[0].id
    queued = {"track": f"destination {id}", "destination_id": id}
    enqueue(sqlite_site, "ring", "network", **queued, ask_id=asks[0]["askId"], tries=2)
    enqueue(sqlite_site, "ring", "network", **queued, ask_id=asks[1]["askId"], item_ids=[asks[1]["items"][0]["itemId"]])
    run_due(sqlite_site)
    assert list(map(told, receiver.payloads)) == [2]


def test_a_runner_that_has_lost_its_claim_takes_no_job_with_it(sqlite_site, sqlite_settings, receiver, after):
    def overtaken(**arguments):
        transact(lambda: db.run(sa.update(outbox.Job).where(outbox.Job.claim.is_not(None)).values(claim="another")))
        return jobs.send_notification(**arguments)

    sqlite_settings.add_notification(receiver)
    ask(sqlite_site, "First")
    after(sqlite_site, 1)
    ask(sqlite_site, "Second")
    handle(sqlite_site, **{bursts.JOB: overtaken})
    after(sqlite_site, 1)

    handle(sqlite_site, **{bursts.JOB: jobs.send_notification})
    after(sqlite_site, outbox.LEASE.total_seconds())
    assert list(map(told, receiver.payloads)) == [2]


def test_a_sweep_sends_what_it_opens_before_it_ends(sqlite_site, sqlite_settings, receiver, stopped_clock):
    sqlite_settings.add_notification(receiver)
    for _ in range(2):
        sqlite_site.add_card(pause=Pause(id="pause", reason="It failed twice."))

    assert sqlite_site.command("sweep").exit_code == 0

    assert [told(payload) for payload in receiver.payloads] == [2]
