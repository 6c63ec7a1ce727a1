"""A question: a person picks from the options, writes an answer, or both."""

from loupe_inbox.items.kinds.base import Kind
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.inputs import NewItem


def _check(item: NewItem) -> None:
    if not item.options and item.free_text is False:
        raise mistake("freeText", "Nobody could answer this question. Give it options, or allow free text.")


KIND = Kind(
    code="question",
    name="Question",
    icon="message-circle-question-mark",
    for_agents="a decision or a fact",
    accepts=("options", "suggested_actions"),
    check=_check,
    blocks=True,
    responses=("answer", "decline"),
    changeable=True,
    quick_replies=True,
    pilot_may=("respond", "set-aside", "snooze"),
)
