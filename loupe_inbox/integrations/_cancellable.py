"""A client's tools on a connection of their own, which another thread can hang up."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from loupe_inbox.client import wait
from loupe_inbox.client.http_client import Client
from loupe_inbox.client.tools import Tools
from loupe_inbox.protocol.outputs import WaitResult


class Cancelled(Exception):
    pass


class Cancellable(Client):
    """A wait that nobody listens to would keep a slot of the server's, and mark a response as read."""

    def __init__(self, client: Client) -> None:
        Tools.__init__(self, client.session_id, client.agent_name, session_is_new=False)
        self._client, self._cancelled, self._is_waiting = client, threading.Event(), False

    @contextmanager
    def connected(self) -> Iterator[None]:
        """Apart from `__init__`, since loading certificates would block the event loop."""
        with closing(self._client._connection.copy()) as self._connection:
            yield

    def cancel(self) -> None:
        self._cancelled.set()
        if self._is_waiting:
            self._connection.hang_up()

    def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        self._sleep(0)
        return super()._call(tool, arguments)

    def _wait(self, arguments: dict[str, Any], timeout: float | None) -> WaitResult:
        self._is_waiting = True
        try:
            self._sleep(0)
            return WaitResult.model_validate_json(wait.wait(self._connection, arguments, timeout, self._sleep))
        finally:
            self._is_waiting = False

    def _sleep(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise Cancelled
