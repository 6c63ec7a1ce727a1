from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.host.snapshots import Card

RunState = Literal[
    "queued",
    "preparing",
    "running",
    "succeeded",
    "failed",
    "not-started",
    "no-result",
    "blocked",
    "gave-up",
    "waiting-for-person",
    "stopped",
    "lost",
]
OPEN = ("queued", "preparing", "running")


class Run(db.Model):
    """One stretch of a worker's work, from its start until it stops."""

    __tablename__ = "loupe_inbox_run"
    __table_args__ = (sa.Index("loupe_inbox_run_by_card", "project_id", "card_id", "started_seq"),)

    project_id: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    card_id: Mapped[str | None]
    card_column: Mapped[str | None]
    """Where its card was when it started."""
    card_left: Mapped[bool] = mapped_column(default=False)
    """The card has since been seen in another column, or finished. Coming back does not undo that."""
    kind: Mapped[str | None]
    session_id: Mapped[str | None]
    state: Mapped[str]
    started_at: Mapped[datetime]
    started_seq: Mapped[db.Seq]
    ended_at: Mapped[datetime | None]
    title: Mapped[str | None]
    suggestions: Mapped[list[dict[str, Any]]] = mapped_column(db.Json)
    output: Mapped[str]


def column_of(card: Card) -> str | None:
    """As `Run.card_column` keeps it. A host may well give a column's number or enum member."""
    return None if card.column is None else str(card.column)
