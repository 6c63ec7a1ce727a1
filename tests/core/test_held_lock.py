"""Requests while a long transaction of the host's holds the project's lock."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from loupe_inbox.core import changes, db, lock_queue, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.core.transactions import transact
from support import forms, jobs
from support.held_lock import checked_out, holding, queued_callers, short_limit, titles  # noqa: F401
from support.services import eventually
from support.site import question
from support.stand_in_bridge import CHECKOUT, StandInBridge

pytestmark = pytest.mark.usefixtures("short_limit")


@pytest.fixture
def postgres_site(postgres_url, make_site):
    return make_site(postgres_url)


@pytest.fixture
def no_limit(short_limit, monkeypatch):  # noqa: F811
    monkeypatch.setattr(lock_queue, "LOCK_SECONDS", 60)
    monkeypatch.setattr(lock_queue, "TURN_SECONDS", 60)
    monkeypatch.setattr(transactions, "REQUEST_SECONDS", 60)


def is_busy(response):
    return (response.status_code, response.json["error"]["code"]) == (503, "unavailable") and retry_after(response)


def retry_after(response):
    return int(response.headers["Retry-After"])


@pytest.mark.usefixtures("no_limit")
def test_twenty_waiting_callers_hold_one_connection_and_are_served_in_order(site):
    site.ask("First")
    with ThreadPoolExecutor(20) as threads:
        with holding(site):
            asks = [threads.submit(site.ask, "0", sessionId="0")]
            with site.app.app_context():
                eventually(lambda: lock_queue.queues()._lines)
            for number in range(1, 20):
                asks.append(threads.submit(site.ask, str(number), sessionId=str(number)))
                while queued_callers(site) < number:
                    assert not asks[-1].done()
                    time.sleep(0.001)
            # The host's own, and that of the first in line.
            assert checked_out(site) == 2
            assert site.visitor().get(f"/projects/{site.project}/cards/1").status_code == 200

        assert [each.result()["items"][0]["number"] for each in asks] == list(range(3, 23))
    assert checked_out(site) == 0


@pytest.mark.parametrize("has_items", [True, False])
def test_a_call_gets_503_and_the_same_call_is_taken_once_the_lock_is_free(site, monkeypatch, has_items):
    site.token()
    if not has_items:
        with site.transaction():
            db.run(sa.delete(changes.ProjectRow))
            db.run(sa.delete(changes.EventRow))
    call = {"items": [question("Refused")], "requestId": "1"}
    with holding(site):
        assert is_busy(site.post("inbox_ask", **call))
        # Having seen that it is stuck, nobody waits for it again.
        monkeypatch.setattr(lock_queue, "LOCK_SECONDS", 3600)
        monkeypatch.setattr(transactions, "REQUEST_SECONDS", 3600)
        assert is_busy(site.post("inbox_ask", **call))
        assert (checked_out(site), titles(site)) == (1, [])

    site.call("inbox_ask", **call)
    assert titles(site) == ["Held", "Refused"]


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("driver", ["psycopg", "psycopg2", "pg8000"])
@pytest.mark.parametrize("isolation", ["AUTOCOMMIT", "REPEATABLE READ"])
def test_the_limit_holds_with_each_driver_and_isolation_level(postgres_url, make_site, driver, isolation):
    url = sa.make_url(postgres_url).set(drivername=f"postgresql+{driver}").render_as_string()
    site = make_site(url, config={"SQLALCHEMY_ENGINE_OPTIONS": {"isolation_level": isolation}})
    site.token()
    with closing(sa.create_engine(postgres_url, poolclass=sa.NullPool).connect()) as other_process:
        other_process.execute(sa.select(changes.ProjectRow).with_for_update())
        assert is_busy(site.post("inbox_ask", items=[question()]))
    assert site.ask()["items"][0]["number"] == 1


def test_retry_after_grows_while_the_lock_stays_stuck(sqlite_site, monkeypatch):
    site, passed = sqlite_site, SimpleNamespace(seconds=0)
    site.token()
    monkeypatch.setattr(lock_queue, "monotonic", lambda: passed.seconds)
    told = []
    with holding(site):
        for _ in range(6):
            told.append(retry_after(site.post("inbox_ask", items=[question()])))
            passed.seconds += told[-1]
    assert told == [1, 2, 4, 8, 10, 10]


def test_a_new_holder_is_waited_for_although_the_last_was_stuck(postgres_site, monkeypatch):
    site = postgres_site
    site.token()
    with holding(site):
        assert is_busy(site.post("inbox_ask", items=[question()]))
    monkeypatch.setattr(lock_queue, "LOCK_SECONDS", 60)

    def someone_waits():
        with site.transaction() as session:
            return session.scalar(sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    with ThreadPoolExecutor(1) as thread, holding(site):
        asked = thread.submit(site.ask)
        eventually(lambda: asked.done() or someone_waits())
    assert asked.result()["items"][0]["title"] == "Which format?"


def test_over_mcp_the_model_is_told_when_to_try_again(sqlite_site):
    site, headers = sqlite_site, {"Authorization": f"Bearer {sqlite_site.token()}"}
    params = {"name": "inbox_ask", "arguments": {"items": [question()]}}
    with holding(site):
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        response = site.app.test_client().post("/inbox/mcp", json=call, headers=headers)

    result = response.json["result"]
    error = json.loads(result["content"][0]["text"])["error"]
    assert (result["isError"], error["code"]) == (True, "unavailable")
    assert f"Try again in {retry_after(response)} s" in error["message"]


def test_a_persons_typed_answer_comes_back_and_can_be_sent_again(site):
    (item,) = site.ask()["items"]
    person, address = site.visitor(), f"/inbox/projects/{site.project}/items/1"
    fields = forms.answer_fields(person.get(item["url"]).text) | {"text": "Only <JSON> will do"}
    with holding(site):
        refused = person.post(address, data=fields)

    assert (refused.status_code, retry_after(refused) > 0) == (503, True)
    assert "Only &lt;JSON&gt; will do</textarea>" in refused.text
    assert "The database is busy" in refused.text
    assert person.post(address, data=fields).status_code == 303
    assert site.item(1)["answerText"] == "Only <JSON> will do"


def test_a_wait_that_is_refused_leaves_the_answer_unread(site):
    site.ask()
    site.call("inbox_answer", itemId=1, answerText="CSV")
    with holding(site):
        assert is_busy(site.post("inbox_wait", sessionId="session", timeout=0))
    assert site.call("inbox_wait", sessionId="session", timeout=0)["items"][0]["answerText"] == "CSV"


def test_other_projects_go_on_and_so_does_a_bridge_that_follows_both(postgres_site):
    site, other = postgres_site, postgres_site.other_project
    site.set_role("owner", "OWNER", other)
    bridge = StandInBridge(site, projects={str(site.project): CHECKOUT, str(other): CHECKOUT})
    running, token = bridge.start_worker(site.add_card()), site.new_token(project=other)
    for project in (site.project, other):
        card = site.add_card(project=project)
        with site.transaction():
            site.inbox.request_work(project, card, kind="implement")

    def bridge_changes():
        with site.app.app_context():
            ours = sa.select(changes.EventRow).filter_by(project_id=str(site.project), kind="bridge_changed")
            return [event.data["name"] for event in db.all(ours.order_by(changes.EventRow.seq))]

    with holding(site):
        site.ask(token=token)
        bridge.beat(name="renamed")
        assert [order["projectId"] for order in bridge.poll()["start"]] == [str(other)]
        assert bridge.poll(timeout=25)["retryAfter"] == 1
        assert is_busy(bridge.post("report", workId=running["workId"], state="succeeded"))

    bridge.end(running)
    assert [order["projectId"] for order in bridge.poll()["start"]] == [str(site.project)]
    jobs.run_due(site, "quick")
    assert bridge_changes() == ["laptop", "renamed"]


def test_the_time_limit_ends_with_its_statement(postgres_site):
    site, limit = postgres_site, sa.text("SHOW lock_timeout")
    site.token()

    def work():
        db.run(sa.text("SET LOCAL lock_timeout = '7s'"))
        with pytest.raises(lock_queue.Busy):
            changes.lock(str(site.project))
        after_a_timeout = db.run(limit).scalar()
        # A project's first lock has to make its row, and so takes the same way as one that waits.
        changes.lock(str(site.other_project))
        return after_a_timeout, db.run(limit).scalar()

    with holding(site), site.app.test_request_context():
        assert transact(work) == ("7s", "7s")
        assert db.run(limit).scalar() == "0"


def test_the_hosts_own_call_waits_for_a_stuck_lock_and_keeps_its_rows(site):
    site.token()

    def hosts_view():
        with site.app.test_request_context():
            site.db.session.add(site.host.User(id=99, name="Kept"))
            site.inbox.agent(site.project).ask([question("The host's")])
            site.db.session.commit()

    with ThreadPoolExecutor(1) as thread, holding(site):
        assert is_busy(site.post("inbox_ask", items=[question()]))
        viewed = thread.submit(hosts_view)
        time.sleep(10 * lock_queue.LOCK_SECONDS)
    viewed.result()

    assert titles(site) == ["Held", "The host's"]
    with site.transaction() as session:
        assert session.get(site.host.User, 99)


@pytest.mark.usefixtures("no_limit")
def test_the_holder_can_call_again_while_others_queue_behind_it(site):
    site.token()
    with ThreadPoolExecutor(2) as threads:
        with site.transaction():
            agent = site.inbox.agent(site.project)
            agent.ask([question("Before")])
            asks = [threads.submit(site.ask, "Queued", sessionId=session) for session in "ab"]
            eventually(lambda: queued_callers(site))
            agent.ask([question("After")])
        assert sorted(each.result()["items"][0]["number"] for each in asks) == [3, 4]


def test_callers_behind_a_slow_change_of_our_own_are_refused_too(site, monkeypatch):
    site.token()
    monkeypatch.setattr(lock_queue, "TURN_SECONDS", 0.02)

    def slow_change():
        with changing(Actor.loupe(str(site.project))), ThreadPoolExecutor(1) as thread:
            return thread.submit(site.post, "inbox_ask", items=[question()]).result()

    with site.app.app_context():
        assert is_busy(transact(slow_change))
    assert site.ask()["items"][0]["number"] == 1
