"""Reads the comments on lines from a posted form, where the page's script has put them as JSON."""

import json
import re

from flask import request

from loupe_inbox.items.line_comments import LineComment, LineComments, as_stored
from loupe_inbox.protocol.coercion import Input, read
from loupe_inbox.protocol.errors import InboxError

FIELD = "line_comments"


class _Posted(Input):
    line_comments: LineComments


def posted() -> list[LineComment]:
    try:
        sent = json.loads(request.form.get(FIELD) or "[]")
    except (ValueError, RecursionError):
        raise InboxError("invalid", "The comments on lines are not valid JSON.", "lineComments") from None
    try:
        return read(_Posted, {"lineComments": sent}).line_comments
    except InboxError as refusal:
        index = re.search(r"[0-9]+", refusal.field or "")
        which = f"Comment {int(index[0]) + 1} on a line" if index else "Comments on lines"
        raise InboxError("invalid", f"{which}: {refusal.message}", "lineComments") from None


def typed() -> str:
    """The `draft` of the `comments` macro after a refusal. The script has its own copy of any that are invalid."""
    try:
        return json.dumps(as_stored(comments)) if (comments := posted()) else ""
    except InboxError:
        return ""
