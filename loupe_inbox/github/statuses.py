"""Turns GitHub's reply about a pull request into a `PullRequestStatus`."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from loupe_inbox.core import clock
from loupe_inbox.github import graphql
from loupe_inbox.github.card_links import Ref
from loupe_inbox.github.graphql import Node
from loupe_inbox.github.models import Reading
from loupe_inbox.items.pull_requests import STATUS

TIME_FOR_CHECKS_TO_START = timedelta(minutes=5)
TIME_FOR_FIRST_CHECKS = timedelta(minutes=1)

_CHECKS = {"SUCCESS": "passed", "FAILURE": "failed", "ERROR": "failed"}
_MERGES = {"BEHIND": "behind", "BLOCKED": "blocked", "DIRTY": "conflict", "UNKNOWN": "unknown"}


def read(ref: Ref, node: Node, known: Reading) -> dict[str, Any]:
    """The new columns of its `Reading`. This calls GitHub again only for more pages, or after a push."""
    head = node["headRefOid"]
    before = (known.status or {}) if known.head_sha == head else {}
    head_seen_at = (known.head_seen_at if before else None) or clock.now()
    reviews = list(graphql.newest_first(ref, "reviews", node["reviews"]))
    approvals, objections = _in_order(reviews, "APPROVED"), _in_order(reviews, "CHANGES_REQUESTED")
    review = _review(node["reviewDecision"], approvals, objections)

    approved_sha, has_changed = None, False
    if review == "approved" and approvals:
        approved_sha = head if head in map(_sha, approvals) else _sha(approvals[-1])
        if approved_sha is None or _was_force_pushed(node, since=_time(approvals[-1])):
            has_changed = True
        elif before and known.approved_sha == approved_sha:
            has_changed = before["changed_since_approval"]
        elif approved_sha != head:
            has_changed = not _only_merges_from_base(graphql.newest_first(ref, "history"), head, approved_sha)

    status = {
        "head_sha": head,
        "state": node["state"].lower(),
        "draft": node["isDraft"],
        "checks": _checks(ref, node, head_seen_at),
        # GitHub forgets its answer whenever the base branch moves, which would close and reopen the card's item.
        "merge": _merge(node) or before.get("merge", "unknown"),
        "review": review,
        "changes_requested_at": _time(objections[-1]) if objections else None,
        "changed_since_approval": has_changed,
        "merges_unapproved": review == "not-required" and node["autoMergeRequest"] is not None,
    }
    stored = STATUS.dump_python(STATUS.validate_python(status), mode="json")
    return {"status": stored, "head_sha": head, "head_seen_at": head_seen_at, "approved_sha": approved_sha}


def _checks(ref: Ref, node: Node, head_seen_at: datetime) -> str:
    """The rollup covers check runs and commit statuses. A commit with neither has none."""
    rollups = {each["commit"]["oid"]: each["commit"]["statusCheckRollup"] for each in node["commits"]["nodes"]}
    head, now = node["headRefOid"], clock.now()
    # Nothing promises that the list ends with the head, and a head that was not seen must not pass for unchecked.
    if rollup := rollups[head] if head in rollups else graphql.rollup(ref, head):
        return _CHECKS.get(rollup["state"], "pending")
    is_new = now - datetime.fromisoformat(node["createdAt"]) < TIME_FOR_FIRST_CHECKS
    may_yet_start = any(rollups.values()) and now - head_seen_at < TIME_FOR_CHECKS_TO_START
    return "pending" if is_new or may_yet_start else "passed"


def _merge(node: Node) -> str | None:
    merge = {"CONFLICTING": "conflict", "UNKNOWN": "unknown"}.get(node["mergeable"])
    merge = merge or _MERGES.get(node["mergeStateStatus"], "mergeable")
    return None if merge == "unknown" else merge


def _review(decision: str | None, approvals: Sequence[Node], objections: Sequence[Node]) -> str:
    """GitHub gives no decision where the base branch has no review rule."""
    if objections or decision == "CHANGES_REQUESTED":
        return "changes-requested"
    if decision == "REVIEW_REQUIRED":
        return "required"
    return "approved" if approvals or decision == "APPROVED" else "not-required"


def _only_merges_from_base(history: Iterable[Node], head: str, approved: str) -> bool:
    """A pull request's history leaves out what its base branch has, so a merge from there has one parent in it."""
    commits = (each["commit"] for each in history)
    parents = {commit["oid"]: [each["oid"] for each in commit["parents"]["nodes"]] for commit in commits}
    at = head
    while at != approved:
        its_parents = parents.pop(at, [])
        own = [each for each in its_parents if each in parents or each == approved]
        if len(its_parents) != 2 or len(own) != 1:
            return False
        (at,) = own
    return True


def _was_force_pushed(node: Node, since: datetime) -> bool:
    return any(datetime.fromisoformat(each["createdAt"]) > since for each in node["forcePushes"]["nodes"])


def _in_order(reviews: Iterable[Node], state: str) -> list[Node]:
    return sorted((each for each in reviews if each["state"] == state and each["submittedAt"]), key=_time)


def _time(review: Node) -> datetime:
    return datetime.fromisoformat(review["submittedAt"])


def _sha(review: Node) -> str | None:
    return review["commit"]["oid"] if review["commit"] else None
