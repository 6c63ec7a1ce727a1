"""What a pipeline changes on GitHub.

Each raises `client.Refused` if GitHub says no. After a `GitHubError` the write may have happened all the same, so
look before you repeat it.
"""

from typing import Any

from loupe_inbox.github import client, pull_request_queries


def open_pull_request(
    repository: str, *, head_repository: str, branch: str, base: str, title: str, body: str, draft: bool
) -> tuple[int, str]:
    """Its number and its address."""
    given = {"repositoryId": _id_of(repository), "headRefName": branch, "baseRefName": base}
    if head_repository.lower() != repository.lower():
        # The owner's name can't tell a fork from its parent when one organization has both.
        given["headRepositoryId"] = _id_of(head_repository)
        given["headRefName"] = f"{head_repository.partition('/')[0]}:{branch}"
    wanted = "pullRequest { number url }"
    # Letting maintainers push to a fork is the default, and a token that may not grant it would be refused.
    made = _write("createPullRequest", wanted, **given, title=title, body=body, draft=draft, maintainerCanModify=False)
    with client.reading():
        return made["pullRequest"]["number"], made["pullRequest"]["url"]


def comment(pull_id: str, body: str) -> None:
    _write("addComment", subjectId=pull_id, body=body)


def reply(thread_id: str, body: str) -> None:
    _write("addPullRequestReviewThreadReply", pullRequestReviewThreadId=thread_id, body=body)


def resolve(thread_id: str) -> None:
    _write("resolveReviewThread", threadId=thread_id)


def mark_ready(pull_id: str) -> None:
    _write("markPullRequestReadyForReview", pullRequestId=pull_id)


def merge(pull_id: str, head: str, method: str) -> None:
    """Refused unless `head` is still the head."""
    _write("mergePullRequest", pullRequestId=pull_id, expectedHeadOid=head, mergeMethod=method)


def enable_auto_merge(pull_id: str, head: str, method: str) -> None:
    """Refused if it could be merged at once. `head` is checked only now: auto-merge outlasts a writer's push."""
    _write("enablePullRequestAutoMerge", pullRequestId=pull_id, expectedHeadOid=head, mergeMethod=method)


def disable_auto_merge(pull_id: str) -> None:
    _write("disablePullRequestAutoMerge", pullRequestId=pull_id)


def _id_of(repository: str) -> str:
    with client.reading():
        return str(pull_request_queries.of_repository(repository, "id")["id"])


def _write(name: str, wanted: str = "clientMutationId", /, **given: object) -> Any:
    text = f"mutation($input: {name[0].upper()}{name[1:]}Input!) {{ {name}(input: $input) {{ {wanted} }} }}"
    return client.query_whole(text, {"input": given}, name)
