"""Whether the host's own writes get through while 16 agents write as fast as they can.

Run `python benchmarks/host_writes.py`. SQLite is measured with its default journal and with WAL, in one server process
and in four. The host keeps the driver's default of 5 seconds to wait for the lock.
"""

import statistics
import sys
import time
from collections import Counter
from functools import partial
from uuid import uuid4

import sqlalchemy as sa
from harness import verdict
from parts import busy_shop, databases, shop
from parts.busy_shop import ASK, NOTES, send

AGENTS, HOST_WRITERS, SECONDS = 16, 3, 10
SERVERS = {"1 process": "--threads 32", "4 processes": "--workers 4 --threads 32"}
ITEMS_AN_ASK = (1, 1, 1, 20)


def main(new_database: databases.NewDatabase) -> int:
    missed = 0
    for journal in ("default journal", "WAL") if new_database().startswith("sqlite") else ("",):
        for name, options in SERVERS.items():
            print(f"{name}, {journal}:" if journal else f"{name}:", flush=True)
            missed |= measure(new_database(), options, wal=journal == "WAL")
    return missed


def measure(database: str, options: str, *, wal: bool) -> int:
    app, token, _ = busy_shop.set_up(database)
    with app.app_context():
        if wal:
            shop.db.session.execute(sa.text("PRAGMA journal_mode = WAL"))
    asks: list[int] = []
    writes: list[tuple[int, float]] = []

    def ask(port: int, items: int) -> None:
        asks.append(send(port, ASK, busy_shop.update(str(uuid4()), items), token).status)

    def write(port: int) -> None:
        began = time.monotonic()
        writes.append((send(port, NOTES, busy_shop.update("")).status, time.monotonic() - began))
        time.sleep(0.1)

    with busy_shop.serving(database, options) as port:
        agents = [partial(ask, port, ITEMS_AN_ASK[number % len(ITEMS_AN_ASK)]) for number in range(AGENTS)]
        with busy_shop.repeating(*agents):
            # Each process loads the inbox at its first call.
            time.sleep(3)
            asks.clear()
            with busy_shop.repeating(*[partial(write, port)] * HOST_WRITERS):
                time.sleep(SECONDS)

    failed, taken, statuses = sum(status != 200 for status, _ in writes), [each for _, each in writes], Counter(asks)
    times = f"median {statistics.median(taken) * 1000:.0f} ms, slowest {max(taken) * 1000:.0f} ms"
    missed = verdict(f"{failed} of the host's {len(writes)} writes failed; {times}", "none", not failed)
    is_served = statuses[200] > 0 and statuses.keys() <= {200, 503}
    return missed | verdict(f"The agents' statuses: {dict(statuses)}", "200, or else 503", is_served)


if __name__ == "__main__":
    sys.exit(databases.on_each(main))
