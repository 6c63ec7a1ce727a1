import pytest
from pipeline.forged import Forged
from pipeline.stage import Piped

from support.github import github, github_schema  # noqa: F401


@pytest.fixture
def piped(site, stopped_clock):
    stage = Piped(site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()


@pytest.fixture
def forged(github, make_site, database_url, stopped_clock, tmp_path):  # noqa: F811
    stage = Forged(make_site(database_url, config=github.config({1: ["acme/shop"]})), stopped_clock, github, tmp_path)
    yield stage
    assert not stage.failed_jobs()
