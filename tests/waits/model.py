"""When a card waits, written from the rules alone. It shares no code with the package."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

SWITCH_OF = {
    "document-in-review": "documentInReview",
    "run-blocked": "runBlocked",
    "run-gave-up": "runGaveUp",
    "run-waiting-for-person": "runWaitingForPerson",
    "pull-request-ready": "pullRequestReady",
    "card-paused": "cardPaused",
}


@dataclass
class ModelRun:
    id: str
    kind: str
    column: str
    started: datetime
    state: str = "running"
    ended: datetime | None = None
    question: str | None = None
    answered: datetime | None = None


@dataclass
class ModelCard:
    fields: dict
    runs: list = field(default_factory=list)
    dismissed: set = field(default_factory=set)


@dataclass
class Model:
    cards: dict = field(default_factory=dict)
    documents: dict = field(default_factory=dict)
    under_agents_review: set = field(default_factory=set)
    switches: dict = field(default_factory=lambda: dict.fromkeys(SWITCH_OF.values(), True))

    def waits(self, card, now):
        """Each as its trigger, what it is about, and which version of that."""
        if card.fields["finished"]:
            return set()
        found = {*self._documents(card), *_pull_requests(card), *_stop_and_pause(card, now)}
        return {wait for wait in found if self.switches[SWITCH_OF[wait[0]]]} - card.dismissed

    def _documents(self, card):
        for id in set(card.fields["documents"]) - self.under_agents_review:
            document, awaited = self.documents[id], card.fields["awaited_tags"]
            if document["in_review"] and (awaited is None or any(tag in awaited for tag in document["tags"])):
                yield "document-in-review", str(id), document["version"]


def _pull_requests(card):
    for pull_request in card.fields["pull_requests"]:
        if (status := pull_request.status) is None:
            continue
        fixed = status.review == "changes-requested" and any(
            (run.kind, run.state) == ("fix", "succeeded") and run.started > status.changes_requested_at
            for run in card.runs
        )
        approval_is_old = status.review == "approved" and status.changed_since_approval
        conditions = [
            status.state == "open" and not status.draft,
            status.checks == "passed",
            status.merge not in ("conflict", "unknown"),
            status.review in ("required", "not-required") or fixed or approval_is_old,
            all(run.ended for run in card.runs),
            not status.merges_unapproved,
        ]
        if all(conditions):
            yield "pull-request-ready", str(pull_request.id), status.head_sha


def _stop_and_pause(card, now):
    run, pause = card.runs[-1] if card.runs else None, card.fields["pause"]
    held = run and run.question and not _had_time_to_resume(run, now)
    if run and f"run-{run.state}" in SWITCH_OF and run.column == card.fields["column"] and not held:
        yield f"run-{run.state}", run.id, None
    if pause and not (held and pause.run_id == run.id):
        yield "card-paused", pause.id, None


def _had_time_to_resume(run, now):
    return run.answered and run.ended and now >= max(run.answered, run.ended) + timedelta(minutes=10)
