"""What can happen to a project's switches, and to a verdict on the board."""

from collections.abc import Sequence

from loupe_inbox.core.events import Event
from loupe_inbox.items.events import ItemEvent


class SwitchesSaved(Event, stored_as="switches_saved", activity=("settings", "saved the switches")):
    off: Sequence[str]


class VerdictWithdrawn(
    ItemEvent, stored_as="verdict_withdrawn", activity=("undo-2", "noticed that the verdict was withdrawn on")
): ...
