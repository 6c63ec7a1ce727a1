"""An item's files as its page shows them, and the route that sends one to a person."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response, url_for

from loupe_inbox.attachments import file_types, send, storage
from loupe_inbox.attachments.models import Attachment
from loupe_inbox.items.models import Reply
from loupe_inbox.items.queries import Detailed
from loupe_inbox.protocol import attachments
from loupe_inbox.web.common import access
from loupe_inbox.web.common.drafts import Draft

# A small file can unpack to gigabytes in the browser of whoever opens the item.
_INLINE_PIXELS = 50_000_000
_INLINE_HEIGHT = 200


@dataclass(frozen=True)
class FileView:
    file: Attachment

    @property
    def url(self) -> str:
        return url_for("loupe_inbox.attachment", project_id=self.file.project_id, attachment_id=self.file.id)

    @property
    def size(self) -> str:
        return attachments.size_text(self.file.size)

    @property
    def is_inline(self) -> bool:
        file = self.file
        is_small = (file.width or 0) * (file.height or 0) <= _INLINE_PIXELS
        return file.media_type in file_types.IMAGES and is_small and not file.deleted_at

    @property
    def box(self) -> dict[str, int]:
        """Its room is kept while it loads, so that no button moves under the pointer."""
        width, height = self.file.width or 1, self.file.height or 1
        shown = min(height, _INLINE_HEIGHT)
        return {"width": max(round(width * shown / height), 1), "height": shown}


class FilesView:
    def __init__(self, shown: Detailed, draft: Draft | None) -> None:
        self._files = shown.files
        self.of_item, self.of_response = _views(shown.files.on("item")), _views(shown.files.on("response"))
        # No agent reads the response to an item that Loupe opened.
        self.may_attach = shown.item.origin == "agent"
        is_refused = draft and draft.item_number == shown.item.number and draft.attachment_ids is not None
        self._refused_form = draft.form if draft and is_refused else None
        ids = (draft.attachment_ids or []) if draft and is_refused else []
        self._refused = _views(storage.among(shown.item.project_id, ids))

    def of_reply(self, reply: Reply) -> list[FileView]:
        return _views(self._files.on("reply", reply.seq))

    def words_of(self, reply: Reply) -> str:
        """Without the lines that stand for the text of a reply that had only files."""
        return "" if reply.body == attachments.named_in("", self._files.results("reply", reply.seq)) else reply.body

    def kept(self, form: str, state: str = "open") -> list[FileView]:
        """Those that the form would send again: of its refusal, or else of the response that it changes."""
        if self._refused_form == form:
            return self._refused
        return [each for each in self.of_response if not each.file.deleted_at] if state == "change" else []


def show(project_id: str, attachment_id: str) -> Response:
    return send.response(storage.find(access.viewer(project_id).project_id, attachment_id))


def _views(files: Sequence[Attachment]) -> list[FileView]:
    return [FileView(file) for file in files]
