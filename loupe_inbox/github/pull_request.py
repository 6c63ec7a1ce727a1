"""All that a pipeline knows of its pull request, as one read gave it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from loupe_inbox.core.messages import message
from loupe_inbox.github import checks, client, graphql, required_checks
from loupe_inbox.github import pull_request_queries as queries
from loupe_inbox.github.card_links import Ref
from loupe_inbox.github.checks import Check
from loupe_inbox.github.graphql import Node


@dataclass(frozen=True, kw_only=True)
class Comment:
    """A comment on the pull request or on its diff, or the text of a review."""

    id: str
    login: str
    """Empty for a deleted account. A bot's has no `[bot]`."""
    body: str
    is_bot: bool = False
    can_push: bool | None = None
    """None where the read does not say. `client.can_push` then does."""
    is_ours: bool = False
    """The token's own account wrote it, which may be a person's too."""
    is_settled: bool = False
    """It is hidden, its thread is resolved, or it is a review that was dismissed or that its author has since
    followed with an approval."""
    asks_for_changes: bool = False
    thread_id: str | None = None
    path: str = ""
    line: int | None = None


@dataclass(frozen=True, kw_only=True)
class PullRequestFacts:
    id: str
    number: int
    url: str
    head: str
    base: str
    state: Literal["open", "merged", "closed"] = "open"
    is_draft: bool = False
    merge: Literal["mergeable", "behind", "blocked", "conflict", "unknown"] = "mergeable"
    auto_merge: bool = False
    merge_method: str = "SQUASH"
    """One that the repository allows, as GraphQL's `PullRequestMergeMethod` names it."""
    checks: Sequence[Check] = ()
    """The head's, the newest run of each."""
    changes_requested: bool = False
    """By someone who can push, and it stands."""
    approved_commits: frozenset[str] = frozenset()
    """Of the latest review of each reviewer who can push and is no agent, where that is an approval."""
    comments: Sequence[Comment] = ()
    """Oldest first. Those of reviews that are still pending are left out, and so are approvals."""


_STATES: dict[str, Literal["open", "merged", "closed"]] = {"OPEN": "open", "MERGED": "merged", "CLOSED": "closed"}
_MERGES: dict[str, Literal["mergeable", "behind", "blocked", "conflict"]] = {
    "CLEAN": "mergeable",
    "HAS_HOOKS": "mergeable",
    "UNSTABLE": "mergeable",
    "BEHIND": "behind",
    "BLOCKED": "blocked",
    "DRAFT": "blocked",
    "CONFLICTING": "conflict",
    "DIRTY": "conflict",
}
_METHODS = {"SQUASH": "squashMergeAllowed", "MERGE": "mergeCommitAllowed", "REBASE": "rebaseMergeAllowed"}


def find(repository: str, head_repository: str, branch: str) -> int | None:
    """The number of the newest pull request, in any state, from that branch of that very repository."""
    with client.reading():
        for each in queries.from_branch(repository, branch):
            source = each["headRepository"]
            if source and source["nameWithOwner"].lower() == head_repository.lower() and each["headRefName"] == branch:
                return int(each["number"])
    return None


def read(ref: Ref, agent_logins: Collection[str] = ()) -> PullRequestFacts:
    """Raises `client.Refused` if it is gone, has moved or may not be read, and `GitHubError` for what may pass."""
    with client.reading():
        repository = queries.details(ref)
        pull = repository["pullRequest"]
        opinions = queries.all_of(pull, "latestOpinionatedReviews")
        of_people = [each for each in opinions if _author(each)[0].lower() not in agent_logins]
        approved = [each["commit"] for each in of_people if each["state"] == "APPROVED"]
        merge = pull["mergeStateStatus"] if pull["mergeable"] == "MERGEABLE" else pull["mergeable"]
        return PullRequestFacts(
            id=pull["id"],
            number=pull["number"],
            url=pull["url"],
            head=pull["headRefOid"],
            base=pull["baseRefName"],
            state=_STATES[pull["state"]],
            is_draft=pull["isDraft"],
            merge=_MERGES.get(merge, "unknown"),
            # A merged pull request still shows its request.
            auto_merge=pull["state"] == "OPEN" and pull["autoMergeRequest"] is not None,
            merge_method=_merge_method(repository, pull["baseRef"]),
            checks=required_checks.with_expected(_checks(ref, pull), pull),
            changes_requested="CHANGES_REQUESTED" in (pull["reviewDecision"], *(each["state"] for each in opinions)),
            approved_commits=frozenset(commit["oid"] for commit in approved if commit),
            comments=[comment for _, comment in sorted(_comments(pull), key=lambda pair: pair[0])],
        )


