import pytest

from support import installing, services
from support.deployment import Deployment


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    return installing.copy_sources(tmp_path_factory.mktemp("sources"))


@pytest.fixture(scope="session")
def from_wheel(sources, tmp_path_factory):
    return installing.Install(tmp_path_factory.mktemp("wheel"), installing.build_wheel(sources))


@pytest.fixture(scope="session")
def from_git(sources, tmp_path_factory):
    url = installing.commit(sources, services.require("git", "Git"))
    return installing.Install(tmp_path_factory.mktemp("git"), url)


@pytest.fixture
def deploy(request, tmp_path):
    made = []

    def deploy(database_url, source="wheel"):
        made.append(Deployment(request.getfixturevalue(f"from_{source}"), tmp_path, database_url))
        return made[-1]

    yield deploy
    for each in made:
        each.kill()
