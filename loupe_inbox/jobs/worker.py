"""`flask inbox worker`: an RQ worker for each lane, so that a slow job holds up no other lane.

Beside each, a thread polls the outbox. It takes what falls due later, and everything while Redis is away.
"""

import signal
import threading
import time
from contextlib import suppress

from flask import Flask
from redis import Redis, RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from loupe_inbox.core import outbox
from loupe_inbox.core.outbox import Lane
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.jobs import queues, running, threads

GRACE_SECONDS = 30


class _LaneWorker(SimpleWorker):
    """Runs on a thread, where neither signal handlers nor alarms can be set."""

    death_penalty_class = TimerDeathPenalty
    max_connection_wait_time = 2.0

    def _install_signal_handlers(self) -> None:
        pass


def run() -> None:
    """Until SIGINT or SIGTERM, and then until the jobs under way are done."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    workers: dict[Lane, _LaneWorker] = {}
    threads.start()
    for lane in outbox.LANES:
        threading.Thread(
            target=_work, args=[this_app(), lane, workers], name=f"loupe-inbox-rq-{lane}", daemon=True
        ).start()
    while not stopping.wait(1):
        pass
    running.finish_up(GRACE_SECONDS)
    for worker in list(workers.values()):
        with suppress(RedisError):
            worker.register_death()  # type: ignore[no-untyped-call]


def _work(app: Flask, lane: Lane, workers: dict[Lane, _LaneWorker]) -> None:
    failing = False
    with app.app_context():
        while True:
            try:
                redis = Redis.from_url(state().config.redis_url or "")
                redis.ping()
                failing = False
                workers[lane] = _LaneWorker([queues.queue(lane, redis)], connection=redis, serializer=JSONSerializer)
                workers[lane].work(logging_level="WARNING")
            except Exception as error:
                if not failing:
                    log.warning("Redis can't be reached (%s). Jobs are found by polling.", type(error).__name__)
                failing = True
            time.sleep(queues.RETRY_SECONDS)
