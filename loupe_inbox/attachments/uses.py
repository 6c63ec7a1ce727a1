"""Attaches files to an item, its response or a reply, and lists them again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

import sqlalchemy as sa

from loupe_inbox.attachments import storage
from loupe_inbox.attachments.models import Attachment, AttachmentUse, Part
from loupe_inbox.core import db, urls
from loupe_inbox.protocol import outputs

_OF_ITEMS = (
    sa.select(AttachmentUse.item_id, AttachmentUse.part, AttachmentUse.reply_seq, Attachment)
    .join_from(AttachmentUse, Attachment)
    .where(AttachmentUse.item_id.in_(sa.bindparam("items", expanding=True)))
    .order_by(AttachmentUse.item_id, AttachmentUse.part, AttachmentUse.reply_seq, AttachmentUse.position)
)
_WITH_SOME_REPLIES = _OF_ITEMS.where(
    AttachmentUse.part.in_(get_args(Part)), AttachmentUse.reply_seq.in_(sa.bindparam("seqs", expanding=True))
)


@dataclass(frozen=True, slots=True)
class Files:
    """All those of one item."""

    rows: Sequence[Any] = ()

    def on(self, part: Part, reply_seq: int = 0) -> list[Attachment]:
        return [row for row in self.rows if (row.part, row.reply_seq) == (part, reply_seq)]

    def ids(self, part: Part, reply_seq: int = 0) -> list[str]:
        return [file.id for file in self.on(part, reply_seq)]

    def results(self, part: Part, reply_seq: int = 0) -> list[outputs.Attachment]:
        return [as_result(file) for file in self.on(part, reply_seq)]


NONE = Files()


def of_items(item_ids: Iterable[str], reply_seqs: Sequence[int] | None = None) -> dict[str, Files]:
    """Only the items that have any. With `reply_seqs`, the files of no other replies."""
    rows, statement = defaultdict(list), _OF_ITEMS if reply_seqs is None else _WITH_SOME_REPLIES
    for row in db.run(statement, items=list(item_ids), seqs=[0, *(reply_seqs or ())]):
        rows[row.item_id].append(row)
    return {id: Files(own) for id, own in rows.items()}


def of_item(item_id: str) -> Files:
    return of_items([item_id]).get(item_id, NONE)


def require(project_id: str, ids: Sequence[str]) -> list[Attachment]:
    return [storage.find(project_id, id, f"attachmentIds[{index}]") for index, id in enumerate(ids)]


def attach(project_id: str, item_id: str, part: Part, ids: Sequence[str], reply_seq: int = 0) -> None:
    """The caller holds the project's lock, so no file is pruned once it has been found."""
    place = {"item_id": item_id, "part": part, "reply_seq": reply_seq}
    files = require(project_id, ids)
    db.insert(AttachmentUse, *(place | {"position": at, "attachment_id": file.id} for at, file in enumerate(files)))


def detach(item_id: str, part: Part) -> None:
    db.run(sa.delete(AttachmentUse).filter_by(item_id=item_id, part=part))


def copy_replies(item_id: str, to_item_id: str) -> None:
    rows = db.all(sa.select(AttachmentUse).filter_by(item_id=item_id, part="reply"))
    db.insert(AttachmentUse, *(db.as_dict(row) | {"item_id": to_item_id} for row in rows))


def as_result(file: Attachment) -> outputs.Attachment:
    url = urls.absolute("loupe_inbox.download", attachment_id=file.id)
    return outputs.Attachment(attachment_id=file.id, name=file.name, type=file.media_type, size=file.size, url=url)
