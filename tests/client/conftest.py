from concurrent.futures import ThreadPoolExecutor

import pytest
from client.stage import VARIABLES, fronting

from loupe_inbox.client import Client, retry


@pytest.fixture(autouse=True)
def _clean_environment_and_short_pauses(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(retry, "PAUSES", tuple(pause / 50 for pause in retry.PAUSES))


@pytest.fixture
def front(sqlite_site):
    with fronting(sqlite_site) as front:
        yield front


@pytest.fixture
def agent(front):
    with Client(front.url, front.site.token(), session_id="session") as agent:
        yield agent


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit
