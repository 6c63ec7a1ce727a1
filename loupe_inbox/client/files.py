"""Local files: replacing one so that a crash leaves its old content or its new, and reading one to attach it."""

import os
import stat
import tempfile
from collections.abc import Callable
from pathlib import Path

from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError


def replace(path: Path, content: bytes, mode: int = 0o600, check: Callable[[], None] = lambda: None) -> None:
    """`check` runs just before the rename, and may raise to leave the file as it is."""
    # mkstemp makes the file 0600 from its first moment, whatever the umask.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with open(descriptor, "wb") as file:
            os.chmod(draft, mode)
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        check()
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def to_attach(path: Path, field: str) -> bytes:
    """Whole, so that a retry sends the same bytes although the file has grown since."""
    require_attachable(path, field)
    try:
        # Something else may have taken the file's place since that look, and opening a FIFO would wait for ever.
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NONBLOCK", 0))) as file:
            _require_plain(path, os.fstat(file.fileno()), field)
            return file.read(limits.ATTACHMENT_BYTES)
    except OSError as error:
        raise _unreadable(path, error, field) from None


def require_attachable(path: Path, field: str) -> None:
    try:
        _require_plain(path, path.stat(), field)
    except OSError as error:
        raise _unreadable(path, error, field) from None


def _require_plain(path: Path, status: os.stat_result, field: str) -> None:
    # The hook imports this module, and must start without Pydantic.
    from loupe_inbox.protocol import attachments

    if not stat.S_ISREG(status.st_mode):
        raise InboxError("invalid", f"{path} is not a regular file. Attach no folder, pipe or device.", field)
    if status.st_size > limits.ATTACHMENT_BYTES:
        raise attachments.too_large(path.name, field)


def _unreadable(path: Path, error: OSError, field: str) -> InboxError:
    return InboxError("bad-request", f"{path} can't be read: {error.strerror}.", field)
