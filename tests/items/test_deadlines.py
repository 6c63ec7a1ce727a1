import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

import pytest

from support import jobs
from support.approvals import approval
from support.site import question, todo


def after(site, clock, **span):
    clock.now += timedelta(**span)
    jobs.run_due(site)


def test_there_is_no_deadline_by_default(site):
    site.ask(question(), approval())

    assert (site.item(1)["deadline"], jobs.queued(site)) == (None, [])


def test_a_question_expires_with_its_default_marked_as_no_persons_answer(site, stopped_clock):
    site.ask(question(deadline="2h", defaultOptions=[1]))
    after(site, stopped_clock, minutes=119)
    assert site.item(1)["state"] == "open"

    after(site, stopped_clock, minutes=1)

    waited = site.call("inbox_wait", sessionId="session", timeout=0)
    (row,) = waited["items"]
    assert (waited["status"], row["state"], row["selectedOptions"]) == ("closed", "expired", [1])
    assert "not a person's answer" in row["closeNote"]
    assert "has expired" in site.post("inbox_answer", itemId=1, selectedOptions=[0]).json["error"]["message"]


def test_an_agent_tells_expired_from_declined_from_withdrawn(sqlite_site, stopped_clock):
    in_an_hour = (stopped_clock.now + timedelta(hours=1)).astimezone(timezone(timedelta(hours=9))).isoformat()
    sqlite_site.ask(approval(deadline=in_an_hour), question(deadline="1h"), todo(deadline="1h"))
    sqlite_site.call("inbox_decline", itemId=2)
    sqlite_site.call("inbox_withdraw", itemId=3, reason="Did it myself.")
    after(sqlite_site, stopped_clock, hours=1)

    rows = sqlite_site.call("inbox_wait", sessionId="session", timeout=0)["items"]
    assert [(row["state"], row["decision"]) for row in rows] == [
        (s, None) for s in ("expired", "declined", "withdrawn")
    ]


def test_a_retry_keeps_the_deadline_and_a_revision_moves_or_lifts_it(site, stopped_clock):
    site.ask(*(question(key, key=key, deadline="1h") for key in "abc"))
    after(site, stopped_clock, minutes=30)
    site.ask(question("a", key="a", deadline="1h"), question("b", key="b", deadline="2h"), question("c", key="c"))

    after(site, stopped_clock, minutes=30)
    assert [site.item(number)["state"] for number in (1, 2, 3)] == ["expired", "open", "open"]
    after(site, stopped_clock, minutes=90)
    assert [site.item(number)["state"] for number in (2, 3)] == ["expired", "open"]


@pytest.mark.postgres
def test_a_deadline_racing_an_answer_has_one_winner(site, stopped_clock):
    for number in range(1, 16):
        site.ask(question(deadline="1m", defaultOptions=[1]), sessionId=str(number))
        stopped_clock.now += timedelta(minutes=1)
        start = threading.Barrier(2)

        def expire(start=start):
            start.wait()
            jobs.run_due(site, "quick")

        with ThreadPoolExecutor(1) as pool:
            expiring = pool.submit(expire)
            start.wait()
            status = site.post("inbox_answer", itemId=number, selectedOptions=[0]).status_code
            expiring.result()

        item = site.item(number)
        assert (status, item["state"], item["selectedOptions"]) in [(200, "answered", [0]), (409, "expired", [1])]


@pytest.mark.postgres
def test_the_job_wakes_a_waiting_agent(database_url, make_site):
    site = make_site(database_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2})
    site.ask(question(deadline="1s"))

    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(site.call, "inbox_wait", sessionId="session")
        while not waiting.done():
            jobs.run_due(site, "quick")
            threading.Event().wait(0.05)

    assert waiting.result()["items"][0]["state"] == "expired"


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        *(
            ({"deadline": text}, "deadline")
            for text in ["soon", 60, "0s", "999999999d", "2020-01-01T00:00:00Z", "2999-01-01T00:00:00"]
        ),
        ({"deadline": "9999-12-31T23:59:59-23:00"}, "deadline"),
        ({"defaultOptions": [0]}, "deadline"),
        ({"deadline": "1h", "defaultOptions": [2]}, "defaultOptions"),
        ({"deadline": "1h", "defaultOptions": [0, 1]}, "defaultOptions"),
    ],
)
def test_a_wrong_deadline_is_refused_by_field(sqlite_site, fields, field):
    assert sqlite_site.post("inbox_ask", items=[question(**fields)]).json["error"]["field"] == f"items[0].{field}"
