"""A question: a person picks from the options or fills in a form, writes an answer, or both."""

from loupe_inbox.items.kinds.base import Kind
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.inputs import NewItem


def _check(item: NewItem) -> None:
    if item.options and item.fields:
        raise mistake("options", "A question has options or fields, not both. Make the options a field of type choice.")
    if not (item.options or item.fields) and item.free_text is False:
        raise mistake("freeText", "Nobody could answer this question. Give it options, or allow free text.")


KIND = Kind(
    code="question",
    name="Question",
    icon="message-circle-question-mark",
    for_agents="a decision or a fact",
    accepts=("options", "fields", "suggested_actions"),
    check=_check,
    blocks=True,
    responses=("answer", "decline"),
    changeable=True,
    quick_replies=True,
    pilot_may=("respond", "set-aside", "snooze"),
)
