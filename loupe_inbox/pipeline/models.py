"""The table of pipelines."""

from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.core.messages import MessageJson, MessageText

Phase = Literal["session", "verify", "publish", "monitor", "fix", "merge", "close", "cleanup", "done"]
"""`publish` and `monitor` are for pull requests alone. A gate belongs to the phase that it stands before."""
Outcome = Literal["merged", "aborted", "card-ended", "replaced"]
MAY_START_AGAIN = ("aborted", "card-ended")
"""The outcomes that a resume of the session undoes."""

TRIES = 3

_IS_LIVE = "ended_at IS NULL"
IS_LIVE = sa.text(f"loupe_inbox_pipeline.{_IS_LIVE}")


class Pipeline(db.Model):
    """One session's way to merged code. Every result in it is tied to a commit."""

    __tablename__ = "loupe_inbox_pipeline"
    __table_args__ = (db.partial_index("loupe_inbox_pipeline_live", "project_id", "card_id", where=_IS_LIVE),)

    project_id: Mapped[str] = mapped_column(primary_key=True)
    session_id: Mapped[str] = mapped_column(primary_key=True)
    card_id: Mapped[str]
    entry: Mapped[str]
    bridge_id: Mapped[str]
    settings: Mapped[dict[str, Any]] = mapped_column(db.Json)
    """The fields of `protocol.pipelines.Settings`. All but `deliver` follow the rule file."""
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    outcome: Mapped[str | None]
    """An `Outcome`. It is set first, and `ended_at` once nothing is left to do about it."""

    phase: Mapped[str] = mapped_column(default="session")
    doing: Mapped[str] = mapped_column(MessageText, default="")
    """One line for people: what it does, what it waits for, or why it is parked."""
    parked: Mapped[bool] = mapped_column(default=False)
    look_at: Mapped[datetime | None]
    """When to decide again, although nothing has happened."""
    card_held: Mapped[bool] = mapped_column(default=False)

    work_id: Mapped[str | None]
    """The step that its bridge has been ordered to do."""
    trouble: Mapped[dict[str, str] | None] = mapped_column(MessageJson)
    """The `title` and `body` with which it is about to be parked."""
    tries: Mapped[int] = mapped_column(default=0)
    """In a row: pushes that found the branch moved, or calls that GitHub refused."""
    losses: Mapped[int] = mapped_column(default=0)
    """In a row: steps that died with their bridge."""
    retry_at: Mapped[datetime | None]

    commit: Mapped[str | None]
    verdict: Mapped[str | None]
    """What verify said of `commit`: `passed`, `failed`, `conflict`, `empty` or `merged`. None once files may change."""
    report: Mapped[str] = mapped_column(default="")
    verified_at: Mapped[datetime | None]
    base: Mapped[str | None]
    base_commit: Mapped[str | None]
    needs_base: Mapped[bool] = mapped_column(default=False)
    """The base has moved, and must be merged in."""
    has_turn: Mapped[bool] = mapped_column(default=False)
    """It is the one that may now merge into its local base."""

    round: Mapped[int] = mapped_column(default=0)
    """How many fix rounds have begun, of any kind."""
    fixes: Mapped[list[dict[str, str]]] = mapped_column(db.Json, default=list)
    """For the session's log: each round's `reason`, and the time `at` which it began."""
    rounds_used: Mapped[int] = mapped_column(default=0)
    conflicts_used: Mapped[int] = mapped_column(default=0)
    """Both since a person last steered or resumed it."""
    steer: Mapped[str | None]
    """An owner's steer on a gate, until its round begins."""

    gate: Mapped[str | None]
    """The open one: a `protocol.pipelines.GateName`."""
    gate_item_id: Mapped[str | None]
    gate_subject: Mapped[str | None]
    """What it asks about: the commit, and for a fix round the cause too."""
    approved: Mapped[dict[str, str]] = mapped_column(db.Json, default=dict)
    """By gate, the subject that was last approved."""

    repository: Mapped[str | None]
    fork: Mapped[str | None]
    pushed: Mapped[str | None]
    pushed_at: Mapped[datetime | None]
    synced: Mapped[str | None]
    """A head, or a conflict, that GitHub may still tell of although the bridge has dealt with it."""
    number: Mapped[int | None]
    url: Mapped[str | None]
    checks: Mapped[list[dict[str, Any]]] = mapped_column(db.Json, default=list)
    """The fields of each `github.checks.Check`, as last read."""
    had_checks: Mapped[bool] = mapped_column(default=False)
    was_ready: Mapped[bool] = mapped_column(default=False)
    """It has been seen as no draft."""
    auto_merge: Mapped[str | None]
    """`asked` from before we turn it on or off until the next read, and `on` once a read has shown that."""
    handled: Mapped[list[str]] = mapped_column(db.Json, default=list)
    """The ids of the comments and reviews that have had their round."""
    ci_fixed: Mapped[str | None]
    """The head whose red checks have had theirs."""
    threads: Mapped[list[str]] = mapped_column(db.Json, default=list)
    """The ids of the threads that the present round is about. `Feedback.number` counts them from 1."""
    posts: Mapped[list[dict[str, Any]]] = mapped_column(db.Json, default=list)
    """What is still to be written on the pull request: the fields of each `pipeline.posts.Post`."""
