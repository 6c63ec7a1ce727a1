from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from loupe_inbox.core import outbox
from loupe_inbox.core.transactions import transact
from support.jobs import enqueue, handle, queued, run_due


@pytest.fixture
def done(site):
    """What the site's `note` jobs were given. Its `fail` jobs raise."""
    notes = []
    handle(site, note=lambda text: notes.append(text), fail=fail)
    return notes


def fail():
    raise ConnectionError("https://chat.example/secret-hook")


def claim_and_die(site):
    with site.app.app_context():
        return transact(lambda: outbox.claim(outbox.next_in("quick")))


def test_jobs_run_once_in_order_and_leave_no_row(site, done):
    for text in "abc":
        enqueue(site, "note", text=text)
    run_due(site)
    run_due(site)
    assert (done, queued(site)) == (["a", "b", "c"], [])


def test_a_job_is_undone_with_the_transaction_that_caused_it(site):
    with site.app.app_context():
        outbox.enqueue("quick", "note", text="never")
        site.db.session.rollback()
    assert queued(site) == []


def test_a_job_waits_for_its_due_time_and_holds_up_no_other(site, done, stopped_clock):
    enqueue(site, "note", text="later", due_at=stopped_clock.now + timedelta(hours=1))
    enqueue(site, "note", text="now")
    run_due(site)
    assert done == ["now"]
    stopped_clock.now += timedelta(hours=1)
    run_due(site)
    assert done == ["now", "later"]


def test_a_lane_runs_only_its_own_jobs(site, done):
    for lane in outbox.LANES:
        enqueue(site, "note", lane, text=lane)
    run_due(site, "sweep")
    assert done == ["sweep"]


def test_a_runner_that_looked_too_early_does_not_take_another_lanes_job(site, done):
    enqueue(site, "note", text="quick")
    (seen,) = queued(site)
    run_due(site)
    # SQLite gives this job the id of the one that has just gone.
    enqueue(site, "note", "network", text="slow")
    with site.app.app_context():
        assert transact(lambda: outbox.claim(seen)) is None


def test_a_dead_runners_job_runs_again_when_its_lease_ends(site, done, stopped_clock):
    enqueue(site, "note", text="again")
    claim_and_die(site)
    stopped_clock.now += outbox.LEASE - timedelta(seconds=1)
    run_due(site)
    assert done == []
    stopped_clock.now += timedelta(seconds=1)
    run_due(site)
    assert done == ["again"]


def test_a_runner_that_lost_its_lease_can_neither_finish_nor_fail_the_job(site, stopped_clock):
    enqueue(site, "note", text="slow")
    late = claim_and_die(site)
    stopped_clock.now += outbox.LEASE
    present = claim_and_die(site)
    with site.app.app_context():
        transact(lambda: outbox.fail(late, RuntimeError()))
        transact(lambda: outbox.finish(late))
    assert queued(site) == [present]


def test_a_failing_job_backs_off_and_is_parked_and_blocks_no_other(site, done, stopped_clock):
    enqueue(site, "fail")
    pauses = []
    run_due(site)
    while due_at := queued(site)[0].due_at:
        pauses.append((due_at - stopped_clock.now).total_seconds())
        stopped_clock.now = due_at
        run_due(site)
    assert pauses == [2**n for n in range(outbox.MAX_ATTEMPTS - 1)]

    stopped_clock.now += timedelta(days=30)
    enqueue(site, "note", text="after")
    run_due(site)
    (parked,) = queued(site)
    assert (done, parked.attempts, parked.error) == (["after"], outbox.MAX_ATTEMPTS, "ConnectionError")


def test_a_job_that_keeps_killing_its_process_is_parked(site, done, stopped_clock):
    enqueue(site, "note", text="fatal")
    for _ in range(outbox.MAX_ATTEMPTS):
        claim_and_die(site)
        stopped_clock.now += outbox.LEASE
    run_due(site)
    assert (done, queued(site)[0].due_at) == ([], None)


def test_a_failing_job_leaves_none_of_its_writes(site):
    def half_done():
        outbox.enqueue("sweep", "follow-up")
        outbox.enqueue("sweep", "follow-up")
        site.db.session.add(site.host.User(id=99, name="half"))
        site.db.session.flush()
        fail()

    handle(site, half_done=half_done)
    enqueue(site, "half_done")
    run_due(site, "quick")
    with site.transaction() as session:
        assert session.get(site.host.User, 99) is None
    assert [job.kind for job in queued(site)] == ["half_done"]


def test_a_job_that_only_newer_code_knows_is_kept_for_it(site, stopped_clock):
    enqueue(site, "new")
    run_due(site)
    ran = []
    handle(site, new=lambda: ran.append(True))
    stopped_clock.now += timedelta(seconds=1)
    run_due(site)
    assert ran == [True]


def test_four_runners_do_each_job_once(site, done):
    for number in range(40):
        enqueue(site, "note", text=number)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run_due, [site] * 4))
    assert sorted(done) == list(range(40))
