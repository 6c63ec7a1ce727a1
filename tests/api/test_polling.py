"""With held requests off, waiting agents are given turns that keep their token under its rate limit."""

import heapq
from contextlib import ExitStack
from types import SimpleNamespace

import httpx2
import pytest

from loupe_inbox.api import auth, polling
from loupe_inbox.client import Client
from loupe_inbox.protocol import limits
from support import web_servers

CALLS = 120


@pytest.fixture
def timer(monkeypatch):
    timer = SimpleNamespace(now=1000.0)
    for module in (auth, polling):
        monkeypatch.setattr(module, "monotonic", lambda: timer.now)
    return timer


@pytest.fixture
def polled(make_site, sqlite_url):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 0, "LOUPE_INBOX_CALLS_PER_MINUTE": CALLS})
    site.ask()
    return site


def poll(site, **arguments):
    return site.post("inbox_wait", sessionId="session", **arguments)


def test_agents_that_pause_as_told_are_never_refused_and_leave_room_for_other_calls(timer, polled):
    agents, pauses = [timer.now] * 10, []
    while agents[0] < 1070:
        timer.now = agents[0]
        pauses.append(poll(polled).json["retryAfter"])
        heapq.heapreplace(agents, timer.now + pauses[-1])
        assert len(pauses) % 2 or polled.post("inbox_list").status_code == 200

    assert (pauses[0], pauses[-1]) == (1, 10)


def test_an_agent_that_ignores_its_pause_is_refused_and_slows_only_its_own_token_for_a_while(timer, polled):
    responses = [poll(polled) for _ in range(CALLS)]

    assert (responses[-2].json["retryAfter"], responses[-1].status_code) == (limits.HOLD_SECONDS, 429)
    assert poll(polled, token=polled.token("worker")).json["retryAfter"] == 1
    timer.now += 60
    assert poll(polled).json["retryAfter"] == 1


def test_agents_between_polls_leave_the_hosts_connections_free(polled, tmp_path):
    # Two of the limit are waitress's own. Its default is 100.
    server = web_servers.running(polled, tmp_path, "waitress --connection-limit=4", LOUPE_INBOX_HELD_REQUESTS=0)
    with server as url, ExitStack() as stack:
        for _ in range(2):
            agent = stack.enter_context(Client(url + polled.prefix, polled.token(), session_id="session"))
            assert agent.wait(timeout=0).status == "pending"

        assert httpx2.get(f"{url}/login?as=owner", trust_env=False, timeout=5).status_code < 400
