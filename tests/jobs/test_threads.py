import gc
import threading

import pytest
import sqlalchemy as sa

from loupe_inbox.core import outbox
from loupe_inbox.jobs import runner
from loupe_inbox.live import redis_pubsub, waiters
from support import host
from support.jobs import enqueue, handle, queued
from support.services import eventually
from support.site import Site

THREADED = {"LOUPE_INBOX_JOBS": "thread"}


@pytest.fixture
def new_runners():
    before = set(threading.enumerate())
    return lambda: [each for each in set(threading.enumerate()) - before if each.name.startswith("loupe-inbox-")]


@pytest.fixture
def threaded_site(sqlite_url, make_site):
    return make_site(sqlite_url, config=THREADED)


def test_the_first_request_starts_a_thread_for_each_lane_and_later_ones_start_none(new_runners, threaded_site):
    assert new_runners() == []
    for _ in range(3):
        threaded_site.visitor(None).get("/")
    names = sorted(each.name for each in new_runners())
    assert names == ["loupe-inbox-network", "loupe-inbox-quick", "loupe-inbox-sweep"]


def test_a_command_leaves_its_jobs_to_a_server_rather_than_exit_holding_their_lease(new_runners, threaded_site):
    enqueue(threaded_site, "later")
    assert new_runners() == []


def test_a_commit_wakes_the_lane_without_waiting_for_its_poll(threaded_site, monkeypatch):
    monkeypatch.setattr(runner, "POLL_SECONDS", 3600)
    ran = threading.Semaphore(0)
    handle(threaded_site, job=ran.release)
    threaded_site.visitor(None).get("/")
    for _ in range(3):
        enqueue(threaded_site, "job")
        assert ran.acquire(timeout=20)
        eventually(lambda: not queued(threaded_site))


def test_a_slow_network_job_delays_no_quick_one(threaded_site):
    started, release, ran = threading.Event(), threading.Event(), threading.Event()
    handle(threaded_site, slow=lambda: (started.set(), release.wait(60)), quick=ran.set)
    threaded_site.visitor(None).get("/")
    enqueue(threaded_site, "slow", "network")
    assert started.wait(20)
    enqueue(threaded_site, "quick")
    assert ran.wait(20)
    release.set()


def test_a_job_left_by_a_stopped_server_runs_after_the_restart(sqlite_site):
    enqueue(sqlite_site, "job")
    restarted, ran = host.build(sqlite_site.database_url), threading.Event()
    handle(restarted, job=ran.set)
    restarted.app.test_client().get("/")
    assert ran.wait(20)


def test_a_running_server_finds_the_job_of_another_process(sqlite_site):
    server, ran = host.build(sqlite_site.database_url), threading.Semaphore(0)
    handle(server, job=ran.release)
    server.app.test_client().get("/")
    for _ in range(2):
        enqueue(sqlite_site, "job")
        assert ran.acquire(timeout=20)


def test_a_job_that_calls_exit_does_not_end_its_lane(threaded_site):
    ran = threading.Event()

    def leave():
        threaded_site.db.session.add(threaded_site.host.User(id=99, name="half"))
        raise SystemExit(1)

    handle(threaded_site, leave=leave, job=ran.set)
    threaded_site.visitor(None).get("/")
    enqueue(threaded_site, "leave")
    enqueue(threaded_site, "job")
    assert ran.wait(20)
    with threaded_site.transaction() as session:
        assert session.get(threaded_site.host.User, 99) is None
        session.execute(sa.delete(outbox.Job))


@pytest.mark.parametrize(("in_memory", "jobs"), [(True, "thread"), (False, "off")])
def test_no_thread_runs_on_an_in_memory_database_or_with_jobs_off(new_runners, make_site, sqlite_url, in_memory, jobs):
    site = make_site("sqlite://" if in_memory else sqlite_url, config={"LOUPE_INBOX_JOBS": jobs})
    assert site.ask()["items"][0]["number"] == 1
    assert new_runners() == []


def test_the_threads_end_with_their_app(new_runners, sqlite_site):
    host.create_app(sqlite_site.database_url).test_client().get("/")
    assert new_runners()
    assert eventually(lambda: gc.collect() >= 0 and not new_runners())


@pytest.mark.parametrize("is_up", [True, False])
def test_the_threads_that_talk_to_redis_end_with_their_app(new_runners, sqlite_url, redis, monkeypatch, is_up):
    monkeypatch.setattr(redis_pubsub, "IDLE_SECONDS", 0.05)
    site = Site(sqlite_url, config={"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": redis.url})
    if not is_up:
        redis.stop()
    site.ask()
    enqueue(site, "later")
    with site.app.app_context():
        waiters.sleep({str(site.project): 1000}, 0)
    names = {f"loupe-inbox-{name}" for name in ("publisher", "subscriber", "sender")}
    eventually(lambda: {each.name for each in new_runners()} >= names)

    site.close()
    del site
    assert eventually(lambda: gc.collect() >= 0 and not new_runners())
