"""A framework's pending tool call as an item, and the item's response as a verdict on the call."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from loupe_inbox.protocol import arguments, coercion, edit_text, limits
from loupe_inbox.protocol.inputs import NewItem
from loupe_inbox.protocol.outputs import Row


@dataclass(frozen=True)
class Verdict:
    """`message` is for the model: why the call did not run or, if it may, what people changed or wrote."""

    may_run: bool
    message: str
    edited: dict[str, Any] | None = None
    is_answer: bool = False


@dataclass(frozen=True)
class Call:
    """`place` tells it from every other call, in this run or any other, and is the same in every process."""

    place: object
    tool: str
    arguments: object
    body: str = ""
    editable: bool = False
    is_question: bool = False

    @property
    def key(self) -> str:
        return digest([self.place, self.tool, self.arguments, self.is_question])

    def as_item(self) -> dict[str, Any]:
        """Raises `ValidationError` if a person could not be shown all of it."""
        verb = "Answer" if self.is_question else "Run"
        item: dict[str, Any] = {"key": self.key, "title": coercion.one_line(f"{verb} {self.tool}", limits.TITLE)}
        if self.is_question:
            item |= {"kind": "question", "body": f"{self.body}\n\n{as_block(self.arguments)}"}
        elif isinstance(self.arguments, dict) and not arguments.flaw(self.arguments):
            item |= {"kind": "approval", "tool": self.tool, "arguments": self.arguments, "editable": self.editable}
        else:
            is_plain = isinstance(self.arguments, str) and not arguments.flaw(self.arguments)
            text = self.arguments if is_plain else as_text(self.arguments)
            item |= {"kind": "approval", "tool": self.tool, "arguments": {"input": text}}
        item.setdefault("body", self.body)
        NewItem.model_validate(item)
        return item

    def verdict(self, row: Row) -> Verdict:
        written = [reply for reply in row.replies if reply.author_kind == "person"]
        edited = row.edited.arguments if row.edited else None
        note = edit_text.own_note({"arguments": edited}, row.answer_text) if edited is not None else row.answer_text
        # A correction that took an approval back is both a reply and the end of the answer.
        earlier = [each.body for each in written if not each.is_correction and not (note or "").endswith(each.body)]
        corrections = [each.body for each in written if each.is_correction]
        words = "\n\n".join(filter(None, [*earlier, note or row.close_note, *corrections]))
        if row.state == "answered" and self.is_question:
            return Verdict(False, words, is_answer=True)
        is_approved = row.decision == "approved" and row.edited is None
        is_edited = row.decision == "steered" and edited is not None and self.editable
        if row.state == "answered" and (is_approved or is_edited) and not corrections:
            return Verdict(True, _approval(self.tool, edited, words), edited)
        return refusal(_reason(row), words)


def refusal(reason: str, words: str = "") -> Verdict:
    return Verdict(False, f"The call was not run. {reason}\n\n{words}".strip())


def not_shown(error: ValidationError) -> Verdict:
    return refusal("It can't be shown to a person for approval.", str(coercion.as_refusal(error)))


def _approval(tool: str, edited: dict[str, Any] | None, words: str) -> str:
    if edited is None and not words:
        return ""
    change = "" if edited is None else f" with the arguments {limits.clipped(as_text(edited), limits.ANSWER)}"
    return f"A person approved the call of {tool}{change}" + (f", and wrote:\n\n{words}" if words else ".")


def _reason(row: Row) -> str:
    if row.state == "declined":
        return "A person refused it."
    if row.state == "answered" and row.decision in ("approved", "steered"):
        return "A person wrote this instead of allowing it:"
    return f"Nobody approved it, and the request is {row.state}."


def parsed(given: object) -> object:
    """Arguments that came as the text of a JSON object, as that object. Anything else stays as it is."""
    if not isinstance(given, str):
        return given
    try:
        value = json.loads(given or "{}")
    except (ValueError, RecursionError):
        return given
    return value if isinstance(value, dict) else given


def as_text(value: object, **layout: Any) -> str:
    try:
        text = json.dumps(value, default=repr, ensure_ascii=False, **layout)
    except (TypeError, ValueError):
        text = repr(value)
    return text.encode(errors="backslashreplace").decode()


def as_block(value: object) -> str:
    return edit_text.fenced(as_text(value, indent=2))


def digest(value: object) -> str:
    # A database may give a saved run back with its keys in another order.
    return hashlib.sha256(as_text(value, sort_keys=True).encode()).hexdigest()[:32]
