"""What can happen to items and asks."""

from collections.abc import Sequence
from typing import Any

from loupe_inbox.core.events import Event
from loupe_inbox.items import kinds
from loupe_inbox.items.models import Item

_VERBS = {
    "done": "completed",
    "withdrawn": "withdrew",
    "obsolete": "found no more need for",
    "expired": "closed, at its deadline,",
}


def about(item: Item) -> dict[str, Any]:
    """The fields that every `ItemEvent` has."""
    return {"item_id": item.id, "number": item.number, "title": item.title}


class ItemEvent(Event):
    item_id: str
    number: int
    title: str


class ItemOpened(ItemEvent, stored_as="item_opened", activity=("plus", "opened")):
    linked: bool
    has_deadline: bool


class ItemRevised(ItemEvent, stored_as="item_revised", activity=("pencil", "revised")):
    revision: int
    unlinked: Sequence[Sequence[str]]
    """The kind and id of each card or document that it no longer links."""
    has_deadline: bool


class ItemJoined(ItemEvent, stored_as="item_joined", activity=("users", "joined")):
    ask_id: str


class ItemLeft(ItemEvent, stored_as="item_left", activity=("log-out", "stopped waiting for")):
    session_id: str


class ItemAssigned(
    ItemEvent, stored_as="item_assigned", activity=("user-round-check", "assigned {e.assignee_name} to")
):
    assignee_id: str
    assignee_name: str
    blocking: bool


class ItemUnassigned(ItemEvent, stored_as="item_unassigned", activity=("user-round-x", "unassigned")): ...


class ItemReplied(ItemEvent, stored_as="item_replied", activity=("message-square", "replied to")): ...


class OutcomeEvent(ItemEvent):
    state: str
    item_kind: str
    decision: str | None = None
    aborts_session: str | None = None
    wake: bool = False
    is_edit: bool = False

    @property
    def verb(self) -> str:
        own_word = kinds.KINDS[self.item_kind].outcomes.get(self.state)
        return kinds.EDITED if self.is_edit else self.decision or own_word or _VERBS.get(self.state, self.state)


class ItemClosed(OutcomeEvent, stored_as="item_closed", activity=("check", "{e.verb}")): ...


class ResponseChanged(OutcomeEvent, stored_as="response_changed", activity=("pencil", "changed the response to")): ...


class ResponseRead(ItemEvent, stored_as="response_read", activity=("eye", "read the response to")): ...


class SnoozeEvent(ItemEvent):
    ask_id: str | None
    until: str | None


class Snoozed(SnoozeEvent, stored_as="snoozed", activity=("alarm-clock", "snoozed")): ...


class Woken(SnoozeEvent, stored_as="woken", activity=("alarm-clock", "woke")): ...


class Hidden(ItemEvent, stored_as="hidden", activity=("eye-off", "hid")): ...


class Archived(ItemEvent, stored_as="archived", activity=("archive", "archived")): ...


class BroughtBack(ItemEvent, stored_as="brought_back", activity=("undo-2", "overruled the pilot on")): ...


class AskOpened(Event, stored_as="ask_opened"):
    ask_id: str


class AskExtended(Event, stored_as="ask_extended"):
    ask_id: str
    newly_blocking: Sequence[str] = ()
    """The items that block an agent which nothing of its own in the ask was blocking before."""


class AskClosed(Event, stored_as="ask_closed"):
    ask_id: str
    session_id: str | None
