"""A running worker is tested in tests/jobs/test_workers.py."""

import pytest
import sqlalchemy as sa

from loupe_inbox.core import outbox
from support.jobs import enqueue, handle, queued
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


def test_a_sweep_opens_what_no_signal_told_of_and_does_the_due_jobs_of_every_lane(site):
    card, done = site.add_card(pause=PAUSE), []
    site.add_card()
    handle(site, note=lambda text: done.append(text))
    for lane in outbox.LANES:
        enqueue(site, "note", lane, text=lane)
    result = site.command("sweep")
    assert (result.exit_code, result.stdout) == (0, "Swept. Cards that could wait or have open items: 1.\n")
    assert (done, queued(site), waiting(site)) == (list(outbox.LANES), [], [card])


def test_a_sweep_goes_on_past_a_project_that_raises_and_then_fails_naming_it(site, monkeypatch):
    card, read = site.add_card(pause=PAUSE, project=site.other_project), site.board.cards
    monkeypatch.setattr(site.board, "cards", lambda id, ids: 1 / 0 if id == site.project else read(id, ids))
    result = site.command("sweep")
    assert (result.exit_code, waiting(site, site.other_project)) == (1, [card])
    assert f"the cards of project {site.project}" in result.output


def test_a_parked_job_runs_again_only_when_asked(site):
    done = []
    handle(site, note=lambda: done.append(True))
    enqueue(site, "note")
    with site.transaction() as session:
        session.execute(sa.update(outbox.Job).values(due_at=None, attempts=outbox.MAX_ATTEMPTS))
    assert (site.command("sweep").exit_code, done) == (0, [])
    assert (site.command("sweep", "--retry-parked").exit_code, done) == (0, [True])
