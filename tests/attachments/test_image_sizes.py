import struct

import pytest

from loupe_inbox.attachments import file_types
from support.files import png


def segment(marker, content):
    return struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content


def frame(width=300, height=200, marker=0xC0):
    return segment(marker, struct.pack(">BHH", 8, height, width))


def exif(order, orientation):
    entry = struct.pack(f"{order}HIHHHIHH", 42, 8, 1, 0x0112, 3, 1, orientation, 0)
    return segment(0xE1, b"Exif\0\0" + (b"II" if order == "<" else b"MM") + entry)


JPEG = b"\xff\xd8"
# Each ends with the last byte of its size. The WebP headers are libwebp's.
HEADERS = {
    "png": png(300, 200)[:24],
    "gif": b"GIF89a\x2c\x01\xc8\0",
    "webp-lossy": bytes.fromhex("52494646a600000057454250565038209a0000007010009d012a2c01c800"),
    "webp-lossless": bytes.fromhex("5249464622000000574542505650384c160000002f2bc13100"),
    "webp-extended": bytes.fromhex("52494646d200000057454250565038580a000000100000002b0100c70000"),
    "jpeg": JPEG + frame(),
    "jpeg-progressive": JPEG + segment(0xC4, bytes(20)) + frame(marker=0xC2),
    "jpeg-with-a-thumbnail": JPEG + segment(0xE1, JPEG + frame(3, 2)) + frame(),
    "jpeg-padded": JPEG + b"\xff\xff\xff\xd0\0" + frame(),
    "jpeg-upside-down": JPEG + exif("<", 3) + frame(),
    "jpeg-turned": JPEG + exif("<", 6) + frame(200, 300),
    "jpeg-turned-big-endian": JPEG + exif(">", 8) + frame(200, 300),
}


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
def test_a_header_gives_the_size_and_one_that_is_cut_short_is_no_image(header):
    found = file_types.of(header)
    assert (found.width, found.height) == (300, 200)
    assert [end for end in range(len(header)) if file_types.of(header[:end]).media_type in file_types.IMAGES] == []


@pytest.mark.parametrize("header", [JPEG + frame(0, 200), JPEG + b"\xff" * 5_000, b"GIF89a" + bytes(4)], ids=len)
def test_a_header_with_no_size_is_no_image(header):
    assert file_types.of(header).media_type == file_types.BINARY
