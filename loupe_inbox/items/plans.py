"""A plan: a review whose subject is its own body, and nothing on the board."""

import re
from dataclasses import dataclass

from loupe_inbox.items import new_items
from loupe_inbox.items.kinds import review
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.inputs import NewItem

_FENCE = re.compile(r" {0,3}(```|~~~)")
_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(\S.*)")
# 0.1.0 clients refuse a kind of target that they don't know.
_TARGET = {"target_kind": "document", "target_label": "The agent's plan"}


@dataclass(frozen=True)
class Plan:
    """As the target of its review."""

    title: str
    fingerprint: str


def draft(project_id: str, text: str) -> new_items.Draft:
    title = one_line(": ".join(filter(None, ["Review the plan", _first_heading(text)])), limits.TITLE)
    item = NewItem.model_construct(kind=review.KIND.code, title=title, body=text, blocking=True)
    (made,) = new_items.prepare(project_id, [item])
    made.content["review"] = dict(_TARGET)
    return made


def of(item: Item) -> Plan | None:
    target = item.review or {}
    is_plan = target.get("target_kind") == "document" and "document_id" not in target
    return Plan(target["target_label"], item.fingerprint) if is_plan else None


def _first_heading(text: str) -> str:
    is_code = False
    for line in text.splitlines():
        is_code ^= bool(_FENCE.match(line))
        if not is_code and (heading := _HEADING.match(line)):
            return heading[1]
    return ""
