"""The waits, runs and actions behind some items, in three queries however many there are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.actions.models import Action
from loupe_inbox.core import db
from loupe_inbox.core.changes import Change
from loupe_inbox.items.models import Item
from loupe_inbox.runs.models import Run
from loupe_inbox.waits.models import Wait


@dataclass
class History:
    waits: list[Wait] = field(default_factory=list)
    runs: dict[str | None, Run] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)

    @property
    def open_waits(self) -> list[Wait]:
        return [wait for wait in self.waits if wait.ended_at is None]

    @property
    def suggestions(self) -> list[dict[str, Any]]:
        """What the stopped worker suggested for this card."""
        stopped = (self.runs.get(wait.run_id) for wait in self.open_waits if wait.trigger.startswith("run-"))
        return [
            each for run in stopped if run for each in run.suggestions if each.get("card_id") in (None, run.card_id)
        ]


def load(items: Sequence[Item]) -> dict[str, History]:
    histories = {item.id: History() for item in items}
    if not (ids := [item.id for item in items if item.origin == "loupe"]):
        return histories
    waits = db.all(sa.select(Wait).where(Wait.item_id.in_(ids)).order_by(Wait.position))
    of_waits = (Run.project_id == items[0].project_id, Run.id.in_({wait.run_id for wait in waits if wait.run_id}))
    runs: dict[str | None, Run] = {run.id: run for run in db.all(sa.select(Run).where(*of_waits))}
    for wait in waits:
        histories[wait.item_id].waits.append(wait)
        histories[wait.item_id].runs = runs
    for action in db.all(sa.select(Action).where(Action.item_id.in_(ids)).order_by(Action.seq)):
        histories[action.item_id].actions.append(action)
    return histories


def add(change: Change, item_id: str, kind: str, status: str, **columns: Any) -> str:
    id, actor = str(uuid4()), change.actor
    who = {"requested_by_id": actor.user_id, "requested_by": actor.name, "requested_at": change.now}
    db.insert(
        Action, {"id": id, "item_id": item_id, "seq": change.cursor, "kind": kind, "status": status} | who | columns
    )
    return id
