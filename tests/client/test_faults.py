import time
from functools import partial
from types import SimpleNamespace

import pytest
from client.stage import fronting
from flask import redirect
from werkzeug import Response

from loupe_inbox.client import Client, InboxError, retry
from support.services import free_port
from support.site import question


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(retry, "time", SimpleNamespace(monotonic=time.monotonic, sleep=taken.append))
    return taken


def test_a_response_dropped_after_the_commit_does_not_double_the_ask(agent, front):
    # The server would merge a repeat of an open item anyway. Once it is closed, only the requestId helps.
    front.faults = [partial(front.drop, then=lambda: front.site.call("inbox_answer", itemId=1, selectedOptions=[0]))]

    asked = agent.ask([question()])

    dropped, repeat = front.sent("inbox_ask")
    assert dropped == repeat
    assert (asked.items[0].number, agent.list().total) == (1, 1)


@pytest.mark.parametrize("status", [429, 502, 503, 504])
def test_a_passing_fault_is_tried_again_with_the_same_request_id(agent, front, status):
    front.faults = [Response("<h1>Oops</h1>", status, mimetype="text/html")] * 2

    assert agent.ask([question()]).items[0].number == 1
    ids = [call["requestId"] for call in front.sent("inbox_ask")]
    assert ids == ids[:1] * 3


def test_retry_after_sets_the_pause(agent, front, pauses):
    front.faults = [Response(status=429, headers={"Retry-After": "42"})]

    assert agent.list().total == 0
    assert pauses == [42]


def test_a_busy_server_that_names_a_pause_gets_more_than_six_tries(agent, front, pauses):
    front.faults = [Response(status=503, headers={"Retry-After": "5"})] * 8

    assert agent.list().total == 0
    assert pauses == [5] * 8


@pytest.mark.parametrize("retry_after", ["3600", "Fri, 31 Dec 2999 23:59:59 GMT", "9" * 400], ids=len)
def test_an_ordinary_call_does_not_sit_out_a_long_retry_after(agent, front, pauses, retry_after):
    front.faults = [Response(status=429, headers={"Retry-After": retry_after})]

    with pytest.raises(InboxError) as refusal:
        agent.list()
    assert (refusal.value.code, pauses) == ("rate-limited", [])


def test_an_ordinary_call_gives_up_and_says_where_it_tried():
    url = f"http://127.0.0.1:{free_port()}/inbox"
    with Client(url, "token") as agent, pytest.raises(InboxError, match="Gave up after 6 tries") as failure:
        agent.list()

    assert failure.value.code == "unavailable"
    assert url in failure.value.message


@pytest.mark.parametrize(("variable", "value"), [("https_proxy", "ftp://127.0.0.1:9"), ("SSL_CERT_FILE", "/no/file")])
def test_a_variable_that_the_http_library_cannot_use_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)

    with pytest.raises(InboxError, match=variable.upper()) as failure:
        Client("https://127.0.0.1:9/inbox", "token")

    assert failure.value.code == "bad-request"


def test_a_crash_of_the_host_is_reported_at_once(agent, front):
    front.faults = [Response("Internal Server Error", 500)]

    with pytest.raises(InboxError, match="log has the cause"):
        agent.list()
    assert len(front.calls) == 1


def test_a_login_guards_redirect_is_explained_and_not_followed(make_site, sqlite_url):
    site = make_site(sqlite_url, before_mount=lambda app, db: app.before_request(lambda: redirect("/login?a=b", 307)))
    with fronting(site) as front, Client(front.url, "token") as agent, pytest.raises(InboxError) as failure:
        agent.wait()

    assert "redirect to /login," in failure.value.message
    assert "is_agent_request()" in failure.value.message
    assert len(front.calls) == 1


def test_an_address_without_the_prefix_is_explained(front):
    with Client(front.url.removesuffix("/inbox"), "token") as agent, pytest.raises(InboxError) as failure:
        agent.list()

    assert (failure.value.code, failure.value.status) == ("bad-response", 404)
    assert "address is wrong" in failure.value.message


@pytest.mark.parametrize(
    "response",
    [Response("<form>", mimetype="text/html"), Response('{"error": "log in"}', mimetype="application/json")],
    ids=["page", "json"],
)
@pytest.mark.parametrize("method", ["list", "wait"])
def test_a_guard_that_answers_200_is_explained(agent, front, response, method):
    front.faults = [response]

    with pytest.raises(InboxError, match="login guard"):
        getattr(agent, method)()


def test_a_token_that_the_server_repeats_stays_out_of_the_error(agent, front):
    front.faults = [redirect(f"/login/{front.site.token()}")]

    with pytest.raises(InboxError, match="/login/<token>"):
        agent.list()
