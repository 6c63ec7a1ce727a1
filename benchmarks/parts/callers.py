"""An agent and a person, as the host sees them over HTTP."""

import html
import json
import re
from collections.abc import Callable
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from harness import Connection

from parts.shop import PAGE, TOOLS

_HIDDEN = r'<input type="hidden" name="(.*?)" value="(.*?)"'
_FORM = "application/x-www-form-urlencoded"


class Agent:
    def __init__(self, connection: Connection, token: str) -> None:
        self._connection, self._headers = connection, {"Authorization": f"Bearer {token}"}

    def post(self, path: str, body: object) -> bytes:
        return self._connection.request("POST", path, body, self._headers)

    def call(self, tool: str, **arguments: object) -> Any:
        return json.loads(self.post(f"{TOOLS}/{tool}", arguments))

    def ask(self) -> int:
        """One question in a new session. Returns its number."""
        return int(self.call("inbox_ask", **ask_arguments(str(uuid4())))["items"][0]["number"])


class Person:
    """The project's owner, logged in."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._cookies = connection, SimpleCookie()
        self._send("POST", "/login")

    def get(self, path: str) -> bytes:
        return self._send("GET", path)

    def submit(self, path: str, **fields: str) -> Callable[[], object]:
        """Open a page whose last form posts to itself. What is returned posts that form, with these fields."""
        last_form = self.get(path).decode().rpartition("<form ")[2]
        form = urlencode(dict(re.findall(_HIDDEN, last_form)) | fields).encode()
        return lambda: self._send("POST", path, form, {"Content-Type": _FORM}, status=303)

    def fill_in(self, number: int) -> Callable[[], object]:
        """Open a question and pick its second option. What is returned posts the form as the page's script does."""
        page = self.get(f"{PAGE}?item={number}").decode()
        found = re.search(r'<form class="loupe-response.*?action="(.*?)"(.*?)</form>', page, re.DOTALL)
        assert found, f"The page of item {number} has no form."
        hidden = re.findall(_HIDDEN, found[2])
        form = urlencode([*hidden, ("option", "1"), ("text", ""), ("do", "answer")]).encode()
        headers = {"Content-Type": _FORM, "Loupe-Inbox": "visit"}
        return lambda: self._send("POST", html.unescape(found[1]), form, headers, status=303)

    def _send(
        self, method: str, path: str, body: bytes = b"", headers: dict[str, str] | None = None, status: int = 200
    ) -> bytes:
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self._cookies.items())
        response, content = self._connection.exchange(
            method, path, body, {"Cookie": cookies, **(headers or {})}, status
        )
        self._cookies.load(response.getheader("Set-Cookie", ""))
        return content


def ask_arguments(session_id: str) -> dict[str, Any]:
    question = {
        "kind": "question",
        "title": f"Which format should export {uuid4().hex[:8]} use?",
        "body": "Finance opens the file in a spreadsheet, and the warehouse reads it with a script.",
        "options": ["CSV", "JSON"],
    }
    return {"items": [question], "sessionId": session_id, "agentName": "shop (main)", "requestId": str(uuid4())}
