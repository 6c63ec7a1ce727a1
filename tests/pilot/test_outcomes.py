import json
from datetime import timedelta

import pytest
from client.stage import VARIABLES, fronting
from pilot.flight import MAIN_COST

from loupe_inbox.cli import main
from support.approvals import update
from support.jobs import run_due
from support.site import question, todo
from support.stand_in_bridge import StandInBridge


def test_a_kept_item_stays_and_the_log_says_why_by_which_model_and_at_what_cost(flight):
    look = flight.advised("keep", reason="Only a person can choose.")

    assert (look.status, look.outcome, look.reason, look.gate) == ("applied", "keep", "Only a person can choose.", None)
    assert (look.model, look.cost, len(look.prompt_hash), flight.awake()) == ("main", MAIN_COST, 16, [1])


def test_what_is_hidden_or_archived_stays_open_and_news_brings_it_back(flight_on_both):
    flight, site = flight_on_both, flight_on_both.site
    for number, outcome in enumerate(["hide"] * 4 + ["archive"] * 4, 1):
        assert flight.ending(flight.advised(outcome, todo(f"Task {number}", key=number))) == ("applied", None, "open")
    assert flight.awake() == []

    for first in (1, 5):
        flight.ask(todo("Now with more to do", key=first))
        flight.person(first + 1, "reply", text="Why?")
        site.call("inbox_reply", itemId=first + 2, body="One more thing")
        site.call("inbox_join", itemId=first + 3, sessionId="other")

    assert flight.awake() == [1, 2, 3, 4, 5, 6]


def test_bringing_an_item_back_overrules_only_the_look_that_put_it_away(flight):
    flight.advised("hide", update("Building", key="build"))
    flight.advised("hide", update("Still building", key="build"))

    flight.person(1, "undo-pilot")

    assert ([look.status for look in flight.looks()], flight.awake()) == (["applied", "undone"], [1])


def test_a_snooze_lasts_an_hour_and_can_be_undone(flight):
    flight.advised("snooze", todo("One"))
    flight.advised("snooze", todo("Two"))
    flight.person(2, "undo-pilot")

    flight.pass_time(minutes=59)
    assert flight.awake() == [2]
    flight.pass_time(minutes=1)
    assert flight.awake() == [1, 2]


@pytest.mark.postgres
def test_the_pilots_snooze_covers_only_what_it_has_read(flight_on_both):
    flight = flight_on_both
    flight.advised("snooze")
    flight.advised("keep", todo("Added to the same ask"))
    assert flight.awake() == [2]

    flight.advised("snooze", todo("Waiting for the build", key="build"))
    assert flight.awake() == [2]
    flight.advised("keep", todo("The build broke", key="build"))
    assert flight.awake() == [2, 3]


def test_a_persons_snooze_after_the_pilots_still_covers_the_whole_ask(flight):
    flight.advised("keep")
    flight.snooze(flight.advised("snooze", todo("Waiting for the build", key="build")))

    flight.ask(todo("The build broke", key="build"), todo("Added to the same ask"))

    assert flight.awake() == []


def test_a_response_is_marked_for_the_agent_even_while_its_ask_stays_open(flight_on_both):
    flight = flight_on_both
    flight.advised("keep")
    look = flight.advised("respond", options=[1], text="Indented, please.")

    waited = flight.site.call("inbox_wait", sessionId="session", timeout=0)

    row = waited["items"][1]
    assert (row["state"], row["selectedOptions"], row["answerText"]) == ("answered", [1], "Indented, please.")
    assert ([each["respondedByPilot"] for each in waited["items"]], waited["status"]) == ([False, True], "pending")
    assert waited["next"].endswith("Sent by the pilot, a model that follows the owner's rules, and not by a person: 2.")
    assert look.response == {"options": [1], "labels": ["JSON"], "text": "Indented, please.", "quick_reply": None}


