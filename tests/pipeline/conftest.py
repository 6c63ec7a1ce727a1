import pytest
from pipeline.stage import Piped


@pytest.fixture
def piped(site, stopped_clock):
    stage = Piped(site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()
