"""Running an ASGI application for one WSGI request, on an event loop of its own.

Under gevent every request shares one thread, and asyncio allows one running loop a thread. So this loop never
waits: it has no sockets, and it is stopped whenever real work is done. No other greenlet can see it running.
"""

import asyncio
import selectors
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, TypeVar

from flask import Response, request

T = TypeVar("T")
Application = Callable[[Any, Any, Any], Coroutine[Any, Any, None]]


class _NoInput(selectors.BaseSelector):
    """Stops its loop where another would wait."""

    def __init__(self) -> None:
        self._keys: dict[Any, selectors.SelectorKey] = {}
        self.on_idle: Callable[[], None] = lambda: None

    def register(self, fileobj: Any, events: int, data: Any = None) -> selectors.SelectorKey:
        self._keys[fileobj] = selectors.SelectorKey(fileobj, fileobj, events, data)
        return self._keys[fileobj]

    def unregister(self, fileobj: Any) -> selectors.SelectorKey:
        return self._keys.pop(fileobj)

    def get_map(self) -> Mapping[Any, selectors.SelectorKey]:
        return self._keys

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if timeout != 0:
            self.on_idle()
        return []


class Exchange:
    def __init__(self, body: bytes) -> None:
        self._incoming = [{"type": "http.request", "body": body}]
        self._response = Response(status=500)
        self._errands: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []

    def outside(self, work: Callable[[], T]) -> Awaitable[T]:
        """Have `work` done as ordinary code on the request's thread, with the loop stopped."""
        done = asyncio.get_running_loop().create_future()
        self._errands.append((work, done))
        return done

    def run(self, application: Application) -> Response:
        selector = _NoInput()
        loop = asyncio.SelectorEventLoop(selector)
        selector.on_idle = loop.stop
        task = loop.create_task(application(_scope(), self._receive, self._send))
        try:
            _until_idle(loop)
            while self._errands:
                work, done = self._errands.pop(0)
                done.set_result(work())
                _until_idle(loop)
            if task.done():
                task.result()
            return self._response
        finally:
            # What is left waits for something that will never come, such as the next event of a subscription.
            for leftover in asyncio.all_tasks(loop):
                leftover.cancel()
            _until_idle(loop)
            loop.close()

    async def _receive(self) -> dict[str, Any]:
        return self._incoming.pop() if self._incoming else await asyncio.get_running_loop().create_future()

    async def _send(self, message: dict[str, Any]) -> None:
        if message["type"] == "http.response.start":
            headers = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in message["headers"]]
            self._response = Response(status=message["status"], headers=headers)
        else:
            self._response.set_data(self._response.get_data() + message.get("body", b""))


def _until_idle(loop: asyncio.AbstractEventLoop) -> None:
    # Under gevent, a host's async view may be asleep in a loop of its own on this thread. It can't wake before ours
    # is idle again, so it never notices having been set aside.
    hosts = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        loop.run_forever()
    finally:
        asyncio._set_running_loop(hosts)


def _scope() -> dict[str, Any]:
    return {
        "type": "http",
        "method": request.method,
        "path": request.path,
        "query_string": b"",
        "headers": [
            (name.lower().encode("latin-1"), value.encode("latin-1", "replace")) for name, value in request.headers
        ],
    }
