"""Drops old history. Items, responses, replies and runs are never pruned."""

from datetime import timedelta

from loupe_inbox.core import clock, outbox
from loupe_inbox.core.state import state

JOB = "prune"
_PAUSE = timedelta(seconds=1)


def prune() -> None:
    """A little at a time, so that the host never waits long for SQLite's one lock."""
    if any(feature.prune() for feature in state().wiring.features):
        outbox.enqueue("sweep", JOB, due_at=clock.now() + _PAUSE)
