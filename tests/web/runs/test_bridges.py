"""Delivery, status lines, notices and the Runs page, with scripts off."""

from datetime import timedelta

import pytest
from web.browsing import Browser
from web.suggesting import suggestion, worker_asks, worker_stops

from loupe_inbox.waits import no_bridge
from support import jobs
from support.site import question
from support.stand_in_bridge import StandInBridge


@pytest.fixture
def bridge(sqlite_site):
    return StandInBridge(sqlite_site)


def tend(site):
    jobs.enqueue(site, no_bridge.JOB, project_id=str(site.project))
    jobs.run_due(site)


def dots(page):
    return [each.get("data-bridge") for each in page.all("span") if each.get("class") == "loupe-dot"]


def deeds(browser):
    page = browser.get(f"{browser.home}/runs")
    return [(row.state, [each.label for each in row.buttons]) for group in page.given["groups"] for row in group.rows]


def test_the_dot_turns_amber_after_three_intervals_and_goes_with_the_ask(stopped_clock, sqlite_owner, bridge):
    worker_asks(bridge, item=question)
    bridge.site.ask("From a terminal?")
    assert dots(sqlite_owner.inbox(item=2)) == [None]
    for wait, dot in [(180, "online"), (1, "quiet")]:
        stopped_clock.now += timedelta(seconds=wait)
        page = sqlite_owner.inbox(item=1)
        assert dots(page) == [dot]
        assert ("is quiet" in page.text) == ("is quiet" in sqlite_owner.get("/inbox/").text) == (dot == "quiet")
    page.respond(1, option=0)
    assert dots(sqlite_owner.inbox(item=1)) == []
    assert "Resume queued, but its bridge is not online" in sqlite_owner.inbox(item=1).text
    assert "is quiet" not in sqlite_owner.get("/inbox/").text


def test_a_response_shows_how_far_its_delivery_has_got(sqlite_site, sqlite_owner, bridge):
    worker_asks(bridge, item=question)
    sqlite_owner.inbox().respond(1, option=0)
    assert "Resume queued Not read by the agent yet" in sqlite_owner.inbox(item=1).text
    (order,) = bridge.poll()["start"]
    assert "Resuming the agent" in sqlite_owner.inbox(item=1).text
    bridge.call("report", workId=order["workId"], state="running")
    assert "Agent resumed Not read by the agent yet" in sqlite_owner.card(1).text
    sqlite_site.item(1, token=order["token"], readerSessionId=order["sessionId"])
    assert "Agent resumed Read by the agent" in sqlite_owner.inbox(item=1).text


def test_a_session_that_expires_gives_back_the_reply_card_and_its_prompt(stopped_clock, sqlite_owner, bridge):
    worker_stops(bridge, suggestion("start-session", prompt="Suggested"))
    page = sqlite_owner.inbox().respond(1, "start-session", prompt="One\r\nTwo")
    assert page.item(1).thread.reply_card is None
    stopped_clock.now += timedelta(minutes=2)
    tend(bridge.site)
    page = sqlite_owner.inbox()
    assert "Expired No bridge took it in time." in page.text
    assert "\nOne\nTwo</textarea>" in page.source
    assert page.form("/items/1", "start-session")


@pytest.mark.parametrize("on_card", [False, True])
def test_a_refused_session_keeps_its_note_and_its_prompt(sqlite_owner, bridge, on_card):
    card = worker_stops(bridge, suggestion("start-session", prompt="Suggested"))
    page = sqlite_owner.card(card) if on_card else sqlite_owner.inbox()
    page = page.respond(1, "start-session", text="My note", prompt="x" * 2001)
    assert f"My note Prompt for the session {'x' * 2001}" in page.text
    bridge.beat(leaving=True)
    page = page.respond(1, "start-session", prompt="My prompt")
    assert "Your unsent prompt My prompt" in page.text
    assert "No bridge can open a session." in page.text


