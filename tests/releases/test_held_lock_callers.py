"""Today's programs and a release's ride out the 503 that today's server sends while a project's lock is held."""

from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from cli.hook.harness import denial, event
from releases.installs import TODAY

from loupe_inbox.bridge.reporter import Reporter
from loupe_inbox.client.connection import Connection
from loupe_inbox.core import db
from loupe_inbox.protocol.bridge import TranscriptPart
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.models import TranscriptRow
from support.gating import set_policy
from support.held_lock import holding, short_limit, titles  # noqa: F401
from support.services import eventually, serving
from support.stand_in_bridge import StandInBridge

pytestmark = pytest.mark.usefixtures("short_limit")


@pytest.fixture(params=["today", "release"])
def install(request, old):
    return TODAY if request.param == "today" else old


@pytest.fixture
def refused(sqlite_site, machine):
    """The calls that got 503. The machine is pointed at the site."""
    site, calls = sqlite_site, []

    def noting(environ, start_response):
        def start(status, *rest):
            if status.startswith("503"):
                calls.append(environ["PATH_INFO"].rpartition("/")[2])
            return start_response(status, *rest)

        return site.app(environ, start)

    with serving(noting) as address:
        machine.use(address + site.prefix, site.token())
        yield calls


def test_an_ask_is_stored_once_when_the_lock_is_free(sqlite_site, install, machine, refused):
    with holding(sqlite_site):
        finish = machine.start(install, "ask", "Which format?", "-o", "CSV", "-o", "JSON")
        eventually(lambda: refused, 60)
    finish()

    assert titles(sqlite_site) == ["Held", "Which format?"]


@pytest.mark.only_in_test_all
def test_the_hook_denies_if_the_lock_outlasts_it_and_else_allows(sqlite_site, install, machine, refused):
    set_policy(sqlite_site, machine.home, "default: notify")
    with holding(sqlite_site):
        assert "could not check" in denial(machine.run(install, "hook", "--timeout", "3", input=event().decode()))
        refused.clear()
        finish = machine.start(install, "hook", input=event().decode())
        eventually(lambda: refused, 60)

    assert finish() == ""


@pytest.mark.only_in_test_all
def test_a_bridge_takes_its_work_and_reports_its_end(sqlite_site, install, machine, refused):
    site, card = sqlite_site, sqlite_site.add_card()
    machine.variables["LOUPE_INBOX_TOKEN"] = site.token("bridge")
    machine.set_up_bridge(str(site.project), {"kind": "todo", "title": "From the worker"})
    with site.transaction():
        site.inbox.request_work(site.project, card, kind="implement")

    with ExitStack() as bridge:
        with holding(site):
            bridge.enter_context(machine.bridge(install))
            eventually(lambda: len(refused) > 3, 60)
        machine.wait_for_log("waiting-for-person")

    assert len(machine.worker_runs()) == 1
    assert "From the worker" in titles(site)


def test_a_bridge_drops_no_part_of_a_transcript_that_is_refused_for_now(sqlite_site, machine, refused):
    site = sqlite_site
    bridge = StandInBridge(site)
    order = bridge.start_worker(site.add_card())
    entry = {"number": 1, "at": "2026-01-01T00:00:00Z", "kind": "message", "text": "Kept"}
    part = TranscriptPart.model_validate({"bridgeId": bridge.id, "workId": order["workId"], "entries": [entry]})
    with closing(Connection(machine.variables["LOUPE_INBOX_URL"], bridge.token)) as connection:
        reporter = Reporter(connection, SimpleNamespace(news=SimpleNamespace()))
        with holding(site):
            for _ in range(5):
                # Returning would tell the caller to forget the part.
                with pytest.raises(InboxError, match="busy"):
                    reporter._send_part("transcript", part, "the transcript")
        reporter._send_part("transcript", part, "the transcript")

    with site.app.app_context():
        assert [row.text for row in db.all(sa.select(TranscriptRow))] == ["Kept"]
