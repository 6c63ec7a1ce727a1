"""How a package declares what it adds to the inbox. Each has a `feature.py`, and `features.py` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from loupe_inbox.core import db, event_history
from loupe_inbox.core.changes import EventRow, ProjectRow, Subscriber
from loupe_inbox.core.flags import FlagRow
from loupe_inbox.core.outbox import Job
from loupe_inbox.core.routines import RoutineRow
from loupe_inbox.core.tokens import Token
from loupe_inbox.core.transactions import PendingWakeups


@dataclass(frozen=True)
class Table:
    """Its rows are erased with their project, which they name by `project_id` or through their item."""

    model: type[db.Model]
    export: str = ""
    """The columns that `flask inbox export` writes. They are a public format: never rename one, or list a secret."""
    site_wide: bool = False
    """Its rows belong to no project."""
    job_argument: str = ""
    """The argument by which a job names one of its rows. Such a job is erased with the row."""


@dataclass(frozen=True)
class Routine:
    every: timedelta
    is_needed: Callable[[], bool] = lambda: True
    """For a frequent one, whether it has anything to do."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    tables: Sequence[Table] = ()
    subscribers: Sequence[Subscriber] = ()
    jobs: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    """By the name that the outbox stores. A released name and its arguments must keep working."""
    routines: Mapping[str, Routine] = field(default_factory=dict)
    """The jobs that are queued at an interval."""
    wakers: Sequence[Callable[[PendingWakeups], None]] = ()
    """Run when a transaction that we wrote in has ended."""
    before_flag_changes: Callable[[str, int], None] = lambda name, value: None
    """Runs with no lock held."""
    after_signals: Sequence[Callable[[str], None]] = ()
    """Each gets a project's id and its own transaction, once the cards that the host signalled are reconciled."""
    erase: Callable[[ProjectRow], None] = lambda project: None
    """Removes what the feature keeps of a project outside its `tables`."""
    anonymize: Callable[[str, str], int] = lambda user_id, name: 0
    """Gives a user this name in every row, and returns how many it changed."""
    prune: Callable[[], bool] = lambda: False
    """Drops a little old history, and returns whether there may be more."""


FEATURE = Feature(
    tables=[
        Table(ProjectRow, "readers_see_sessions", job_argument="project_id"),
        Table(EventRow, "seq kind at actor_kind actor_id actor_name item_id ask_id data"),
        Table(Token, "id kind name user_id created_at revoked_at"),
        *(Table(model, site_wide=True) for model in (FlagRow, Job, RoutineRow)),
    ],
    anonymize=event_history.anonymize,
    prune=event_history.prune,
)
