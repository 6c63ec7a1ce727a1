"""What 1,000 waiting agents cost a host under gunicorn's gevent worker, and whether each is then woken.

Run `python benchmarks/waiters.py`.

The agents' renewals are spread evenly over 25 seconds, and the host's page is requested throughout one such round. A
page that meets a renewal waits for it, so its mean is above its median. Nothing changes in the project meanwhile,
which spares each renewal a second check.
"""

import resource
import statistics
import sys
import time
from collections import defaultdict
from functools import partial

from harness import MOST_GROWTH, Connection, Target, medians, report, samples, verdict
from parts.callers import Person
from parts.crowd import HOLD_SECONDS, SECONDS_TO_WAKE, Crowd, Host, gevent_host
from parts.databases import NewDatabase, on_each

FEW, MANY = 100, 1_000
MOST_KILOBYTES, MOST_SLOWDOWN = 100, 1.2
QUIET, BUSY = "host's page, nobody waiting", f"host's page, {MANY:,} waiting"
AMONG_FEW, AMONG_MANY = f"waking one of {FEW}", f"waking one of {MANY:,}"


def main(new_database: NewDatabase) -> int:
    # Each agent is a socket here and one in the server, and the usual limit is 1,024 files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * MANY), hard))
    with gevent_host(new_database(), FEW) as small, gevent_host(new_database(), MANY) as large:
        large_before, many = large.probe()["bytes"], Crowd(large, range(1, MANY + 1))
        missed = browse(quiet=small, busy=large)
        small_before, few = small.probe()["bytes"], Crowd(small, range(1, FEW + 1))
        held = many.probe()
        less, more = few.probe()["bytes"] - small_before, held["bytes"] - large_before
        waking = medians({AMONG_FEW: few.answer_next, AMONG_MANY: many.answer_next}, FEW - 10, warm_up=10)
        many.answer_rest()

    # Ten times the agents need ten times the answers, which leaves this much for each.
    missed |= report(waking, [Target(AMONG_MANY, AMONG_FEW, MOST_GROWTH * FEW / MANY)])
    missed |= verdict(f"woken by their own answer in {SECONDS_TO_WAKE} s: {many.woken:,}", "all", many.woken == MANY)
    missed |= verdict(f"connections held of the host's pool: {held['connections']}", "none", not held["connections"])
    each = more / 1000 / MANY
    missed |= verdict(f"memory for each agent: {each:.0f} KB", f"at most {MOST_KILOBYTES}", each <= MOST_KILOBYTES)
    growth = f"memory of {MANY:,}: {more / 1e6:.1f} MB, {more / less:.1f} x the {less / 1e6:.1f} MB of {FEW}"
    return missed | verdict(growth, f"at most {MOST_GROWTH}", more <= less * MOST_GROWTH)


def browse(quiet: Host, busy: Host) -> int:
    """Until every agent has renewed its wait once, since the renewals are the work that waiting makes."""
    pages = {name: partial(Person(Connection(host.port)).get, "/") for name, host in ((QUIET, quiet), (BUSY, busy))}
    times, deadline = defaultdict[str, list[float]](list), time.monotonic() + HOLD_SECONDS
    while time.monotonic() < deadline:
        for name, taken in samples(pages, rounds=50).items():
            times[name] += taken
    missed = report({name: statistics.median(times[name]) for name in times}, [Target(BUSY, QUIET, MOST_SLOWDOWN)])
    print(f"the same by the mean: {statistics.mean(times[BUSY]) / statistics.mean(times[QUIET]):.2f} x")
    return missed


if __name__ == "__main__":
    sys.exit(on_each(main))
