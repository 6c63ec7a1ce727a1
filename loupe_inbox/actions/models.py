"""The table of actions taken."""

from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.core.messages import MessageText
from loupe_inbox.items.models import Item


class Action(db.Model):
    """Something that a person had done from an item, and how it went."""

    __tablename__ = "loupe_inbox_action"
    __table_args__ = (sa.Index("loupe_inbox_action_by_item", "item_id", "seq"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    item_id: Mapped[str] = mapped_column(sa.ForeignKey(Item.id))
    seq: Mapped[db.Seq]
    kind: Mapped[str]
    target: Mapped[str | None]
    """The pause that was released, or the entry that was run or added."""
    label: Mapped[str | None] = mapped_column(MessageText)
    """Of the button that was pressed. Rows from 0.1.0 have none."""
    work_id: Mapped[str | None] = mapped_column(index=True)
    """For an action that a bridge does. Its status is then the work's."""
    note: Mapped[str | None]
    requested_by_id: Mapped[str | None]
    requested_by: Mapped[str]
    requested_at: Mapped[datetime]
    status: Mapped[str]
    """`queued`, `succeeded` or `refused`."""
    refusal: Mapped[str | None] = mapped_column(MessageText)
