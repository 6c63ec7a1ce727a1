"""Checks a destination against `LOUPE_INBOX_ALLOWED_DESTINATIONS`."""

from collections.abc import Collection
from typing import NamedTuple

from loupe_inbox.core.config import HOST_NAME, USUAL_PORTS
from loupe_inbox.protocol.errors import InboxError

LONGEST_URL = 2000


class Server(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def at(cls, scheme: str, host: str | None, port: int | None = None) -> "Server":
        return cls(scheme, (host or "").lower().strip("[]"), port or USUAL_PORTS[scheme])

    def is_among(self, entries: Collection[str]) -> bool:
        # Anything odd in a name could read as one host to us and as another to the library that connects.
        if not HOST_NAME.fullmatch(self.host):
            return False
        labels = self.host.split(".")
        names = [self.host, *(".".join(["*", *labels[start:]]) for start in range(1, len(labels)))]
        return any(f"{self.scheme}://{name}:{self.port}" in entries for name in names)


def require_plain(url: str) -> None:
    if not url or len(url) > LONGEST_URL or not url.isprintable() or " " in url or "\\" in url:
        raise InboxError("invalid", f"Give one address of up to {LONGEST_URL:,} characters, with no spaces.", "url")


def require_allowed(server: Server, entries: Collection[str]) -> None:
    if not server.is_among(entries):
        message = "This site may not send there. Its operator can add the host to LOUPE_INBOX_ALLOWED_DESTINATIONS."
        raise InboxError("invalid", message, "url")
