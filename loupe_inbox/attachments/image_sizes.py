"""An image's width and height, from its header. Each function raises `struct.error` if the header is cut short."""

from struct import unpack_from

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_WITHOUT_LENGTH = {0x00, 0x01, *range(0xD0, 0xD9), 0xFF}
_MOST_JPEG_SEGMENTS = 1_000


def png(head: bytes) -> tuple[int, ...]:
    return unpack_from(">II", head, 16)


def gif(head: bytes) -> tuple[int, ...]:
    return unpack_from("<HH", head, 6)


def webp(head: bytes) -> tuple[int, ...]:
    if head[15:16] == b"L":
        (bits,) = unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[15:16] == b"X":
        return tuple(int.from_bytes(side, "little") + 1 for side in unpack_from("3s3s", head, 24))
    return tuple(side & 0x3FFF for side in unpack_from("<HH", head, 26))


def jpeg(head: bytes) -> tuple[int, ...]:
    """As it is shown, which is on its side if its Exif data says so. Zeros if it has no frame."""
    at, is_turned = 2, False
    for _ in range(_MOST_JPEG_SEGMENTS):
        start, marker, length = unpack_from(">BBH", head, at)
        if start != 0xFF or marker in _JPEG_WITHOUT_LENGTH:
            at += 1
            continue
        if marker in _JPEG_FRAMES:
            height, width = unpack_from(">HH", head, at + 5)
            return (height, width) if is_turned else (width, height)
        if marker == 0xE1 and head.startswith(b"Exif\0\0", at + 4):
            is_turned = _is_turned(head[at + 10 : at + 2 + length])
        at += 2 + length
    return 0, 0


def _is_turned(exif: bytes) -> bool:
    """Looks for the whole entry: the orientation's tag, the type and count of one short, and a quarter turn."""
    if exif.startswith(b"II"):
        return any(b"\x12\1\3\0\1\0\0\0%c\0" % turn in exif for turn in range(5, 9))
    return any(b"\1\x12\0\3\0\0\0\1\0%c" % turn in exif for turn in range(5, 9))
