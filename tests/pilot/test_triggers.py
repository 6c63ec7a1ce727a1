"""When the pilot looks, and the switches that decide whether it does."""

from functools import partial

import pytest
import sqlalchemy as sa

from loupe_inbox import Pause
from loupe_inbox.pilot.models import Controls, SessionControls
from support.automatic import REPORT, ask_workflow, paused_card, recheck, stop_run
from support.jobs import run_due
from support.site import question
from support.stand_in_bridge import StandInBridge


def looked_at(flight, *sessions):
    """Those of the sessions whose next question reaches the model."""
    before = len(flight.model.requests)
    for session in sessions:
        flight.ask(question(session, body=f"After {len(flight.site.call('inbox_list')['items'])}"), sessionId=session)
    return [flight.sent(place)[1]["[agent]"]["title"] for place in range(before, len(flight.model.requests))]


def test_it_looks_in_a_job_once_for_each_new_item_and_each_revision_that_is_still_current(flight):
    site = flight.site
    flight.will_advise("snooze")
    site.ask(question("First", key="it"), "Second")
    assert ([look.status for look in flight.looks()], flight.model.requests) == (["looking"] * 2, [])
    run_due(site)

    flight.ask(question("First", key="it"))
    site.call("inbox_reply", itemId=1, body="Any news?")
    site.call("inbox_join", itemId=1, sessionId="other")
    site.ask(question("Replaced at once", key="it"))
    flight.ask(question("Revised", key="it"))

    assert [flight.sent(place)[1]["[agent]"]["title"] for place in range(3)] == ["First", "Second", "Revised"]
    assert [look.gate for look in flight.looks()] == [None, None, "item-changed", None]
    assert len(flight.model.requests) == 3


def test_an_agent_can_ask_while_the_model_is_thinking(flight_on_both):
    flight, asked = flight_on_both, []

    flight.advised("keep", meanwhile=lambda: asked.append(flight.site.ask("Meanwhile")["items"][0]["number"]))

    assert (asked, [look.status for look in flight.looks()]) == ([2], ["applied"] * 2)


def test_it_reads_a_stopped_runs_report_once_and_no_other_item_of_the_boards(flight):
    site, card = flight.site, flight.site.add_card("The card's own title")
    site.board.run_workflow_option = lambda *arguments, **named: None
    flight.will_advise("snooze")

    stop_run(site, card, session_id="session", title="No network")
    run_due(site)
    site.change_card(card, title="Renamed")
    recheck(site, card)
    assert flight.awake() == []
    ask_workflow(site, paused_card(site))
    run_due(site)

    seen = {"kind": "stopped run", "blocking": True, "state": "blocked", "title": "No network", "report": REPORT}
    assert (len(flight.model.requests), flight.sent()[1]) == (1, {"[agent]": seen})


def test_it_reads_the_report_of_a_bridges_run(flight):
    bridge = StandInBridge(flight.site)
    flight.save(defaultOn=True)
    order = bridge.start_worker(flight.site.add_card())

    bridge.end(order, "gave-up", output="The tests never pass.")
    run_due(flight.site)

    (look,) = flight.looks()
    assert (look.session_id, look.status) == (order["sessionId"], "applied")
    assert flight.sent()[1]["[agent]"]["report"] == "The tests never pass."


def test_a_card_that_gains_another_reason_to_wait_is_not_snoozed_for_its_run(flight):
    site, card = flight.site, flight.site.add_card()

    def pause():
        flight.pass_time(seconds=1)
        site.change_card(card, pause=Pause(id=1, reason="fix-limit"))
        recheck(site, card)

    flight.will_advise("snooze", pause)
    stop_run(site, card, session_id="session")
    run_due(site)

    assert (flight.ending(flight.looks()[0]), flight.awake()) == (("skipped", "item-changed", "open"), [1])


def test_no_request_leaves_until_all_three_levels_are_on_and_shadow_comes_first(make_flight):
    flight = make_flight()
    flight.send("pilot", "on", expect=409)
    assert looked_at(flight, "session") == []
    flight.site.set_flag("pilot.enabled", True)
    flight.send("pilot", "session", expect=409, sessionId="session", enabled=True)
    assert looked_at(flight, "session") == []
    flight.send("pilot", "on")
    assert (looked_at(flight, "session"), flight.looks()) == ([], [])

    flight.session()

    assert looked_at(flight, "session", "other") == ["session"]
    assert [look.status for look in flight.looks()] == ["shadow"]
    flight.ask(token=flight.site.new_token(project=flight.site.other_project, user="neighbour"))
    assert len(flight.model.requests) == 1


def test_a_look_that_is_already_queued_sends_nothing_once_any_level_is_off(flight):
    for switch_off in [
        partial(flight.site.set_flag, "pilot.enabled", False),
        partial(flight.send, "pilot", "off"),
        partial(flight.session, enabled=False),
    ]:
        flight.turn_on().site.ask(f"Number {len(flight.looks())}")
        flight.send("pilot", "dry-run", item="1")
        switch_off()
        run_due(flight.site)
        assert looked_at(flight, "session") == []

    assert ([look.gate for look in flight.looks()], flight.model.requests) == (["pilot-off"] * 6, [])


@pytest.mark.postgres
def test_the_default_is_for_new_sessions_and_the_bulk_switches_for_the_rest(flight_on_both):
    flight = flight_on_both
    flight.site.call("inbox_withdraw", itemId=flight.site.ask(sessionId="gone")["items"][0]["itemId"], reason="No")
    flight.pass_time(days=2)
    assert looked_at(flight, "old") == []

    flight.save(defaultOn=True)
    assert looked_at(flight, "old", "new") == ["new"]
    assert flight.advised("respond", options=[0], sessionId="new").gate == "session-disabled"
    flight.save(defaultOn=False)
    assert looked_at(flight, "new", "newer") == ["new"]

    flight.send("pilot", "all-on")
    assert looked_at(flight, "old", "newer", "gone") == ["old", "newer"]
    flight.save(defaultOn=True)
    flight.send("pilot", "all-off")
    assert looked_at(flight, "session", "old", "new", "newest") == ["newest"]


def test_turning_it_off_resets_every_switch_and_keeps_the_rules(flight):
    flight.save(defaultOn=True, rule="Hide build news.", cap=2)
    flight.session(rule="Only deploys.")

    flight.send("pilot", "off")
    flight.send("pilot", "on")

    ((own,), (session,)) = flight.rows(sa.select(Controls)), flight.rows(sa.select(SessionControls))
    assert (own.shadow, own.default_on_since, own.auto_respond, own.schedule) == (True, None, False, False)
    assert (session.enabled, session.auto_respond) == (False, False)
    assert (own.rule, session.rule, own.cap) == ("Hide build news.", "Only deploys.", 2_000_000)
    assert looked_at(flight, "session", "new") == []
