"""The view objects of a proposed command or call, of an owner's edit of it, and of the field for that edit."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from markupsafe import Markup, escape

from loupe_inbox.items import edits
from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.protocol import arguments, limits
from loupe_inbox.web.common import diff, drafts
from loupe_inbox.web.common.access import Viewer

# Past these, a table is no easier to read than the JSON, which then stands in its place.
_MOST_ROWS, _LONGEST_NAME = 200, 200
_SHORT_LIST = 60
_IN_ACTIVITY = 200
_PLAIN_NAME = re.compile(r"[A-Za-z_$][\w$-]*", re.ASCII)


@dataclass(frozen=True)
class Argument:
    name: str
    """Its path, such as `to[0].name`."""
    value: Markup
    change: str = ""
    """In an edit: `changed`, `added` or `removed`."""


class CallView:
    """A command, arguments, or both."""

    def __init__(self, command: str | None, given: dict[str, Any] | None, original: dict[str, Any] | None = None):
        self.command = command
        self.json = None if given is None else as_typed(given)
        self.rows = None if given is None else _rows(given, original)


@dataclass(frozen=True)
class EditField:
    subject: str | None
    """What can be edited. With None, the field only keeps an edit that can no longer be sent."""
    text: str
    is_typed: bool
    untouched: str


def is_hidden(viewer: Viewer, item: Item, proposal: Proposal) -> bool:
    """Whether it holds the text of a file, in a diff or in its arguments, and the viewer may not see that."""
    return (
        bool(proposal.diff or edits.has_file_text(proposal.arguments, item.edited)) and not viewer.may_see_transcripts
    )


def proposed(proposal: Proposal) -> CallView:
    return CallView(proposal.command, proposal.arguments)


def edited(item: Item, proposal: Proposal) -> CallView | None:
    if not item.edited:
        return None
    return CallView(item.edited.get("command"), item.edited.get("arguments"), proposal.arguments)


def edit_field(item: Item, proposal: Proposal, typed: drafts.Draft | None) -> EditField | None:
    text = typed.edit if typed and typed.form == "response" else None
    if proposal.editable and not item.closed_at:
        original = proposal.command or "" if proposal.arguments is None else as_typed(proposal.arguments)
        return EditField(edits.subject(proposal), text or original, bool(text), drafts.digest(original))
    # An earlier revision may have been editable.
    may_have_been_edited = proposal.editable or (item.revision > 1 and item.origin == "agent")
    return EditField(None, text or "", bool(text), "") if may_have_been_edited else None


def as_typed(given: dict[str, Any]) -> str:
    """Indented JSON, with an escape for each character that would not show in a text box."""
    text = json.dumps(given, indent=2, ensure_ascii=False)
    if len(text) > 2 * limits.ARGUMENTS:
        text = arguments.on_one_line(given)
    hidden = (each for each in set(text) if each != "\n" and diff.show_invisible(each) != each)
    return text.translate({ord(each): json.dumps(each)[1:-1].replace("\x7f", r"\u007f") for each in hidden})


def in_brief(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """A proposal and its edit, a line each. Of arguments, only those that differ."""
    texts = [before["command"], after.get("command", "")]
    if "arguments" in after:
        old, new = before["arguments"], after["arguments"]
        same = {name for name in old.keys() & new.keys() if arguments.are_same(old[name], new[name])}
        texts = [arguments.on_one_line({name: each[name] for name in each if name not in same}) for each in (old, new)]
    return [diff.show_invisible(limits.clipped(text, _IN_ACTIVITY)) for text in texts]


def _rows(given: dict[str, Any], original: dict[str, Any] | None) -> list[Argument] | None:
    now, before = _by_name(given), _by_name(given if original is None else original)
    if now is None:
        return None
    before = now if before is None else before

    def change(name: str) -> str:
        return "added" if name not in before else "" if arguments.are_same(before[name], now[name]) else "changed"

    removed = [Argument(name, _shown(value), "removed") for name, value in before.items() if name not in now]
    return [*(Argument(name, _shown(value), change(name)) for name, value in now.items()), *removed]


def _by_name(given: dict[str, Any]) -> dict[str, Any] | None:
    found = dict(islice(_values(given, ""), _MOST_ROWS + 1)) if given else {}
    return None if len(found) > _MOST_ROWS or any(len(name) > _LONGEST_NAME for name in found) else found


def _values(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if value and isinstance(value, dict):
        for name, each in value.items():
            step = f".{name}" if _PLAIN_NAME.fullmatch(name) else f"[{arguments.on_one_line(name)}]"
            yield from _values(each, (path + step).removeprefix("."))
    elif isinstance(value, list) and (
        any(isinstance(each, dict | list) for each in value) or arguments.size(value) > _SHORT_LIST
    ):
        for index, each in enumerate(value):
            yield from _values(each, f"{path}[{index}]")
    else:
        yield path, value


def _shown(value: Any) -> Markup:
    """Text keeps its lines, and stands in quotes, so that "1" does not pass for 1."""
    if isinstance(value, str):
        quote = Markup('<span class="loupe-muted">"</span>')
        return quote + diff.mark_invisible(escape(value)) + quote
    return Markup('<span class="loupe-code-m">{}</span>').format(
        diff.mark_invisible(escape(arguments.on_one_line(value)))
    )
