from datetime import timedelta

import pytest
from jinja2 import StrictUndefined
from notify.stage import BASE_URL, Settings

from loupe_inbox.notify import bursts
from support.receivers import Receiver


@pytest.fixture(autouse=True)
def sent_at_once(monkeypatch):
    """Only `test_bursts.py` waits for a burst to end."""
    monkeypatch.setattr(bursts, "QUIET", timedelta())


@pytest.fixture
def make_receiver():
    made = []

    def make(kind=Receiver):
        made.append(kind())
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def receiver(make_receiver):
    return make_receiver()


@pytest.fixture
def make_site(make_site, receiver):
    """Every site here may send to `receiver`, and nowhere else."""

    def make(url, config=None, **options):
        usual = {"LOUPE_INBOX_BASE_URL": BASE_URL, "LOUPE_INBOX_ALLOWED_DESTINATIONS": [receiver.url]}
        site = make_site(url, config=usual | (config or {}), **options)
        site.app.jinja_env.undefined = StrictUndefined
        return site

    return make


@pytest.fixture
def settings(site):
    return Settings(site)


@pytest.fixture
def sqlite_settings(sqlite_site):
    return Settings(sqlite_site)
