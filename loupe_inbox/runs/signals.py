"""Sends the host `run_ended`: after the commit, at least once."""

from collections.abc import Sequence

from loupe_inbox.core import board
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.host.signals import run_ended
from loupe_inbox.items import signals
from loupe_inbox.runs.events import RunReported

JOB = "announce_run"


@subscriber(RunReported)
def queue_signals(change: Change, events: Sequence[RunReported]) -> None:
    for event in events:
        if event.has_ended:
            signals.queue(change, run_ended, JOB, run_id=event.run_id, card_id=event.card_id, state=event.state)


def send_signal(project_id: str, card_id: str | None, run_id: str, state: str) -> None:
    signals.send(run_ended, project_id, card_id=card_id and board.host_id("card", card_id), run_id=run_id, state=state)
