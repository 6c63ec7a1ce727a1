"""The field `edited` of an approval's form, and what each button makes of it."""

from dataclasses import replace

from flask import request

from loupe_inbox.core.actors import Actor
from loupe_inbox.items import edits, queries, respond
from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.protocol import edit_text, limits, typed_json
from loupe_inbox.protocol.coercion import read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import drafts, urls


def posted(person: Actor, number: int) -> edits.Edit:
    return _read(request.form.get("edited", ""), edits.require_editable(*_as_shown(person, number)))


def require_none(person: Actor, number: int) -> None:
    """Before the original is approved."""
    if _typed(person, number):
        advice = "Approve the edit, or empty its field to approve the original."
        raise InboxError("invalid", f"Nothing was approved, since you have typed an edit. {advice}", "edited")


def steering_note(person: Actor, number: int) -> str:
    """The note and, so that it is not lost, any edit: as advice, and no permission."""
    note = request.form.get("text", "").rstrip()
    if text := _typed(person, number):
        suggested = edit_text.fenced(text.strip())
        note = f"{note}\n\n{edits.SUGGESTED}\n\n{suggested}".lstrip("\n")
        if len(edits.with_line_feeds(note)) > limits.ANSWER:
            raise InboxError("invalid", "Your edit is too long to go with a steer. Approve it, or empty its field.")
    return note


def refused(draft: drafts.Draft, refusal: InboxError) -> drafts.Draft:
    return replace(draft, edit_is_wrong=refusal.field in ("edited", "arguments", "command"))


def _typed(person: Actor, number: int) -> str | None:
    """The field's text, if that differs from the proposal."""
    if not (text := drafts.edit()):
        return None
    item, proposal = _as_shown(person, number)
    try:
        return text if proposal and edits.as_stored(_read(text, proposal), item, proposal) else None
    except InboxError:
        return text


def _as_shown(person: Actor, number: int) -> tuple[Item, Proposal | None]:
    """A later revision may have something else to edit, so that is refused first."""
    item = queries.item(person.project_id, str(number))
    respond.require_accepts(person, item, "decide")
    if (seen := urls.parse_int(request.form.get("revision"))) != item.revision:
        respond.require_current(item, respond.Seen(seen))
    return item, queries.proposals([item]).get(item.id)


def _read(text: str, proposal: Proposal) -> edits.Edit:
    text = edits.with_line_feeds(text)
    return read(edits.Edit, {"command": text} if proposal.arguments is None else {"arguments": typed_json.read(text)})
