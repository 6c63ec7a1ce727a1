"""An httpx2 connection pool, which threads may share."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx2

from loupe_inbox.client import responses, retry
from loupe_inbox.client.responses import Received
from loupe_inbox.client.retry import BAD_ADDRESS, BaseConnection
from loupe_inbox.protocol.errors import InboxError

CONNECT_SECONDS = 5

_BAD_PROXY = (
    "The proxy settings can't be used. Check HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY. "
    "A SOCKS proxy needs `pip install socksio`."
)
_BAD_AUTHORITY = "The certificates can't be loaded. Check that SSL_CERT_FILE names a PEM file."


class Connection(BaseConnection):
    _NETWORK_ERRORS = (httpx2.RequestError,)

    def __init__(self, url: str, token: str, more_headers: Mapping[str, str] | None = None) -> None:
        super().__init__(url, token)
        self._headers |= more_headers or {}
        self._newest_socket: socket.socket | None = None
        try:
            self.url = str(httpx2.URL(self.url)).rstrip("/")
        except (httpx2.InvalidURL, UnicodeError):
            raise InboxError("bad-request", BAD_ADDRESS) from None
        try:
            self._http = httpx2.Client(
                headers=self._headers,
                follow_redirects=False,
                trust_env=self._may_use_proxy,
                # Each wait holds a connection, and must not queue other threads' calls behind it.
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
            )
        # The library's own words may quote a proxy's password.
        except (ImportError, ValueError, httpx2.InvalidURL):
            raise InboxError("bad-request", _BAD_PROXY) from None
        except OSError:
            raise InboxError("bad-request", _BAD_AUTHORITY) from None

    def close(self) -> None:
        self._http.close()

    def copy(self) -> "Connection":
        """With a pool of its own, for one call that another thread may `hang_up`."""
        return Connection(self.url, self._token, self._headers)

    def hang_up(self) -> None:
        """End the request under way, so that the server sees its caller leave. `close` would not, during a read."""
        if self._newest_socket:
            with suppress(OSError):
                self._newest_socket.shutdown(socket.SHUT_RDWR)

    def transfer(self, path: str, content: bytes | None = None) -> bytes:
        """POST a file's bytes or, with none, GET them."""

        def send() -> bytes:
            timeout = httpx2.Timeout(retry.RESPONSE_SECONDS, connect=CONNECT_SECONDS)
            method, headers = "GET" if content is None else "POST", {"Content-Type": "application/octet-stream"}
            with self._reaching():
                got = self._http.request(
                    method, f"{self.url}/{path}", content=content, headers=headers, timeout=timeout
                )
            # A host's login page has no such header, and must not pass for the file.
            if got.status_code == 200 and "Content-Disposition" in got.headers:
                return got.content
            text = "" if got.status_code == 200 and content is None else got.text
            return responses.read(Received(got.status_code, got.headers, text), self.url, self._token).encode()

        return self._retried(send)

    def _note_socket(self, step: str, info: dict[str, Any]) -> None:
        if step.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._newest_socket = info["return_value"].get_extra_info("socket")

    def _exchange(self, url: str, content: bytes, seconds: float) -> Received:
        timeout = httpx2.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))
        # Kept between polls, each waiting agent's connection would take one of the host's: waitress has only 100.
        headers, trace = {"Connection": "close"} if url.endswith("/inbox_wait") else {}, {"trace": self._note_socket}
        response = self._http.post(url, content=content, headers=headers, timeout=timeout, extensions=trace)
        return Received(response.status_code, response.headers, response.text)
