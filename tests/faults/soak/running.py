"""One soak: clients at work while their processes are killed, then quiet until everyone has been told."""

import itertools
import random
import signal
import threading
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass

from faults.soak import checker
from faults.soak.agents import UNATTENDED, Abandoned, Agents
from faults.soak.fleet import Fleet
from faults.soak.ledger import Ledger, response_in
from faults.soak.people import Person
from faults.soak.programs import AFTER_COMMIT, BEFORE_COMMIT
from redis import Redis

from support.site import Site

CARDS = 1000
AT_ONCE = 3


@dataclass(frozen=True)
class Plan:
    kills: int
    outages: int = 0
    """How often PostgreSQL restarts. Redis is flushed twice as often."""
    rounds: int = 3
    """The fewest that each agent does."""
    patience: float = 180
    """Seconds to wait for what should happen, before calling it a fault."""
    planted: tuple[str, ...] = ()
    seed: int = 0


def run(plan, folder, database_url, postgres=None, redis=None):
    """Returns the ledger's facts."""
    with ExitStack() as stack:
        site = stack.enter_context(closing(Site(database_url)))
        with site.transaction() as session:
            cards = range(1, CARDS + 1)
            session.add_all(site.host.CardRow(id=id, project_id=site.project, fields={"title": "Card"}) for id in cards)
        fleet = stack.enter_context(closing(Fleet(site, redis, folder, plan.planted)))
        soak = stack.enter_context(closing(_Soak(plan, site, fleet, Ledger(folder))))
        soak.start_clients()
        soak.break_things(postgres, redis)
        return soak.settle()


class _Soak:
    def __init__(self, plan, site, fleet, ledger):
        self._plan, self._project, self._fleet, self._ledger = plan, site.project, fleet, ledger
        self._calm, self._over = threading.Event(), threading.Event()
        self._agents = Agents(fleet.url, site.token("worker"), ledger, self._over)
        self._people = [Person(name, fleet.url, ledger, self._over) for name in ("one tab", "another tab")]
        self._working, self._answering = [], []

    def start_clients(self):
        agents = self._agents
        rounds = dict.fromkeys(["asker 1", "asker 2", UNATTENDED], agents.ask)
        rounds |= {"gate": agents.check_twice_at_once, "board": self._request_work}
        self._working = [self._aside(self._repeat, name, round) for name, round in rounds.items()]
        self._answering = [self._aside(self._answer, person) for person in self._people]

    def break_things(self, postgres, redis):
        plan, chance = self._plan, random.Random(self._plan.seed)
        victims = [(name, moment) for name in self._fleet.names for moment in _MOMENTS[name.split()[0]]]
        turns = itertools.chain.from_iterable(chance.sample(victims, len(victims)) for _ in itertools.count())
        restarts = chance.sample(range(plan.kills), plan.outages) if postgres else []
        flushes = chance.sample(range(plan.kills), 2 * plan.outages) if redis else []
        for turn, (name, moment) in enumerate(itertools.islice(turns, plan.kills)):
            # Paced by the clients and not by the clock, so that a slow machine is not killed to a standstill.
            if not self._await_an_answer():
                return self._ledger.note("failed", call="soak", error="Nothing was answered any more.")
            time.sleep(chance.uniform(0, 0.3))
            if (code := self._fleet.kill(name, moment)) == -signal.SIGKILL:
                self._ledger.note("killed", name=name)
            else:
                self._ledger.note("failed", call=name, error=f"It had ended by itself, with {code}.")
            if turn in flushes:
                with Redis.from_url(redis.url) as connection:
                    connection.flushall()
                self._ledger.note("flushed")
            if turn in restarts:
                postgres.stop()
                postgres.start()
                self._ledger.note("restarted")
        return None

    def settle(self):
        self._calm.set()
        self._within_patience(lambda: not any(thread.is_alive() for thread in self._working))
        self._within_patience(self._is_settled)
        for row in self._agents.items():
            facts = {"item": row["itemId"], "kind": row["kind"], "title": row["title"], "cards": row["cardNumbers"]}
            self._ledger.note("listed", response=response_in(row), **facts)
        self._stop_clients()
        return self._ledger.read()

    def close(self):
        self._stop_clients()
        for client in (self._agents, *self._people):
            client.close()

    def _repeat(self, name, round):
        for number in itertools.count(1):
            if self._calm.is_set() and number > self._plan.rounds:
                return
            self._noting_failure(f"{name}.{number}", round, f"{name}.{number}")

    def _request_work(self, name):
        card = int(name.rpartition(".")[2])
        if card <= CARDS:
            self._agents.request_work(self._project, card)
        # Work that came faster than people answer would only pile up.
        while not self._calm.wait(0.5) and card - self._count_resumed() >= AT_ONCE:
            pass

    def _count_resumed(self):
        return len({each["item"] for each in self._ledger.read()["told"] if "resumed" in each})

    def _answer(self, person):
        def look():
            for row in reversed(self._agents.items(state="open")):
                person.respond(row)

        while not self._over.wait(0.1):
            self._noting_failure("person", look)

    def _noting_failure(self, name, call, *arguments):
        try:
            call(*arguments)
        except Abandoned:
            raise
        except Exception as error:
            self._ledger.note("failed", call=name, error=repr(error))

    def _await_an_answer(self):
        before = len(self._ledger.read()["answered"])
        return self._within_patience(lambda: len(self._ledger.read()["answered"]) > before)

    def _is_settled(self):
        facts = self._ledger.read()
        # A bridge's agent that has yet to ask is not in the ledger, but its card shows that it is still to come.
        rows = self._agents.items()
        waiting = {each["card"] for each in facts["requested"]} - {card for row in rows for card in row["cardNumbers"]}
        told = {each["item"] for each in facts["told"] + facts["decided"]}
        busy = [row for row in rows if row["state"] == "open" or (row["kind"] != "wait" and row["itemId"] not in told)]
        return not (waiting or busy or any(checker.unfinished(facts)))

    def _within_patience(self, look):
        deadline = time.monotonic() + self._plan.patience
        while not (seen := look()) and time.monotonic() < deadline:
            time.sleep(0.2)
        return seen

    def _stop_clients(self):
        self._calm.set()
        self._over.set()
        for thread in self._working + self._answering:
            thread.join()

    def _aside(self, loop, *arguments):
        def until_abandoned():
            with suppress(Abandoned):
                loop(*arguments)

        thread = threading.Thread(target=until_abandoned, daemon=True)
        thread.start()
        return thread


_MOMENTS = {"web": [None, BEFORE_COMMIT, AFTER_COMMIT], "worker": [None, BEFORE_COMMIT], "bridge": [None, None]}
