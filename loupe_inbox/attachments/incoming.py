"""A file on its way in. It waits in a temporary file, so that a slow sender holds nothing of the database."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile

from loupe_inbox.core.state import state
from loupe_inbox.protocol import attachments, limits
from loupe_inbox.protocol.errors import InboxError

CHUNK_BYTES = 64 * 1024


class Incoming:
    """`room` is what its project can still take. Past that or the limit of a file, `write` refuses."""

    def __init__(self, name: str, room: int) -> None:
        self.name, self.size = name, 0
        self._room = room
        self._hash = hashlib.sha256()
        self._spool = SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115

    def require_room(self, size: int) -> None:
        if size > limits.ATTACHMENT_BYTES:
            raise attachments.too_large(self.name)
        if size > self._room:
            raise project_full(self.name)

    def write(self, data: bytes) -> None:
        self.require_room(self.size + len(data))
        self.size += len(data)
        self._hash.update(data)
        self._spool.write(data)

    def id_in(self, project_id: str) -> str:
        return hashlib.sha256("\0".join([project_id, self.name, self._hash.hexdigest()]).encode()).hexdigest()[:32]

    def head(self, size: int) -> bytes:
        self._spool.seek(0)
        return self._spool.read(size)

    def chunks(self) -> Iterator[bytes]:
        self._spool.seek(0)
        return iter(lambda: self._spool.read(CHUNK_BYTES), b"")

    def close(self) -> None:
        self._spool.close()


def plain_name(given: str) -> str:
    """Without its folders, and without the characters that break a line or could disguise its extension."""
    last = re.split(r"[/\\]", given)[-1][-10 * limits.NAME :]
    visible = "".join(each for each in " ".join(last.split()) if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    name = unicodedata.normalize("NFC", visible).strip()
    if len(name) > limits.NAME:
        name = f"{name[: limits.NAME - 21]}…{name[-20:]}"
    return name if name.strip(".") else "file"


def project_full(name: str) -> InboxError:
    if not (most := state().config.attachment_bytes):
        return InboxError("too-large", "This site takes no files: its LOUPE_INBOX_ATTACHMENT_BYTES is 0.", "file")
    message = (
        f"The project has no room for “{name}”: its files may hold {attachments.size_text(most)} in all. "
        "An owner can delete some in Settings, under Files."
    )
    return InboxError("too-large", message, "file")
