"""The RQ runner. A queue carries only "this lane has work", so losing Redis loses nothing but a moment."""

import threading
import time
import weakref
from typing import TYPE_CHECKING, Any

from flask import current_app

from loupe_inbox.core import outbox
from loupe_inbox.core.outbox import Lane
from loupe_inbox.core.state import log, state, this_app
from loupe_inbox.core.transactions import PendingWakeups
from loupe_inbox.jobs import runner
from loupe_inbox.live import redis_pubsub

if TYPE_CHECKING:
    from redis import Redis
    from rq import Queue

BACKLOG = 16
RETRY_SECONDS = 1.0


def queue(lane: str, redis: "Redis") -> "Queue":
    from rq import Queue
    from rq.serializers import JSONSerializer

    return Queue(f"loupe-inbox-{current_app.name}-{lane}", connection=redis, serializer=JSONSerializer)


def count_workers(lane: Lane = "quick") -> int:
    """A killed worker stays in RQ's list, but its own key runs out."""
    from rq import Worker

    with redis_pubsub.connect(state().config.redis_url or "") as redis:
        return sum(bool(redis.exists(key)) for key in Worker.all_keys(queue=queue(lane, redis)))


def drain(lane: Lane) -> None:
    """The one RQ job."""
    app = this_app()
    while runner.advance(app, lane) == 0:
        pass


class _Sender:
    """Talks to Redis on a thread of its own, so that no request waits for it."""

    def __init__(self) -> None:
        redis = redis_pubsub.connect(state().config.redis_url or "")
        self._queues = {lane: queue(lane, redis) for lane in outbox.LANES}
        self._app = weakref.ref(this_app())
        self._lanes: set[str] = set()
        self._wanted = threading.Event()
        self._not_started = threading.Lock()

    def send(self, lanes: set[str]) -> None:
        self._lanes.update(lanes)
        self._wanted.set()
        if self._not_started.acquire(blocking=False):
            threading.Thread(target=self._keep_sending, name="loupe-inbox-sender", daemon=True).start()

    def _keep_sending(self) -> None:
        failing = False
        while self._app():
            if not self._wanted.wait(redis_pubsub.IDLE_SECONDS):
                continue
            self._wanted.clear()
            try:
                while self._lanes:
                    self._enqueue(self._lanes.pop())
                failing = False
            except Exception as error:
                if not failing:
                    log.warning("Redis can't be reached (%s). Workers find jobs by polling.", type(error).__name__)
                failing = True
                time.sleep(RETRY_SECONDS)

    def _enqueue(self, lane: Any) -> None:
        # With no worker running, the queue would grow without end.
        if self._queues[lane].count < BACKLOG:
            self._queues[lane].enqueue(drain, lane, job_timeout=-1, result_ttl=0, failure_ttl=3600)


def nudge(aftermath: PendingWakeups) -> None:
    if aftermath.lanes:
        state().per_process(_Sender).send(aftermath.lanes)
