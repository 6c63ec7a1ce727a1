"""Turning an HTTP response into a result, an `InboxError`, or an error that is worth a retry."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from loupe_inbox.protocol import retry_after
from loupe_inbox.protocol.errors import InboxError

TRANSIENT_STATUSES = (429, 502, 503, 504)

_LIKELY_CAUSES = (
    "Either the address is wrong (it must end with the inbox's prefix, such as /inbox), or the host's login guard "
    "stops agents (it must let a request through when inbox.is_agent_request() is true)."
)


class Received(NamedTuple):
    status: int
    headers: Mapping[str, str]
    text: str


class TransientError(Exception):
    """A failure that is worth a retry. `error` is what to report if the retries fail too."""

    def __init__(self, error: InboxError, retry_after: float = 0) -> None:
        super().__init__(error, retry_after)
        self.error = error
        self.retry_after = retry_after

    def as_final(self, tries: int) -> InboxError:
        message = self.error.message + (f" Gave up after {tries} tries." if tries > 1 else "")
        return InboxError(self.error.code, message, self.error.field, self.error.status)


def read(response: Received, url: str, token: str) -> str:
    status = response.status
    try:
        body = json.loads(response.text)
    except ValueError:
        body = None
    match body:
        case dict() if status == 200 and "error" not in body:
            return response.text
        case {"error": {"code": str(code), "message": str(message), "field": str() | None as field}}:
            pass
        case _:
            (code, message), field = _diagnose(response, url), None
    error = InboxError(code, message.replace(token, "<token>"), field, status)
    if status in TRANSIENT_STATUSES:
        raise TransientError(error, retry_after.seconds(response.headers.get("Retry-After", ""), datetime.now(UTC)))
    raise error


def _diagnose(response: Received, url: str) -> tuple[str, str]:
    status = response.status
    answered = f"The server at {url} answered {status}"
    if status == 429:
        return "rate-limited", f"{answered}: the host or its proxy limits how often it is called."
    if status in TRANSIENT_STATUSES:
        return "unavailable", f"{answered}: the host is down or restarting."
    if status == 413:
        return "too-large", f"{answered}: the host or its proxy takes no request this large. Send less in each call."
    if status >= 500:
        return "bad-response", f"{answered}. The host's log has the cause."
    if 300 <= status < 400:
        target = response.headers.get("Location", "").partition("?")[0] or "nowhere"
        return "bad-response", f"{answered}, a redirect to {target}, which is never followed. {_LIKELY_CAUSES}"
    what = "a web page" if "html" in response.headers.get("Content-Type", "") else "something else"
    return "bad-response", f"{answered} with {what} instead of the inbox's JSON. {_LIKELY_CAUSES}"
