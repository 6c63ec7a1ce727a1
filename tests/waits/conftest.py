import pytest
from waits.stage import Stage


@pytest.fixture
def stage(site, stopped_clock):
    """On both databases. No job may fail, unless the test has it succeed later."""
    stage = Stage(site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()


@pytest.fixture
def sqlite_stage(sqlite_site, stopped_clock):
    return Stage(sqlite_site, stopped_clock)
