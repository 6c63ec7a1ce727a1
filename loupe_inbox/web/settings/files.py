"""The Files tab of a project's settings: what takes up its room, and deleting it."""

from datetime import timedelta

import sqlalchemy as sa
from flask import request

from loupe_inbox.attachments import cleanup, storage
from loupe_inbox.attachments.models import Attachment, AttachmentUse
from loupe_inbox.core import clock, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.attachments import size_text
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates
from loupe_inbox.web.item.files import FileView

LISTED = 100
OLD = timedelta(days=30)

_ITS_ITEMS = (AttachmentUse.attachment_id == Attachment.id, AttachmentUse.item_id == Item.id)
_NEWEST_ITEM = sa.select(sa.func.max(Item.number)).where(*_ITS_ITEMS).scalar_subquery().label("item_number")


def _delete_picked(owner: Actor) -> None:
    if not (ids := [id for id in request.form.getlist("file")[:LISTED] if id.isalnum()]):
        raise InboxError("invalid", "Pick the files to delete.", "file")
    cleanup.delete(owner, Attachment.id.in_(ids))


def _delete_old(owner: Actor) -> None:
    before = clock.now() - OLD
    is_needed = sa.exists().where(*_ITS_ITEMS, Item.closed_at.is_(None) | (Item.closed_at >= before))
    cleanup.delete(owner, Attachment.uploaded_at < before, ~is_needed)


def _render(viewer: access.Viewer, refusal: InboxError | None = None) -> str:
    own = sa.select(Attachment, _NEWEST_ITEM).filter_by(project_id=viewer.project_id, deleted_at=None)
    largest = db.run(own.order_by(Attachment.size.desc(), Attachment.id).limit(LISTED))
    return templates.project_page(
        "files.html",
        "Files",
        viewer,
        files=[FileView(file) for file in largest],  # type: ignore[arg-type]
        listed=LISTED,
        days=OLD.days,
        used=size_text(storage.used(viewer.project_id)),
        most=size_text(state().config.attachment_bytes),
        refusal=refusal.message if refusal else "",
    )


FORM = forms.Form(access.owner, {"delete": forms.button(_delete_picked), "old": forms.button(_delete_old)}, _render)
