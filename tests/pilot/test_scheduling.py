from datetime import timedelta
from functools import partial

import pytest
from items.test_races import at_once

from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import snooze
from support.jobs import run_due
from support.site import question


def test_a_response_is_sent_at_its_time_and_a_session_has_one_waiting(flight_on_both):
    flight = flight_on_both
    flight.session("other")
    look = flight.scheduled(hours=24)
    flight.pass_time(minutes=2)
    assert flight.ending(flight.scheduled()) == ("skipped", "scheduled-exists", "open")
    assert flight.scheduled(sessionId="other").status == "scheduled"

    flight.pass_time(hours=23, minutes=57)
    assert flight.ending(look) == ("scheduled", None, "open")
    flight.pass_time(minutes=1)

    assert flight.ending(look) == ("applied", None, "answered")
    assert (flight.item(look)["selectedOptions"], flight.item(look)["respondedByPilot"]) == ([1], True)


def test_a_time_that_is_past_too_far_or_no_time_is_refused(flight):
    looks = [flight.scheduled(hours=hours) for hours in (0, -1, 24.01)]
    naive = (flight.clock.now + timedelta(hours=1)).replace(tzinfo=None).isoformat()
    looks += [flight.scheduled(sendAt=text) for text in (None, "tomorrow", naive, "0001-01-01T00:00:00+14:00")]

    assert [flight.ending(look) for look in looks] == [("failed", "bad-time", "open")] * 7


def test_a_person_or_a_change_to_the_item_cancels_it(flight):
    site = flight.site
    for number, (step, gate, state) in enumerate(
        [
            (lambda look: flight.person(look, "answer", option="0"), "person-first", "answered"),
            (lambda look: flight.person(look, "decline"), "person-first", "declined"),
            (lambda look: flight.person(look, "reply", text="Why?"), "person-first", "open"),
            (flight.snooze, "person-first", "open"),
            (lambda look: site.ask(question("Drop the table?", key=4)), "item-changed", "open"),
            (lambda look: site.call("inbox_withdraw", itemId=look.item_id, reason="No"), "item-changed", "withdrawn"),
            (lambda look: site.call("inbox_join", itemId=look.item_id, sessionId="other"), "shared", "open"),
        ]
    ):
        look = flight.scheduled(question(f"Number {number}", key=number))
        step(look)
        flight.pass_time(hours=2)
        assert (flight.ending(look), flight.item(look)["respondedByPilot"]) == (("cancelled", gate, state), False)


@pytest.mark.postgres
def test_the_routine_questions_of_one_ask_are_answered_a_minute_apart_at_one_call_each(flight_on_both):
    flight = flight_on_both
    flight.save(schedule=False)
    for _ in range(3):
        flight.will_advise("respond", options=[0])
    flight.ask("One", "Two", "Three")

    def answered_after(seconds):
        flight.pass_time(seconds=seconds)
        return sum(flight.item(number)["respondedByPilot"] for number in (1, 2, 3))

    assert [answered_after(seconds) for seconds in (59, 1, 59, 1)] == [1, 2, 2, 3]
    assert (flight.site.call("inbox_wait", sessionId="session", timeout=0)["status"], len(flight.model.requests)) == (
        "closed",
        3,
    )


def test_a_response_that_waits_for_the_cooldown_yields_to_a_person_and_to_its_deadline(flight):
    flight.advised("respond", options=[0])
    waiting, replied_to = flight.advised("respond", options=[0]), flight.advised("respond", options=[0])
    too_late = flight.advised("respond", question("Soon", deadline="1m"), options=[0])
    later = flight.scheduled()
    assert (later.status, too_late.gate) == ("scheduled", "deadline")

    flight.person(replied_to, "reply", text="Why?")
    flight.save(schedule=False)
    flight.pass_time(minutes=1)

    assert [flight.ending(look)[:2] for look in (waiting, replied_to, later)] == [
        ("applied", None),
        ("cancelled", "person-first"),
        ("cancelled", "schedule-disabled"),
    ]


def test_snoozing_one_item_of_an_ask_cancels_the_response_to_that_item_alone(flight):
    flight.advised("respond", options=[0])
    for _ in range(2):
        flight.will_advise("respond", options=[0])
    look = flight.ask(question("One", blocking=False), question("Two", blocking=False))
    person = Actor("person", str(flight.site.project), "owner", Role.OWNER)
    ask_id, until = flight.item(look)["asks"][-1]["askId"], flight.clock.now + timedelta(hours=1)

    with flight.site.app.app_context():
        transact(partial(snooze.snooze, person, ask_id, until, only=3))

    assert [(look.status, look.gate) for look in flight.looks()[1:]] == [
        ("scheduled", None),
        ("cancelled", "person-first"),
    ]


def test_it_waits_out_the_minute_after_another_response(flight):
    look = flight.scheduled()
    flight.pass_time(minutes=59, seconds=30)
    flight.advised("respond", options=[0])

    flight.pass_time(seconds=30)
    assert flight.ending(look) == ("scheduled", None, "open")
    assert flight.looks()[0].scheduled_for == flight.clock.now + timedelta(seconds=60)
    flight.pass_time(seconds=60)
    assert flight.ending(look) == ("applied", None, "answered")


@pytest.mark.postgres
def test_a_race_with_a_persons_answer_has_one_winner_and_the_log_names_it(flight_on_both):
    flight, site = flight_on_both, flight_on_both.site
    for _ in range(4):
        look = flight.scheduled()
        flight.clock.now = look.scheduled_for

        answer = partial(site.post, "inbox_answer", itemId=look.item_id, selectedOptions=[0])
        answered, _ = at_once(answer, partial(run_due, site, "quick"))

        item = flight.item(look)
        result = (answered.status_code, flight.ending(look)[0], item["selectedOptions"], item["respondedByPilot"])
        assert result in [(200, "cancelled", [0], False), (409, "applied", [1], True)]
        flight.pass_time(minutes=5)
