"""Runs an ASGI application for one WSGI request, on an event loop of its own.

Under gevent every request shares one thread, and asyncio allows one running loop a thread. So this loop stops where
another would wait. Waiting and blocking work are done between its runs, and no other greenlet sees it running.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from time import monotonic
from typing import Any, TypeVar

from flask import Response, request

from loupe_inbox.core.state import log
from loupe_inbox.protocol.errors import InboxError

T = TypeVar("T")

REPLY_SECONDS = 30.0
"""How long an application may take to reply. It starts again after blocking work."""
_CLEANUP_SECONDS = 1.0


class AsgiAdapter:
    def __init__(self, body: bytes) -> None:
        self._incoming = [{"type": "http.request", "body": body}]
        self._response = Response()
        self._has_replied = False
        self._blocking_work: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._loop = _Loop()

    def run_blocking(self, work: Callable[[], T]) -> Awaitable[T]:
        """Run `work` as ordinary code on the request's thread, with the loop stopped."""
        self._blocking_work.append((work, result := self._loop.create_future()))
        return result

    def run(self, application: Callable[[Any, Any, Any], Coroutine[Any, Any, None]]) -> Response:
        """The application's response. Of an event stream, it holds what was sent before the stream first fell idle."""
        task = self._loop.create_task(application(_scope(), self._receive, self._send))
        try:
            self._wait_for_reply(task)
            if task.done():
                task.result()
        finally:
            for unfinished in asyncio.all_tasks(self._loop):
                unfinished.cancel()
            self._loop.run_until_idle(monotonic() + _CLEANUP_SECONDS)
            self._loop.close()
        if not self._has_replied:
            log.error("The MCP server gave no reply: it %s.", "timed out" if task.cancelled() else "returned early")
            raise InboxError("unavailable", "The MCP server gave no reply. Try again in a moment.")
        return self._response

    def _wait_for_reply(self, task: asyncio.Task[None]) -> None:
        deadline = monotonic() + REPLY_SECONDS
        while True:
            self._loop.run_until_idle(deadline)
            if self._blocking_work:
                work, result = self._blocking_work.pop(0)
                if not result.cancelled():
                    result.set_result(work())
                    deadline = monotonic() + REPLY_SECONDS
            elif self._has_replied or task.done() or monotonic() >= deadline:
                return
            else:
                self._loop.sleep(deadline)

    async def _receive(self) -> dict[str, Any]:
        return self._incoming.pop() if self._incoming else await self._loop.create_future()

    async def _send(self, message: dict[str, Any]) -> None:
        if message["type"] == "http.response.start":
            headers = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in message["headers"]]
            self._response = Response(status=message["status"], headers=headers)
            self._has_replied = self._response.mimetype == "text/event-stream"
        else:
            self._response.set_data(self._response.get_data() + message.get("body", b""))
            self._has_replied |= not message.get("more_body")


class _Loop(asyncio.BaseEventLoop):
    """An event loop with no sockets. It is its own selector, which stops the loop instead of waiting."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self._woken = threading.Event()
        self._deadline = 0.0
        self._until_next_timer: float | None = None

    def run_until_idle(self, deadline: float) -> None:
        self._deadline = deadline
        self._woken.clear()
        # Under gevent, a host's async view may be asleep in a loop of its own on this thread.
        hosts_loop = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            self.run_forever()
        finally:
            asyncio._set_running_loop(hosts_loop)

    def sleep(self, deadline: float) -> None:
        """Until a timer is due, another thread schedules a callback, or the deadline."""
        left = deadline - monotonic()
        self._woken.wait(left if self._until_next_timer is None else min(left, self._until_next_timer))

    def select(self, timeout: float | None) -> None:
        self._until_next_timer = timeout
        if timeout != 0 or monotonic() >= self._deadline:
            self.stop()

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        """asyncio calls this from `call_soon_threadsafe`."""
        self._woken.set()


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
