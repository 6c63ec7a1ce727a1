"""What the pilot leaves alone, however an agent revises it."""

from functools import partial

import pytest

from support.approvals import approval
from support.jobs import run_due
from support.site import question, todo


def revised(flight, key):
    """How the look at a revision ends, which the model would answer, and whether the model was called."""
    calls = len(flight.model.requests)
    flight.pass_time(minutes=5)
    look = flight.advised("respond", question(f"{key}.", key=key), options=[0])
    flight.model.script.clear()
    return *flight.ending(look), len(flight.model.requests) > calls


@pytest.mark.postgres
def test_an_item_that_a_person_has_taken_up_stays_theirs(flight_on_both):
    flight = flight_on_both
    snoozed, undo = partial(flight.advised, "snooze"), partial(flight.person, do="undo-pilot")
    for key, first_look, step in [
        ("replied", snoozed, partial(flight.person, do="reply", text="Leave this to me")),
        ("brought back", snoozed, undo),
        ("cancelled", flight.scheduled, undo),
        ("snoozed", flight.scheduled, flight.snooze),
    ]:
        step(first_look(question(key, key=key)))
        assert revised(flight, key) == ("skipped", "taken-up", "open", False), key


def test_so_does_one_that_they_took_up_before_the_pilot_was_on(make_flight):
    flight = make_flight()
    flight.site.ask(question(key="it"))
    flight.person(1, "reply", text="Leave this to me")

    assert revised(flight.turn_on(), "it") == ("skipped", "taken-up", "open", False)


def test_an_item_that_the_pilot_kept_stays_kept_even_if_it_was_revised_as_the_model_thought(flight):
    flight.advised("keep", question("First", key="first"))
    assert revised(flight, "first") == ("skipped", "kept", "open", False)

    revise = partial(flight.site.ask, question("Second.", key="second"))
    look = flight.advised("keep", question("Second", key="second"), meanwhile=revise)
    assert (look.revision, look.gate, len(flight.model.requests)) == (2, "kept", 2)


def test_a_rehearsal_an_agents_reply_or_a_persons_work_on_other_items_takes_nothing_from_the_pilot(flight):
    flight.snooze(flight.advised("keep"))
    flight.save(shadow=True)
    flight.advised("keep", question(key="it"))
    flight.save()
    flight.send("pilot", "dry-run", item="2")
    flight.site.call("inbox_reply", itemId=2, body="Any news?")
    flight.person(1, "reply", text="Leave this to me")

    assert revised(flight, "it") == ("applied", None, "answered", True)


def test_an_approval_is_never_sent_to_the_model(flight):
    assert flight.ask(approval()) is None
    assert "Test on this item" not in flight.page()
    assert "never looks at an approval" in flight.send("pilot", "dry-run", expect=422, item="1").text

    flight.site.ask(todo(key="it"))
    flight.send("pilot", "dry-run", item="2")
    flight.site.ask(approval("Now an approval", key="it"))
    run_due(flight.site)

    assert (flight.item(2)["kind"], flight.model.requests) == ("approval", [])
