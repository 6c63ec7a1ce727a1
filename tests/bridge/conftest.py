import pytest
from bridge.stage import Desk, Stage
from client.stage import VARIABLES

from support.services import serving


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def desk():
    desk = Desk()
    with serving(desk) as desk.url:
        yield desk


@pytest.fixture
def stage(desk, tmp_path, monkeypatch):
    with Stage(tmp_path, monkeypatch, desk.url, "bridge-secret") as stage:
        yield stage
