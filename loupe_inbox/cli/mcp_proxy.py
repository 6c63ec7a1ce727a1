"""Passing an agent's calls on to the server, with the arguments that an agent should not have to remember."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from loupe_inbox.client import sessions, wait
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WaitInput


class Forwarder:
    def __init__(self, connection: Connection, agent_name: Callable[[], str]) -> None:
        self._connection = connection
        self._agent_name = agent_name
        self._session_id = sessions.from_environment() or sessions.of_this_process()
        self._session_is_new = not sessions.from_environment()
        self._fields: dict[str, set[str]] = {}

    def tools(self) -> list[dict[str, Any]]:
        """As the server describes them over MCP, where it leaves out those that this token may not call."""
        match json.loads(self._connection.post("mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/list"})):
            case {"result": {"tools": list(tools)}}:
                self._fields = {tool["name"]: set(tool["inputSchema"]["properties"]) for tool in tools}
                return tools
        raise InboxError("unavailable", f"The server at {self._connection.url} did not list its tools.")

    def call(self, tool: str, arguments: dict[str, Any], abandoned: threading.Event) -> str:
        given = {name: value for name, value in arguments.items() if value is not None}
        if tool == "inbox_wait":
            return self._wait(given, abandoned)
        if tool not in self._fields:
            self.tools()
        return self._connection.post(f"api/v1/{quote(tool, safe='')}", self._completed(tool, given))

    def _completed(self, tool: str, given: dict[str, Any]) -> dict[str, Any]:
        fields = self._fields.get(tool, set())
        # Only a tool that writes takes a requestId. In one that reads, sessionId is a filter, and would hide items.
        if "requestId" not in fields:
            return given
        missing = fields - given.keys()
        added = {"requestId": str(uuid4())}
        # A session made up for this process holds nothing yet, so it replies as the session that asked.
        if "sessionId" in missing and not (tool == "inbox_reply" and self._session_is_new):
            added["sessionId"], self._session_is_new = self._session_id, False
        if "agentName" in missing:
            added["agentName"] = self._agent_name()
        return added | given

    def _wait(self, given: dict[str, Any], abandoned: threading.Event) -> str:
        # A session made up for this process holds nothing yet, so it waits as the session that asked.
        if not (self._session_is_new and given.keys() & {"askId", "itemId"}):
            given = {"sessionId": self._session_id} | given
        # Only the timeout is read here: the rest is for the server to judge, which may be newer than we are.
        timeout = coercion.read(WaitInput, {"sessionId": self._session_id, "timeout": given.get("timeout")}).timeout

        def sleep(seconds: float) -> None:
            # A wait that nobody listens to would go on marking responses as read.
            if abandoned.wait(seconds):
                raise CancelledError

        return wait.wait(self._connection, given, timeout, sleep)