def _checks(ref: Ref, pull: Node) -> Sequence[Check]:
    """Nothing promises that the list of commits ends with the head."""
    listed, head = {each["commit"]["oid"]: each["commit"] for each in pull["commits"]["nodes"]}, pull["headRefOid"]
    try:
        return checks.read(ref, listed.get(head) or checks.fetch(ref, head, detailed=True), detailed=True)
    except graphql.Incomplete:
        raise client.GitHubError(message("github.query-failed")) from None


def _merge_method(repository: Node, base: Node | None) -> str:
    """If none is allowed, the default, so that GitHub says why not."""
    default: str = repository["viewerDefaultMergeMethod"]
    allowed = {method for method, setting in _METHODS.items() if repository[setting]}
    if base and base["refUpdateRule"] and base["refUpdateRule"]["requiresLinearHistory"]:
        allowed.discard("MERGE")
    for rule in base["rules"]["nodes"] if base and base["rules"] else ():
        if rule["type"] == "REQUIRED_LINEAR_HISTORY":
            allowed.discard("MERGE")
        allowed &= set((rule["parameters"] or {}).get("allowedMergeMethods") or allowed)
    return next((method for method in (default, *_METHODS) if method in allowed), default)


def _comments(pull: Node) -> Iterator[tuple[str, Comment]]:
    """Each with its time. Only a review says whether its author can push, but each comment on the diff is in one."""
    reviews = [each for each in queries.all_of(pull, "reviews") if each["state"] != "PENDING"]
    reviews.sort(key=lambda each: each["submittedAt"])
    can_push = {_author(each): each["authorCanPushToRepository"] for each in reviews}
    approved_at = {_author(each): at for at, each in enumerate(reviews) if each["state"] == "APPROVED"}

    def comment(node: Node, *, is_settled: bool = False, **more: Any) -> Comment:
        login, is_bot = author = _author(node)
        return Comment(
            id=node["id"],
            login=login,
            body=node["body"],
            is_bot=is_bot,
            can_push=can_push.get(author) if login else False,
            is_ours=node["viewerDidAuthor"],
            is_settled=is_settled or node["isMinimized"],
            **more,
        )

    for at, each in enumerate(reviews):
        if each["state"] != "APPROVED" and each["body"].strip():
            is_settled = each["state"] == "DISMISSED" or at < approved_at.get(_author(each), 0)
            asks_for_changes = each["state"] == "CHANGES_REQUESTED"
            yield each["submittedAt"], comment(each, is_settled=is_settled, asks_for_changes=asks_for_changes)
    for thread in queries.all_of(pull, "reviewThreads"):
        place = {"thread_id": thread["id"], "path": thread["path"], "line": thread["line"] or thread["originalLine"]}
        for each in queries.all_of(thread, "comments"):
            if each["state"] != "PENDING":
                yield each["createdAt"], comment(each, is_settled=thread["isResolved"], **place)
    for each in queries.all_of(pull, "comments"):
        yield each["createdAt"], comment(each)


def _author(node: Node) -> tuple[str, bool]:
    """A bot and a person may have the same login."""
    author = node["author"]
    return (author["login"], author["__typename"] == "Bot") if author else ("", False)
