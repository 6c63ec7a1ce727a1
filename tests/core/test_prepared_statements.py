"""psycopg forgets its prepared statements at a rollback, which the inbox's own pages must not cause."""

import pytest
import sqlalchemy as sa
from web.browsing import Browser

from support.prepared_statements import prepared


@pytest.fixture
def site(postgres_url, make_site):
    site = make_site(postgres_url)
    site.ask("Which format?", "Which name?")
    return site


def names(site):
    with site.transaction() as session:
        return set(session.scalars(sa.select(site.host.User.name)))


def logged_in(site):
    """The login is a request of the host's, which ends in a rollback."""
    browser = Browser(site)
    for number in range(8):
        site.ask(sessionId=f"after the login {number}")
    assert prepared(site)
    return browser


def test_pages_neither_lose_nor_add_a_prepared_statement(site):
    browser, before = logged_in(site), prepared(site)
    for _ in range(8):
        assert browser.inbox(item=1).status == 200
    assert prepared(site) == before


def test_a_form_that_reads_after_its_commit_loses_none(site):
    browser, before = logged_in(site), prepared(site)
    assert browser.inbox(item=1).respond(1, option=1, follow=False).status == 303
    assert set(prepared(site)) >= set(before)


def test_the_hosts_own_requests_end_in_a_rollback_as_before(site):
    logged_in(site)
    Browser(site)
    assert prepared(site) == []


def test_what_the_host_left_uncommitted_in_a_page_is_rolled_back(site):
    browser, before = logged_in(site), prepared(site)

    def write(response):
        site.db.session.add(site.host.User(id=99, name="uncommitted"))
        site.db.session.flush()
        site.db.session.execute(sa.text("SET application_name = 'uncommitted'"))
        return response

    site.app.after_request_funcs.setdefault(None, []).append(write)
    assert (browser.inbox().status, prepared(site)) == (200, before)
    assert "uncommitted" not in names(site)
    with site.transaction() as session:
        assert session.scalar(sa.text("SHOW application_name")) == ""


@pytest.mark.parametrize("failing", ["SELECT 1 / 0", "SELECT pg_terminate_backend(pg_backend_pid())"])
def test_a_page_ends_quietly_after_a_statement_of_the_hosts_has_failed(site, failing, caplog):
    browser = logged_in(site)

    def fail(response):
        with pytest.raises(sa.exc.DBAPIError):
            site.db.session.execute(sa.text(failing))
        return response

    site.app.after_request_funcs.setdefault(None, []).append(fail)
    assert (browser.inbox().status, caplog.text) == (200, "")
    assert "owner" in names(site)
