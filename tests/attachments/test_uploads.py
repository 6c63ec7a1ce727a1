import io
import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from urllib.parse import unquote

import pytest
from flask import request
from werkzeug.test import EnvironBuilder
from werkzeug.wrappers import Response

from loupe_inbox.core.config import SetupError
from loupe_inbox.protocol.limits import ATTACHMENT_BYTES
from support.files import attach, bearer, fetch, png, upload

pytestmark = pytest.mark.lowest

MULTIPART = "multipart/form-data; boundary=edge"
PART = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="big.log"\r\n\r\n'


class Sender(io.RawIOBase):
    """A body that is made as it is read. `watch` runs before each piece."""

    def __init__(self, size, start=b"", watch=lambda: None):
        self.left, self.start, self.watch, self.sent = size, start, watch, 0

    def readinto(self, buffer):
        self.watch()
        piece, self.start = self.start or b"x" * min(len(buffer), self.left), b""
        buffer[: len(piece)] = piece
        self.left, self.sent = max(self.left - len(piece), 0), self.sent + len(piece)
        return len(piece)


def stream(site, sender, length=None, content_type=None):
    """As a server hands over a body in chunked encoding, unless it has a length."""
    path = f"{site.prefix}/api/v1/attachments?name=big.log"
    environ = EnvironBuilder(path, method="POST", headers=bearer(site)).get_environ()
    environ |= {"wsgi.input": sender, "wsgi.input_terminated": True, "CONTENT_TYPE": content_type or ""}
    response = Response.from_app(site.app, environ | ({"CONTENT_LENGTH": str(length)} if length else {}))
    return response.status_code, response.json


def checked_out(site):
    with site.app.app_context():
        return site.db.engine.pool.checkedout


@pytest.mark.postgres
def test_a_form_and_a_raw_body_give_the_same_file_and_its_url_gives_the_bytes_back(site):
    content, client = random.Random(1).randbytes(1_200_000), site.app.test_client()
    form = {"file": (io.BytesIO(content), "dump.bin", "text/html")}
    sent = client.post(f"{site.prefix}/api/v1/attachments", data=form, headers=bearer(site)).json

    assert sent == upload(site, content, "dump.bin").json
    assert (sent["name"], sent["type"], sent["size"]) == ("dump.bin", "application/octet-stream", len(content))
    assert client.get(sent["url"], headers=bearer(site)).data == content
    assert sent["attachmentId"] not in (attach(site, content, "other.bin"), attach(site, b"other", "dump.bin"))


@pytest.mark.parametrize(("start", "content_type"), [(b"", None), (PART, MULTIPART)], ids=["raw", "form"])
def test_an_endless_body_is_refused_at_the_limit_and_holds_no_connection_meanwhile(sqlite_site, start, content_type):
    sqlite_site.token()
    held, connections = set(), checked_out(sqlite_site)
    sender = Sender(10**12, start, lambda: held.add(connections()))

    status, body = stream(sqlite_site, sender, content_type=content_type)

    assert (status, "10 MiB" in body["error"]["message"], held) == (413, True, {0})
    assert ATTACHMENT_BYTES < sender.sent < ATTACHMENT_BYTES + 200_000


def test_a_stated_length_past_the_limit_is_refused_unread_and_a_short_body_is_not_kept(sqlite_site):
    assert (stream(sqlite_site, unread := Sender(10**12), ATTACHMENT_BYTES + 1)[0], unread.sent) == (413, 0)
    assert "cut off" in stream(sqlite_site, Sender(100), 200)[1]["error"]["message"]
    assert "cut off" in stream(sqlite_site, Sender(500, PART), content_type=MULTIPART)[1]["error"]["message"]
    assert "Nobody has attached" in sqlite_site.visitor().get("/inbox/projects/1/settings/files").text


def test_the_largest_file_goes_in_and_out_in_little_memory_and_a_slow_reader_holds_no_connection(sqlite_site):
    fetch(sqlite_site, attach(sqlite_site))
    connections = checked_out(sqlite_site)
    tracemalloc.start()
    try:
        id = stream(sqlite_site, Sender(ATTACHMENT_BYTES))[1]["attachmentId"]
        pieces = [(len(piece), connections()) for piece in fetch(sqlite_site, id).response]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert (sum(size for size, _ in pieces), {held for _, held in pieces}) == (ATTACHMENT_BYTES, {0})
    assert peak < ATTACHMENT_BYTES * 0.6


@pytest.mark.postgres
def test_uploads_at_once_cannot_overfill_a_project_and_a_retry_still_gets_through(make_site, database_url):
    site = make_site(database_url, config={"LOUPE_INBOX_ATTACHMENT_BYTES": "2500"})
    site.token()
    # Each has been told that there is room before any is stored.
    all_sending = Barrier(4, timeout=60)
    senders = [Sender(1000 + n, watch=all_sending.wait) for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda sender: stream(site, sender), senders))

    assert sorted(status for status, _ in results) == [200, 200, 413, 413]
    assert "Settings, under Files" in max(results, key=lambda each: each[0])[1]["error"]["message"]
    kept = next(body for status, body in results if status == 200)
    assert stream(site, Sender(kept["size"])) == (200, kept)
    assert (stream(site, endless := Sender(10**12))[0], endless.sent <= 65_536) == (413, True)


