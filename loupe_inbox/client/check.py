"""Calling `inbox_check` and waiting for its decision, for `gate` and `hook`. It needs only the standard library."""

import json
import os
import time
from collections.abc import Callable
from typing import Any

from loupe_inbox.client.retry import BaseConnection
from loupe_inbox.protocol.arguments import as_command
from loupe_inbox.protocol.durations import countdown
from loupe_inbox.protocol.errors import INBOX_OFF, InboxError

POLL_SECONDS = 0.2
_NO_ARGUMENTS: tuple[str, object] = ("arguments", {})
# A 0.1.0 server refuses these. Without them it holds more, knows a file by fewer names, or offers no edit.
_NEWER_FIELDS = ("place", "strictOnly", "editable")


class Check:
    """`result` is the server's latest response. Another thread may read it, and `replies`, while `follow` runs."""

    def __init__(self, notify: Callable[[str], None] = lambda text: None) -> None:
        self.result: dict[str, Any] = {}
        # Waiting marks them as read by the session, so nothing else will show them to it.
        self.replies: list[str] = []
        self.request_id = os.urandom(16).hex()
        self.has_waited = False
        self._notify = notify

    def follow(self, connection: BaseConnection, arguments: dict[str, Any], timeout: float | None) -> None:
        """Return once there is a decision, or with `result` still pending when the time is up."""
        left = countdown(timeout)
        call = {"requestId": self.request_id} | {
            name: value for name, value in arguments.items() if value or (name, value) == _NO_ARGUMENTS
        }
        try:
            self._check(connection, call)
        except InboxError as error:
            is_unknown = error.field in ("arguments", "editable") and error.message.startswith("There is no such field")
            if error.code != "invalid" or not (is_unknown or error.field in ("place", "strictOnly")):
                raise
            call = {name: value for name, value in call.items() if name not in _NEWER_FIELDS}
            if "arguments" in call and "command" not in call:
                call["command"] = as_command(call.pop("arguments"))
            self._check(connection, call)
        while self.result["decision"] == "pending" and left():
            self.has_waited = True
            try:
                if self._wait_until_closed(connection, left):
                    self._check(connection, call)
            except InboxError as error:
                # The item outlives an outage, and so does the wait for it.
                if error.code not in ("unavailable", "rate-limited") and not error.message.startswith(INBOX_OFF):
                    raise
            if self.result["decision"] == "pending":
                time.sleep(min(POLL_SECONDS, left()))

    def _check(self, connection: BaseConnection, call: dict[str, Any]) -> None:
        result = json.loads(connection.post("api/v1/inbox_check", call))
        if not isinstance(result.get("decision"), str):
            raise InboxError("bad-response", f"The server at {connection.url} gave no decision.", status=502)
        is_new = result["decision"] == "pending" and result["itemId"] != self.result.get("itemId")
        self.result = result
        if is_new:
            self._notify(f"Waiting for a decision on item {result['number']}: {result['url']}")

    def _wait_until_closed(self, connection: BaseConnection, left: Callable[[], float]) -> bool:
        # Most checks never wait, and this brings logging with it.
        from loupe_inbox.client import wait

        subject = {"itemId": self.result["itemId"], "sessionId": self.result["sessionId"]}
        while True:
            waited = json.loads(wait.wait(connection, subject, left()))
            (item,) = waited["items"]
            for reply in item["replies"]:
                if (text := f"Reply from {reply['authorName']}: {reply['body']}") not in self.replies:
                    self.replies.append(text)
                    self._notify(text)
            if item["closedAt"] or not left():
                return bool(item["closedAt"])
            subject["after"] = waited["cursor"]
