from datetime import timedelta
from functools import partial

import pytest
from items.test_races import at_once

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


def test_a_switch_cancels_it_for_good_though_it_is_switched_back_in_time(flight):
    for switch, gate in [
        (partial(flight.save, shadow=True), "shadow-mode"),
        (partial(flight.save, autoRespond=False), "global-disabled"),
        (partial(flight.save, schedule=False), "schedule-disabled"),
        (partial(flight.session, autoRespond=False), "session-disabled"),
        (partial(flight.session, enabled=False), "pilot-off"),
        (partial(flight.send, "pilot", "all-off"), "pilot-off"),
        (partial(flight.send, "pilot", "off"), "pilot-off"),
    ]:
        look = flight.scheduled()
        switch()
        flight.turn_on()
        flight.pass_time(hours=2)
        assert flight.ending(look) == ("cancelled", gate, "open")


@pytest.mark.parametrize("flag", ["pilot.enabled", "inbox.enabled"])
def test_it_outlasts_other_settings_but_not_the_sites_flag(flight, flag):
    look = flight.scheduled()
    flight.save(rule="Be brief.")
    flight.session("other", enabled=False)
    assert flight.ending(look)[0] == "scheduled"

    flight.site.set_flag(flag, False)
    flight.pass_time(hours=1)

    flight.site.set_flag(flag, True)
    assert flight.ending(look) == ("cancelled", "pilot-off", "open")


def test_it_waits_out_the_minute_after_another_response(flight):
    look = flight.scheduled()
    flight.pass_time(minutes=59, seconds=30)
    flight.advised("respond", options=[0])

    flight.pass_time(seconds=30)
    assert flight.ending(look) == ("scheduled", None, "open")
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
