"""The checks that a base branch requires, but that have not reported yet."""

from collections.abc import Sequence

from loupe_inbox.github import graphql
from loupe_inbox.github.checks import Check
from loupe_inbox.github.graphql import Node

FIELDS = """
required: baseRef {
  refUpdateRule { requiredStatusCheckContexts }
  rules(first: 100) {
    nodes { parameters { ... on RequiredStatusChecksParameters { requiredStatusChecks { context } } } }
  }
}
"""


def with_expected(found: Sequence[Check], pull_request: Node) -> list[Check]:
    """A job that needs others has no check run until they end. Once nothing runs, it is no longer waited for."""
    if all(each.state != "pending" for each in found):
        return list(found)
    try:
        missing = _names(pull_request["required"]) - {each.name for each in found}
    except graphql.UNUSABLE:
        # With the rules unknown, a required job may be waiting for any of these.
        has_required = any(each.is_required for each in found)
        return [each._replace(is_required=has_required) if each.state == "pending" else each for each in found]
    return [*found, *(Check(name, "pending", is_required=True) for name in sorted(missing))]


def _names(base: Node | None) -> set[str]:
    if base is None:
        return set()
    protected = base["refUpdateRule"]["requiredStatusCheckContexts"] if base["refUpdateRule"] else None
    rules = [each["parameters"] or {} for each in base["rules"]["nodes"]] if base["rules"] else []
    return {*(protected or ()), *(each["context"] for rule in rules for each in rule.get("requiredStatusChecks", ()))}
