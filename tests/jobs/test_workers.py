"""Real Redis, and real `flask inbox worker` processes."""

import signal

import pytest
import sqlalchemy as sa
from redis import Redis

from loupe_inbox import Pause, signals
from loupe_inbox.core import routines
from loupe_inbox.core.transactions import transact
from loupe_inbox.items.models import Item
from support import forms
from support.jobs import enqueue, queued
from support.services import eventually
from support.workers import Workers

NEVER = 3600


@pytest.fixture
def make_workers(make_site, redis, tmp_path):
    made = []

    def make(database_url):
        def add_view(app, db):
            @app.post("/pause/<int:card_id>")
            def pause(card_id):
                row = db.session.get(site.host.CardRow, card_id)
                row.fields = {**row.fields, "pause": Pause(id="pause", reason="It failed twice.")}
                signals.card_paused.send(app, project_id=row.project_id, card_id=card_id)
                db.session.commit()
                return "Paused"

        config = {"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": redis.url}
        site = make_site(database_url, config=config, before_mount=add_view)
        # A sweep at the workers' start would make up for a lost signal, and hide it.
        with site.transaction() as session:
            transact(routines.enqueue_due)
            session.execute(sa.text("DELETE FROM loupe_inbox_job"))
        made.append(Workers(site, redis, tmp_path))
        return made[-1]

    yield make
    for each in made:
        each.kill()


def pause_a_card(site):
    card = site.add_card()
    assert site.app.test_client().post(f"/pause/{card}").text == "Paused"
    return str(card)


def waiting(site):
    with site.transaction() as session:
        return sorted(session.scalars(sa.select(Item.card_id).where(Item.kind == "wait")), key=int)


def ran_on_rq(workers):
    """Whether a fresh job is taken by RQ rather than by the polling beside it."""
    before = len(workers.traces("probe"))
    enqueue(workers.site, "trace", name="probe")
    return eventually(lambda: workers.traces("probe")[before:])[0][1] == "loupe-inbox-rq-quick"


def answer_a_workflow_question(site):
    card = site.add_card()
    with site.transaction():
        item_id = site.inbox.ask_workflow(site.project, card, rule="merge", question="Merge?", options=["No", "Yes"])
    assert forms.answer(site.visitor(), site.item(item_id)).status_code == 303


def options_run(site):
    with site.transaction() as session:
        return session.scalars(sa.select(site.host.User.name).where(site.host.User.name.like("ran %"))).all()


def test_rq_alone_runs_each_job_once_and_a_slow_network_job_delays_no_recheck(make_workers, sqlite_url):
    workers = make_workers(sqlite_url)
    site = workers.site
    workers.start(poll=NEVER)
    workers.wait_until_listed()
    for count in (1, 2):
        enqueue(site, "hold", "network", name="slow")
        eventually(lambda count=count: len(workers.traces("slow")) == count)
    assert {thread for _, thread in workers.traces("slow")} == {"loupe-inbox-pool"}

    cards = [pause_a_card(site) for _ in range(5)]
    for _ in range(20):
        enqueue(site, "trace", name="quick")
    eventually(lambda: [job.kind for job in queued(site)] == ["hold", "hold"])
    assert (waiting(site), len(workers.traces("quick"))) == (cards, 20)
    assert {thread for _, thread in workers.traces("cards")} == {"loupe-inbox-rq-quick"}
    assert "Workers: Running: 2." in site.command("doctor").output
    assert "Traceback" not in workers.log()


def test_workers_run_a_track_one_job_at_a_time_and_other_tracks_beside_it(make_workers, database_url):
    workers = make_workers(database_url)
    workers.start(poll=NEVER)
    workers.wait_until_listed()
    for track in "aabbcc":
        enqueue(workers.site, "hold", "network", track=track, name=track)
    enqueue(workers.site, "trace", "network", track="d", name="d")
    eventually(lambda: all(map(workers.traces, "abcd")))
    assert [len(workers.traces(track)) for track in "abc"] == [1, 1, 1]
    workers.release()
    eventually(lambda: not queued(workers.site))
    assert [len(workers.traces(track)) for track in "abc"] == [2, 2, 2]
    assert "Traceback" not in workers.log()


def test_flushing_or_stopping_redis_loses_and_doubles_nothing_and_the_workers_come_back(
    make_workers, database_url, redis
):
    workers = make_workers(database_url)
    site = workers.site
    workers.start()
    workers.wait_until_listed()
    enqueue(site, "hold", "network", name="under way")
    eventually(lambda: workers.traces("under way"))

    cards = []
    with Redis.from_url(redis.url) as client:
        for _ in range(3):
            cards.append(pause_a_card(site))
            client.flushall()
    eventually(lambda: waiting(site) == cards)
    workers.wait_until_listed()

    redis.stop()
    cards += [pause_a_card(site) for _ in range(3)]
    workers.release()
    answer_a_workflow_question(site)
    eventually(lambda: not queued(site))
    assert (waiting(site), options_run(site)) == (cards, ["ran merge 1"])

    redis.start()
    workers.wait_until_listed()
    eventually(lambda: ran_on_rq(workers))
    assert (len(workers.traces("under way")), len(workers.traces("option"))) == (1, 1)
    assert [process.poll() for process in workers.processes] == [None, None]


def test_the_option_of_a_worker_killed_in_mid_job_is_run_once_by_the_other(make_workers, database_url):
    workers = make_workers(database_url)
    site = workers.site
    workers.start(lease=2)
    workers.wait_until_listed()
    answer_a_workflow_question(site)
    victim, _ = eventually(lambda: workers.traces("option"))[0]
    victim.kill()
    victim.wait()
    assert options_run(site) == []
    workers.release()
    card = pause_a_card(site)
    eventually(lambda: not queued(site))
    assert (options_run(site), waiting(site)) == (["ran merge 1"], [card])
    assert [process is victim for process, _ in workers.traces("option")] == [True, False]
    workers.wait_until_listed(1)


def test_a_worker_started_before_redis_joins_it_and_on_sigterm_finishes_its_job(make_workers, sqlite_url, redis):
    workers = make_workers(sqlite_url)
    site = workers.site
    redis.stop()
    workers.start(1)
    enqueue(site, "trace", name="polled")
    eventually(lambda: workers.traces("polled"), seconds=60)
    redis.start()
    workers.wait_until_listed(1)

    enqueue(site, "hold", name="under way")
    ((process, _),) = eventually(lambda: workers.traces("under way"))
    process.send_signal(signal.SIGTERM)
    eventually(lambda: "Stopping" in workers.log())
    enqueue(site, "trace", "network", name="too late")
    assert process.poll() is None
    workers.release()
    assert process.wait(20) == 0
    assert [(job.kind, job.attempts) for job in queued(site)] == [("trace", 0)]
    assert "Workers: Redis knows of none." in site.command("doctor").output


def test_a_second_signal_ends_a_worker_at_once_and_its_job_is_kept(make_workers, sqlite_url):
    workers = make_workers(sqlite_url)
    enqueue(workers.site, "hold", name="under way")
    workers.start(1)
    ((process, _),) = eventually(lambda: workers.traces("under way"), seconds=60)
    process.send_signal(signal.SIGINT)
    eventually(lambda: "Stopping" in workers.log())
    process.send_signal(signal.SIGTERM)
    assert (process.wait(20), [job.kind for job in queued(workers.site)]) == (-signal.SIGTERM, ["hold"])
