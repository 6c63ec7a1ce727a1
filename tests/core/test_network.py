"""A call that runs out of time leaves no thread and no connection behind, whichever library made it."""

import socketserver
import threading
import time
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest
from notify.stage import configure

from loupe_inbox.core import network
from loupe_inbox.github import client
from loupe_inbox.notify import apprise_client, webhooks
from loupe_inbox.notify.messages import Notification
from loupe_inbox.pilot import llm
from loupe_inbox.pilot.prompt import Case
from support.services import eventually

HEADERS = b"HTTP/1.1 200 OK\r\nSlowly: "
BODY = b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n"
GREETING = b"220 "
SECONDS = 60


class Drip(socketserver.BaseRequestHandler):
    def handle(self):
        server = self.server
        server.connections += 1
        with suppress(OSError):
            if server.opening != GREETING:
                self.request.recv(65536)
            self.request.sendall(server.opening)
            for _ in range(3):
                time.sleep(0.01)
                self.request.sendall(b"a")
            server.time_is_up = True
            while not server.closed.wait(0.01):
                self.request.sendall(b"a")
        server.hung_up_on.set()


@pytest.fixture
def server(sqlite_site, monkeypatch):
    """It sends `opening` and then drips bytes. Once it drips, the clock jumps past the call's deadline."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Drip) as server, sqlite_site.app.app_context():
        server.closed, server.hung_up_on = threading.Event(), threading.Event()
        server.host, server.connections, server.time_is_up = f"127.0.0.1:{server.server_address[1]}", 0, False
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        clock = SimpleNamespace(monotonic=lambda: time.monotonic() + SECONDS * server.time_is_up)
        monkeypatch.setattr(network, "time", clock)
        monkeypatch.setattr(apprise_client, "time", clock)
        monkeypatch.setattr(network, "_RENEW_SECONDS", 0.01)
        configure(sqlite_site, github_api_url=f"http://{server.host}", github_token="token")
        yield server
        server.closed.set()
        server.shutdown()


def webhook(host):
    message = {"id": "msg_1", "body": "{}"}
    network.call(partial(webhooks.send, f"http://{host}", [f"http://{host}"], "whsec_YQ==", message, SECONDS), SECONDS)


def notification(address, host):
    allowed = [f"http://{host}", f"smtp://{host}"]
    network.call(
        partial(apprise_client.send, address.format(host), allowed, Notification("A", "B", "C"), SECONDS), SECONDS
    )


def pilot(host):
    network.call(
        partial(llm.ask, llm.Model(f"http://{host}", None, "model", (1, 1)), Case(item={"kind": "question"})), SECONDS
    )


def github(host):
    client.can_push("acme/shop", "riley")


CALLS = {
    "webhook-headers": (webhook, HEADERS),
    "notification-headers": (partial(notification, "json://{}"), HEADERS),
    "notification-body": (partial(notification, "json://{}"), BODY),
    "notification-to-many": (partial(notification, "ntfy://{}/one/two/three?mode=private"), BODY),
    "email": (partial(notification, "mailto://{}?from=a@example.com&to=b@example.com"), GREETING),
    "pilot-headers": (pilot, HEADERS),
    "pilot-body": (pilot, BODY),
    "github-headers": (github, HEADERS),
    "github-body": (github, BODY),
}


@pytest.mark.parametrize(("call", "opening"), CALLS.values(), ids=CALLS)
def test_a_server_that_drips_is_hung_up_on_and_not_called_again(server, call, opening):
    server.opening, before = opening, set(threading.enumerate())

    with pytest.raises(client.GitHubError if call is github else TimeoutError):
        call(server.host)

    assert server.hung_up_on.wait(20)
    assert eventually(lambda: set(threading.enumerate()) <= before)
    assert server.connections == 1
