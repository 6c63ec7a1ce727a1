import os

import pytest
from releases import installs
from releases.processes import Machine


@pytest.fixture(scope="session", params=installs.COMMITS)
def old(request, tmp_path_factory):
    """Each released version, installed."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    return installs.install(request.param, shared / f"release-{request.param}")


@pytest.fixture
def machine(tmp_path):
    with Machine(tmp_path / "machine") as machine:
        yield machine