def test_the_hosts_own_limit_is_named_and_a_bad_setting_stops_the_start(make_site, sqlite_url):
    site = make_site(sqlite_url, config={"MAX_CONTENT_LENGTH": 2048})
    for status, body in [stream(site, Sender(3000), 3000), stream(site, Sender(3000, PART), None, MULTIPART)]:
        assert (status, "2 KiB, because of its MAX_CONTENT_LENGTH" in body["error"]["message"]) == (413, True)
    with pytest.raises(SetupError, match="ATTACHMENT_BYTES must be a whole number"):
        make_site(sqlite_url, config={"LOUPE_INBOX_ATTACHMENT_BYTES": "1GB"})


@pytest.mark.parametrize("reads", ["form", "data"])
def test_a_host_that_has_read_the_request_first_loses_no_file(sqlite_site, reads):
    def read_it():
        request.form.get("_method") if reads == "form" else request.get_data()

    sqlite_site.app.before_request(read_it)
    form = {"file": (io.BytesIO(b"Some notes"), "notes.txt")}
    sent = sqlite_site.app.test_client().post("/inbox/api/v1/attachments", data=form, headers=bearer(sqlite_site))
    assert sent.json["attachmentId"] == attach(sqlite_site)


def test_a_request_with_no_file_or_an_empty_one_or_two_says_so(sqlite_site):
    def refusal(**request):
        sent = sqlite_site.app.test_client().post("/inbox/api/v1/attachments", headers=bearer(sqlite_site), **request)
        return sent.json["error"]["message"]

    assert "curl -F file=@" in refusal(data=b"bytes")
    assert "curl -F file=@" in refusal(data={"file": "shot.png"}, content_type="multipart/form-data")
    assert "is empty" in refusal(data={"file": (io.BytesIO(), "a.txt")})
    assert "one file in each" in refusal(data={"file": [(io.BytesIO(b"a"), "a"), (io.BytesIO(b"b"), "b")]})
    assert "malformed" in refusal(data=b"bytes", content_type="multipart/form-data")


def test_the_type_comes_from_the_bytes_and_only_an_image_is_served_as_what_it_is(sqlite_site):
    jpeg = b"\xff\xd8\xff\xe0\x00\x10JFIF\0\1\1\0\0\1\0\1\0\0\xff\xc0\x00\x11\x08\x00\x02\x00\x03\x03" + bytes(20)
    for content, name, type in [
        (png(), "page.html", "image/png"),
        (jpeg, "a", "image/jpeg"),
        (b"GIF89a\1\0\1\0" + bytes(30), "a.js", "image/gif"),
        (b"RIFF\x20\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x09\0\0\x09\0\0" + bytes(10), "a", "image/webp"),
        (b"\xff\xd8\xff\xe0\0\0", "broken.jpg", "application/octet-stream"),
        (b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', "a.svg", "text/plain"),
        (b"<script>alert(1)</script>", "a.png", "text/plain"),
        (b"A log with one stray byte, caf\xe9, in it", "a.log", "text/plain"),
        (b"%PDF-1.7", "a.pdf", "application/pdf"),
    ]:
        sent = upload(sqlite_site, content, name).json
        got = fetch(sqlite_site, sent["attachmentId"])
        served = (type, "inline") if type.startswith("image/") else ("application/octet-stream", "attachment")
        assert (sent["type"], got.content_type, got.headers["Content-Disposition"].split(";")[0]) == (type, *served)
        assert got.headers["X-Content-Type-Options"] == "nosniff"
        assert got.headers["Content-Security-Policy"].startswith("sandbox;")


def test_any_name_is_safe_in_a_header(sqlite_site):
    for given, name in [
        ('a"; filename="b.html\r\nSet-Cookie: x=1', 'a"; filename="b.html Set-Cookie: x=1'),
        ("../../etc\\passwd", "passwd"),
        ("photo\u202egnp.exe\x00", "photognp.exe"),
        ("..", "file"),
        ("日本語 %41.txt", "日本語 %41.txt"),
        ("n" * 999 + ".txt", "n" * 179 + "…" + "n" * 16 + ".txt"),
    ]:
        sent = upload(sqlite_site, b"text", given).json
        header = fetch(sqlite_site, sent["attachmentId"]).headers["Content-Disposition"]
        assert (sent["name"], unquote(header.partition("UTF-8''")[2])) == (name, name)
        assert (header.isascii(), header.count('"'), header.count(";")) == (True, 2, 2)
