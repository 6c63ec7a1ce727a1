"""A switch that goes off ends what the pilot had under way, though it comes back on in time."""

from functools import partial

import pytest
import sqlalchemy as sa

from loupe_inbox.pilot.models import SessionControls
from support.jobs import run_due


def switches(flight):
    """Each turns one off and on again, with the gate that it leaves in the log."""

    def off_and_on(switch_off):
        switch_off()
        flight.site.set_flag("inbox.enabled", True)
        flight.turn_on()
        flight.send("pilot", "resume")

    for switch_off, gate in [
        (partial(flight.site.set_flag, "pilot.enabled", False), "pilot-off"),
        (partial(flight.site.set_flag, "inbox.enabled", False), "pilot-off"),
        (partial(flight.save, shadow=True), "shadow-mode"),
        (partial(flight.save, autoRespond=False), "global-disabled"),
        (partial(flight.save, schedule=False), "schedule-disabled"),
        (partial(flight.session, autoRespond=False), "session-disabled"),
        (partial(flight.session, enabled=False), "pilot-off"),
        (partial(flight.send, "pilot", "all-off"), "pilot-off"),
        (partial(flight.send, "pilot", "off"), "pilot-off"),
        (partial(flight.send, "pilot", "pause"), "paused"),
    ]:
        yield partial(off_and_on, switch_off), gate


@pytest.mark.postgres
def test_a_scheduled_response_is_cancelled(flight_on_both):
    flight = flight_on_both
    for off_and_on, gate in switches(flight):
        look = flight.scheduled()
        off_and_on()
        flight.pass_time(hours=2)
        assert flight.ending(look) == ("cancelled", gate, "open")


def test_advice_that_is_on_its_way_is_paid_for_and_not_followed(flight):
    for off_and_on, gate in switches(flight):
        look = flight.advised("respond", options=[0], meanwhile=off_and_on)
        assert (flight.ending(look), look.cost) == (("skipped", gate, "open"), 130)


def test_a_queued_look_sends_nothing(flight):
    for number, (off_and_on, gate) in enumerate(switches(flight)):
        flight.site.ask(f"Question {number}")
        off_and_on()
        run_due(flight.site)
        assert (flight.looks()[-1].gate, flight.model.requests) == (gate, [])


def test_other_settings_end_nothing(flight):
    flight.session("quiet", autoRespond=False)
    look = flight.scheduled()
    flight.site.ask(sessionId="quiet")

    flight.save(rule="Be brief.")
    flight.session("other", enabled=False)
    flight.session("quiet", autoRespond=False, rule="Only deploys.")
    flight.site.set_flag("pilot.enabled", True)
    flight.site.set_flag("live_updates.enabled", False)

    assert (flight.ending(look)[0], flight.looks()[-1].status) == ("scheduled", "looking")


def test_a_quick_reply_that_was_withheld_for_a_while_is_not_sent(flight):
    edit = partial(flight.quick_reply, "Go on", do="save", id=flight.quick_reply("Go on"))
    look = flight.scheduled(options=[], quickReply="SNIP_GO_ON")

    edit(forPilot=False)
    edit()
    flight.pass_time(hours=2)

    assert flight.ending(look) == ("failed", "quick-reply", "open")


def test_a_pause_keeps_every_switch_and_allows_only_dry_runs(flight):
    flight.save(cap="0")
    flight.send("pilot", "pause")
    assert flight.ask("While paused") is None
    assert ("Inbox Pilot is paused" in flight.page(), "Daily cap reached" in flight.page()) == (True, False)
    flight.save()
    flight.send("pilot", "dry-run", item="1")
    run_due(flight.site)

    flight.send("pilot", "resume")

    (session,) = flight.rows(sa.select(SessionControls))
    assert (session.enabled, session.auto_respond) == (True, True)
    flight.advised("respond", options=[0])
    assert [flight.ending(look) for look in flight.looks()] == [("shadow", None, "open"), ("applied", None, "answered")]
