"""A review: a person approves a document or a pull request, or requests changes."""

from loupe_inbox.items.kinds.base import Kind
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.inputs import NewItem


def _check(item: NewItem) -> None:
    if bool(item.review_document_id) == bool(item.review_pull_request_id):
        raise mistake("reviewDocumentId", "A review needs exactly one of reviewDocumentId and reviewPullRequestId.")


KIND = Kind(
    code="review",
    name="Review",
    icon="file-check",
    template="review.html",
    for_agents="a verdict on a target",
    accepts=("review_document_id", "review_pull_request_id"),
    check=_check,
    responses=("review", "decline"),
    through_agent=False,
)
