"""`InboxError`, its codes, and their HTTP statuses."""

from typing import Any

STATUSES = {
    "bad-request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not-found": 404,
    "conflict": 409,
    "stale": 409,
    "final": 409,
    "too-large": 413,
    "invalid": 422,
    "rate-limited": 429,
    "unavailable": 503,
}

INBOX_OFF = "The inbox is off. An admin turns it on with `flask inbox enable`."
"""Its code is `not-found`, so a client knows it by these words, which 0.1.0 sends too."""


class InboxError(Exception):
    """The inbox refused a call, or could not be reached.

    `code` says what kind of refusal it is, `message` how to correct the call, and `field` which argument is at
    fault, as a path such as `items[0].title`. `status` is the HTTP status.
    """

    def __init__(self, code: str, message: str, field: str | None = None, status: int | None = None) -> None:
        super().__init__(code, message, field, status)
        self.code = code
        self.message = message
        self.field = field
        self.status = status or STATUSES[code]

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


def error_body(error: InboxError) -> dict[str, Any]:
    return {"error": {"code": error.code, "message": error.message, "field": error.field}}
