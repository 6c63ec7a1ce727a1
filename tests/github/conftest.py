import pytest
from github.stage import Stage

from support.github import github, github_schema  # noqa: F401


@pytest.fixture
def make_stage(github, make_site, sqlite_url, stopped_clock):  # noqa: F811
    """The project may read acme/shop, and its neighbour acme/vault."""

    def make(url=sqlite_url, *, repositories=None, path="", config=None, **options):
        own = github.config(repositories or {1: ["acme/shop"], 2: ["acme/vault"]}, path)
        return Stage(make_site(url, config=own | (config or {}), **options), github, stopped_clock)

    return make


@pytest.fixture
def stage(make_stage):
    return make_stage()
