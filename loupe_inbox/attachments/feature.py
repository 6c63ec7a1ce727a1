"""The tables of attachments, and their pruning."""

from loupe_inbox.attachments import cleanup
from loupe_inbox.attachments.models import Attachment, AttachmentChunk, AttachmentUse
from loupe_inbox.core.feature import Feature, Table

FEATURE = Feature(
    tables=[
        Table(Attachment, "id name media_type size uploaded_at deleted_at"),
        Table(AttachmentChunk, "attachment_id number content"),
        Table(AttachmentUse, "item_id part reply_seq position attachment_id"),
    ],
    prune=cleanup.prune,
)
