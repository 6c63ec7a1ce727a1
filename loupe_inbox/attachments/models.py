"""The tables of files, their content, and where each is attached."""

from datetime import datetime
from typing import Literal

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db

Part = Literal["item", "response", "reply"]


class Attachment(db.Model):
    """A file of a project. It has no uploader: the item, response or reply that holds it says whose it is."""

    __tablename__ = "loupe_inbox_attachment"
    __table_args__ = (sa.Index("loupe_inbox_attachment_by_project", "project_id", "deleted_at", "size"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    """A hash of the project, the name and the content, so that a repeated upload is the same file."""
    project_id: Mapped[str]
    name: Mapped[str]
    media_type: Mapped[str]
    """From its bytes, never from its name or its sender."""
    size: Mapped[int]
    width: Mapped[int | None]
    height: Mapped[int | None]
    uploaded_at: Mapped[datetime]
    """The last time."""
    deleted_at: Mapped[datetime | None]
    """An owner deleted its content. Its name stays where it was attached."""
    preview: Mapped[str | None]
    """The start of a text."""


class AttachmentChunk(db.Model):
    __tablename__ = "loupe_inbox_attachment_chunk"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    attachment_id: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    content: Mapped[bytes]


class AttachmentUse(db.Model):
    """A file on an item itself, on its response, or on one of its replies."""

    __tablename__ = "loupe_inbox_attachment_use"
    __table_args__ = (sa.Index("loupe_inbox_attachment_use_by_file", "attachment_id"), {"sqlite_with_rowid": False})

    item_id: Mapped[str] = mapped_column(sa.ForeignKey("loupe_inbox_item.id"), primary_key=True)
    part: Mapped[str] = mapped_column(primary_key=True)
    """A `Part`."""
    reply_seq: Mapped[db.Seq] = mapped_column(primary_key=True, autoincrement=False)
    """0 unless it is on a reply."""
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    attachment_id: Mapped[str] = mapped_column(sa.ForeignKey(Attachment.id))
