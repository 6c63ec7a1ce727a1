"""Stores a file, and reads it back a piece at a time."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sa

from loupe_inbox.attachments import file_types, incoming
from loupe_inbox.attachments.incoming import CHUNK_BYTES, Incoming
from loupe_inbox.attachments.models import Attachment, AttachmentChunk
from loupe_inbox.core import changes, clock, db
from loupe_inbox.core.state import state
from loupe_inbox.protocol.errors import InboxError


def used(project_id: str) -> int:
    return _of_project(project_id, sa.func.sum(Attachment.size))


def room_for(project_id: str, name: str) -> int:
    """A repeat of an upload takes no room, so it must get through to a project that its first try has filled."""
    free = state().config.attachment_bytes - used(project_id)
    return max(free, _of_project(project_id, sa.func.max(Attachment.size), Attachment.name == name))


def store(project_id: str, file: Incoming) -> Attachment:
    """In one transaction, so that no part of a file is ever left. The lock keeps two uploads from sharing room."""
    if not file.size:
        raise InboxError("invalid", f"“{file.name}” is empty, so there is nothing to attach.", "file")
    id, found = file.id_in(project_id), asdict(file_types.of(file.head(file_types.HEAD_BYTES)))
    changes.lock(project_id)
    earlier = db.find(Attachment, id=id)
    if earlier is None or earlier.deleted_at:
        if used(project_id) + file.size > state().config.attachment_bytes:
            raise incoming.project_full(file.name)
        owner = {"project_id": project_id, "attachment_id": id}
        db.run(sa.delete(AttachmentChunk).filter_by(**owner))
        for number, content in enumerate(file.chunks()):
            db.insert(AttachmentChunk, owner | {"number": number, "content": content})
    facts = {"project_id": project_id, "name": file.name, "size": file.size, "uploaded_at": clock.now()}
    db.upsert(Attachment, {"id": id}, deleted_at=None, **facts, **found)
    return find(project_id, id)


def find(project_id: str, id: str, field: str = "attachmentId") -> Attachment:
    file = db.find(Attachment, project_id=project_id, id=id.strip().lower()) if id.isprintable() else None
    if file is None:
        message = "This project has no such file. Use the attachmentId of an upload, or of a result's attachments."
        raise InboxError("not-found", message, field)
    if file.deleted_at:
        raise _deleted(file, field)
    return file


def among(project_id: str, ids: Sequence[str]) -> list[Attachment]:
    """Those that can still be attached, in the order of the ids."""
    kept = sa.select(Attachment).filter_by(project_id=project_id, deleted_at=None).where(Attachment.id.in_(ids))
    return sorted(db.all(kept), key=lambda file: ids.index(file.id)) if ids else []


def read(file: Attachment, start: int, length: int) -> bytes:
    """Up to `length` bytes."""
    end = min(start + length, file.size)
    first, last = start // CHUNK_BYTES, (end - 1) // CHUNK_BYTES
    own = sa.select(AttachmentChunk.content).filter_by(project_id=file.project_id, attachment_id=file.id)
    chunks = db.run(own.where(AttachmentChunk.number.between(first, last)).order_by(AttachmentChunk.number)).scalars()
    content = b"".join(chunks)[start - first * CHUNK_BYTES : end - first * CHUNK_BYTES]
    if len(content) < end - start:
        raise _deleted(file, "attachmentId")
    return content


def _deleted(file: Attachment, field: str) -> InboxError:
    return InboxError("not-found", f"An owner of the project has deleted “{file.name}”.", field)


def _of_project(project_id: str, total: sa.ColumnElement[int], *conditions: sa.ColumnElement[bool]) -> int:
    kept = (Attachment.project_id == project_id, Attachment.deleted_at.is_(None), *conditions)
    return int(db.run(sa.select(total).where(*kept)).scalar() or 0)
