"""Items and their responses as plain text."""

import shlex
from textwrap import indent
from typing import get_args

from loupe_inbox.client import Row, WaitResult
from loupe_inbox.protocol import attachments
from loupe_inbox.protocol.outputs import State


def outcome(result: WaitResult) -> str:
    return "\n".join(_item(item) for item in result.items)


def response(item: Row) -> list[str]:
    """What the person picked, an option a line, then what they wrote, then any corrections."""
    written = [item.answer_text, item.review.note if item.review else None, item.close_note]
    mark = "Default, not a person's answer: " if item.state == "expired" else ""
    picked = [mark + item.options[index] for index in item.selected_options]
    corrections = [f"Correction from {each.author_name}: {each.body}" for each in item.replies if each.is_correction]
    return [*picked, *dict.fromkeys(filter(None, written)), *corrections]


def replies(item: Row) -> list[str]:
    """And then the files that people attached, to the response or to a reply."""
    lines = [f"Reply from {reply.author_name}: {reply.body}" for reply in item.replies if not reply.is_correction]
    later = [file for reply in item.replies if reply.author_kind == "person" for file in reply.attachments]
    files = [*attachments.of_response(item), *later]
    return lines + [f"File {file.name} ({attachments.size_text(file.size)}): {file.url}" for file in files]


def unread_elsewhere(result: WaitResult) -> list[str]:
    return [f"Unread replies are on item {number}." for number in result.unread_elsewhere]


def wait_command(**flags: object) -> str:
    given = [word for name, value in flags.items() if value for word in (f"--{name}", str(value))]
    return shlex.join(["loupe-inbox", "wait", *given])


def _item(item: Row) -> str:
    # A state from a newer server may overrule the verdict, so it is shown instead.
    verdict = item.state in get_args(State) and (item.decision or (item.review and item.review.verdict))
    # Indented, so that no written line can pass for another item's heading.
    details = [indent(text, "    ") for text in response(item) + replies(item)]
    sender = " (sent by the pilot, not a person)" if item.responded_by_pilot else ""
    sender += " (provisional: it can still change)" if item.provisional else ""
    return "\n".join([f"Item {item.number} {verdict or item.state}{sender}: {item.title}", *details])
