from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from client.stage import reply

from loupe_inbox import signals
from loupe_inbox.live import waiters
from support import jobs
from support.services import eventually


def wait(site, **arguments):
    return site.call("inbox_wait", timeout=0, **{"sessionId": "session"} | arguments)


def bodies(row):
    return [each["body"] for each in row["replies"]]


def test_a_person_asks_back_the_agent_replies_and_the_item_stays_open(site):
    site.ask(agentName="shop (main)")
    reply(site, 1, "Who reads it?")
    waited = wait(site)
    assert (waited["status"], bodies(waited["items"][0])) == ("replied", ["Who reads it?"])
    row = site.call("inbox_reply", itemId=1, body="Finance.", sessionId="session")
    assert (row["state"], row["revision"], bodies(row)) == ("open", 1, ["Who reads it?", "Finance."])
    assert [each["authorName"] for each in row["replies"]] == ["owner", "shop (main)"]
    assert wait(site)["status"] == wait(site, after=waited["cursor"])["status"] == "pending"


def test_with_after_a_reply_is_news_until_the_cursor_has_passed_it(site):
    site.ask()
    before = wait(site)["cursor"]
    reply(site, 1, "First")
    waited = wait(site, after=before)
    assert waited["status"] == wait(site, after=before)["status"] == "replied"
    assert wait(site, after=waited["cursor"])["status"] == "pending"
    reply(site, 1, "Second")
    assert wait(site, after=waited["cursor"])["status"] == "replied"


def test_without_after_a_reply_is_news_once_to_each_session_that_holds_the_item(site):
    site.ask()
    site.call("inbox_join", itemId=1, sessionId="joiner")
    reply(site, 1, "Why?")
    statuses = [wait(site, sessionId=session)["status"] for session in ("session", "session", "joiner", "joiner")]
    assert statuses == ["replied", "pending", "replied", "pending"]


def test_a_wait_for_one_item_ignores_replies_to_another(sqlite_site):
    sqlite_site.ask("First", "Second")
    reply(sqlite_site, 2, "Why?")
    assert [wait(sqlite_site, itemId=number)["status"] for number in (1, 2)] == ["pending", "replied"]


def test_a_correction_after_a_final_answer_is_replied_and_leaves_the_answer(site):
    site.ask()
    reply(site, 1, "Let me think.")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    closed = wait(site)
    assert closed["status"] == "closed"
    reply(site, 1, "Sorry, I meant JSON.")
    corrected = wait(site)
    assert (corrected["status"], corrected["items"][0]["selectedOptions"]) == ("replied", [0])
    assert wait(site, after=closed["cursor"])["status"] == "replied"
    assert wait(site)["status"] == wait(site, after=corrected["cursor"])["status"] == "closed"


@pytest.mark.postgres
def test_a_held_wait_sleeps_through_an_agents_reply_and_wakes_for_a_persons(make_site, database_url, monkeypatch):
    site, sleeps, sleep = make_site(database_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2}), [], waiters.sleep
    monkeypatch.setattr(waiters, "sleep", lambda *arguments: sleeps.append(1) or sleep(*arguments))
    site.ask()
    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(site.call, "inbox_wait", sessionId="session")
        eventually(lambda: sleeps)
        site.call("inbox_reply", itemId=1, body="By the way")
        eventually(lambda: len(sleeps) > 1)
        reply(site, 1, "Why?")
        waited = held.result()
    assert (waited["status"], bodies(waited["items"][0])) == ("replied", ["By the way", "Why?"])


def test_the_same_words_are_one_reply_when_retried_and_two_when_said_again_later(site, stopped_clock):
    site.ask()
    reply(site, 1, "Still there?")
    reply(site, 1, "Still there?")
    assert len(wait(site)["items"][0]["replies"]) == 1
    stopped_clock.now += timedelta(hours=1)
    reply(site, 1, "Still there?")
    site.call("inbox_reply", itemId=1, body="Still there?")
    waited = wait(site)
    assert (waited["status"], len(waited["items"][0]["replies"])) == ("replied", 3)


@pytest.mark.postgres
def test_a_reply_that_is_empty_too_long_or_unstorable_is_refused(site):
    site.ask()
    for body in (" ", "x" * 2001, "a\x00b", "\ud800"):
        refused = site.post("inbox_reply", itemId=1, body=body)
        assert (refused.status_code, refused.json["error"]["field"]) == (422, "body")
    assert site.item(1)["replies"] == []


def test_the_host_hears_of_a_reply(sqlite_site):
    item, heard = sqlite_site.ask()["items"][0], []
    with signals.item_replied.connected_to(lambda app, **about: heard.append(about), sqlite_site.app):
        reply(sqlite_site, 1, "Why?")
        jobs.run_due(sqlite_site)
    assert heard == [{"project_id": sqlite_site.project, "item_id": item["itemId"]}]
