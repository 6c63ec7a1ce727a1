"""The signals that tell the host what happened: after the commit, at least once."""

from typing import Any

from loupe_inbox.core import board, db, outbox, urls
from loupe_inbox.core.changes import Change
from loupe_inbox.core.state import this_app
from loupe_inbox.host import signals

JOB = "announce"

_SIGNALS = {
    "item_opened": signals.item_opened,
    "item_replied": signals.item_replied,
    "item_closed": signals.item_closed,
    "response_changed": signals.item_closed,
    "ask_closed": signals.ask_closed,
}


def queue_signals(change: Change) -> None:
    for event in change.events:
        # A job costs two more commits, so there is none for a signal that nobody has connected to.
        if event.kind in _SIGNALS and _SIGNALS[event.kind].has_receivers_for(this_app()):
            if event.kind == "ask_closed":
                about = {"ask_id": event.ask_id, "session_id": event.data["session_id"]}
            else:
                about = {"item_id": event.item_id}
            track = f"signals {change.project_id}"
            outbox.enqueue("network", JOB, track=track, event=event.kind, project_id=change.project_id, **about)


def send_signal(event: str, project_id: str, **about: Any) -> None:
    """Every receiver gets its turn. If one raised, the job runs again later, for all of them."""
    app, failures = this_app(), []
    for receiver in _SIGNALS[event].receivers_for(app):
        try:
            with urls.buildable():
                app.ensure_sync(receiver)(app, project_id=board.host_id("project", project_id), **about)
            db.session().commit()
        except Exception as error:
            db.session().rollback()
            failures.append(error)
    if failures:
        raise ExceptionGroup(f"A receiver of {_SIGNALS[event].name} raised", failures)
