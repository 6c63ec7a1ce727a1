"""`flask inbox worker`: an RQ worker for each lane, so that a slow job holds up no other lane.

Beside each, a thread polls the outbox. It takes what falls due later, and everything while Redis is away.
"""

import signal
import threading
import time
from contextlib import suppress
from typing import Any

import click
from flask import Flask
from redis import Redis, RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from loupe_inbox.core import outbox
from loupe_inbox.core.outbox import Lane
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.jobs import queues, runner, threads

GRACE_SECONDS = 30
ALIVE_SECONDS = 10
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _LaneWorker(SimpleWorker):
    """Runs on a thread, where neither signal handlers nor alarms can be set."""

    death_penalty_class = TimerDeathPenalty
    max_connection_wait_time = 2.0

    def _install_signal_handlers(self) -> None:
        pass

    def subscribe(self) -> None:
        """RQ's remote commands are for a worker that is a process, and their thread outlives a lost connection."""

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """Left to `stay_listed`. RQ's own delay each job, and list a killed worker for eight minutes."""

    def register_birth(self) -> None:
        super().register_birth()  # type: ignore[no-untyped-call]
        super().heartbeat(ALIVE_SECONDS)

    def stay_listed(self) -> None:
        if not self.birth_date:
            return
        # RQ registers a worker once, so a Redis that was flushed or restarted would never know of it again.
        if not self.connection.hexists(self.key, "birth"):
            self.connection.delete(self.key)
            self.register_birth()
        super().heartbeat(ALIVE_SECONDS)


def run() -> None:
    """Until SIGINT or SIGTERM, and then until the jobs under way are done. A second signal ends it at once."""
    received: list[int] = []
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda number, frame: received.append(number))
    workers: dict[Lane, _LaneWorker] = {}
    done = threading.Event()
    threads.start()
    for lane in outbox.LANES:
        arguments = [this_app(), lane, workers]
        threading.Thread(target=_work, args=arguments, name=f"loupe-inbox-rq-{lane}", daemon=True).start()
    # On a thread, so that a Redis that hangs can't keep the process from ending.
    listing = threading.Thread(target=_keep_listed, args=[workers, done], name="loupe-inbox-listing", daemon=True)
    listing.start()
    while not received:
        time.sleep(0.1)
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    runner.start_no_more()
    click.echo("Stopping once the jobs under way are done.")
    runner.finish_up(GRACE_SECONDS)
    done.set()
    listing.join(2)


def _work(app: Flask, lane: Lane, workers: dict[Lane, _LaneWorker]) -> None:
    failing = False
    with app.app_context():
        while True:
            try:
                # No connection may be made before the worker is: it sets a timeout that outlasts its blocking reads.
                with Redis.from_url(state().config.redis_url or "", socket_connect_timeout=2) as redis:
                    worker = _LaneWorker([queues.queue(lane, redis)], connection=redis, serializer=JSONSerializer)
                    redis.ping()
                    workers[lane], failing = worker, False
                    worker.work(logging_level="WARNING")
            except Exception as error:
                if not failing:
                    log.warning("Redis can't be reached (%s). Jobs are found by polling.", type(error).__name__)
                failing = True
            workers.pop(lane, None)
            time.sleep(queues.RETRY_SECONDS)


def _keep_listed(workers: dict[Lane, _LaneWorker], done: threading.Event) -> None:
    while not done.wait(1):
        for worker in list(workers.values()):
            # A ValueError is the worker writing to its key in between. The next round mends it.
            with suppress(RedisError, ValueError):
                worker.stay_listed()
    for worker in list(workers.values()):
        with suppress(RedisError):
            worker.register_death()  # type: ignore[no-untyped-call]
