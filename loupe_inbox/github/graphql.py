"""The queries for GitHub's GraphQL API.

GitHub charges a point for each hundred connections. A pull request has six to nine, so a batch costs two.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

from loupe_inbox.github import client
from loupe_inbox.github.card_links import Ref

BATCH = 25
BATCH_AFTER_AN_ERROR = 5
MOST_PAGES = 20

Node = dict[str, Any]

PAGE = "pageInfo { hasPreviousPage startCursor }"
_CONNECTIONS = {
    "reviews": ("latestOpinionatedReviews(last: 100, writersOnly: true{before})", "state submittedAt commit { oid }"),
    "comments": ("comments(last: 20{before})", "id body createdAt lastEditedAt author { __typename login }"),
    "history": ("commits(last: 100{before})", "commit { oid parents(first: 3) { nodes { oid } } }"),
}
_COMMIT = """
query($owner: String!, $name: String!, $sha: GitObjectID!, $number: Int!, $before: String) {
  repository(owner: $owner, name: $name) { object(oid: $sha) { ... on Commit { %s } } }
}
"""
_REACT = """
mutation($id: ID!, $content: ReactionContent!) {
  addReaction(input: {subjectId: $id, content: $content}) { reaction { content } }
}
"""


class Incomplete(Exception):
    """A further query about one pull request could not be answered."""


UNUSABLE = (Incomplete, KeyError, TypeError, ValueError)
"""What reading a reply raises where a part of it is missing."""


def batch(refs: Sequence[Ref], parts: Callable[[Ref, str], str]) -> client.Result:
    """The result's fields are `p0`, `p1` and so on. `parts` is also given the variable that holds the number."""
    return _query_pull_requests([(ref, parts(ref, f"$number{at}")) for at, ref in enumerate(refs)])


def newest_first(ref: Ref, name: str, first_page: Node | None = None) -> Iterator[Node]:
    """The nodes of a connection. Each further page is fetched only if it is reached."""
    page = first_page or _page(ref, name, None)
    for _ in range(MOST_PAGES):
        yield from (each for each in reversed(page["nodes"]) if each is not None)
        if not page["pageInfo"]["hasPreviousPage"]:
            return
        page = _page(ref, name, page["pageInfo"]["startCursor"])


def commit(ref: Ref, sha: str, parts: str, before: str | None) -> Node:
    """`parts` must use the variables `$number`, which is the pull request's, and `$before`."""
    owner, name = ref.repository.split("/")
    variables = {"owner": owner, "name": name, "sha": sha, "number": ref.number, "before": before}
    data = usable(client.query(_COMMIT % parts, variables))
    found: Node = (data.get("repository") or {}).get("object") or {}
    return found


def usable(result: client.Result) -> Node:
    """The data without the fields that failed. They come as null, which would read as "there is none".

    A member of a list that failed is left with no fields.
    """
    data = deepcopy(result.data) if result.faults else result.data
    for fault in result.faults:
        if not fault.path:
            _drop_null_rollups(data)
        at: Any = data
        with suppress(LookupError, TypeError):
            for step in fault.path:
                if at[step] is None and isinstance(at, dict):
                    del at[step]
                elif at[step] is None:
                    at[step] = {}
                at = at[step]
    return data


def _drop_null_rollups(at: object) -> None:
    """An error that names no field may be about any of them."""
    if isinstance(at, dict) and at.get("statusCheckRollup", True) is None:
        del at["statusCheckRollup"]
    for each in at.values() if isinstance(at, dict) else at if isinstance(at, list) else ():
        _drop_null_rollups(each)


def react(comment_id: str, reaction: str) -> None:
    """A comment that is gone, or a token that may not react, is no reason to try again."""
    client.query(_REACT, {"id": comment_id, "content": reaction})


def _page(ref: Ref, name: str, before: str | None) -> Node:
    result = _query_pull_requests([(ref, connection(name, before=", before: $before"))], before=before)
    if result.faults:
        raise Incomplete
    page: Node = result.data["p0"]["pullRequest"][name]
    return page


def connection(name: str, before: str = "") -> str:
    field, parts = _CONNECTIONS[name]
    return f"{name}: {field.format(before=before)} {{ {PAGE} nodes {{ {parts} }} }}\n"


def _query_pull_requests(wanted: Sequence[tuple[Ref, str]], **cursors: str | None) -> client.Result:
    declared, fields, variables = [f"${name}: String" for name in cursors], [], dict[str, Any](cursors)
    for at, (ref, parts) in enumerate(wanted):
        owner, name = ref.repository.split("/")
        variables |= {f"owner{at}": owner, f"name{at}": name, f"number{at}": ref.number}
        declared.append(f"$owner{at}: String!, $name{at}: String!, $number{at}: Int!")
        # A field that fails and may not be null takes its whole pull request with it, so these are asked apart.
        pull_request = f"essentials: pullRequest(number: $number{at}) {{ state isDraft headRefOid }}"
        pull_request += f" pullRequest(number: $number{at}) {{ {parts} }}"
        fields.append(f"p{at}: repository(owner: $owner{at}, name: $name{at}) {{ nameWithOwner {pull_request} }}")
    return client.query(f"query({', '.join(declared)}) {{ {' '.join(fields)} }}", variables)
