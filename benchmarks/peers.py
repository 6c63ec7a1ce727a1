"""The inbox beside ftask and Airflow: how soon an answer reaches a waiting agent, and what a long list costs.

Run `python benchmarks/peers.py`, or name one part: `answer` or `list`. With `--alone` no peer runs, and nothing is
judged. The `answer` part needs `redis-server`, and the peers need `make .venv-ftask/ready .venv-airflow/ready`.
The peers do other work than we do: see docs/performance.md.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness import hosting, medians, report, verdict
from parts import databases, filling, ftask, programs, shop, waking
from parts.airflow import OPEN_REQUESTS, Airflow
from parts.callers import Agent, Person
from parts.waking import System, Waiting

ANSWER_ROUNDS, AIRFLOW_ROUNDS, LIST_ROUNDS = 19, 7, 30
OTHER_OPEN_ASKS, LISTED, HISTORY, OPEN_IN_HISTORY = 10, 10_000, 100_000, 1_000
ONE_PROCESS, REDIS, SQLITE = "answer, one process", "answer, two processes and Redis", "answer, two processes, no Redis"
LIST, PAGE = f"list 50 of {LISTED:,} open", f"page, {OPEN_IN_HISTORY:,} of {HISTORY:,} open"
FTASK, AIRFLOW, AIRFLOW_LIST = "ftask's answer", "Airflow's answer", "Airflow's list"
TIMES_FASTER = {ONE_PROCESS: 20, REDIS: 20, SQLITE: 8, LIST: 20, PAGE: 8}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["answer", "list"])
    parser.add_argument("--alone", action="store_true", help="run only the inbox")
    options = parser.parse_args()

    measured = {} if options.part == "list" else answers(with_ftask=not options.alone)
    with ExitStack() as stack:
        if airflow := None if options.alone else stack.enter_context(Airflow.serving()):
            # By itself: its scheduler is never quite idle, and would slow the others.
            with airflow.scheduling() as system:
                measured |= {} if options.part == "list" else waking.latencies({AIRFLOW: system}, AIRFLOW_ROUNDS)
        measured |= {} if options.part == "answer" else lists(airflow)
    report(measured, [])
    return 0 if options.alone else judge(measured)


def answers(with_ftask: bool) -> dict[str, float]:
    with ExitStack() as stack:
        systems = {FTASK: stack.enter_context(ftask.system())} if with_ftask else {}
        redis_url = stack.enter_context(programs.redis())
        for name, processes, url in ((ONE_PROCESS, 1, None), (REDIS, 2, redis_url), (SQLITE, 2, None)):
            systems[name] = stack.enter_context(inbox(processes, url))
        return waking.latencies(systems, ANSWER_ROUNDS)


@contextmanager
def inbox(processes: int, redis_url: str | None) -> Iterator[System]:
    """The person posts the page's form to the first process, and `loupe-inbox wait` is held by the last."""

    @contextmanager
    def ask() -> Iterator[Waiting]:
        answer = person.fill_in(number := asker.ask())
        with programs.running([*wait, number], env=environment, stdout=subprocess.PIPE) as agent:
            yield Waiting(answer, agent.stdout.fileno(), b'"selectedOptions": [1]')

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        token = shop.token(app := shop.set_up(database := databases.sqlite_in(folder)))
        filling.fill(app, shop.inbox, closed=0, open=OTHER_OPEN_ASKS)
        settings = {"HELD_REQUESTS": 2, "REDIS_URL": redis_url}
        hosts = [stack.enter_context(hosting(shop.create_app, database, settings)) for _ in range(processes)]
        person, asker = Person(hosts[0]), Agent(hosts[-1], token)
        wait = [Path(sys.executable).with_name("loupe-inbox"), "wait", "--json", "--item"]
        login = {"LOUPE_INBOX_URL": f"http://127.0.0.1:{hosts[-1].port}/inbox", "LOUPE_INBOX_TOKEN": token}
        environment = programs.scratch_environment(folder) | login
        yield ask


def lists(airflow: Airflow | None) -> dict[str, float]:
    with databases.sqlite() as new_database:
        busy, old = new_database(), new_database()
        token = shop.token(app := shop.set_up(busy))
        filling.fill(app, shop.inbox, closed=0, open=LISTED)
        filling.fill(shop.set_up(old), shop.inbox, closed=HISTORY - OPEN_IN_HISTORY, open=OPEN_IN_HISTORY)
        with hosting(shop.create_app, busy) as busy_host, hosting(shop.create_app, old) as old_host:
            agent, person = Agent(busy_host, token), Person(old_host)
            cases = {LIST: lambda: agent.call("inbox_list", state="open"), PAGE: lambda: person.get(shop.PAGE)}
            listed = cases[LIST]()
            assert (len(listed["items"]), listed["total"]) == (50, LISTED)
            assert f"({OPEN_IN_HISTORY}) Inbox".encode() in cases[PAGE]()
            if airflow:
                airflow.copy_open_request(LISTED)
                cases[AIRFLOW_LIST] = lambda: airflow.call("GET", OPEN_REQUESTS)
                listed = cases[AIRFLOW_LIST]()
                assert (len(listed["hitl_details"]), listed["total_entries"]) == (50, LISTED)
            return medians(cases, LIST_ROUNDS, warm_up=10)


def judge(measured: dict[str, float]) -> int:
    missed = 0
    for name in filter(measured.__contains__, TIMES_FASTER):
        peer = AIRFLOW_LIST if name in (LIST, PAGE) else min(FTASK, AIRFLOW, key=measured.__getitem__)
        times, wanted = measured[peer] / measured[name], TIMES_FASTER[name]
        missed |= verdict(f"{name}: {times:.1f} times faster than {peer}", f"at least {wanted}", times >= wanted)
    return missed


if __name__ == "__main__":
    sys.exit(main())
