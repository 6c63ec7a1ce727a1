"""The pilot's tables. Money is kept in millionths of a dollar."""

from datetime import datetime
from typing import Annotated, Any

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.core.messages import MessageText
from loupe_inbox.items.models import Item

DOLLAR = 1_000_000
Money = Annotated[int, mapped_column(sa.BigInteger)]
_ONE_LATER = "status = 'scheduled' AND outcome = 'respond-later'"


class Controls(db.Model):
    __tablename__ = "loupe_inbox_pilot"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    enabled: Mapped[bool]
    shadow: Mapped[bool]
    default_on_since: Mapped[db.Seq | None]
    """Sessions that begin after this event start with the pilot on."""
    auto_respond: Mapped[bool]
    schedule: Mapped[bool]
    cap: Mapped[Money]
    rule: Mapped[str]
    paused: Mapped[bool] = mapped_column(server_default=sa.false())
    default_auto_respond: Mapped[bool] = mapped_column(server_default=sa.false())
    """Whether a session that starts with the pilot on also lets it reply."""


class SessionControls(db.Model):
    __tablename__ = "loupe_inbox_pilot_session"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    session_id: Mapped[str] = mapped_column(primary_key=True)
    enabled: Mapped[bool]
    auto_respond: Mapped[bool] = mapped_column(default=False)
    rule: Mapped[str] = mapped_column(default="")


class _DailySpend:
    amount: Mapped[Money]
    """The day's cost, with the most that the calls under way could add."""
    ends_at: Mapped[datetime | None]
    """Kept so that today's row can be found without asking the `Board` for a time zone."""
    refused_at_cap: Mapped[Money | None]
    """If the day's newest call did not fit, the cap at that time."""


class Spend(_DailySpend, db.Model):
    __tablename__ = "loupe_inbox_pilot_spend"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    day: Mapped[str] = mapped_column(primary_key=True)


class SiteSpend(_DailySpend, db.Model):
    """Of all projects, with their dry runs, by UTC day. Erasing a project gives nothing back."""

    __tablename__ = "loupe_inbox_pilot_site_spend"

    day: Mapped[str] = mapped_column(primary_key=True)


class Look(db.Model):
    """One time that the pilot looked at an item, and what came of it."""

    __tablename__ = "loupe_inbox_pilot_look"
    __table_args__ = (
        sa.Index("loupe_inbox_pilot_look_in_order", "project_id", "seq"),
        sa.Index("loupe_inbox_pilot_look_by_item", "item_id"),
        sa.Index("loupe_inbox_pilot_look_by_response", "project_id", "session_id", "responded_at"),
        db.partial_index("loupe_inbox_pilot_look_one_later", "project_id", "session_id", where=_ONE_LATER, unique=True),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    project_id: Mapped[str]
    seq: Mapped[db.Seq]
    item_id: Mapped[str] = mapped_column(sa.ForeignKey(Item.id))
    revision: Mapped[int]
    session_id: Mapped[str]
    run_id: Mapped[str | None]
    """For a look at a stopped run's report."""
    is_dry_run: Mapped[bool]
    draft_rule: Mapped[str | None]
    draft_session_rule: Mapped[str | None]
    """What a dry run uses in place of the saved rules."""
    created_at: Mapped[datetime]

    status: Mapped[str]
    """`looking`; then `applied`, `scheduled`, `shadow`, `skipped`, `capped`, `failed`, `cancelled` or `undone`."""
    outcome: Mapped[str | None]
    reason: Mapped[str | None]
    gate: Mapped[str | None]
    """What stopped it."""
    error: Mapped[str | None] = mapped_column(MessageText)
    model: Mapped[str | None]
    cost: Mapped[Money] = mapped_column(default=0)
    """Like the day's, it holds the most that a call could cost until that call is back."""
    prompt_hash: Mapped[str | None]

    response: Mapped[dict[str, Any] | None] = mapped_column(db.Json)
    """`options`, their `labels`, `text` and `quick_reply`, frozen as they were sent."""
    responded_at: Mapped[datetime | None]
    """When it was sent or scheduled."""
    scheduled_for: Mapped[datetime | None]
    """When the response is due, or the snooze ends."""

    person_did: Mapped[str | None]
    agreed: Mapped[bool | None]


class QuickReply(db.Model):
    __tablename__ = "loupe_inbox_quick_reply"
    __table_args__ = (sa.Index("loupe_inbox_quick_reply_in_order", "project_id", "position"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    project_id: Mapped[str]
    position: Mapped[int]
    label: Mapped[str]
    text: Mapped[str]
    for_pilot: Mapped[bool]
    description: Mapped[str]
    send_at_once: Mapped[bool] = mapped_column(server_default=sa.false())
    """Whether a person's click sends it as the answer, instead of inserting it."""
