"""Everything that differs by kind of item."""

from dataclasses import dataclass
from typing import Literal

from loupe_inbox.host.board import Role
from loupe_inbox.items.models import Item

Response = Literal["answer", "done", "review", "decline", "dismiss", "decide", "acknowledge"]


@dataclass(frozen=True)
class Kind:
    name: str
    icon: str
    responses: tuple[Response, ...]
    """What a person can do with it, the main response first."""
    through_agent: bool = True
    """Whether an agent may carry a person's response."""
    changeable: bool = False
    """Whether a response can change until an ask that holds the item closes."""
    blocks_by_default: bool = False
    role: Role = Role.RESPONDER
    """Who may respond."""
    has_proposal: bool = False


KINDS = {
    "question": Kind(
        "Question", "message-circle-question-mark", ("answer", "decline"), changeable=True, blocks_by_default=True
    ),
    "review": Kind("Review", "file-check", ("review", "decline"), through_agent=False),
    "todo": Kind("To-do", "square-check", ("done", "decline"), changeable=True),
    "approval": Kind(
        "Approval",
        "shield-check",
        ("decide",),
        through_agent=False,
        blocks_by_default=True,
        role=Role.OWNER,
        has_proposal=True,
    ),
    "update": Kind("Update", "newspaper", ("acknowledge",), has_proposal=True),
    "wait": Kind("Waiting", "hourglass", ("dismiss",)),
    "workflow": Kind("Workflow question", "workflow", ("answer",)),
    "notice": Kind("Notice", "info", ("dismiss",)),
}

FILTERS = {
    name: ("Card wait" if name == "wait" else kind.name, kind.icon) for name, kind in KINDS.items() if name != "notice"
}
"""The type filter of the inbox page: each kind's name and icon."""

_OUTCOMES = {"obsolete": "no longer needed", "changes-requested": "changes requested"}


def outcome(item: Item) -> str:
    """How an item ended, in the words that people see."""
    if item.state == "declined" and "dismiss" in KINDS[item.kind].responses:
        return "dismissed"
    if item.state == "done" and "acknowledge" in KINDS[item.kind].responses:
        return "acknowledged"
    ending = item.decision or (item.review or {}).get("verdict") or item.state
    return _OUTCOMES.get(ending, ending)
