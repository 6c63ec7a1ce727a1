"""Frees room: an owner deletes files, and pruning drops their content and the uploads that nothing holds."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox.attachments.models import Attachment, AttachmentChunk, AttachmentUse
from loupe_inbox.core import changes, clock, db, outbox
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.upkeep import prune as pruning

UNUSED_KEPT = timedelta(days=1)
FILES_AT_ONCE = 200
BYTES_AT_ONCE = 20 * 1024 * 1024

IS_UNUSED = ~sa.exists().where(AttachmentUse.attachment_id == Attachment.id)
_HAS_CONTENT = sa.exists().where(
    AttachmentChunk.project_id == Attachment.project_id, AttachmentChunk.attachment_id == Attachment.id
)


def delete(owner: Actor, *conditions: sa.ColumnElement[bool]) -> None:
    """The room is free at once. A job drops the content, since a gigabyte would hold SQLite's one lock for long."""
    with changes.changing(owner, Role.OWNER) as change:
        own = sa.update(Attachment).filter_by(project_id=owner.project_id, deleted_at=None)
        if db.run(own.where(*conditions).values(deleted_at=change.now, preview=None)).rowcount:
            outbox.enqueue("sweep", pruning.JOB)


def prune() -> bool:
    is_abandoned = IS_UNUSED & (Attachment.uploaded_at < clock.now() - UNUSED_KEPT)
    due = sa.select(Attachment).where(is_abandoned | (Attachment.deleted_at.is_not(None) & _HAS_CONTENT))
    if (first := db.first(due.limit(1))) is None:
        return False
    # Under the lock, nothing attaches a file or uploads it again between the look and the deletion.
    changes.lock(first.project_id)
    room = BYTES_AT_ONCE
    for file in db.all(due.where(Attachment.project_id == first.project_id).limit(FILES_AT_ONCE)):
        db.run(sa.delete(AttachmentChunk).filter_by(project_id=file.project_id, attachment_id=file.id))
        db.run(sa.delete(Attachment).where(Attachment.id == file.id, IS_UNUSED))
        if (room := room - file.size) <= 0:
            break
    return True
