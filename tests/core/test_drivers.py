"""Each of PostgreSQL's drivers reports its errors in a way of its own."""

from contextlib import suppress

import pytest
import sqlalchemy as sa

from loupe_inbox import signals
from loupe_inbox.core import changes, db, db_errors
from loupe_inbox.core.transactions import transact
from support import forms, host, services
from support.jobs import queued
from support.site import question

DRIVERS = ["pg8000", *(pytest.param(each, marks=pytest.mark.only_in_test_all) for each in ("psycopg", "psycopg2"))]


@pytest.fixture(params=DRIVERS)
def url(request, postgres_url):
    return postgres_url.replace("+psycopg", f"+{request.param}")


def with_options(**options):
    return {"SQLALCHEMY_ENGINE_OPTIONS": options}


def test_a_serialization_failure_at_a_statement_is_retried(url, make_site):
    site, seen = make_site(url, config=with_options(isolation_level="REPEATABLE READ")), []
    site.ask()

    def work():
        seen.append(changes.project_row("1").last_number)
        if len(seen) == 1:
            with site.db.engine.begin() as other:
                other.execute(sa.update(changes.ProjectRow).values(last_number=5))
        return changes.lock("1").last_number

    with site.app.app_context():
        assert (transact(work), seen) == (5, [1, 5])


def test_a_serialization_failure_at_the_commit_is_retried(url, make_site):
    site, ends = make_site(url, config=with_options(isolation_level="SERIALIZABLE")), []
    users = site.host.User

    def work():
        db.run(sa.select(users)).all()
        with site.db.engine.begin() as other:
            if not ends:
                other.execute(sa.select(users)).all()
                other.execute(sa.update(users).filter_by(id=1).values(name="first"))
            db.run(sa.update(users).filter_by(id=2).values(name="second"))
        ends.append("reached the commit")

    with site.app.app_context():
        transact(work)
    assert len(ends) == 2


def test_errors_that_the_inbox_expects_are_told_apart(url, make_site, caplog):
    site = make_site(url)
    (item,) = site.ask()["items"]
    too_large = site.post("inbox_ask", items=[question(cardIds=[2**40])])
    assert too_large.status_code == site.post("inbox_ask", items=[question(cardIds=[404])]).status_code
    assert forms.answer(site.visitor(), item).status_code == 303
    assert caplog.text == ""


def test_a_signal_adds_no_error_to_a_transaction_that_the_host_has_failed(url, make_site):
    site, statements = make_site(url), []
    with site.app.app_context():
        signals.card_changed.send(site.app, project_id=site.project, card_id=1)
        with pytest.raises(sa.exc.DBAPIError) as failure:
            site.db.session.execute(sa.text("SELECT 1 / 0"))
        assert (db_errors.sqlstate(failure.value), db_errors.reason(failure.value)) == ("22012", "division by zero")
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *run: statements.append(run[2]))
        # pg8000 refuses to commit it, where the others roll back.
        with suppress(sa.exc.InterfaceError):
            site.db.session.commit()
        assert statements == []
    assert len(queued(site)) == 1


def test_a_cancelled_statement_is_a_503_and_a_broken_one_is_not(url, make_site, caplog):
    site = make_site(url, config={"PROPAGATE_EXCEPTIONS": False})
    site.token()
    wiring = site.app.extensions["loupe_inbox"].wiring
    for sql, status in [("SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(20)", 503), ("SELECT nothing", 500)]:
        wiring.subscribers = [changes.Subscriber((object,), lambda change, events, sql=sql: db.run(sa.text(sql)))]
        assert site.post("inbox_ask", items=[question()]).status_code == status
    assert "could not be reached: canceling statement due to user request" in caplog.text


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_database_that_is_down_or_missing_is_a_503_and_one_line_of_a_command(postgres, driver):
    for port in (services.free_port(), postgres.port):
        built = host.build(f"postgresql+{driver}://test@127.0.0.1:{port}/missing", config={"LOUPE_INBOX_JOBS": "off"})
        reply = built.app.test_client().post("/inbox/api/v1/inbox_list", headers={"Authorization": "Bearer x"})
        assert (reply.status_code, reply.json["error"]["code"]) == (503, "unavailable")
        said = built.app.test_cli_runner().invoke(args=["inbox", "upgrade"]).output
        assert said.startswith("Error: The database failed: ")
        assert "{" not in said
