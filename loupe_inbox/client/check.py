"""One `inbox_check`, followed until it is decided. `gate` and `hook` share it, so it needs no other package."""

import json
import math
import time
from collections.abc import Callable
from typing import Any
from uuid import uuid4

from loupe_inbox.client.retry import Sender
from loupe_inbox.protocol.errors import InboxError

BREATH_SECONDS = 0.2


class Check:
    """`result` is the server's last word. Another thread may read it, and `replies`, while `follow` runs."""

    def __init__(self, tell: Callable[[str], None] = lambda news: None) -> None:
        self.result: dict[str, Any] = {}
        # Waiting marks them as read by the session, so nothing else will show them to it.
        self.replies: list[str] = []
        self._tell = tell

    def follow(self, connection: Sender, arguments: dict[str, Any], timeout: float | None) -> None:
        """Return once there is a decision, or with `result` still pending when the time is up."""
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        call = {name: value for name, value in arguments.items() if value} | {"requestId": str(uuid4())}
        self._check(connection, call)
        while self.result["decision"] == "pending" and time.monotonic() < deadline:
            try:
                if self._closes(connection, deadline):
                    self._check(connection, call)
            except InboxError as error:
                # The item outlives an outage, and so does the wait for it.
                if error.code not in ("unavailable", "rate-limited"):
                    raise
            if self.result["decision"] == "pending":
                time.sleep(min(BREATH_SECONDS, _left(deadline)))

    def _check(self, connection: Sender, call: dict[str, Any]) -> None:
        result = json.loads(connection.post("api/v1/inbox_check", call))
        if not isinstance(result.get("decision"), str):
            raise InboxError("bad-response", f"The server at {connection.url} gave no decision.", status=502)
        is_new = result["decision"] == "pending" and result["itemId"] != self.result.get("itemId")
        self.result = result
        if is_new:
            self._tell(f"Waiting for a decision on item {result['number']}: {result['url']}")

    def _closes(self, connection: Sender, deadline: float) -> bool:
        # Most checks never wait, and this brings logging with it.
        from loupe_inbox.client import wait

        subject = {"itemId": self.result["itemId"], "sessionId": self.result["sessionId"]}
        while True:
            waited = json.loads(wait.wait(connection, subject, _left(deadline)))
            (item,) = waited["items"]
            self._pass_on(item["replies"])
            if item["closedAt"] or not _left(deadline):
                return bool(item["closedAt"])
            subject["after"] = waited["cursor"]

    def _pass_on(self, replies: list[dict[str, Any]]) -> None:
        for reply in replies:
            text = f"Reply from {reply['authorName']}: {reply['body']}"
            if text not in self.replies:
                self.replies.append(text)
                self._tell(text)


def _left(deadline: float) -> float:
    return max(0.0, deadline - time.monotonic())
