"""Authenticated requests with retries and backoff. Subclasses supply the HTTP library."""

import json
import random
import re
import ssl
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

from loupe_inbox import __version__
from loupe_inbox.client import responses
from loupe_inbox.protocol.errors import InboxError

T = TypeVar("T")

PAUSES = (0.25, 0.5, 1.0, 2.0, 4.0)
# Longer than a rate limit's window, so that one Retry-After always fits.
PATIENCE_SECONDS = 75
RESPONSE_SECONDS = 30

# It never repeats the text, which may be a token given in the wrong place.
BAD_ADDRESS = "The inbox's address must look like https://board.example/inbox, with no user name, query or fragment."


class BaseConnection(ABC):
    _NETWORK_ERRORS: tuple[type[Exception], ...]

    def __init__(self, url: str, token: str) -> None:
        address = _checked_address(url)
        self.url = address.geturl().rstrip("/")
        self._token = _checked_token(token)
        self._headers = {
            "Authorization": f"Bearer {self._token}",
            "Accept": "application/json, text/event-stream",
            "Content-Type": "application/json",
            "User-Agent": f"loupe-inbox/{__version__}",
        }
        # A proxy named in the environment can't reach this machine's loopback, and would read the token.
        self._may_use_proxy = address.scheme == "https" or address.hostname not in ("localhost", "127.0.0.1", "::1")

    def post(self, path: str, body: dict[str, Any]) -> str:
        """The response's JSON text. Every try sends the same body, so its `requestId` makes a repeat harmless."""
        return self._retried(lambda: self.post_once(path, body, RESPONSE_SECONDS))

    def _retried(self, send: Callable[[], T]) -> T:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        failures = 0
        while True:
            try:
                return send()
            except responses.TransientError as failure:
                failures += 1
                pause = max(failure.retry_after, pause_after(failures))
                # A server that says when to come back is there, so only the time ends those tries.
                if (failures > len(PAUSES) and not failure.retry_after) or time.monotonic() + pause > give_up_at:
                    raise failure.as_final(failures) from None
            time.sleep(pause)

    def post_once(self, path: str, body: dict[str, Any], seconds: float) -> str:
        with self._reaching():
            # Encoded here, as ASCII, so that a lone surrogate reaches the server and is refused with its field named.
            received = self._exchange(f"{self.url}/{path}", json.dumps(body).encode(), seconds)
        return responses.read(received, self.url, self._token)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except self._NETWORK_ERRORS as error:
            cause = (str(error) or type(error).__name__).replace(self._token, "<token>").rstrip(".")
            message = f"The inbox at {self.url} can't be reached: {cause}."
            if _is_bad_certificate(error):
                raise InboxError("unavailable", f"{message} For a private authority, set SSL_CERT_FILE.") from None
            message += " Check the address, and that it is running."
            raise responses.TransientError(InboxError("unavailable", message)) from None

    @abstractmethod
    def _exchange(self, url: str, content: bytes, seconds: float) -> responses.Received:
        """One POST, following no redirect."""


def pause_after(failures: int, pauses: Sequence[float] = ()) -> float:
    """The seconds to back off. With jitter, the agents that one restart cut off don't all retry at once."""
    return (pauses or PAUSES)[:failures][-1] * random.uniform(0.75, 1.25)


def _is_bad_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _checked_address(url: str) -> SplitResult:
    try:
        address = urlsplit(url.strip())
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in address.netloc or set(url) & set("?#") or not url.strip().isprintable():
        raise InboxError("bad-request", BAD_ADDRESS)
    return address


def _checked_token(token: str) -> str:
    # The HTTP library would refuse a bad header too, but it quotes the header in its error.
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise InboxError("bad-request", "The token is empty, or holds a space or a stray character. Copy it again.")
    return token.strip()
