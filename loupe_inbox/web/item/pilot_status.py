"""One of the pilot's looks, in words, for the pill on its item and for the log."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from loupe_inbox.items.models import Item
from loupe_inbox.pilot import apply, decisions
from loupe_inbox.pilot.models import DOLLAR, Look

OUTCOMES = {
    "keep": ("Keep", "kept it", "kept it"),
    "hide": ("Hide", "hid it", "hidden it"),
    "archive": ("Archive", "archived it", "archived it"),
    "snooze": ("Snooze", "snoozed it for an hour", "snoozed it for an hour"),
    "respond": ("Respond", "responded", "responded"),
    "respond-later": ("Respond later", "responded later", "responded later"),
}
"""Each one's name, and its words after "the pilot" and after "would have"."""

_STATUSES = {
    "looking": "is looking",
    "applied": "{did}",
    "scheduled": "will respond",
    "shadow": "would have {done}",
    "skipped": "would have {done}, but was stopped",
    "capped": "reached its daily cap",
    "failed": "failed, and left it as it was",
    "cancelled": "dropped its response",
    "undone": "was overruled",
}


@dataclass(frozen=True)
class LookView:
    look: Look
    item: Item

    @property
    def label(self) -> str:
        look = self.look
        if look.outcome is None and look.status in ("skipped", "cancelled"):
            return "left it as it was"
        _, did, done = OUTCOMES.get(look.outcome or "", ("", "", ""))
        return _STATUSES[look.status].format(did=did, done=done)

    @property
    def outcome(self) -> str | None:
        return OUTCOMES[self.look.outcome][0] if self.look.outcome else None

    @property
    def obstacle(self) -> str | None:
        return decisions.GATES[self.look.gate] if self.look.gate else None

    @property
    def cost(self) -> str:
        return dollars(self.look.cost, places=6)

    @property
    def undo_label(self) -> str | None:
        if not apply.can_undo(self.look, self.item):
            return None
        return "Cancel the response" if self.look.status == "scheduled" else "Bring back"


def newest_looks(items: Sequence[Item]) -> dict[str, list[LookView]]:
    """By item: its newest look, and its newest dry run."""
    by_id = {item.id: item for item in items}
    newest = {(look.item_id, look.is_dry_run): look for look in decisions.of_items(by_id)}
    found = defaultdict[str, list[LookView]](list)
    for look in newest.values():
        found[look.item_id].append(LookView(look, by_id[look.item_id]))
    return found


def dollars(amount: int, places: int = 2) -> str:
    whole, _, part = f"{amount / DOLLAR:.{places}f}".partition(".")
    return f"${whole}.{part.rstrip('0').ljust(2, '0')}"
