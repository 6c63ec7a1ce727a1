import pytest
from runs.bridged import Bridged


@pytest.fixture
def bridged(sqlite_site, stopped_clock):
    stage = Bridged(sqlite_site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()


@pytest.fixture
def bridged_on_both(site, stopped_clock):
    stage = Bridged(site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()
