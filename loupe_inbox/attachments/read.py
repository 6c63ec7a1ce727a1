"""`inbox_attachment`: a file as a model can take it in."""

import codecs
import json

from loupe_inbox.attachments import file_types, storage, uses
from loupe_inbox.attachments.models import Attachment
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AttachmentInput
from loupe_inbox.protocol.outputs import AttachmentResult

# Anthropic's API takes 5 MB of base64 and 8,000 pixels a side. One image past that fails every later turn too.
IMAGE_BYTES = 3_750_000
IMAGE_PIXELS = 8_000
TEXT_BYTES = 32_000
_TEXT_AS_JSON = 44_000
_DOWNLOAD = "Download it from `url`, with your token in the header `Authorization: Bearer <token>`."


def read(agent: Actor, call: AttachmentInput) -> AttachmentResult:
    file = storage.find(agent.project_id, call.attachment_id)
    result = AttachmentResult(**vars(uses.as_result(file)))
    if file.media_type == file_types.TEXT:
        result.text, end = _text(file, call.offset)
        if end < file.size:
            result.next_offset, result.note = end, f"There is more. Call this tool again with offset={end}."
    elif file.media_type not in file_types.IMAGES:
        result.note = f"It is neither text nor an image. {_DOWNLOAD}"
    elif not fits_a_model(file):
        result.note = f"At {file.width} by {file.height} pixels and this size, it is too large for a model. {_DOWNLOAD}"
    return result


def fits_a_model(file: Attachment) -> bool:
    longest = max(file.width or 0, file.height or 0)
    return file.media_type in file_types.IMAGES and file.size <= IMAGE_BYTES and longest <= IMAGE_PIXELS


def _text(file: Attachment, offset: int) -> tuple[str, int]:
    """It ends on a whole character. Also returns the byte at which the rest begins."""
    if offset >= file.size:
        raise InboxError("invalid", f"The file has only {file.size:,} bytes.", "offset")
    content = storage.read(file, offset, TEXT_BYTES)
    while True:
        text, length = codecs.utf_8_decode(content, "replace", offset + len(content) == file.size)
        # JSON spells a control character in six.
        if len(json.dumps(text, ensure_ascii=False)) <= _TEXT_AS_JSON:
            return text, offset + length
        content = content[: len(content) // 2]
