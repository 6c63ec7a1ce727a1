"""Tells what a file is from its first bytes. Nothing is decoded, so a hostile image costs the host nothing."""

import io
import re
from dataclasses import dataclass

from loupe_inbox.protocol import diff_paths

TEXT = "text/plain"
BINARY = "application/octet-stream"
HEAD_BYTES = 1024 * 1024
"""A JPEG gives its size only after its metadata."""
PREVIEW_LINES = 8
PREVIEW_CHARACTERS = 600
_TEXT_SAMPLE = 16 * 1024

IMAGES = {
    "image/png": rb"\x89PNG\r\n\x1a\n....IHDR",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBPVP8",
}
_OTHERS = {"application/pdf": rb"%PDF-", "application/zip": rb"PK\x03\x04", "application/gzip": rb"\x1f\x8b"}


@dataclass(frozen=True)
class FileType:
    media_type: str
    width: int | None = None
    height: int | None = None
    preview: str | None = None


def of(head: bytes) -> FileType:
    for type_, signature in (IMAGES | _OTHERS).items():
        if re.match(signature, head, re.DOTALL):
            return _image(type_, head) if type_ in IMAGES else FileType(type_)
    text = head[:_TEXT_SAMPLE].decode("utf-8-sig", "replace")
    # A log stays text although some program wrote a few stray bytes into it.
    if "\x00" in text or text.count("\ufffd") * 20 > len(text):
        return FileType(BINARY)
    lines = re.sub(diff_paths.COLOUR, "", text).splitlines()
    start = "\n".join(lines[:PREVIEW_LINES])[:PREVIEW_CHARACTERS]
    is_cut = len(head) > _TEXT_SAMPLE or start != "\n".join(lines)
    return FileType(TEXT, preview=start + "\n…" if is_cut else start)


def _image(type_: str, head: bytes) -> FileType:
    import imagesize

    try:
        width, height = imagesize.get(io.BytesIO(head))
    except Exception:
        # Its older versions raise whatever the broken header leads to.
        return FileType(BINARY)
    return FileType(type_, int(width), int(height)) if 0 < width < 2**31 and 0 < height < 2**31 else FileType(BINARY)
