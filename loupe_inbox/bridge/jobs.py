"""One piece of held work, from its order to its last report."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from loupe_inbox.bridge.logs import Log
from loupe_inbox.protocol.bridge import Ending, Order

Outcome = dict[str, Any]
"""The fields of a last `Report`, but for the two ids."""


class CannotStart(Exception):
    """The message says why, for the people of the project."""


@dataclass(eq=False)
class Job:
    order: Order
    on_change: Callable[[], None] = lambda: None
    mark: str = field(default_factory=lambda: uuid4().hex)
    log: Log | None = None
    running: bool = False
    halted: Ending | None = None
    """What to report for work that was cut short."""
    wake: threading.Event = field(default_factory=threading.Event)
    under_way: threading.Event = field(default_factory=threading.Event)

    @property
    def is_worker(self) -> bool:
        return self.order.kind in ("stage", "resume")

    def began(self) -> None:
        self.running = True
        self.under_way.set()
        self.on_change()

    def halt(self, ending: Ending) -> None:
        self.halted = self.halted or ending
        self.wake.set()

    def why_halted(self) -> str:
        return "It was stopped." if self.halted == "stopped" else "The bridge was shut down."

    def placeholders(self) -> dict[str, str | None]:
        order = self.order
        return {
            "cardId": order.card_id,
            "cardNumber": order.card_number,
            "projectId": order.project_id,
            "project": order.project,
            "kind": order.entry,
            "workRequestId": order.work_id,
        }
