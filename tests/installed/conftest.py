import fcntl
import os
import pickle

import pytest

from support import installing, services
from support.deployment import Deployment


@pytest.fixture(scope="session")
def make_once(tmp_path_factory):
    """The first worker to ask calls `make` with a new folder, and the others get what that returned."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def make_once(name, make):
        with (shared / f"installed-{name}.pickle").open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            if not (made := file.read()):
                file.write(made := pickle.dumps(make(tmp_path_factory.mktemp(name))))
        return pickle.loads(made)

    return make_once


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    return installing.copy_sources(tmp_path_factory.mktemp("sources"))


@pytest.fixture(scope="session")
def from_wheel(sources, make_once):
    return make_once("wheel", lambda folder: installing.Install(folder, installing.build_wheel(sources)))


@pytest.fixture(scope="session")
def from_git(sources, make_once):
    git = services.require("git", "Git")
    return make_once("git", lambda folder: installing.Install(folder, installing.commit(sources, git)))


@pytest.fixture
def deploy(request, tmp_path):
    made = []

    def deploy(database_url, source="wheel"):
        postgres = request.getfixturevalue("postgres") if database_url.startswith("postgresql") else None
        made.append(Deployment(request.getfixturevalue(f"from_{source}"), tmp_path, database_url, postgres))
        return made[-1]

    yield deploy
    for each in made:
        each.kill()
