"""The tables of waits, of the reconciler's checks, and of a project's switches."""

from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.core.messages import MessageText
from loupe_inbox.items.models import Item


class Wait(db.Model):
    """One reason why a card waits for a person. A card's open waits all belong to its one open automatic item."""

    __tablename__ = "loupe_inbox_wait"
    __table_args__ = (sa.Index("loupe_inbox_wait_by_card", "project_id", "card_id"),)

    item_id: Mapped[str] = mapped_column(sa.ForeignKey(Item.id), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """Counts up within the item, so the highest is the newest."""
    project_id: Mapped[str]
    card_id: Mapped[str | None]
    """None once the card is deleted, so that another card with its id inherits no dismissal."""
    subject: Mapped[str]
    """The document version, run, commit or pause that it is about. A dismissal lasts as long as this does."""
    trigger: Mapped[str]
    headline: Mapped[str] = mapped_column(MessageText)
    reason: Mapped[str] = mapped_column(MessageText)
    report: Mapped[str]
    document_id: Mapped[str | None]
    version_number: Mapped[int | None] = mapped_column(sa.BigInteger)
    run_id: Mapped[str | None]
    pull_request_id: Mapped[str | None]
    head_sha: Mapped[str | None]
    pause_id: Mapped[str | None]
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    end_reason: Mapped[str | None]
    ending: Mapped[str | None] = mapped_column(MessageText)
    """How it closed, as a sentence."""


class Check(db.Model):
    """By this row, a reconciler learns that another has looked at the card since it read the board."""

    __tablename__ = "loupe_inbox_check"
    __table_args__ = ({"sqlite_with_rowid": False},)

    project_id: Mapped[str] = mapped_column(primary_key=True)
    card_id: Mapped[str] = mapped_column(primary_key=True)
    counter: Mapped[db.Seq]
    next_at: Mapped[datetime | None]
    """When a wait that is held back is due, if a job for that moment is queued."""


class SwitchRow(db.Model):
    """A switch that is off. Every other one is on."""

    __tablename__ = "loupe_inbox_switch_off"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
