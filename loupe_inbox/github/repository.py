"""Reads what a repository allows, and what the token's user may do there."""

from typing import NamedTuple

from loupe_inbox.github import client

_QUERY = """
query($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name, followRenames: false) {
    viewerPermission isArchived autoMergeAllowed squashMergeAllowed mergeCommitAllowed rebaseMergeAllowed
  }
}"""


class Repository(NamedTuple):
    can_push: bool | None
    """By the user's role, whatever the token's own scope. None for a GitHub App, which has no role."""
    is_archived: bool
    allows_merging: bool
    allows_auto_merge: bool


def read(full_name: str) -> Repository:
    """Raises `client.Refused` for one that the token can't see, and `client.GitHubError`."""
    owner, _, name = full_name.partition("/")
    found = client.query_whole(_QUERY, {"owner": owner, "name": name}, "repository")
    with client.reading():
        role = found["viewerPermission"]
        return Repository(
            can_push=None if role is None else role in ("ADMIN", "MAINTAIN", "WRITE"),
            is_archived=found["isArchived"],
            allows_merging=found["squashMergeAllowed"] or found["mergeCommitAllowed"] or found["rebaseMergeAllowed"],
            allows_auto_merge=found["autoMergeAllowed"],
        )
