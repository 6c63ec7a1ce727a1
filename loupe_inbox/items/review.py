"""A person gives a verdict on a document, a pull request or a plan."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import Field

from loupe_inbox.attachments import uses
from loupe_inbox.core import board, clock, db, transactions
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, changing, lock_before_the_board
from loupe_inbox.host.snapshots import Card, Document, PullRequest, Verdict
from loupe_inbox.items import close, line_comments, plans, pull_requests, queries, respond
from loupe_inbox.items.line_comments import LineComment, LineComments
from loupe_inbox.items.models import Item, Link
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerText, AttachmentIds, DoneInput

Target = Document | PullRequest | plans.Plan


class ReviewInput(DoneInput):
    verdict: Literal["approved", "changes-requested"] | None = None
    note: AnswerText = ""
    line_comments: LineComments = Field(default=[])
    attachment_ids: AttachmentIds = Field(default=[])
    target_seen: str = ""
    """The `target_state` that the form was made for."""


def submit(reviewer: Actor, call: ReviewInput) -> Item:
    reviewer.require(Role.RESPONDER)
    if call.verdict == "approved":
        line_comments.require_none(call.line_comments, "Request changes")
    call = call.model_copy(update={"note": line_comments.as_answer(call.note, call.line_comments)})
    lock_before_the_board(reviewer.project_id)
    item = queries.item(reviewer.project_id, call.item_id)
    respond.require_accepts(reviewer, item, "review")
    if _already_recorded(reviewer, item, call):
        return item
    respond.require_current(item, respond.Seen(call.revision))
    try:
        target = _checked_target(item, call)
        verdict = _record_on_board(reviewer, target, call) if isinstance(target, Document) else None
    except InboxError as refusal:
        # The other half of a double click may be what moved the target.
        if refusal.status == 409 and queries.item(item.project_id, item.id).closed_at:
            raise transactions.TryAgain from None
        raise

    with changing(reviewer) as change:
        now = queries.item(item.project_id, item.id)
        if now.closed_at or now.revision != item.revision:
            raise transactions.TryAgain
        uses.attach(item.project_id, item.id, "response", call.attachment_ids)
        result = _result(call.verdict == "approved", call.note, reviewer.user_id, reviewer.name)
        if isinstance(target, PullRequest):
            _complete(change, item, result | {"head_sha": pull_requests.head_of(target)}, call.line_comments)
        elif isinstance(target, plans.Plan):
            _complete(change, item, result, call.line_comments)
        elif verdict:
            for each in linking(item.project_id, [document_id := _review(item)["document_id"]]):
                if each.closed_at is None and _review(each).get("document_id") == document_id:
                    complete_with(change, each, verdict)
    return item


def target_of(shown: queries.Detailed, cards: Mapping[str, Card], documents: Mapping[str, Document]) -> Target | None:
    """What the review is of, as the board has it now. None once it is gone."""
    if plan := plans.of(shown.item):
        return plan
    review = _review(shown.item)
    linked = {link.target_id for link in (*shown.cards, *shown.documents)}
    if review["target_kind"] == "document":
        return documents.get(review["document_id"])
    attached = (each for id, card in cards.items() if id in linked for each in card.pull_requests)
    return next((each for each in attached if str(each.id) == review["pull_request_id"]), None)


def target_state(target: Target) -> str:
    """What must not change between showing a review's form and submitting it."""
    if isinstance(target, PullRequest):
        return " ".join(filter(None, [target.url, pull_requests.head_of(target)]))
    if isinstance(target, plans.Plan):
        return target.fingerprint
    verdict = target.verdict
    return f"{target.version}/{verdict.id if verdict else ''}/{'withdrawn' if verdict and verdict.withdrawn_at else ''}"


def needs_note_for_changes(target: Target) -> bool:
    return not (isinstance(target, Document) and target.open_comments)


def linking(project_id: str, document_ids: Sequence[str]) -> Sequence[Item]:
    """The reviews, open or closed, that link any of these documents. Their target may be another."""
    links = (Link.target_id.in_(document_ids), Link.kind == "document", Link.project_id == project_id)
    linked = sa.select(Item).where(Item.id.in_(sa.select(Link.item_id).where(*links)))
    return db.all(linked.where(Item.review.is_not(None)).order_by(Item.number))


def complete_with(change: Change, item: Item, verdict: Verdict) -> None:
    reviewer = verdict.reviewer
    result = _result(verdict.approved, verdict.note, board.stored_id("user", reviewer.id), reviewer.name) | {
        "submitted_at": clock.aware(verdict.at).isoformat(),
        "reviewed_version_number": verdict.version,
        "verdict_id": str(verdict.id),
    }
    _complete(change, item, result)


def _checked_target(item: Item, call: ReviewInput) -> Target:
    shown = queries.details_of(item)
    cards = board.cards(item.project_id, (link.target_id for link in shown.cards))
    documents = board.documents(item.project_id, (link.target_id for link in shown.documents))
    target = target_of(shown, pull_requests.filled_in(item.project_id, cards), documents)
    if target is None:
        raise InboxError("conflict", "What this review is of is no longer available. You can still decline it.")
    if target_state(target) != call.target_seen:
        what = "The pull request" if isinstance(target, PullRequest) else "The document or its verdict"
        raise InboxError("stale", f"{what} changed after this form was opened. Look at it again before you review it.")
    if call.verdict is None:
        raise InboxError("invalid", "Choose Approve or Request changes.", "verdict")
    if call.verdict == "changes-requested" and not call.note and needs_note_for_changes(target):
        raise InboxError("invalid", "Write a note that says what to change.", "note")
    return target


def _record_on_board(reviewer: Actor, document: Document, call: ReviewInput) -> Verdict:
    return board.record_verdict(
        reviewer,
        str(document.id),
        version=document.version,
        previous_verdict_id=str(document.verdict.id) if document.verdict else None,
        approved=call.verdict == "approved",
        note=call.note,
    )


def _already_recorded(reviewer: Actor, item: Item, call: ReviewInput) -> bool:
    review = _review(item)
    recorded = (review.get("reviewer_id"), review.get("verdict"), review.get("note") or "")
    is_same = recorded == (reviewer.user_id, call.verdict, call.note)
    return is_same and uses.of_item(item.id).ids("response") == call.attachment_ids


def _result(approved: bool, note: str, reviewer_id: str | None, reviewer_name: str) -> dict[str, Any]:
    return {
        "verdict": "approved" if approved else "changes-requested",
        "note": note or None,
        "reviewer_id": reviewer_id,
        "reviewer_name": reviewer_name,
        "submitted_at": clock.now().isoformat(),
    }


def _complete(change: Change, item: Item, result: dict[str, Any], comments: Sequence[LineComment] = ()) -> None:
    responder = {"responder_id": result["reviewer_id"], "responder_name": result["reviewer_name"]}
    stored = line_comments.as_stored(comments) or None
    close.close_item(change, item, "answered", review=_review(item) | result, line_comments=stored, **responder)


def _review(item: Item) -> dict[str, Any]:
    return item.review or {}
