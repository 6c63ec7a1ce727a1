"""A body that we read ourselves, among the hooks and limits of a host."""

import io

import pytest
from attachments.test_uploads import MULTIPART, PART, Sender
from flask import request
from flask_wtf import CSRFProtect
from web.browsing import Browser

from loupe_inbox.core import board
from loupe_inbox.protocol import limits
from support.files import bearer, names

pytestmark = pytest.mark.lowest


def file():
    return io.BytesIO(b"Some notes"), "notes.txt"


@pytest.mark.parametrize("reads", ["form", "data", "values"])
def test_a_host_that_looks_at_the_request_afterwards_finds_it_read(sqlite_site, reads):
    site, seen = sqlite_site, []

    @site.app.after_request
    def log(response):
        if request.mimetype in ("multipart/form-data", "text/plain"):
            seen.append(getattr(request, reads))
        return response

    site.ask()
    client, url = site.app.test_client(), "/inbox/api/v1/attachments"
    page = Browser(site).inbox()
    sent = [
        client.post(url, data={"file": file()}, headers=bearer(site)).status_code,
        client.post(f"{url}?name=a", data=b"a", content_type="text/plain", headers=bearer(site)).status_code,
        client.post(url, data={"file": [file(), file()]}, headers=bearer(site)).status_code,
        page.respond(1, file=[file()], follow=False).status,
    ]

    assert (sent, len(seen)) == ([200, 200, 422, 303], 4)


@pytest.mark.parametrize("parses_first", [False, True])
def test_a_hosts_csrf_protection_loses_no_file(sqlite_site, parses_first):
    protection = CSRFProtect(sqlite_site.app)
    if parses_first:
        sqlite_site.app.before_request(lambda: protection.protect() if "/items/" in request.path else None)
    sqlite_site.ask()

    Browser(sqlite_site).inbox().respond(1, text="See this", file=[file()])

    assert (names(sqlite_site.item(1)), sqlite_site.item(1)["answerText"]) == (["notes.txt"], "See this")


def test_a_raw_body_that_the_host_has_parsed_as_a_form_is_not_waited_for_again(sqlite_site):
    sqlite_site.app.before_request(lambda: request.form.get("never"))
    sender, app, headers = Sender(1000), sqlite_site.app.wsgi_app, bearer(sqlite_site)
    body = {"wsgi.input": sender, "CONTENT_LENGTH": "100", "CONTENT_TYPE": "application/x-www-form-urlencoded"}
    sqlite_site.app.wsgi_app = lambda environ, start_response: app(environ | body, start_response)

    response = sqlite_site.app.test_client().post("/inbox/api/v1/attachments?name=a", headers=headers)

    assert (sender.sent, "application/octet-stream" in response.json["error"]["message"]) == (100, True)


@pytest.mark.parametrize("person", ["owner", None])
@pytest.mark.parametrize("states_length", [False, True])
def test_an_endless_form_is_not_read_for_ever(sqlite_site, monkeypatch, person, states_length):
    monkeypatch.setattr(limits, "FORM_BYTES", 1_000_000)
    site, sender, app = sqlite_site, Sender(3_000_000, PART), sqlite_site.app.wsgi_app
    site.ask()
    client = site.visitor(person) if person else site.app.test_client()
    body = {"wsgi.input": sender, "wsgi.input_terminated": True, "CONTENT_LENGTH": "3000000" if states_length else ""}
    site.app.wsgi_app = lambda environ, start_response: app(environ | body, start_response)

    response = client.post(f"/inbox/projects/{site.project}/items/1", content_type=MULTIPART)

    assert (response.status_code, sender.sent < (1 if states_length else 1_100_000)) == (413, True)


def test_a_board_that_fails_just_as_the_files_arrive_lets_no_answer_go_without_them(sqlite_site, monkeypatch):
    sqlite_site.ask()
    page, member, calls = Browser(sqlite_site).inbox(), board.member, []

    def failing_once(*arguments):
        calls.append(arguments)
        if len(calls) == 1:
            raise board.InboxError("unavailable", "The board is away.")
        return member(*arguments)

    monkeypatch.setattr(board, "member", failing_once)
    refused = page.respond(1, text="See the file", file=[file()])

    assert sqlite_site.item(1)["state"] == "open"
    assert all(words in refused.text for words in ["See the file", "Not attached: notes.txt."])
