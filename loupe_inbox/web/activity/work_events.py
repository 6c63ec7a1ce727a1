"""The Activity page's lines about runs and queued work: one for each step, naming its worker and card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.events import Event
from loupe_inbox.host.snapshots import Card
from loupe_inbox.runs import queue
from loupe_inbox.runs.events import RunReported, WorkClaimed, WorkEnded, WorkEvent
from loupe_inbox.runs.models import Run, Work
from loupe_inbox.waits import messages
from loupe_inbox.web.common.board_data import BoardData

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
class Works:
    """What a page of events refers to."""

    runs: Mapping[str, Run]
    work: Mapping[str | None, Work]
    board_data: BoardData

    @classmethod
    def read(cls, project_id: str, events: Sequence[Event]) -> "Works":
        ids = {_id(event) for event in events if isinstance(event, RunReported | WorkEvent)}
        runs = db.all(sa.select(Run).where(Run.project_id == project_id, Run.id.in_(ids)))
        work = {id: each for id, each in queue.of_ids(ids).items() if each.project_id == project_id}
        card_ids = [*(run.card_id for run in runs), *(each.card_id for each in work.values())]
        return cls({run.id: run for run in runs}, work, BoardData.read(project_id, [], card_ids))

    def card(self, event: RunReported | WorkEvent) -> Card | None:
        row = self.runs.get(_id(event)) or self.work.get(_id(event))
        return self.board_data.cards.get(row.card_id or "") if row else None

    def describe(self, event: RunReported | WorkEvent, who: str, did: str) -> tuple[str, str] | None:
        """Who did what. None if another event says the same: a bridge's run starts and ends with its work."""
        run, work = self.runs.get(_id(event)), self.work.get(_id(event))
        match event:
            case RunReported(state=state):
                is_claim = work is not None and state == "preparing"
                return None if is_claim else (messages.worker(run.kind if run else None), _VERBS.get(state, state))
            case WorkClaimed():
                return f"The bridge {event.name}", did
            case WorkEnded() if run:
                return None
            case WorkEnded(state=state) if state != "cancelled":
                success = _SUCCESSES.get(work.kind) if work and state == "succeeded" else None
                return sentence(event.what), success or _VERBS.get(state, state)
        return who, did


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _id(event: RunReported | WorkEvent) -> str:
    return event.run_id if isinstance(event, RunReported) else event.work_id
