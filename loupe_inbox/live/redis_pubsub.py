"""Tells other processes through Redis that something changed. A lost message costs only time."""

import threading
import time
import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING

from loupe_inbox.core.concurrency import Retries
from loupe_inbox.core.state import log, this_app

if TYPE_CHECKING:
    from redis import Redis

CHANNEL = "loupe_inbox:changed"
RETRY_SECONDS = 1.0
IDLE_SECONDS = 30.0
"""How often an idle thread checks whether its app has been discarded, so that it can end."""


def connect(url: str) -> "Redis":
    """A client that gives up at once. The default retries hold a caller for seconds when Redis is down."""
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), socket_connect_timeout=1, socket_timeout=2)


def retries(fallback: str) -> Retries:
    return Retries(lambda error: log.warning("Redis can't be reached (%s). %s", type(error).__name__, fallback))


class RedisThread:
    """Runs `work` in the background after each `wake`, so that a Redis that is down or slow delays no request."""

    def __init__(self, name: str, work: Callable[[], object], retries: Retries) -> None:
        self.app = weakref.ref(this_app())
        self._thread = threading.Thread(target=self._run, args=[work, retries], name=f"loupe-inbox-{name}", daemon=True)
        self._not_started = threading.Lock()
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()
        if self._not_started.acquire(blocking=False):
            self._thread.start()

    def _run(self, work: Callable[[], object], retries: Retries) -> None:
        while self.app():
            if self._woken.wait(IDLE_SECONDS):
                self._woken.clear()
                with retries.attempt():
                    work()
                if retries.failing:
                    time.sleep(RETRY_SECONDS)


class PubSub:
    def __init__(self, url: str, on_message: Callable[[], None]) -> None:
        self._redis = connect(url)
        self._on_message = on_message
        self._retries = retries("Changes are found by polling.")
        self.publisher = RedisThread("publisher", lambda: self._redis.publish(CHANNEL, ""), self._retries)
        self.subscriber = RedisThread("subscriber", self._subscribe, self._retries)
        self.up = False
        """Whether messages can reach us."""

    def _subscribe(self) -> None:
        try:
            with self._redis.pubsub() as subscription:
                subscription.subscribe(CHANNEL)
                while self.subscriber.app():
                    # The confirmation counts as a message: something may have changed while we were disconnected.
                    if subscription.get_message(timeout=IDLE_SECONDS):
                        self.up, self._retries.failing = True, False
                        self._on_message()
        finally:
            self.up = False
            self.subscriber.wake()
            # The watcher polls rarely while Redis is up, so it must hear that Redis is down.
            self._on_message()
