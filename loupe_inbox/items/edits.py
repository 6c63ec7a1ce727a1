"""An owner's edit of an approval's command or arguments. It is stored as `steered`, so no older caller goes ahead."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.protocol import arguments, edit_text, limits
from loupe_inbox.protocol.coercion import Input, Storable, mistake
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ReadableArguments

SUGGESTED = "A suggested edit, which still needs approval:"
"""In a steer's note, above an edit that was typed and not approved."""


class Edit(Input):
    command: Annotated[str, Field(max_length=limits.COMMAND), Storable] | None = None
    arguments: ReadableArguments | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.command is None) == (self.arguments is None):
            raise mistake("", "An edit is either a command or arguments.")
        if self.command is not None and not self.command.strip():
            raise mistake("command", "The edited command is empty. Write one, or deny the request.")
        return self


def as_stored(edit: Edit, item: Item, proposal: Proposal | None) -> dict[str, Any] | None:
    """None if it changes nothing."""
    proposal = require_editable(item, proposal)
    if (edit.arguments is None) != (proposal.arguments is None):
        raise InboxError("invalid", f"Of item {item.number}, you can edit only the {subject(proposal)}.", "edited")
    if edit.command is None:
        return None if arguments.are_same(edit.arguments, proposal.arguments) else {"arguments": edit.arguments}
    command = with_line_feeds(edit.command).rstrip("\n")
    return None if command.strip() == with_line_feeds(proposal.command or "").strip() else {"command": command}


def require_editable(item: Item, proposal: Proposal | None) -> Proposal:
    if proposal is None or not proposal.editable:
        raise InboxError("invalid", f"Item {item.number} can't be edited. Steer it instead.", "edited")
    return proposal


def has_file_text(proposed: dict[str, Any] | None, edited: dict[str, Any] | None, *, has_diff: bool = False) -> bool:
    """In a call's arguments, or in those of its edit."""
    both = (proposed, (edited or {}).get("arguments"))
    return any(arguments.hold_file_text(each, has_diff=has_diff) for each in both)


def subject(proposal: Proposal) -> str:
    return "command" if proposal.arguments is None else "arguments"


def with_line_feeds(text: str) -> str:
    """A browser's text box keeps no other kind of line end, and sends each as CRLF."""
    return re.sub("\r\n?", "\n", text)


def own_note(item: Item) -> str | None:
    """The item's answer, without the words about the edit."""
    if not (item.edited and item.answer_text):
        return item.answer_text
    return edit_text.own_note(item.edited, item.answer_text)
