"""Reads the comments on lines from a posted form, where the page's script has put them as JSON."""

import json

from flask import request

from loupe_inbox.items.line_comments import LineComment, LineComments
from loupe_inbox.protocol.coercion import Input, read
from loupe_inbox.protocol.errors import InboxError

FIELD = "line_comments"


class _Posted(Input):
    line_comments: LineComments


def posted() -> list[LineComment]:
    try:
        sent = json.loads(typed() or "[]")
    except (ValueError, RecursionError):
        raise InboxError("invalid", "The comments on lines are not valid JSON.", "lineComments") from None
    try:
        return read(_Posted, {"lineComments": sent}).line_comments
    except InboxError as refusal:
        raise InboxError("invalid", f"Comments on lines: {refusal.message}", "lineComments") from None


def typed() -> str:
    """The field as it was posted, valid or not: the `draft` of the `comments` macro after a refusal."""
    return request.form.get(FIELD, "").replace("\x00", "")
