"""psycopg behind PgBouncer in transaction mode, where a statement stays prepared for whichever client comes next."""

from contextlib import ExitStack

import pytest
import sqlalchemy as sa
from flask_login import current_user

from loupe_inbox import signals
from support import forms, services
from support.concurrency import ask_at_once
from support.jobs import run_due
from support.prepared_statements import prepared


@pytest.fixture
def make_pooled(postgres, postgres_url, make_site):
    def make(server_connections, **options):
        port = stack.enter_context(services.pgbouncer(postgres, server_connections))
        return make_site(postgres_url.replace(f":{postgres.port}/", f":{port}/"), **options)

    with ExitStack() as stack:
        yield make


@pytest.mark.only_in_test_all
def test_forty_asks_at_once_share_three_server_connections(make_pooled):
    site = make_pooled(3, config={"PROPAGATE_EXCEPTIONS": False})
    assert ask_at_once(site) == list(range(1, 41))


def test_nothing_that_the_inbox_runs_or_commits_is_left_prepared(make_pooled, caplog):
    site = make_pooled(1)

    @site.app.before_request
    def load_user():
        current_user.get_id()

    card, visitor = site.add_card(), site.visitor()
    with site.transaction() as session:
        session.execute(sa.text("DEALLOCATE ALL"))

    def receiver(app, **ids):
        site.db.session.get(site.host.User, 1)

    with signals.item_opened.connected_to(receiver, site.app):
        items = site.ask(*(f"Question {number}?" for number in range(7)))["items"]
        run_due(site)
    assert prepared(site) == []
    for item in items:
        assert forms.answer(visitor, item).status_code == 303
    assert prepared(site) == []
    for _ in range(7):
        with site.transaction():
            site.inbox.request_work(site.project, card, kind="review")
        with site.app.app_context():
            signals.card_changed.send(site.app, project_id=site.project, card_id=card)
    assert (prepared(site), caplog.text) == ([], "")


def test_the_hosts_own_statements_are_prepared_as_before_and_doctor_warns_of_that(make_pooled):
    site = make_pooled(1)
    site.ask()
    result = site.command("doctor")
    assert (result.exit_code, '"prepare_threshold": None' in result.output) == (0, True)
    with site.transaction() as session:
        assert session.connection().connection.dbapi_connection.prepare_threshold == 5


def test_without_a_pooler_the_inbox_keeps_its_prepared_statements(postgres_url, make_site):
    site = make_site(postgres_url)
    for _ in range(7):
        site.ask()
    assert any("loupe_inbox_" in statement for statement in prepared(site))
    assert "prepare_threshold" not in site.command("doctor").output
