"""What the pages say of an approval that is a pipeline's gate. No agent waits for its response."""

from dataclasses import dataclass

from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.pipeline.gates import MERGE_BUTTON

_AFTER_APPROVAL = {
    "before-pr": "The branch is pushed next.",
    "before-fix": "The fix round starts next.",
    "before-merge": "The pipeline goes on to the merge.",
    MERGE_BUTTON: "The branch is merged next.",
}
_CONFIRMATIONS = {
    "steer": "Steered. A fix round starts with your note.",
    "deny-only": "Denied. The pipeline is parked.",
    "deny": "Aborted. The session's branch is kept.",
}


@dataclass(frozen=True)
class Gate:
    name: str

    @classmethod
    def of(cls, item: Item, proposal: Proposal | None) -> "Gate | None":
        """An agent's check names a gate too, and may give it any name."""
        return cls(proposal.gate) if item.origin == "loupe" and proposal and proposal.gate else None

    @property
    def approve_label(self) -> str:
        return "Merge" if self.name == MERGE_BUTTON else "Approve"

    @property
    def quotes_output(self) -> bool:
        """In its body: that of a verify step or of a check."""
        return self.name == "before-fix"

    def confirmation(self, button: str) -> str | None:
        return f"Approved. {_AFTER_APPROVAL[self.name]}" if button == "approve" else _CONFIRMATIONS.get(button)
