"""Makes one message of a burst: the first job for a destination takes over those that are queued behind it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import aliased

from loupe_inbox.core import clock, db, outbox, transactions
from loupe_inbox.core.outbox import Job, Later
from loupe_inbox.items.models import Ask, AskItem, Item

JOB = "ring"
QUIET = timedelta(seconds=2)
"""A burst is over when nothing has joined it for this long."""
LONGEST = timedelta(seconds=60)
"""No item waits longer for the end of its burst."""

Subject = dict[str, Any]
"""An `ask_id`, with `item_ids` if only those are meant. Or an `item_id`, with the `assignee_id` that it was given."""

_WAITS = ContextVar("waits", default=True)
_SHOWN = (Item.id, Item.number, Item.title, Item.assignee_id, Item.assignee_name)


@dataclass(frozen=True)
class Burst:
    subjects: list[Subject]
    tries: int
    """Of the subject that has had the fewest."""
    ends_at: datetime | None
    job_ids: list[int]

    def conclude(self, later: Later | None, subjects: Sequence[Subject]) -> Later | None:
        """Delete the jobs that were taken over. With `later`, the running one goes on with these subjects."""
        running, own = outbox.running(), aliased(Job)
        # After its lease has run out, `later` would not be stored.
        is_still_ours = sa.exists().where(own.claim == running.claim, own.id == running.id) if running else sa.false()
        for ids in db.in_batches(self.job_ids):
            transactions.write(sa.delete(Job).where(Job.id.in_(ids), Job.claim.is_(None), is_still_ours))
        return later and Later(later.at, {"tries": self.tries, "subjects": list(subjects)} | later.changed_arguments)


def track(destination_id: str) -> str:
    return f"destination {destination_id}"


def queue(destination_id: str, subjects: Sequence[Subject], now: datetime) -> None:
    arguments: dict[str, Any] = {"destination_id": destination_id, "subjects": subjects}
    if _WAITS.get():
        arguments |= {"due_at": now + QUIET, "queued_at": now.isoformat()}
    outbox.enqueue("network", JOB, track=track(destination_id), **arguments)


@contextmanager
def without_waiting() -> Iterator[None]:
    """For a command that runs its own jobs. After it has ended, nothing may be there to send what it queued."""
    token = _WAITS.set(False)
    try:
        yield
    finally:
        _WAITS.reset(token)


def gather(destination_id: str, arguments: dict[str, Any]) -> Burst:
    """`arguments` are those of the running job."""
    waiting = sa.select(Job).filter_by(lane="network", kind=JOB, track=track(destination_id), claim=None)
    others = db.all(waiting.where(Job.due_at.is_not(None)).order_by(Job.id))
    jobs = [arguments, *(job.arguments for job in others)]
    times = [datetime.fromisoformat(job["queued_at"]) for job in jobs if "queued_at" in job and not job.get("tries")]
    return Burst(
        # A job from 0.1.0 is its own subject.
        subjects=[subject for job in jobs for subject in job.get("subjects", [job])],
        tries=min(job.get("tries", 0) for job in jobs),
        ends_at=min(max(times) + QUIET, min(times) + LONGEST) if times else None,
        job_ids=[job.id for job in others],
    )


def still_waiting(subjects: Sequence[Subject]) -> tuple[list[Subject], list[Any]]:
    """The subjects that still need a person, and their items by number, each with an `agent_name` or None."""
    is_awake = Item.snoozed_until.is_(None) | (Item.snoozed_until <= clock.now())
    needed = sa.select(*_SHOWN).where(Item.closed_at.is_(None), Item.blocking, is_awake)
    of_asks = needed.add_columns(Ask.agent_name, AskItem.ask_id).join_from(Item, AskItem).join(Ask)
    by_ask, by_id = dict[str, list[Any]](), dict[str, Any]()
    for ids in db.in_batches(list({each["ask_id"] for each in subjects if "ask_id" in each})):
        for row in db.run(of_asks.where(AskItem.ask_id.in_(ids))):
            by_ask.setdefault(row.ask_id, []).append(row)
    for ids in db.in_batches([each["item_id"] for each in subjects if "item_id" in each]):
        by_id |= {
            row.id: row for row in db.run(needed.add_columns(sa.null().label("agent_name")).where(Item.id.in_(ids)))
        }

    left, items = [], dict[int, Any]()
    # Asks come first, so that an item which is in both is named with its agent.
    for subject in sorted(subjects, key=lambda each: "item_id" in each):
        if "item_id" in subject:
            item = by_id.get(subject["item_id"])
            found = [item] if item and item.assignee_id == subject["assignee_id"] else []
        else:
            meant = subject.get("item_ids")
            found = [row for row in by_ask.get(subject["ask_id"], ()) if not meant or row.id in meant]
        left += [subject] if found else []
        for row in found:
            items.setdefault(row.number, row)
    return left, [items[number] for number in sorted(items)]
