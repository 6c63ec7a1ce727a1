"""The events of runs and of queued work, told once each, by worker and card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.host.snapshots import Card
from loupe_inbox.runs import queue
from loupe_inbox.runs.models import Run, Work
from loupe_inbox.waits import messages
from loupe_inbox.web.common.on_board import OnBoard

ICONS = {
    "run_reported": "bot",
    "work_queued": "list-plus",
    "work_claimed": "cable",
    "work_ended": "flag",
    "stop_wanted": "square",
}

# Any other state is a verb as it stands.
_VERBS = {
    "queued": "was queued",
    "preparing": "began to prepare",
    "running": "started",
    "not-started": "could not start",
    "no-result": "ended with no result",
    "blocked": "was blocked",
    "gave-up": "gave up",
    "waiting-for-person": "stopped to wait for a person",
    "stopped": "was stopped",
    "lost": "was lost",
    "refused": "was refused",
}
_SUCCESSES = {"session": "opened", "add-entry": "was added to rules.yaml"}


@dataclass(frozen=True)
class Told:
    subject: str | None
    """None for whoever caused the event."""
    did: str
    card: Card | None


@dataclass(frozen=True)
class Works:
    """What a page of events refers to."""

    runs: Mapping[str, Run]
    work: Mapping[str | None, Work]
    on_board: OnBoard

    @classmethod
    def read(cls, project_id: str, events: Sequence[EventRow]) -> "Works":
        ids = {_id(event) for event in events if event.kind in ICONS}
        runs = db.all(sa.select(Run).where(Run.project_id == project_id, Run.id.in_(ids)))
        work = {id: each for id, each in queue.of_ids(ids).items() if each.project_id == project_id}
        card_ids = [*(run.card_id for run in runs), *(each.card_id for each in work.values())]
        return cls({run.id: run for run in runs}, work, OnBoard.read(project_id, [], card_ids))

    def tell(self, event: EventRow) -> Told | None:
        """None if another event says the same: a bridge's run starts and ends with its work."""
        data, run, work = event.data, self.runs.get(_id(event)), self.work.get(_id(event))
        card = self.on_board.cards.get((run.card_id if run else work.card_id if work else None) or "")
        state = data.get("state", "")
        verb = _VERBS.get(state, state)
        match event.kind:
            case "run_reported":
                is_claim = work is not None and state == "preparing"
                return None if is_claim else Told(messages.worker(run.kind if run else None), verb, card)
            case "work_queued":
                return Told(None, f"queued {data['what']}", card)
            case "work_claimed":
                return Told(f"The bridge {data['name']}", f"took {data['what']}", card)
            case "stop_wanted":
                return Told(None, f"asked to stop {data['what']}", card)
        if run:
            return None
        if state == "cancelled":
            return Told(None, f"cancelled {data['what']}", card)
        if state == "succeeded" and work:
            verb = _SUCCESSES.get(work.kind, verb)
        return Told(sentence(data["what"]), verb, card)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _id(event: EventRow) -> str:
    return str(event.data.get("work_id") or event.data["run_id"])
