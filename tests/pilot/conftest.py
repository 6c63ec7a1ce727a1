import pytest
from pilot.flight import Flight

from support.jobs import queued
from support.pilot import config_for, model  # noqa: F401


@pytest.fixture
def make_flight(make_site, model, stopped_clock, sqlite_url):  # noqa: F811
    """A site whose pilot is still off. `config` changes its `PILOT_` settings. No job may fail on it."""
    made = []

    def make(url=sqlite_url, **config):
        site = make_site(url, config=config_for(model, **config))
        made.append(site)
        return Flight(site, model, stopped_clock)

    yield make
    assert [job.error for site in made for job in queued(site) if job.error] == []


@pytest.fixture
def flight(make_flight):
    return make_flight().turn_on()


@pytest.fixture
def flight_on_both(database_url, make_flight):
    return make_flight(database_url).turn_on()
