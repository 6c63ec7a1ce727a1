"""What the server, the client and the command line all say about a file."""

from collections.abc import Iterable

from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.outputs import Attachment, Row

TOOL = "inbox_attachment"


def size_text(size: int) -> str:
    for unit, bytes_ in (("GiB", 1024**3), ("MiB", 1024**2), ("KiB", 1024)):
        if size >= bytes_:
            return f"{round(size / bytes_, 1):g} {unit}"
    return "1 byte" if size == 1 else f"{size} bytes"


def too_large(name: str, field: str = "file") -> InboxError:
    most = size_text(limits.ATTACHMENT_BYTES)
    return InboxError("too-large", f"“{name}” is too large. A file may hold {most}: shorten or compress it.", field)


def too_many(field: str) -> InboxError:
    return InboxError("invalid", f"Attach at most {limits.ATTACHMENTS} files.", field)


def named_in(text: str | None, files: Iterable[Attachment]) -> str:
    """The text, and a line for each file that it does not name yet, for a reader that gets nothing but text."""
    lines = (f"Attached: {file.name} (read it with {TOOL}, attachmentId {file.attachment_id})" for file in files)
    return "\n".join(filter(None, [text, *(line for line in lines if line not in (text or ""))]))


def of_response(row: Row) -> list[Attachment]:
    return [file for file in row.attachments if file.attached_to == "response"]
