"""No fixture is named `app`: pytest-flask would push a context for it, and one client's user would leak to the next."""

import gc
import os
import shutil
import threading
from types import SimpleNamespace

import pytest

from loupe_inbox.core import clock
from support import databases, services, shortcuts
from support.site import Site


def pytest_configure():
    shortcuts.install()


def pytest_collection_finish():
    # What has been imported stays, so the collector need never look at it again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("LOUPE_TESTS_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure here. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    if report.skipped and os.environ.get("LOUPE_TESTS_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure here. {report.longrepr[-1]}"
    return report


def pytest_itemcollected(item):
    if "chromium" in getattr(item, "fixturenames", ()):
        item.add_marker("browser")


@pytest.fixture(scope="module", autouse=True)
def earlier_apps_collected():
    """The inbox's threads end with their app. Until then they could write in another test's log."""
    if any(thread.name.startswith("loupe-inbox-") for thread in threading.enumerate()):
        gc.collect()


@pytest.fixture(scope="session")
def postgres():
    server = services.Postgres()
    yield server
    server.close()


@pytest.fixture
def redis():
    server = services.Redis()
    yield server
    server.stop()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/host.db"


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def database_templates(tmp_path_factory):
    return databases.Templates(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_site(request, database_templates):
    """`Site`, closed when the test ends."""
    made = []

    def make(database_url, **options):
        if options.get("upgraded", True):
            postgres = request.getfixturevalue("postgres") if database_url.startswith("postgresql") else None
            database_templates.fill(database_url, options.get("id_type", int), postgres)
        made.append(Site(database_url, models=shortcuts.models(options.get("id_type", int)), **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def site(database_url, make_site):
    """The test runs on both databases."""
    return make_site(database_url)


@pytest.fixture
def sqlite_site(sqlite_url, make_site):
    """For a test in which the database plays no part."""
    return make_site(sqlite_url)


@pytest.fixture(scope="module")
def chromium():
    """A Playwright browser. While it lives an event loop runs on this thread, so run asyncio code on another."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium-browser") or shutil.which("google-chrome")
    program = shutil.which("chromium") or program or services.require("chromium", "Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def stopped_clock(monkeypatch):
    """The inbox's time stands still, until a test adds to `stopped_clock.now`."""
    stopped = SimpleNamespace(now=clock.now())
    monkeypatch.setattr(clock, "now", lambda: stopped.now)
    return stopped
