import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from loupe_inbox.core import outbox
from loupe_inbox.core.transactions import transact
from loupe_inbox.jobs import runner
from support.jobs import enqueue, handle, queued, run_due
from support.services import eventually


def claim(site, job):
    with site.app.app_context():
        return transact(lambda: outbox.claim(job))


def test_a_claimed_job_holds_its_own_track_only_and_is_retaken_first_if_its_runner_dies(site, stopped_clock):
    done = []
    handle(site, note=lambda text: done.append(text))
    for text in ("a1", "a2", "b1"):
        enqueue(site, "note", "network", track=text[0], text=text)
    first, second, _ = queued(site)
    assert (bool(claim(site, first)), claim(site, second)) == (True, None)
    run_due(site)
    assert done == ["b1"]
    stopped_clock.now += outbox.LEASE
    run_due(site)
    assert done == ["b1", "a1", "a2"]


def test_of_runners_that_claim_different_jobs_of_a_track_at_once_one_wins(site):
    for track in map(str, range(5)):
        for _ in range(4):
            enqueue(site, "note", "network", track=track)
        together = threading.Barrier(4)

        def race(job, together=together):
            together.wait(20)
            return claim(site, job)

        with ThreadPoolExecutor(4) as pool:
            assert sum(map(bool, pool.map(race, queued(site)[-4:]))) == 1


def test_waiting_for_a_busy_track_is_not_lag(site, stopped_clock):
    for _ in range(2):
        enqueue(site, "note", "network", track="busy")
    stopped_clock.now += 2 * outbox.LAG
    with site.app.app_context():
        assert outbox.is_lagging()
    claim(site, queued(site)[0])
    with site.app.app_context():
        assert not outbox.is_lagging()


def test_a_handler_that_asks_for_later_keeps_its_writes_frees_its_track_and_is_never_parked(site, stopped_clock):
    rounds = []

    def poll(name, round=0):
        rounds.append((name, round))
        site.db.session.add(site.host.User(id=100 + round, name=name))
        return outbox.Later(stopped_clock.now + timedelta(hours=1), {"round": round + 1})

    handle(site, poll=poll, other=lambda: None)
    enqueue(site, "poll", "network", track="one", name="again")
    enqueue(site, "other", "network", track="one")
    for _ in range(outbox.MAX_ATTEMPTS + 2):
        run_due(site)
        run_due(site)
        stopped_clock.now += timedelta(hours=1)
    assert rounds == [("again", round) for round in range(outbox.MAX_ATTEMPTS + 2)]
    assert [(job.kind, job.due_at) for job in queued(site)] == [("poll", stopped_clock.now)]
    with site.transaction() as session:
        assert session.query(site.host.User).filter_by(name="again").count() == len(rounds)


def test_threads_run_tracks_side_by_side_up_to_the_size_of_the_pool(sqlite_url, make_site, monkeypatch):
    monkeypatch.setattr(runner, "POOL", 3)
    monkeypatch.setattr(runner, "POLL_SECONDS", 3600)
    site = make_site(sqlite_url, config={"LOUPE_INBOX_JOBS": "thread"})
    started, release = [], threading.Event()
    handle(site, hold=lambda name: (started.append(name), release.wait(60)))
    site.visitor(None).get("/")
    for track in "aabcd":
        enqueue(site, "hold", "network", track=track, name=track)
    eventually(lambda: len(started) == 3)
    runner.advance(site.app, "network")
    assert [job.track for job in queued(site) if job.claim and job.kind == "hold"] == ["a", "b", "c"]
    release.set()
    eventually(lambda: not [job for job in queued(site) if job.kind == "hold"])
    assert sorted(started) == list("aabcd")
