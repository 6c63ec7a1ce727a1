"""Sends a file so that nothing in it can run in the host's origin.

The media type and `nosniff` are enough where a host replaces our Content-Security-Policy. That policy and the check
of `Sec-Fetch-Dest` are two more barriers.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from urllib.parse import quote

from flask import Flask, Response, request

from loupe_inbox.attachments import file_types, storage
from loupe_inbox.attachments.models import Attachment
from loupe_inbox.core.state import this_app
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError

PIECE_BYTES = 1024 * 1024

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # The styles are those of the browser's own image viewer.
    "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A browser asks again each time, so whoever has left the project loses the file too.
    "Cache-Control": "private, no-cache",
}
_HARMLESS_USES = ("document", "image", "empty")


def response(file: Attachment) -> Response:
    if request.headers.get("Sec-Fetch-Dest", "empty") not in _HARMLESS_USES:
        raise InboxError("forbidden", "A file can be shown as an image or downloaded, and nothing else.")
    is_image = file.media_type in file_types.IMAGES
    headers = _HEADERS | {"ETag": f'"{file.id}"'}
    if request.if_none_match.contains_weak(file.id):
        return Response(status=304, headers=headers)
    headers |= {"Content-Disposition": _disposition(file.name, is_image), "Content-Length": str(file.size)}
    # A failure is still ours to answer here. Before a stream's first byte it would be the server's own 500.
    pieces = chain([transact(partial(storage.read, file, 0, PIECE_BYTES))], _later_pieces(this_app(), file))
    return Response(pieces, headers=headers, mimetype=file.media_type if is_image else file_types.BINARY)


def _later_pieces(app: Flask, file: Attachment) -> Iterator[bytes]:
    """It runs after the request has ended. Each piece takes a connection, and gives it back before it is sent."""
    for start in range(PIECE_BYTES, file.size, PIECE_BYTES):
        with app.app_context():
            piece = transact(partial(storage.read, file, start, PIECE_BYTES))
        yield piece


def _disposition(name: str, is_inline: bool) -> str:
    fallback = re.sub(r"[^A-Za-z0-9 ._-]", "_", name)
    return (
        f"{'inline' if is_inline else 'attachment'}; filename=\"{fallback}\"; filename*=UTF-8''{quote(name, safe='')}"
    )
