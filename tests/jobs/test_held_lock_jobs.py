"""Jobs and signals while a long transaction of the host's holds a project's lock."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from types import SimpleNamespace

import pytest

from loupe_inbox import signals
from loupe_inbox.core import changes, db, outbox, transactions
from loupe_inbox.items.models import Item
from support import jobs
from support.held_lock import checked_out, holding, short_limit, titles  # noqa: F401
from support.services import eventually
from support.site import question

pytestmark = pytest.mark.usefixtures("short_limit")


def test_a_quick_job_steps_aside_for_other_projects_and_is_never_parked_for_it(postgres_url, make_site, stopped_clock):
    site, done = make_site(postgres_url), []
    jobs.handle(site, change=lambda project: done.append(changes.lock(project).id))
    for project in (site.project, site.other_project):
        jobs.enqueue(site, "change", project=str(project))

    with holding(site):
        for _ in range(outbox.MAX_ATTEMPTS + 1):
            jobs.run_due(site, "quick")
            stopped_clock.now += timedelta(seconds=10)
        assert done == [str(site.other_project)]
    jobs.run_due(site, "quick")

    assert (done, jobs.queued(site)) == ([str(site.other_project), str(site.project)], [])


def test_a_network_job_outlasts_a_stuck_lock_without_a_connection_or_a_second_call(site, monkeypatch):
    calls, answered, connections = [], threading.Event(), []

    def call_and_record():
        calls.append(1)
        assert answered.wait(30)
        changes.lock(str(site.project))

    def pause(seconds):
        connections.append(checked_out(site))
        time.sleep(0.01)

    monkeypatch.setattr(transactions, "time", SimpleNamespace(monotonic=time.monotonic, sleep=pause))
    jobs.handle(site, call=call_and_record)
    jobs.enqueue(site, "call", lane="network")

    with ThreadPoolExecutor(1) as thread:
        ran = thread.submit(jobs.run_due, site, "network")
        eventually(lambda: calls)
        with holding(site):
            answered.set()
            eventually(lambda: len(connections) > 2)
    ran.result()

    # The one connection is the host's.
    assert (calls, connections[:3], jobs.queued(site)) == ([1], [1, 1, 1], [])


def test_a_signal_about_a_locked_project_is_kept_and_holds_up_no_other(postgres_url, make_site, stopped_clock):
    site = make_site(postgres_url)
    tokens = {
        site.project: site.token(),
        site.other_project: site.new_token(project=site.other_project, user="neighbour"),
    }
    cards = {project: site.add_card(project=project) for project in tokens}
    for project, token in tokens.items():
        site.ask(question("About the card", cardIds=[cards[project]]), token=token)
    jobs.run_due(site, "quick")

    def states():
        with site.app.app_context():
            return [db.find(Item, project_id=str(project), number=1).state for project in tokens]

    with holding(site):
        with site.transaction() as session:
            for project, card in cards.items():
                session.delete(session.get(site.host.CardRow, card))
                signals.card_deleted.send(site.app, project_id=project, card_id=card)
        jobs.run_due(site, "quick")
        assert [state == "open" for state in states()] == [True, False]
    stopped_clock.now += timedelta(seconds=10)
    jobs.run_due(site, "quick")

    assert "open" not in states()


def test_a_workflow_option_does_not_start_while_the_lock_is_stuck(postgres_url, make_site, stopped_clock):
    site, runs = make_site(postgres_url), []
    site.board.run_workflow_option = lambda *ids, rule, option: runs.append(option)
    card = site.add_card()
    with site.transaction():
        site.inbox.ask_workflow(site.project, card, rule="split", question="Split it?", options=["No", "Yes"])
    site.call("inbox_answer", itemId=1, selectedOptions=[1])

    with holding(site):
        jobs.run_due(site, "quick")
    stopped_clock.now += timedelta(seconds=10)
    jobs.run_due(site, "quick")

    assert runs == [1]


def test_a_receiver_that_calls_the_inbox_and_then_fails_has_none_of_its_writes_kept(site):
    def receiver(app, **about):
        site.db.session.add(site.host.User(id=99, name="Half done"))
        site.db.session.flush()
        site.inbox.agent(site.project).ask([question("From the receiver")])
        raise RuntimeError

    with signals.item_opened.connected_to(receiver, site.app):
        site.ask("First")
        jobs.run_due(site, "network")

    assert titles(site) == ["First"]
    with site.transaction() as session:
        assert session.get(site.host.User, 99) is None


def test_a_workflow_option_runs_once_if_the_lock_sticks_meanwhile(postgres_url, make_site, stopped_clock):
    site, runs, held = make_site(postgres_url), [], ExitStack()
    release = threading.Timer(0.3, held.close)

    def run_option(*ids, rule, option):
        runs.append(option)
        if len(runs) == 1:
            held.enter_context(holding(site))
            release.start()

    site.board.run_workflow_option = run_option
    card = site.add_card()
    with site.transaction():
        site.inbox.ask_workflow(site.project, card, rule="split", question="Split it?", options=["No", "Yes"])
    site.call("inbox_answer", itemId=1, selectedOptions=[1])

    jobs.run_due(site, "quick")
    release.join()
    stopped_clock.now += timedelta(seconds=10)
    jobs.run_due(site, "quick")

    assert runs == [1]
