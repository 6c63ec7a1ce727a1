from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from loupe_inbox.api import dispatch
from loupe_inbox.core import changes
from loupe_inbox.items import receipts
from loupe_inbox.protocol.errors import InboxError
from support.site import question, todo

pytestmark = pytest.mark.postgres


def begin_explicitly(app, db):
    with app.app_context():
        sa.event.listen(db.engine, "connect", lambda connection, _: setattr(connection, "isolation_level", None))
        sa.event.listen(db.engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))


@pytest.fixture
def answer_while_asleep(monkeypatch):
    """Have another thread answer an item once the agent sleeps. Gives the connections in use at that moment."""

    def arrange(site, number):
        sleep, in_use = dispatch.sleep, []

        def answer_then_sleep(*arguments):
            in_use.append(site.db.engine.pool.checkedout())
            threads.submit(site.call, "inbox_answer", itemId=number, answerText="CSV").result(timeout=20)
            return sleep(*arguments)

        monkeypatch.setattr(dispatch, "sleep", answer_then_sleep)
        return in_use

    threads = ThreadPoolExecutor(1)
    yield arrange
    threads.shutdown(wait=False)


def test_an_ask_joins_the_callers_transaction_and_needs_no_request(site):
    with site.app.app_context():
        site.inbox.agent(site.project).ask([question("Rolled back")])
        site.db.session.rollback()
        site.db.session.add(site.host.CardRow(id=5, project_id=site.project, fields={"title": "Not flushed"}))
        asked = site.inbox.agent(site.project, agent_name="triage").ask([question("Kept", cardIds=[5])])
        site.db.session.commit()

    item = site.item(1)
    assert (item["title"], item["cardNumbers"], item["asks"][0]["agentName"]) == ("Kept", [5], "triage")
    assert asked.items[0].url == "http://localhost/inbox/projects/1?item=1"


def test_a_refusal_stores_nothing_and_spoils_nothing_even_if_the_caller_commits(site):
    site.ask(question(key="k"), context="a" * 10_000)

    with site.transaction() as session:
        before = changes.cursor(str(site.project))
        session.add(site.host.User(id=99, name="the host's own row"))
        agent = site.inbox.agent(site.project, session_id="session")
        for refused in [
            lambda: agent.ask([question("Revised", key="k"), todo(cardIds=[2**31])]),
            lambda: agent.ask([question("Revised", key="k"), todo()], context="Too much"),
            lambda: agent.ask([todo(key="twice"), todo("Other", key="twice")]),
            lambda: agent.ask([todo("\x00")]),
            lambda: agent.join(7),
            lambda: agent.withdraw(7, "Missing"),
        ]:
            with pytest.raises(InboxError):
                refused()

    with site.transaction() as session:
        assert session.get(site.host.User, 99)
        assert changes.cursor(str(site.project)) == before
    assert [(item["title"], item["revision"]) for item in site.call("inbox_list")["items"]] == [("Which format?", 1)]


def test_it_has_a_workers_rights_in_a_project_that_exists_while_the_inbox_is_on(site):
    site.ask()

    with site.app.app_context():
        agent = site.inbox.agent(site.project)
        with pytest.raises(InboxError, match="no person beside it"):
            agent.answer(1, answer_text="CSV")
        for missing in (404, "seven", 2**31, 2**63):
            with pytest.raises(InboxError, match="no project"):
                site.inbox.agent(missing)
        site.inbox.set_flag("inbox.enabled", False)
        with pytest.raises(InboxError, match="inbox is off"):
            agent.list()


def test_a_wait_holds_no_connection_and_records_the_reading_with_the_callers_commit(site, answer_while_asleep):
    item_id = site.ask()["items"][0]["itemId"]
    in_use = answer_while_asleep(site, 1)

    with site.transaction():
        result = site.inbox.agent(site.project, session_id="session").wait(timeout=20)

    assert (result.status, result.items[0].answer_text, in_use) == ("closed", "CSV", [0])
    with site.app.app_context():
        assert not receipts.of(item_id, "session").unread


def test_a_wait_on_a_half_answered_ask_keeps_nobody_from_answering_the_rest(site, answer_while_asleep):
    site.ask("First", "Second")
    site.call("inbox_decline", itemId=1)
    answer_while_asleep(site, 2)

    with site.transaction() as session:
        session.get(site.host.ProjectRow, site.project)
        assert site.inbox.agent(site.project, session_id="session").wait(timeout=20).status == "closed"


def test_a_wait_works_where_sqlite_transactions_are_explicit(sqlite_url, make_site, answer_while_asleep):
    site = make_site(sqlite_url, before_mount=begin_explicitly)
    site.ask()
    answer_while_asleep(site, 1)

    with site.transaction():
        assert site.inbox.agent(site.project, session_id="session").wait(timeout=20).status == "closed"


def test_a_wait_that_runs_out_is_pending_and_one_before_the_commit_is_refused(site):
    with site.app.app_context():
        agent = site.inbox.agent(site.project)
        agent.ask([question()])
        with pytest.raises(InboxError, match="Commit before you wait"):
            agent.wait(timeout=5)
        site.db.session.commit()

        assert agent.wait(timeout=0.05).status == "pending"


def test_a_wait_inside_a_snapshot_is_refused(database_url, make_site):
    snapshots = {"config": {"SQLALCHEMY_ENGINE_OPTIONS": {"isolation_level": "REPEATABLE READ"}}}
    site = make_site(database_url, **({"before_mount": begin_explicitly} if "sqlite:" in database_url else snapshots))
    site.ask()

    with site.transaction() as session:
        session.get(site.host.ProjectRow, site.project)
        with pytest.raises(InboxError, match="Commit before you wait"):
            site.inbox.agent(site.project, session_id="session").wait(timeout=5)
