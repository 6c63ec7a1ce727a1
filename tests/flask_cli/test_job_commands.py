"""A running worker is tested in tests/jobs/test_workers.py."""

import io
import re
import sys

import pytest
import sqlalchemy as sa

from loupe_inbox.core import outbox
from loupe_inbox.flask_cli import jobs as flask_cli_jobs
from loupe_inbox.waits import jobs
from support import host
from support.jobs import enqueue, handle, queued
from support.services import free_port
from support.signalling import PAUSE, waiting


def test_a_worker_names_the_settings_that_it_needs(sqlite_site):
    result = sqlite_site.command("worker")
    assert result.exit_code == 1
    assert 'LOUPE_INBOX_JOBS = "rq"' in result.output


@pytest.mark.parametrize("command", ["worker", "sweep"])
def test_before_the_upgrade_they_name_it(sqlite_url, make_site, redis, command):
    config = {"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": redis.url}
    result = make_site(sqlite_url, upgraded=False, config=config).command(command)
    assert result.exit_code == 1
    assert "Run `flask inbox upgrade`." in result.output


@pytest.mark.parametrize("command", ["worker", "sweep", "upgrade"])
def test_a_database_that_is_down_is_named_in_one_line(command):
    config = {"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": f"redis://127.0.0.1:{free_port()}"}
    built = host.build(f"postgresql+psycopg://board:hunter2@127.0.0.1:{free_port()}/board", config=config)
    result = built.app.test_cli_runner().invoke(args=["inbox", command])
    assert result.exit_code == 1
    assert re.fullmatch(r"Error: The database failed: connection .*Check that it is running.*\n", result.output)
    assert "hunter2" not in result.output


def test_a_sweep_opens_what_no_signal_told_of_and_does_the_due_jobs_of_every_lane(site):
    card, done = site.add_card(pause=PAUSE), []
    site.add_card()
    handle(site, note=lambda text: done.append(text))
    for lane in outbox.LANES:
        enqueue(site, "note", lane, text=lane)
    result = site.command("sweep")
    assert (result.exit_code, result.stdout) == (0, "Swept. Cards that could wait or have open items: 1.\n")
    assert (done, queued(site), waiting(site)) == (list(outbox.LANES), [], [card])


def test_a_sweep_does_the_jobs_that_its_last_jobs_leave(sqlite_site):
    done = []

    def relay(left):
        done.append(left)
        if left:
            outbox.enqueue(outbox.LANES[(left - 1) % 3], "relay", left=left - 1)

    handle(sqlite_site, relay=relay)
    enqueue(sqlite_site, "relay", outbox.LANES[2], left=5)
    assert sqlite_site.command("sweep").exit_code == 0
    assert (done, queued(sqlite_site)) == ([5, 4, 3, 2, 1, 0], [])


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_sweep_shows_its_progress_within_a_project_on_a_terminal_only(sqlite_site, monkeypatch):
    monkeypatch.setattr(jobs, "BATCH", 1)
    cards = [sqlite_site.add_card(pause=PAUSE) for _ in range(2)]
    with monkeypatch.context() as patch, sqlite_site.app.app_context():
        patch.setattr(sys, "stderr", terminal := Terminal())
        flask_cli_jobs.sweep.callback(retry_parked=False)
    shown = {int(share) for share in re.findall(r"Checking cards .*? (\d+)%", terminal.getvalue())}
    assert (shown, sorted(waiting(sqlite_site))) == ({0, 25, 50, 100}, cards)
    assert sqlite_site.command("sweep").output == "Swept. Cards that could wait or have open items: 2.\n"


def test_a_sweep_goes_on_past_a_project_that_raises_and_then_fails_naming_it(site, monkeypatch):
    card, read = site.add_card(pause=PAUSE, project=site.other_project), site.board.cards
    monkeypatch.setattr(site.board, "cards", lambda id, ids: 1 / 0 if id == site.project else read(id, ids))
    result = site.command("sweep")
    assert (result.exit_code, waiting(site, site.other_project)) == (1, [card])
    assert f"the cards of project {site.project}" in result.output


@pytest.mark.postgres
def test_a_parked_job_runs_again_only_when_asked(site):
    done = []
    handle(site, note=lambda: done.append(True))
    enqueue(site, "note")
    with site.transaction() as session:
        session.execute(sa.update(outbox.Job).values(due_at=None, attempts=outbox.MAX_ATTEMPTS))
    assert (site.command("sweep").exit_code, done) == (0, [])
    assert (site.command("sweep", "--retry-parked").exit_code, done) == (0, [True])
