import pytest
from runs.sessions.owned import Owned


@pytest.fixture
def owned(sqlite_site, stopped_clock):
    stage = Owned(sqlite_site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()


@pytest.fixture
def owned_on_both(site, stopped_clock):
    stage = Owned(site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()
