from contextlib import ExitStack

import pytest
from faults.world import World


@pytest.fixture
def make_world(make_site, tmp_path):
    """Takes a database's address, and the server's configuration."""
    with ExitStack() as closing:

        def make(database_url, **config):
            world = World(make_site(database_url), tmp_path, config)
            closing.callback(world.close)
            return world

        yield make


@pytest.fixture
def world(sqlite_url, make_world):
    return make_world(sqlite_url)
