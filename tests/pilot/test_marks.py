"""What a row of the list says about the pilot."""

import pytest

from loupe_inbox.web.item import pilot_status
from support.site import question


def marks(flight):
    """By item number."""
    ids = {look.item_id: flight.item(look)["number"] for look in flight.looks()}
    with flight.site.app.app_context():
        return {ids[id]: label for id, label in pilot_status.list_marks(ids).items()}


@pytest.mark.postgres
def test_a_mark_lasts_as_long_as_what_the_pilot_did(flight_on_both):
    flight = flight_on_both
    for session in "abcd":
        flight.session(session)
    flight.advised("keep")
    answered = flight.advised("respond", options=[0])
    scheduled = flight.scheduled(hours=3, sessionId="a")
    snoozed_again = flight.advised("snooze", sessionId="b")
    flight.advised("snooze", question(key="it"), sessionId="c")
    flight.advised("snooze", sessionId="d")
    snoozed = dict.fromkeys([4, 5, 6], "snoozed by the pilot")
    assert marks(flight) == {2: "answered by the pilot", 3: "the pilot will respond", **snoozed}

    flight.pass_time(minutes=1)
    flight.person(answered, "answer", option="1")
    flight.person(scheduled, "undo-pilot")
    flight.snooze(snoozed_again)
    flight.ask(question("Revised", key="it"), sessionId="c")
    assert marks(flight) == {6: "snoozed by the pilot"}
    flight.pass_time(minutes=59)
    assert marks(flight) == {}
