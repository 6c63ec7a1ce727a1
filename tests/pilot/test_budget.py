import threading
from datetime import UTC, datetime
from functools import partial

import pytest
from items.test_races import at_once

from loupe_inbox.core import config
from loupe_inbox.core.transactions import transact
from loupe_inbox.pilot import triage
from loupe_inbox.upkeep.erase import erase_project
from support.pilot import Cockpit, completion
from support.services import eventually

KEEP = {"reason": "Unsure.", "outcome": "keep"}
ONLY_OUTPUT = {"main": [0, 100], "fallback": [0, 100]}
USUAL, MOST = 10_000, 204_800
"""At those prices, what a call costs and what it could."""


class Crash(BaseException):
    """As if the process had died: no runner catches it."""


@pytest.mark.postgres
def test_workers_at_once_cannot_pass_the_cap_between_them(database_url, make_flight):
    flight = make_flight(database_url, PRICES=ONLY_OUTPUT).turn_on(cap="0.5")
    flight.site.ask(*(f"Question {number}" for number in range(8)))
    released, under_way = threading.Event(), []
    for _ in range(8):
        flight.will_advise("keep", lambda: released.wait(60))

    def work(look):
        with flight.site.app.app_context():
            triage.triage_item(look.id)

    def release():
        try:
            eventually(
                lambda: len(flight.model.requests) + sum(bool(look.gate) for look in flight.looks()) == 8, seconds=40
            )
            under_way.extend(flight.spent().values())
        finally:
            released.set()

    at_once(release, *(partial(work, look) for look in flight.looks()))

    assert sorted(look.status for look in flight.looks()) == ["applied"] * 2 + ["capped"] * 6
    assert (under_way, list(flight.spent().values())) == ([2 * MOST], [2 * USUAL])


def test_the_cap_stops_the_call_that_could_pass_it_until_the_projects_next_day(make_flight):
    flight = make_flight(PRICES=ONLY_OUTPUT)
    flight.clock.now = datetime(flight.clock.now.year + 1, 3, 1, 14, 59, tzinfo=UTC)
    flight.site.change_project(flight.site.project, timezone="Asia/Tokyo")
    flight.turn_on(cap="0.21")

    looks = [flight.advised("keep"), flight.ask("Too dear")]
    flight.send("pilot", "off")
    flight.turn_on(cap="0.21")
    looks.append(flight.ask("Still too dear"))
    flight.pass_time(minutes=1)
    looks.append(flight.ask("After midnight"))

    assert [flight.ending(look)[:2] for look in looks[1:3]] == [("capped", "daily-cap")] * 2
    assert {day[5:]: amount for day, amount in flight.spent().items()} == {"03-01": USUAL, "03-02": USUAL}
    assert len(flight.model.requests) == 2


def test_a_cap_of_nothing_stops_even_a_free_model(make_flight):
    flight = make_flight(PRICES={"main": [0, 0]}).turn_on(cap="0")

    assert (flight.ask().gate, flight.model.requests) == ("daily-cap", [])


def test_the_fallback_must_fit_under_the_cap_too(flight):
    flight.save(cap="0.005")

    assert (flight.advised("nonsense").gate, flight.models_called()) == ("daily-cap", ["main"])


@pytest.mark.parametrize(("priced", "called"), [("fallback", []), ("main", ["main"])])
def test_a_model_with_no_price_is_never_called(make_flight, priced, called):
    flight = make_flight(PRICES={priced: [1, 1]}).turn_on()

    assert (flight.ending(flight.advised("nonsense")), flight.models_called()) == (
        ("failed", "no-price", "open"),
        called,
    )


def test_a_reply_that_hides_its_usage_costs_the_most_that_it_could(make_flight):
    flight = make_flight(PRICES=ONLY_OUTPUT).turn_on()
    usages = [None, {"prompt_tokens": 0, "completion_tokens": 0}, {"prompt_tokens": 9, "completion_tokens": -9}]
    usages.append({"prompt_tokens": 1, "completion_tokens": 1, "cost": 0.125})
    flight.model.script += [lambda request, usage=usage: completion(KEEP, usage=usage) for usage in usages]

    flight.ask("One", "Two", "Three", "Billed above its price")

    assert [look.cost for look in flight.looks()] == [MOST, MOST, MOST, 125_000]
    assert sum(flight.spent().values()) == 3 * MOST + 125_000


@pytest.mark.lowest
def test_a_call_whose_worker_died_stays_paid_for_and_is_not_made_again(make_flight, monkeypatch):
    flight = make_flight(PRICES=ONLY_OUTPUT).turn_on()

    def crash(*arguments, **named):
        raise Crash

    flight.site.ask()
    with monkeypatch.context() as patch:
        patch.setattr(triage, "_record_reply", crash)
        for _ in range(2):
            with pytest.raises(Crash):
                flight.pass_time(minutes=2)
    flight.pass_time(minutes=2)

    (look,) = flight.looks()
    assert (flight.ending(look), look.error) == (("failed", None, "open"), "fallback: the call was cut short.")
    assert (flight.models_called(), look.cost, sum(flight.spent().values())) == (["main", "fallback"], *[2 * MOST] * 2)


@pytest.mark.postgres
def test_the_sites_cap_holds_across_projects_and_dry_runs_until_midnight_utc(database_url, make_flight):
    flight = make_flight(database_url, PRICES=ONLY_OUTPUT, DAILY_CAP="0.22")
    flight.clock.now = datetime(flight.clock.now.year + 1, 3, 1, 23, 59, tzinfo=UTC)
    site = flight.site
    site.change_project(site.project, timezone="Asia/Tokyo")
    flight.turn_on()
    Cockpit(site, site.other_project, "neighbour").turn_on()

    flight.ask(token=site.new_token(project=site.other_project, user="neighbour"))
    with site.app.app_context():
        transact(partial(erase_project, str(site.other_project)))
    flight.ask("Fits")
    flight.ask("Too dear")
    flight.send("pilot", "dry-run", item="1")
    flight.pass_time(seconds=1)

    assert [look.gate for look in flight.looks()] == [None, "site-cap", "site-cap"]
    assert (len(flight.model.requests), list(flight.spent().values())) == (2, [USUAL])
    assert "Daily cap reached for the whole site" in flight.page()
    flight.pass_time(minutes=1)
    assert "Daily cap reached" not in flight.page()
    assert flight.ask("After midnight").status == "applied"


@pytest.mark.parametrize("cap", [-1, "lots", "NaN", "inf", True, [1]])
def test_a_site_cap_that_is_no_amount_is_refused_at_start_up(cap):
    with pytest.raises(config.SetupError, match="PILOT_DAILY_CAP must be dollars"):
        config.load({"LOUPE_INBOX_PILOT_DAILY_CAP": cap})


def test_a_site_cap_of_nothing_is_a_cap(make_flight):
    flight = make_flight(DAILY_CAP=0).turn_on()

    assert (flight.ask().gate, flight.model.requests) == ("site-cap", [])
