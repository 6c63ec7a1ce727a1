"""What 1,000 waiting agents cost a host under gunicorn's gevent worker, and whether each is then woken.

Run `python benchmarks/waiters.py`.
"""

import resource
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from harness import MOST_GROWTH, Connection, Target, report, samples, verdict
from parts.callers import Person
from parts.crowd import Crowd, Host, gevent_host

from loupe_inbox.wire.limits import HOLD_SECONDS

FEW, MANY = 100, 1_000
MOST_KILOBYTES, MOST_SLOWDOWN, SECONDS_TO_WAKE = 100, 1.2, 2
QUIET, BUSY = "host's page, nobody waiting", f"host's page, {MANY:,} waiting"


@dataclass(frozen=True)
class Cost:
    megabytes: float
    connections: int
    woken: int
    seconds_to_answer: float
    """On the host's processor, which varies less than the clock over so short a time."""


def main() -> int:
    # Each agent is a socket here and one in the server, and the usual limit is 1,024 files.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * MANY), hard))
    times = defaultdict[str, list[float]](list)
    few, many = cost(FEW, lambda host: None), cost(MANY, partial(browse, times))

    missed = report({name: statistics.median(times[name]) for name in times}, [Target(BUSY, QUIET, MOST_SLOWDOWN)])
    print(f"the same by the mean: {statistics.mean(times[BUSY]) / statistics.mean(times[QUIET]):.2f} x")
    missed |= verdict(f"database connections held: {many.connections}", "none", not many.connections)
    each = many.megabytes * 1000 / MANY
    missed |= verdict(f"memory for each agent: {each:.0f} KB", f"at most {MOST_KILOBYTES}", each <= MOST_KILOBYTES)
    missed |= verdict(
        f"woken by their own answer within {SECONDS_TO_WAKE} s: {many.woken:,}", "all", many.woken == MANY
    )
    for what, unit, small, large in (
        ("memory of", "MB", few.megabytes, many.megabytes),
        ("processor time to answer and wake", "s", few.seconds_to_answer, many.seconds_to_answer),
    ):
        finding = f"{what} {MANY:,}: {large:.1f} {unit}, {large / small:.1f} x the {small:.1f} {unit} of {FEW}"
        missed |= verdict(finding, f"at most {MOST_GROWTH}", large <= small * MOST_GROWTH)
    return missed


def cost(agents: int, meanwhile: Callable[[Host], None]) -> Cost:
    with gevent_host(agents) as host:
        before = host.probe()["bytes"]
        crowd = Crowd(host, range(1, agents + 1))
        meanwhile(host)
        held = crowd.probe()
        woken = crowd.answer(within=SECONDS_TO_WAKE)
        seconds = host.probe()["seconds"] - held["seconds"]
        return Cost((held["bytes"] - before) / 1e6, held["connections"], woken, seconds)


def browse(times: dict[str, list[float]], busy: Host) -> None:
    """Until every agent has renewed its wait once, since the renewals are the work that waiting makes."""
    with gevent_host(0) as quiet:
        pages = {name: partial(Person(Connection(host.port)).get, "/") for name, host in ((QUIET, quiet), (BUSY, busy))}
        deadline = time.monotonic() + HOLD_SECONDS
        while time.monotonic() < deadline:
            for name, taken in samples(pages, rounds=50).items():
                times[name] += taken


if __name__ == "__main__":
    sys.exit(main())
