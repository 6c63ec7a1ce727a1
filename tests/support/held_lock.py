"""A long transaction of the host's that holds a project's lock, and ways to see who waits for it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from loupe_inbox.core import lock_queue
from support.site import question


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(lock_queue, "LOCK_SECONDS", 0.02)


@contextmanager
def holding(site, project=None):
    """The host asks a question titled "Held", and commits as the block ends. Its session is another thread's."""
    locked, done = threading.Event(), threading.Event()

    def hold():
        with site.transaction():
            try:
                site.inbox.agent(project or site.project).ask([question("Held")])
            finally:
                locked.set()
            done.wait()

    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(hold)
        try:
            locked.wait()
            yield
        finally:
            done.set()
    held.result()


def queued_callers(site):
    with site.app.app_context():
        return sum(len(line.waiting) for line in list(lock_queue.queues()._lines.values()))


def checked_out(site):
    with site.app.app_context():
        return site.db.engine.pool.checkedout()


def titles(site, **arguments):
    return sorted(item["title"] for item in site.call("inbox_list", **arguments)["items"])
