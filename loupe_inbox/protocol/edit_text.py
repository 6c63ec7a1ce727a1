"""The `answerText` of an approval that an owner edited, and the owner's own note within it."""

import re
from typing import Any

from loupe_inbox.protocol import arguments, limits


def as_answer(edited: dict[str, Any], note: str) -> str:
    """For a model, and for a caller that knows no `edited`."""
    if (text := edited.get("command")) is not None:
        instead = f"Run this command instead, once:\n\n{fenced(text)}"
    elif len(text := arguments.on_one_line(edited["arguments"])) <= limits.ANSWER:
        instead = f"Make the call with these arguments instead, once:\n\n{fenced(text)}"
    else:
        instead = "Make the call once with the arguments in this item's `edited`, which are too long to repeat here."
    return "\n\n".join(filter(None, [f"Approved with edits. The original is not approved. {instead}", note]))


def own_note(edited: dict[str, Any], answer: str | None) -> str | None:
    """None too if a newer server words the edit otherwise: a model that read it would make the call again."""
    preamble = as_answer(edited, "") + "\n\n"
    return answer.removeprefix(preamble) if answer and answer.startswith(preamble) else None


def without_instruction(edited: dict[str, Any], answer: str) -> str:
    """For a model whose call was replaced by the edit, and which must not make it a second time."""
    preamble = as_answer(edited, "")
    return answer.replace(preamble, preamble.partition("\n\n")[2] or "It is in the item's `edited`.", 1)


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"
