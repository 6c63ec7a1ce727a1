"""The requests that carry a file's bytes."""

from urllib.parse import quote

from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol.errors import InboxError


def upload(connection: Connection, name: str, content: bytes) -> str:
    """The result's JSON text. The same name and bytes are the same file, so a retry is harmless."""
    try:
        return connection.transfer(f"api/v1/attachments?name={quote(name, errors='replace')}", content).decode()
    except InboxError as refusal:
        # 0.1.0 takes the file for a tool's arguments.
        if refusal.message.startswith(("The body must be a JSON", "There is no such tool", "A request may hold")):
            raise InboxError("not-found", "This server takes no files. They need loupe-inbox 0.2.0 or later.") from None
        raise


def download(connection: Connection, attachment_id: str) -> bytes:
    return connection.transfer(f"api/v1/attachments/{quote(attachment_id, safe='', errors='replace')}")
