import pytest
from web.pipeline.shown import Shown


@pytest.fixture
def piped(sqlite_site, stopped_clock):
    stage = Shown(sqlite_site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()