def test_a_response_resumes_a_bridges_worker_and_tells_it_who_answered(flight):
    site, bridge = flight.site, StandInBridge(flight.site)
    order = bridge.start_worker(site.add_card())
    flight.session(order["sessionId"])
    site.ask(question(cardIds=[order["cardId"]]), token=order["token"], sessionId=None)
    bridge.end(order, "waiting-for-person")
    flight.will_advise("respond", options=[0])

    flight.pass_time(seconds=1)

    resume = bridge.start()
    assert (resume["kind"], resume["sessionId"], resume["because"]) == ("resume", order["sessionId"], "ask-closed")
    waited = site.call("inbox_wait", token=resume["token"], timeout=0)
    assert (waited["items"][0]["respondedByPilot"], "Sent by the pilot" in waited["next"]) == (True, True)
    assert site.call("inbox_list", kind="wait")["total"] == 0


def test_the_commands_say_that_the_pilot_answered_and_keep_the_answer_alone_on_standard_output(
    flight, monkeypatch, capsys
):
    site = flight.site
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    flight.will_advise("respond", options=[1])

    def after_the_pilot(environ, start_response):
        run_due(site)
        return site.app(environ, start_response)

    with fronting(site) as front:
        monkeypatch.setenv("LOUPE_INBOX_URL", front.url)
        monkeypatch.setenv("LOUPE_INBOX_TOKEN", site.token())
        front.faults = [site.app, after_the_pilot]
        assert main(["ask", "Which?", "-o", "CSV", "-o", "JSON", "--wait", "--session", "session"]) == 0
        asked = capsys.readouterr()
        assert main(["wait", "--item", "1"]) == 0

    assert (asked.out, "Sent by the pilot" in asked.err) == ("JSON\n", True)
    assert capsys.readouterr().out == "Item 1 answered (sent by the pilot, not a person): Which?\n    JSON\n"


@pytest.mark.parametrize("how", ["dry run", "shadow"])
def test_a_rehearsal_logs_each_outcome_and_does_none(make_flight, how):
    flight = make_flight().turn_on(shadow=how == "shadow")
    later = (flight.clock.now + timedelta(minutes=5)).isoformat()
    outcomes = ["hide", "archive", "snooze", "respond", "respond-later"]
    flight.ask(question(blocking=False, key="it"))
    spent = flight.spent()

    for outcome in outcomes:
        flight.will_advise(outcome, options=[0], sendAt=later)
        if how == "shadow":
            flight.site.ask(question(outcome, blocking=False, key="it"))
        else:
            flight.send("pilot", "dry-run", item="1")
        flight.pass_time(seconds=1)
    flight.pass_time(minutes=10)

    assert [(look.status, look.outcome) for look in flight.looks()[1:]] == [("shadow", each) for each in outcomes]
    assert (flight.awake(), flight.spent() == spent) == ([1], how == "dry run")


def test_a_dry_run_on_an_answered_item_sees_what_the_first_look_saw(flight):
    flight.person(flight.advised("keep"), "answer", text="Before it")
    look = flight.advised("keep")
    flight.person(look, "answer", text="The answer itself")

    flight.send("pilot", "dry-run", item="2")
    run_due(flight.site)

    assert (flight.sent()[1]["[operator]"], flight.looks()[-1].prompt_hash) == ("Before it", look.prompt_hash)
    assert "The answer itself" not in json.dumps(flight.model.requests)


def test_a_dry_run_needs_its_session_on_and_is_kept_for_a_week(flight):
    flight.ask()
    flight.ask(sessionId="other")
    assert "off for the session other" in flight.send("pilot", "dry-run", expect=409, item="2").text
    flight.send("pilot", "dry-run", expect=404, item="3")

    for _ in range(2):
        flight.send("pilot", "dry-run", item="1")
        flight.pass_time(days=8)

    assert [look.is_dry_run for look in flight.looks()] == [False, True]
