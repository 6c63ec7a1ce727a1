"""Says what ended a wait whose cause is gone."""

from collections.abc import Sequence

import sqlalchemy as sa

from loupe_inbox.core import board, db
from loupe_inbox.core.messages import Message, message
from loupe_inbox.host.snapshots import Card
from loupe_inbox.runs.models import Run
from loupe_inbox.waits import causes
from loupe_inbox.waits.models import Wait

_REVIEWED = "ended.document-reviewed"


def sentence(wait: Wait, card: Card, runs: Sequence[Run]) -> str:
    if wait.document_id:
        return _of_document(wait, card)
    if wait.pull_request_id:
        return message(f"ended.pull-request-{_of_pull_request(wait, card)}")
    if causes.is_parked(wait):
        return message("ended.parked")
    return message("ended.pause" if wait.pause_id else f"ended.{_of_run(wait, card, runs)}")


def anonymize(user_id: str, name: str) -> int:
    changed = 0
    for wait in db.all(sa.select(Wait).where(sa.cast(Wait.ending, sa.Text).contains(_REVIEWED))):
        if isinstance(wait.ending, Message) and (facts := wait.ending.facts).get("user_id") == user_id:
            key = {"item_id": wait.item_id, "position": wait.position}
            changed += db.update(Wait, key, ending=message(_REVIEWED, **facts | {"name": name}))
    return changed


def _of_document(wait: Wait, card: Card) -> str:
    if (document := next((each for each in card.documents if str(each.id) == wait.document_id), None)) is None:
        return message("ended.document-removed")
    if document.in_review:
        return message("ended.document-not-awaited")
    if (verdict := document.verdict) is None or verdict.withdrawn_at or verdict.version != wait.version_number:
        return message("ended.document-left-review")
    reviewer = {"name": verdict.reviewer.name, "user_id": board.stored_id("user", verdict.reviewer.id)}
    return message(_REVIEWED, approved=verdict.approved, **reviewer)


def _of_pull_request(wait: Wait, card: Card) -> str:
    if (found := next((each for each in card.pull_requests if str(each.id) == wait.pull_request_id), None)) is None:
        return "removed"
    if (status := found.status) is None:
        return "not-ready"
    if status.state != "open":
        return status.state
    # The review may be from before the wait began, if something else has changed too.
    is_review = status.head_sha == wait.head_sha and causes.could_merge(status) and not status.changed_since_approval
    return status.review if is_review and status.review in ("approved", "changes-requested") else "not-ready"


def _of_run(wait: Wait, card: Card, runs: Sequence[Run]) -> str:
    if (run := causes.newest_started(runs)) is None:
        return "resolved"
    if run.id != wait.run_id:
        return "run-resumed" if run.resumes else "run-newer"
    if causes.has_left(card, run):
        return "card-moved"
    return "run-stopped" if run.state == "stopped" else "run-went-on"
