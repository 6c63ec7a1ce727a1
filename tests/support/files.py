"""Files to attach, and short ways to upload and fetch them."""

import struct
import zlib


def png(width=8, height=8, colour=(40, 110, 200), after=b""):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(colour) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"") + after


def bearer(site, token=None):
    return {"Authorization": f"Bearer {token or site.token()}"}


def upload(site, content, name="notes.txt", token=None):
    url, headers = f"{site.prefix}/api/v1/attachments", bearer(site, token)
    return site.app.test_client().post(url, query_string={"name": name}, data=content, headers=headers)


def attach(site, content=b"Some notes", name="notes.txt", token=None):
    """Returns the file's id."""
    response = upload(site, content, name, token)
    assert response.status_code == 200, response.text
    return response.json["attachmentId"]


def fetch(site, attachment_id, token=None, **headers):
    url = f"{site.prefix}/api/v1/attachments/{attachment_id}"
    return site.app.test_client().get(url, headers=bearer(site, token) | headers)


def names(listed):
    return [file["name"] for file in listed["attachments"]]