def test_a_prompt_is_shown_for_copying_when_the_login_has_expired(sqlite_owner, bridge):
    worker_stops(bridge, suggestion("start-session"))
    page = sqlite_owner.inbox()
    page.browser = Browser(bridge.site, None)
    assert "What you wrote Copy My prompt" in page.respond(1, "start-session", prompt="My prompt").text


def test_queued_work_says_what_it_waits_for(sqlite_owner, bridge):
    worker_stops(bridge)
    sqlite_owner.inbox().respond(1, "send-agent")
    for says, status in [
        ({}, "Queued"),
        ({"paused": True}, "Queued. The bridge is paused."),
        ({"work": {}}, "Queued. No online bridge can take it."),
        ({"leaving": True}, "Queued. No bridge is online."),
    ]:
        bridge.beat(**says)
        assert sqlite_owner.inbox().item(1).thread.actions[-1].status == status


def test_the_notice_lists_its_cards_takes_no_answer_and_closes_with_a_note(stopped_clock, sqlite_site, sqlite_owner):
    card = sqlite_site.add_card("Refunds")
    with sqlite_site.transaction():
        sqlite_site.inbox.request_work(sqlite_site.project, card, kind="implement")
    stopped_clock.now += timedelta(minutes=10)
    tend(sqlite_site)
    for page in (sqlite_owner.inbox(), sqlite_owner.card(card)):
        assert all(said in page.text for said in ("No bridge can take work", "#1 Refunds", "loupe-inbox bridge run"))
        assert (page.form("/items/1"), "Blocking" in page.text) == (None, False)
    assert "1 item left alone" in sqlite_owner.inbox().send("/selection", "dismiss", row="1:1").line
    StandInBridge(sqlite_site)
    jobs.run_due(sqlite_site)
    assert "1 card waited." in sqlite_owner.inbox(item=1).text


def test_the_runs_page_offers_what_a_state_allows_and_only_to_an_owner(sqlite_site, sqlite_owner, bridge):
    for state in ("succeeded", "not-started", "blocked"):
        order = bridge.start_worker(sqlite_site.add_card())
        bridge.end(order, state)
    bridge.start_worker(sqlite_site.add_card())
    running, ended = ("Running", ["Abort"]), [("Failed", ["Run again"]), ("Done", ["Run again"])]
    assert deeds(sqlite_owner) == [("Waiting", ["Resume", "Abort"]), running, *ended]
    old = sqlite_owner.get(f"{sqlite_owner.home}/runs")
    assert "too old to pause" in old.text
    assert old.send("/runs", "resume").status == 200
    assert deeds(sqlite_owner) == [running, ("Queued", ["Cancel the resume", "Abort"]), *ended]
    bridge.start()
    refused = old.send("/runs", "resume")
    assert (refused.status, "Resume does not fit this session now. It is running." in refused.text) == (409, True)
    for person in ("responder", "reader"):
        other = Browser(sqlite_site, person)
        assert [offered for _, offered in deeds(other)] == [[]] * 4
        assert other.request("POST", old.path, data={"do": "abort", "id": order["sessionId"]}).status == 403


def test_activity_tells_each_step_of_a_run_once_by_worker_and_card(sqlite_owner, bridge):
    worker_stops(bridge)
    page = sqlite_owner.inbox().respond(1, "resume-run")
    page.respond(1, f"cancel:{page.item(1).thread.actions[-1].cancel}").respond(1, "start-session")
    bridge.end(bridge.poll()["start"][0])
    events = sqlite_owner.get(f"{sqlite_owner.home}/activity").given["events"]
    assert [
        f"{each.who} {each.did}"
        for each in reversed(events)
        if "#1 Checkout" in (each.item or "") and not each.item.startswith("item")
    ] == [
        "Loupe queued implement work on",
        "The bridge laptop took implement work on",
        "Implement worker was blocked on",
        "owner resumed",
        "owner cancelled a resume on",
        "owner queued an interactive session on",
        "The bridge laptop took an interactive session on",
        "An interactive session opened on",
    ]
