"""Sends the host its signals about items and asks: after the commit, at least once."""

from collections.abc import Sequence
from typing import Any

from blinker import NamedSignal

from loupe_inbox.core import board, db, outbox, transactions, urls
from loupe_inbox.core.changes import Change, subscriber
from loupe_inbox.core.events import TYPES
from loupe_inbox.core.state import this_app
from loupe_inbox.host import signals
from loupe_inbox.items.events import AskClosed, ItemClosed, ItemEvent, ItemOpened, ItemReplied, ResponseChanged

JOB = "announce"

SIGNALS = {
    ItemOpened: signals.item_opened,
    ItemReplied: signals.item_replied,
    ItemClosed: signals.item_closed,
    ResponseChanged: signals.item_closed,
    AskClosed: signals.ask_closed,
}


@subscriber(*SIGNALS)
def queue_signals(change: Change, events: Sequence[ItemEvent | AskClosed]) -> None:
    for event in events:
        ids: dict[str, Any] = vars(event) if isinstance(event, AskClosed) else {"item_id": event.item_id}
        queue(change, SIGNALS[type(event)], JOB, event=event.stored_as, **ids)


def send_signal(event: str, project_id: str, **ids: Any) -> None:
    send(SIGNALS[TYPES[event]], project_id, **ids)


def queue(change: Change, signal: NamedSignal, job: str, **arguments: Any) -> None:
    """A job costs two more commits, so there is none for a signal that nobody has connected to."""
    if signal.has_receivers_for(this_app()):
        outbox.enqueue("network", job, track=f"signals {change.project_id}", project_id=change.project_id, **arguments)


def send(signal: NamedSignal, project_id: str, **ids: Any) -> None:
    """Every receiver gets its turn. If one raised, the job runs again later, for all of them."""
    app, failures = this_app(), []
    for receiver in signal.receivers_for(app):
        try:
            with urls.buildable(), transactions.left_to_the_host():
                app.ensure_sync(receiver)(app, project_id=board.host_id("project", project_id), **ids)
            db.session().commit()
        except Exception as error:
            db.session().rollback()
            failures.append(error)
    if failures:
        raise ExceptionGroup(f"A receiver of {signal.name} raised", failures)
