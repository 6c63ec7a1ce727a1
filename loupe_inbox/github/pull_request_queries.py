"""The queries about one pull request. Each gives all that it asked for, or raises."""

from collections.abc import Iterator

from loupe_inbox.github import checks, client, required_checks
from loupe_inbox.github.card_links import Ref
from loupe_inbox.github.graphql import MOST_PAGES, PAGE, Node

_COMMENT = "id body createdAt isMinimized viewerDidAuthor author { __typename login }"
_OPINION = "state author { __typename login } commit { oid }"
_THREAD_COMMENTS = f"comments(last: 20) {{ {PAGE} nodes {{ {_COMMENT} state }} }}"
# By the type that has it and its name: a connection's further arguments, and the fields of its nodes.
_CONNECTIONS = {
    ("PullRequest", "comments"): ("", _COMMENT),
    ("PullRequest", "reviews"): ("", f"{_COMMENT} state submittedAt authorCanPushToRepository"),
    ("PullRequest", "latestOpinionatedReviews"): (", writersOnly: true", _OPINION),
    ("PullRequest", "reviewThreads"): ("", f"__typename id isResolved path line originalLine {_THREAD_COMMENTS}"),
    ("PullRequestReviewThread", "comments"): ("", f"{_COMMENT} state"),
}
_MERGE_METHODS = "viewerDefaultMergeMethod squashMergeAllowed mergeCommitAllowed rebaseMergeAllowed"
_STATUS = """
__typename id number url state isDraft headRefOid baseRefName mergeable mergeStateStatus reviewDecision
autoMergeRequest { enabledAt }
baseRef {
  refUpdateRule { requiresLinearHistory }
  rules(first: 100) { nodes { type parameters { ... on PullRequestParameters { allowedMergeMethods } } } }
}
"""
_FROM_BRANCH = f"""
pullRequests(headRefName: $branch, orderBy: {{field: CREATED_AT, direction: ASC}}, last: 100, before: $before) {{
  {PAGE} nodes {{ number headRefName headRepository {{ nameWithOwner }} }}
}}
"""


def details(ref: Ref) -> Node:
    """The repository, with its `pullRequest`."""
    connections = " ".join(_connection(*key) for key in _CONNECTIONS if key[0] == "PullRequest")
    commits = f"commits(last: 1) {{ nodes {{ commit {{ {checks.fields('$number', detailed=True)} }} }} }}"
    commits += required_checks.FIELDS
    fields = f"{_MERGE_METHODS} pullRequest(number: $number) {{ {_STATUS} {connections} {commits} }}"
    return of_repository(ref.repository, fields, number=("Int!", ref.number))


def all_of(parent: Node, name: str) -> list[Node]:
    """The nodes of a connection, oldest first, with those of the pages that `parent` lacks."""
    kind, page = parent["__typename"], parent[name]
    earlier = _connection(kind, name, ", before: $before")
    text = f"query($id: ID!, $before: String!) {{ node(id: $id) {{ ... on {kind} {{ {earlier} }} }} }}"
    nodes: list[Node] = []
    for _ in range(MOST_PAGES):
        nodes[:0] = page["nodes"]
        if not page["pageInfo"]["hasPreviousPage"]:
            return nodes
        page = client.query_whole(text, {"id": parent["id"], "before": page["pageInfo"]["startCursor"]}, "node")[name]
    raise client.Refused("The pull request has more comments or reviews than Loupe reads.")


def from_branch(repository: str, branch: str) -> Iterator[Node]:
    """The pull requests from a branch of that name in any repository, newest first."""
    before = None
    for _ in range(MOST_PAGES):
        found = of_repository(repository, _FROM_BRANCH, branch=("String!", branch), before=("String", before))
        page = found["pullRequests"]
        yield from reversed(page["nodes"])
        if not page["pageInfo"]["hasPreviousPage"]:
            return
        before = page["pageInfo"]["startCursor"]
    raise client.Refused(f"{repository} has more pull requests from branches named {branch} than Loupe reads.")


def of_repository(repository: str, fields: str, /, **variables: tuple[str, object]) -> Node:
    """Each variable is its GraphQL type and its value."""
    owner, _, name = repository.partition("/")
    variables |= {"owner": ("String!", owner), "name": ("String!", name)}
    declared = ", ".join(f"${key}: {kind}" for key, (kind, _) in variables.items())
    text = f"query({declared}) {{ repository(owner: $owner, name: $name) {{ nameWithOwner {fields} }} }}"
    found = client.query_whole(text, {key: value for key, (_, value) in variables.items()}, "repository")
    # GitHub follows a transfer, which may lead into a repository that the project was never given.
    if found["nameWithOwner"].lower() != repository.lower():
        raise client.Refused(
            f"{repository} has moved. Give the remote and LOUPE_INBOX_GITHUB_REPOSITORIES its new name."
        )
    return found


def _connection(kind: str, name: str, before: str = "") -> str:
    arguments, fields = _CONNECTIONS[kind, name]
    return f"{name}(last: 100{arguments}{before}) {{ {PAGE} nodes {{ {fields} }} }}"
