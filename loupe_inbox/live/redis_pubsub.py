"""Telling other processes through Redis that something changed. The message says no more, so losing it costs
only time."""

import threading
import time
import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING

from loupe_inbox.core.state import log, this_app

if TYPE_CHECKING:
    from redis import Redis

CHANNEL = "loupe_inbox:changed"
RETRY_SECONDS = 1.0
IDLE_SECONDS = 30.0
"""How often a thread with nothing to do looks whether its app has been discarded, and it should end."""


def connect(url: str) -> "Redis":
    """A client that gives up at once. The default retries hold a caller for seconds when Redis is down."""
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return Redis.from_url(url, retry=Retry(NoBackoff(), 0), socket_connect_timeout=1, socket_timeout=2)


class Relay:
    def __init__(self, url: str, on_message: Callable[[], None]) -> None:
        self._redis = connect(url)
        self._app = weakref.ref(this_app())
        self._on_message = on_message
        self._to_publish = threading.Event()
        self._threads: dict[str, threading.Thread] = {}
        self._failing = False
        self.up = False
        """Whether messages can reach us."""

    def publish(self) -> None:
        """Returns at once: a Redis that is down or slow must not hold up a commit."""
        self._to_publish.set()
        self._start("publisher", self._publish)

    def listen(self) -> None:
        self._start("subscriber", self._subscribe)

    def _start(self, name: str, work: Callable[[], None]) -> None:
        if name not in self._threads:
            thread = threading.Thread(target=self._keep_doing, args=[work], name=f"loupe-inbox-{name}", daemon=True)
            if self._threads.setdefault(name, thread) is thread:
                thread.start()

    def _keep_doing(self, work: Callable[[], None]) -> None:
        while self._app():
            try:
                work()
            except Exception as error:
                if not self._failing:
                    log.warning("Redis can't be reached (%s). Changes are found by polling.", type(error).__name__)
                self._failing = True
                time.sleep(RETRY_SECONDS)

    def _publish(self) -> None:
        if self._to_publish.wait(IDLE_SECONDS):
            self._to_publish.clear()
            self._redis.publish(CHANNEL, "")
            self._failing = False

    def _subscribe(self) -> None:
        try:
            with self._redis.pubsub() as subscription:
                subscription.subscribe(CHANNEL)
                while self._app():
                    # The confirmation counts as a message: something may have changed while we were away.
                    if subscription.get_message(timeout=IDLE_SECONDS):
                        self.up, self._failing = True, False
                        self._on_message()
        finally:
            self.up = False
            # The watcher sleeps long while it trusts Redis, so it must hear that it no longer can.
            self._on_message()
