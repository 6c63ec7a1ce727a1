"""A framework takes seconds to import, so only the tests that use one do, and not as they are collected."""

import os
import re
from concurrent.futures import Future
from importlib.metadata import version

import pytest
from client.stage import VARIABLES, fronting
from packaging.version import Version

from loupe_inbox.client import Client, retry, threads
from support import approvals
from support.services import eventually

pytest.register_assert_rewrite("integrations.asking", "integrations.every_framework", "integrations.manual")

# Beside our lowest mcp, only an Agents SDK from before approvals can be installed.
collect_ignore = ["test_openai_agents.py"] if Version(version("openai-agents")) < Version("0.8") else []

NO_TRACING = {"LANGSMITH_TRACING": "false", "OPENAI_AGENTS_DISABLE_TRACING": "1", "PYDANTIC_AI_NO_BANNER": "1"}


@pytest.fixture(autouse=True)
def _nothing_leaves_loopback(monkeypatch):
    for name in list(os.environ):
        if name in VARIABLES or name.startswith(("LANGSMITH_", "LANGCHAIN_", "OPENAI_", "LOGFIRE_", "OTEL_")):
            monkeypatch.delenv(name)
    for name, value in NO_TRACING.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(retry, "PAUSES", tuple(pause / 50 for pause in retry.PAUSES))


@pytest.fixture
def front(sqlite_site, monkeypatch):
    with fronting(sqlite_site) as front:
        monkeypatch.setenv("LOUPE_INBOX_URL", front.url)
        monkeypatch.setenv("LOUPE_INBOX_TOKEN", sqlite_site.token("worker"))
        yield front


@pytest.fixture
def inbox(front):
    with Client() as inbox:
        yield inbox


class Owner:
    """Responds through the page's forms."""

    def __init__(self, site):
        self._site, self._send = site, approvals.form_sender(site)
        # Making it later would capture what other threads print.
        site.token()

    def __call__(self, number, do="approve", **fields):
        response = self._send(number, do, **fields)
        assert response.status_code == 303, re.findall(r'role="alert".*', response.text)

    def items(self, count=0):
        """Oldest first, once there are this many."""
        eventually(lambda: self._site.call("inbox_list")["total"] >= count, seconds=60)
        return [self._site.item(number + 1) for number in range(self._site.call("inbox_list")["total"])]

    def asks(self):
        return {ask["askId"] for item in self.items() for ask in item["asks"]}


@pytest.fixture
def owner(sqlite_site):
    return Owner(sqlite_site)


@pytest.fixture
def background():
    """On daemon threads, so that a wait which a failed test leaves behind does not keep pytest alive."""

    def submit(function, *arguments, **options):
        done = Future()

        def work():
            try:
                done.set_result(function(*arguments, **options))
            except Exception as error:
                done.set_exception(error)

        threads.start(work)
        return done

    return submit
