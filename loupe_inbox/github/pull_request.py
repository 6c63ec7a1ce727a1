"""All that a pipeline knows of its pull request, as one read gave it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from loupe_inbox.github.checks import Check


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
    """Of the latest review of each reviewer who can push, where that is an approval."""
    comments: Sequence[Comment] = ()
    """Oldest first. Those of reviews that are still pending are left out, and so are approvals."""
