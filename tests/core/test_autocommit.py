"""A host whose engine commits each statement by itself."""

import sys

import pytest
import sqlalchemy as sa

from loupe_inbox.core import changes, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError
from support import forms
from support.concurrency import ask_at_once
from support.jobs import queued
from support.site import question

WAYS = {
    "level": {"isolation_level": "AUTOCOMMIT"},
    "execution-options": {"execution_options": {"isolation_level": "AUTOCOMMIT"}},
    "driver": {"connect_args": {"autocommit": True}},
    "old-driver": {"connect_args": {"isolation_level": None}},
}
OTHER_SET_UPS = [
    *("sqlite execution-options", "sqlite old-driver", "psycopg level", "psycopg2 level", "pg8000 level"),
    *(["sqlite driver"] if sys.version_info >= (3, 12) else []),
]
SET_UPS = [
    *("sqlite level", "psycopg execution-options", "psycopg driver"),
    *(pytest.param(each, marks=pytest.mark.only_in_test_all) for each in OTHER_SET_UPS),
]
on_both_databases = pytest.mark.parametrize("host", ["sqlite level", "psycopg level"], indirect=True)


@pytest.fixture(params=SET_UPS)
def host(request, make_site):
    driver, way = request.param.split()
    url = request.getfixturevalue("sqlite_url" if driver == "sqlite" else "postgres_url")
    config = {"SQLALCHEMY_ENGINE_OPTIONS": WAYS[way], "PROPAGATE_EXCEPTIONS": False}
    return make_site(url.replace("+psycopg", f"+{driver}"), config=config)


def add_user(site, id):
    site.db.session.execute(sa.insert(site.host.User).values(id=id, name="new"))


def new_users(site):
    with site.transaction() as session:
        return session.scalars(sa.select(site.host.User.id).filter_by(name="new").order_by("id")).all()


@on_both_databases
def test_forty_asks_at_once_each_get_a_number_of_their_own(host):
    assert ask_at_once(host) == list(range(1, 41))


def test_a_refused_change_leaves_nothing_and_the_host_still_needs_no_commit(host):
    def work():
        outbox.enqueue("quick", "early")
        with changes.changing(Actor.loupe(str(host.project))):
            raise InboxError("final", "Someone else was first.")

    with host.app.app_context():
        with pytest.raises(InboxError):
            transact(work)
        add_user(host, 98)
        transact(lambda: outbox.enqueue("quick", "kept"))
        add_user(host, 99)
    assert [job.kind for job in queued(host)] == ["kept"]
    assert new_users(host) == [98, 99]


def test_a_hosts_call_commits_by_itself_as_its_statements_do(host):
    woken = []
    host.app.extensions["loupe_inbox"].wiring.wakers = [woken.append]
    with host.app.app_context():
        host.db.session.add(host.host.User(id=98, name="new"))
        agent = host.inbox.agent(host.project)
        asked = agent.ask([question()])
        assert [list(each.topics) for each in woken] == [[str(host.project)]]
        assert agent.wait(ask_id=asked.ask_id, timeout=0.01).status == "pending"
        add_user(host, 99)
    assert (host.item(1)["state"], new_users(host)) == ("open", [98, 99])


@on_both_databases
def test_no_call_of_the_host_leaves_a_transaction_open(host):
    inbox, project, card = host.inbox, host.project, host.add_card()
    calls = [
        lambda: inbox.ask_workflow(project, card, rule="plan", question="Next?", options=["Design", "Start"]),
        lambda: inbox.withdraw_workflow(project, card, rule="plan"),
        lambda: inbox.request_work(project, card, kind="review"),
        lambda: inbox.cancel_work(project, card, kind="review"),
        lambda: inbox.report_run(project, "run", card_id=card, state="blocked"),
        lambda: inbox.agent(project).attach(__file__),
    ]
    for id, call in enumerate(calls, 100):
        with host.app.app_context():
            call()
            add_user(host, id)
    assert new_users(host) == list(range(100, 106))
    assert host.item(1)["state"] != "open"


@on_both_databases
def test_a_hosts_call_that_fails_half_way_undoes_its_own_writes_alone(host):
    host.token()
    wiring = host.app.extensions["loupe_inbox"].wiring
    wiring.subscribers = [changes.Subscriber((object,), lambda change, events: 1 / 0)]
    with host.app.app_context():
        agent = host.inbox.agent(host.project)
        host.db.session.add(host.host.User(id=98, name="new"))
        with host.db.session.no_autoflush, pytest.raises(ZeroDivisionError):
            agent.ask([question()])
        add_user(host, 99)
    assert (host.call("inbox_list")["items"], new_users(host)) == ([], [98, 99])


@on_both_databases
def test_embeds_search_forms_and_doctor_work(host, caplog):
    card, visitor = host.add_card(), host.visitor()
    (item,) = host.ask(question("Which colour?", cardIds=[card]))["items"]
    assert "Which colour?" in visitor.get(f"/projects/1/cards/{card}").text
    assert "colour</mark>" in visitor.get("/inbox/projects/1?q=colour").text
    assert host.post("inbox_ask", items=[question(cardIds=[2**40])]).status_code < 500
    assert forms.answer(visitor, item).status_code == 303
    assert host.item(1)["selectedOptions"] == [1]
    assert (host.command("doctor").exit_code, caplog.text) == (0, "")
