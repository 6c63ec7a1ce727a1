"""When the pages say "Daily cap reached"."""

from datetime import UTC, datetime

import pytest
from web.browsing import Browser

from loupe_inbox.pilot import budget

ONLY_OUTPUT = {"main": [0, 100], "fallback": [0, 100]}


def is_announced(flight):
    owner = Browser(flight.site)
    is_shown = "Daily cap reached" in owner.get(f"{owner.home}/pilot").text
    with flight.site.app.app_context():
        assert budget.is_capped(str(flight.site.project)) == is_shown
    return is_shown


@pytest.mark.postgres
def test_it_goes_when_the_cap_is_raised_or_the_projects_day_ends(database_url, make_flight):
    flight = make_flight(database_url, PRICES=ONLY_OUTPUT)
    flight.clock.now = datetime(flight.clock.now.year + 1, 3, 1, 14, 59, tzinfo=UTC)
    flight.site.change_project(flight.site.project, timezone="Asia/Tokyo")
    flight.turn_on(cap="0.21").ask("Fits")
    assert not is_announced(flight)

    flight.ask("Too dear")
    flight.save(cap="0.21", rule="The same cap.")
    assert is_announced(flight)
    flight.save(cap="1")
    assert not is_announced(flight)
    flight.save(cap="0.01")
    assert is_announced(flight)
    flight.pass_time(minutes=1)
    assert not is_announced(flight)


def test_a_pilot_that_is_off_is_not_capped(flight):
    flight.save(cap="0")
    assert is_announced(flight)
    flight.site.set_flag("pilot.enabled", False)
    assert not is_announced(flight)
    flight.site.set_flag("pilot.enabled", True)
    flight.send("pilot", "off")
    assert not is_announced(flight)


def test_it_goes_when_a_smaller_call_fits(make_flight):
    flight = make_flight(PRICES={"main": [1, 0]}).turn_on(cap="0.01")
    flight.ask({"kind": "todo", "title": "Long", "body": "word " * 2000})
    assert is_announced(flight)

    assert (flight.ask("Short").status, is_announced(flight)) == ("applied", False)
