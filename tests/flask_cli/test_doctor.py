import threading
from datetime import timedelta
from uuid import UUID

import pytest
import sqlalchemy as sa
from flask import abort, redirect, request
from jinja2 import DictLoader

from loupe_inbox import Card
from loupe_inbox.core import outbox
from support.jobs import enqueue

LAYOUTS = {
    "base.html": "<main>{% block content %}{% endblock %}</main>",
    "other.html": "<main>{% block body %}{% endblock %}</main>",
    "broken.html": "<main>{% block content %}</main>",
    "personal.html": "{{ current_user.team.name }}{% block content %}{% endblock %}",
}


@pytest.fixture
def configured(sqlite_url, make_site):
    def configured(guard=None, **settings):
        def prepare(app, db):
            app.jinja_loader = DictLoader(LAYOUTS)
            if guard:
                app.before_request(guard)

        config = {f"LOUPE_INBOX_{name}": value for name, value in settings.items()}
        return make_site(sqlite_url, config=config, before_mount=prepare)

    return configured


def faults(site, *arguments):
    result = site.command("doctor", *arguments)
    found = [line.removeprefix("fault  ") for line in result.stdout.splitlines() if line.startswith("fault")]
    assert "Held requests: " in result.stdout, result.exception
    assert result.exit_code == bool(found)
    return found


def the_fault(site, *arguments):
    (fault,) = faults(site, *arguments)
    return fault


def test_a_healthy_host_passes_and_the_doctor_starts_no_thread(database_url, make_site):
    site = make_site(database_url, config={"LOUPE_INBOX_JOBS": "thread"})
    site.add_card()
    before = set(threading.enumerate())
    assert faults(site) == []
    assert set(threading.enumerate()) <= before


def test_missing_tables_are_the_only_fault_of_a_new_host(database_url, make_site):
    assert "Run `flask inbox upgrade`" in the_fault(make_site(database_url, upgraded=False))


def test_an_inbox_that_is_off_is_only_a_note(sqlite_site):
    sqlite_site.set_flag("inbox.enabled", False)
    assert faults(sqlite_site) == []
    assert "`flask inbox enable`" in sqlite_site.command("doctor").stdout


@pytest.mark.parametrize(
    ("method", "broken", "fix"),
    [
        ("cards", lambda read: lambda project, ids: request.args, "must work with nobody logged in"),
        ("cards", lambda read: lambda project, ids: [] if ids else read(project, ids), "the filter on ids"),
        ("projects", lambda read: lambda ids: [] if ids else read(ids), "Check id_type"),
    ],
)
def test_a_broken_board_is_a_fault(sqlite_site, monkeypatch, method, broken, fix):
    sqlite_site.add_card()
    monkeypatch.setattr(sqlite_site.board, method, broken(getattr(sqlite_site.board, method)))
    assert fix in the_fault(sqlite_site)


@pytest.mark.parametrize(("jobs", "fix"), [("thread", "start the app"), ("off", "`flask inbox sweep` on a schedule")])
def test_jobs_that_nothing_takes_are_a_fault(configured, stopped_clock, jobs, fix):
    site = configured(JOBS=jobs)
    enqueue(site, "waiting")
    assert faults(site) == []
    stopped_clock.now += outbox.LAG + timedelta(seconds=1)
    assert fix in the_fault(site)


def test_rq_needs_a_worker_and_a_redis_that_answers(configured, redis):
    site = configured(JOBS="rq", REDIS_URL=redis.url)
    assert "Start `flask inbox worker`" in the_fault(site)
    redis.stop()
    assert "Start it, or mend LOUPE_INBOX_REDIS_URL" in faults(site)[0]


@pytest.mark.postgres
def test_parked_jobs_are_counted_by_kind_and_cause(site):
    for _ in range(2):
        enqueue(site, "announce")
    with site.transaction() as session:
        session.execute(sa.update(outbox.Job).values(due_at=None, error="ConnectionError"))
    fault = the_fault(site)
    assert "2 of the kind announce kept failing with ConnectionError" in fault
    assert "--retry-parked" in fault


@pytest.mark.parametrize("layout", ["base.html", "personal.html"])
def test_a_layout_passes_even_if_it_needs_a_logged_in_user(configured, layout):
    site = configured(LAYOUT=layout)
    assert faults(site) == []
    assert ("has the block content" in site.command("doctor").stdout) == (layout == "base.html")


@pytest.mark.parametrize(
    ("layout", "fix"),
    [
        ("other.html", "Set LOUPE_INBOX_LAYOUT_BLOCK"),
        ("missing.html", "Mend LOUPE_INBOX_LAYOUT"),
        ("broken.html", "Mend line 1 of broken.html"),
    ],
)
def test_a_layout_that_cannot_hold_the_inbox_is_a_fault(configured, layout, fix):
    assert fix in the_fault(configured(LAYOUT=layout))


def test_an_app_without_a_secret_key_is_a_fault(sqlite_site):
    sqlite_site.app.secret_key = None
    assert "no SECRET_KEY" in the_fault(sqlite_site)


@pytest.mark.parametrize("refuse", [lambda: redirect("/login"), lambda: abort(401)])
def test_a_login_guard_is_a_fault_until_it_lets_agents_through(configured, refuse):
    mended = False
    site = configured(lambda: None if mended and site.inbox.is_agent_request() else refuse())
    assert "inbox.is_agent_request()" in the_fault(site)
    mended = True
    assert faults(site) == []


def test_a_guard_that_raises_is_a_fault_and_the_other_checks_still_run(configured):
    assert "ZeroDivisionError" in the_fault(configured(lambda: 1 / 0))


@pytest.mark.parametrize("settings", [{}, {"BASE_URL": "https://board.example/team"}])
def test_a_host_that_insists_on_https_is_probed_at_its_base_url(configured, settings):
    found = faults(configured(lambda: None if request.is_secure else abort(403), **settings))
    assert ["set LOUPE_INBOX_BASE_URL" in fault for fault in found] == ([] if settings else [True])


def test_a_budget_that_could_take_every_request_slot_is_a_fault(configured):
    site = configured(HELD_REQUESTS=8)
    assert faults(site) == faults(site, "--slots", 16) == []
    assert "set LOUPE_INBOX_HELD_REQUESTS to 4" in the_fault(site, "--slots", 8)


@pytest.mark.parametrize(("number", "is_noted"), [(UUID(int=1), True), ("SHOP-1234", False)])
def test_a_card_that_would_show_as_a_whole_uuid_gets_a_note(sqlite_site, monkeypatch, number, is_noted):
    card = Card(id=1, title="Export", number=number)
    monkeypatch.setattr(sqlite_site.board, "cards", lambda project_id, ids: [card])
    result = sqlite_site.command("doctor")
    assert (result.exit_code, "Give each Card a short `number`" in result.stdout) == (0, is_noted)
