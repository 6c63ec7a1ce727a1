"""The answer to a form: its values, checked against the item's fields, and the same as text for any reader."""

from collections.abc import Mapping, Sequence
from typing import Any

from loupe_inbox.items.models import Item
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import EMPTY, one_line
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.field_types import Value
from loupe_inbox.protocol.forms import FormField

_NOTE = "\n\nNote: "


class WrongValues(InboxError):
    mistakes: dict[str, str]
    """What is wrong with each field, by its name."""

    @classmethod
    def of(cls, mistakes: dict[str, str]) -> "WrongValues":
        first, *others = mistakes
        message = " ".join([mistakes[first], *(f"Also values.{name}: {mistakes[name]}" for name in others)])
        refusal = cls("invalid", message, f"values.{first}")
        refusal.mistakes = mistakes
        return refusal


def fields_of(item: Item) -> list[FormField]:
    return [FormField.model_construct(**stored) for stored in item.form_fields or ()]


def columns(item: Item, sent: Mapping[str, Any] | None, note: str | None) -> dict[str, Any]:
    """What to store for these values and this note."""
    if not (fields := fields_of(item)):
        if sent:
            raise InboxError("invalid", "This question is no form. Send selectedOptions or answerText.", "values")
        return {"form_values": None}
    names = ", ".join(field.name for field in fields)
    if sent is None:
        message = (
            f"This question is a form, and takes values for: {names}. Send those, or fill it in on the inbox page."
        )
        raise InboxError("invalid", message, "values")
    if unknown := [name for name in sent if name not in {field.name for field in fields}]:
        message = f"The form has no such field. Its fields are: {names}."
        raise InboxError("invalid", message, f"values.{one_line(unknown[0], limits.NAME)}")
    values = _read(fields, sent)
    text = _as_text(fields, values)
    # An agent that changes an answer may send back the text that it read.
    if note and note.partition(_NOTE)[0] in (text, (item.answer_text or "").partition(_NOTE)[0]):
        note = note_in(note)
    if note and not item.free_text:
        message = "This form takes no note. Send it without one, or decline with the note."
        raise InboxError("invalid", message, "answerText")
    return {"form_values": values, "answer_text": text + (_NOTE + note if note else "")}


def note_in(answer_text: str | None) -> str:
    """What the person wrote beside the values."""
    return (answer_text or "").partition(_NOTE)[2]


def in_words(value: Value) -> str:
    """Empty for a field that was left empty."""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return ("\n" if any("," in option for option in value) else ", ").join(value)
    return "" if value in EMPTY else str(value)


def _read(fields: Sequence[FormField], sent: Mapping[str, Any]) -> dict[str, Value]:
    values, mistakes = {}, {}
    for field in fields:
        try:
            values[field.name] = field.read(sent.get(field.name, field.default))
        except ValueError as error:
            mistakes[field.name] = str(error)
    lengths = {name: len(value) for name, value in values.items() if isinstance(value, str)}
    if (extra := sum(lengths.values()) - limits.ANSWER) > 0:
        longest = max(lengths, key=lengths.__getitem__)
        mistakes[longest] = f"A form holds {limits.ANSWER:,} characters in all. Shorten its text by {extra:,}."
    if mistakes:
        raise WrongValues.of({field.name: mistakes[field.name] for field in fields if field.name in mistakes})
    return values


def _as_text(fields: Sequence[FormField], values: Mapping[str, Value]) -> str:
    """A value's later lines are indented, blank ones too, so that none passes for another field or for the note."""
    lines = (f"{field.label or field.name}: {in_words(values[field.name]) or '(empty)'}" for field in fields)
    return "\n".join("\n  ".join(line.splitlines()) for line in lines)
