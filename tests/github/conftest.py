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


@pytest.fixture
def shop(github, make_site, sqlite_url, stopped_clock, tmp_path):  # noqa: F811
    """A hosted repository, with the branch `work` one commit ahead of main. The test runs in an app context."""
    hosted = github.host("acme/shop", tmp_path)
    hosted.commit({"cart.py": "total = 1\n"}, "work", by="author", message="Add a cart")
    with make_site(sqlite_url, config=github.config({1: ["acme/shop"]})).app.app_context():
        yield hosted


@pytest.fixture
def pull(shop):
    return shop.open("work")
