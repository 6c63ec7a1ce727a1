"""What pipelines that wait for their checks cost. With `-s` it prints the figures."""

import threading

import pytest

from support import jobs
from support.github import HOURLY_POINTS
from support.stand_in_bridge import WORKTREE

HOURLY_REQUESTS = 5000


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_hundred_take_under_a_fifth_of_githubs_limits_and_no_slot_or_thread(forged):
    forged.take_commands()
    forged.set_rules(merge="when-green")
    forged.bridge.beat(maxWorkers=1)
    threads = threading.active_count()
    for number in range(100):
        commit = forged.shop.commit({f"{number}.py": "x"}, branch := f"loupe/implement/{number}")
        forged.worked(forged.card(), WORKTREE | {"branch": branch})
        forged.verify(commit=commit)
        forged.finish(forged.take("push"), "pushed", commit)
        jobs.run_due(forged.site, "network", "quick")
    forged.poll()
    assert len(forged.shop.pulls) == 100

    before = len(forged.github.calls)
    for minute in range(60):
        for pull in forged.shop.pulls.values() if minute % 6 == 0 else ():
            pull.head.run(f"job {minute}", "SUCCESS")
        forged.watch()
        forged.poll(seconds=59, rounds=1)
    calls = forged.github.calls[before:]
    points, requests = sum(each.points for each in calls), sum(not each.points for each in calls)
    print(f"An hour: {len(calls)} calls, {points} GraphQL points, {requests} REST requests")
    assert 0 < points < HOURLY_POINTS / 5
    assert requests < HOURLY_REQUESTS / 5
    assert (forged.queued(), forged.bridge.holding) == ([], [])
    assert threading.active_count() < threads + 5
