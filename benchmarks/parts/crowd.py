"""The shop under gunicorn's gevent worker, and a crowd of agents that wait there."""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import psutil
import sqlalchemy as sa
from flask import Flask, request
from flask_login import current_user, login_required
from harness import KEEP_ALIVE, Connection

from parts import filling, programs, shop
from parts.callers import Agent
from parts.comparison import IS_RELEASE

WARM_UP, SECONDS_TO_WAKE, PROBES = 5, 2, 50
SECONDS_APART = 0.012
"""If all began at once they would queue, and then renew in a clump."""
HOLD_SECONDS = 25
"""The longest that `inbox_wait` is held."""


class Host:
    def __init__(self, port: int, token: str) -> None:
        self.port, self.token = port, token

    def probe(self) -> dict[str, int]:
        with closing(Connection(self.port)) as connection:
            return dict(json.loads(connection.request("GET", "/probe")))


class Crowd:
    """An agent for each of these items, with a connection of its own, waiting until it has its answer."""

    def __init__(self, host: Host, numbers: range) -> None:
        self._host, self._numbers, threads = host, numbers, ThreadPoolExecutor(len(numbers))
        self._agents = {number: threads.submit(self._wait, number) for number in numbers}
        threads.shutdown(wait=False)
        self._owner, self.woken = Agent(Connection(host.port), host.token), 0
        self.probe()

    def probe(self) -> dict[str, int]:
        """The host's state at a moment when all are held. A connection counts unless a renewal only borrowed it."""
        state: dict[str, int] = {}

        def all_held() -> bool:
            for agent in self._agents.values():
                assert not agent.done(), agent.result()
            state.update(self._host.probe())
            return state["waiting"] == len(self._agents)

        programs.until(all_held, "every agent to wait")
        return state | {"connections": min(self._host.probe()["connections"] for _ in range(PROBES))}

    def answer_next(self) -> None:
        """Answer one agent, and wait until it has heard. After a lost wake-up it hears late, at its renewal."""
        number, agent = self._agents.popitem()
        start = time.monotonic()
        self._owner.call("inbox_answer", itemId=number, selectedOptions=[number % 2])
        result = agent.result(timeout=2 * HOLD_SECONDS)
        got = [(item["number"], item["selectedOptions"]) for item in result["items"]]
        is_its_own = result["status"] == "closed" and got == [(number, [number % 2])]
        self.woken += is_its_own and time.monotonic() - start <= SECONDS_TO_WAKE

    def answer_rest(self) -> None:
        while self._agents:
            self.answer_next()

    def _wait(self, number: int) -> Any:
        # Real agents don't all begin in the same second, so the first holds end evenly over the longest one.
        place = self._numbers.index(number) + 1
        time.sleep(late := place * SECONDS_APART)
        timeout = HOLD_SECONDS * place / len(self._numbers) - late
        with closing(Connection(self._host.port)) as connection:
            wait = partial(Agent(connection, self._host.token).call, "inbox_wait", sessionId=f"session {number}")
            while (result := wait(timeout=timeout))["status"] == "pending":
                assert not result["retryAfter"], "The wait was not held."
                timeout = HOLD_SECONDS
            return result


@contextmanager
def gevent_host(database: str, agents: int) -> Iterator[Host]:
    """Items 1 to `agents` are open. A few others were waited for and answered, so all code is loaded."""
    with tempfile.TemporaryDirectory() as folder:
        host = Host(programs.free_port(), shop.token(app := shop.set_up(database), "agent"))
        filling.fill(app, shop.inbox, closed=0, open=agents + WARM_UP)
        _give_asks_to_the_token(app)
        options = f"--bind 127.0.0.1:{host.port} -k gevent --worker-connections 2000 --keep-alive {KEEP_ALIVE}"
        command = [sys.executable, "-m", "gunicorn", *options.split(), f"{__name__}:create_app({database!r})"]
        environment = programs.scratch_environment(folder)
        with programs.serving(command, host.port, cwd=programs.CHECKOUT / "benchmarks", env=environment):
            Crowd(host, range(agents + 1, agents + WARM_UP + 1)).answer_rest()
            yield host


def _give_asks_to_the_token(app: Flask) -> None:
    """Agents wait for their own asks. Another token's first look at an item is a write, which 0.1.0 does not make."""
    if not IS_RELEASE:
        with app.app_context(), shop.db.engine.begin() as connection:
            connection.execute(sa.text("UPDATE loupe_inbox_ask SET token_id = (SELECT id FROM loupe_inbox_token)"))


def create_app(database_url: str) -> Flask:
    app, waiting = shop.create_app(database_url, {"HELD_REQUESTS": 1500}), set()
    page = app.jinja_env.from_string("<h1>{{ user.name }}</h1>{% for row in rows %}<p>{{ row.name }}</p>{% endfor %}")

    @app.get("/")
    @login_required
    def home() -> str:
        return page.render(user=current_user, rows=shop.db.session.scalars(sa.select(shop.ProjectRow)))

    @app.get("/probe")
    def probe() -> dict[str, int]:
        connections = shop.db.engine.pool.checkedout()
        return {"waiting": len(waiting), "connections": connections, "bytes": psutil.Process().memory_info().rss}

    @app.before_request
    def count_in() -> None:
        if request.path.endswith("/inbox_wait"):
            waiting.add(id(request.environ))

    @app.teardown_request
    def count_out(error: BaseException | None) -> None:
        waiting.discard(id(request.environ))

    return app
