"""An item's rows as a page may show them. A host's own template gets these too, so it can show no more than ours."""

from types import SimpleNamespace
from typing import Any, TypeVar, cast

from loupe_inbox.core import db
from loupe_inbox.items import line_comments
from loupe_inbox.items.models import Item, Proposal

HIDDEN_DIFF = "Readers don't see this diff, since it can hold the text of any file."

_Row = TypeVar("_Row", Item, Proposal)


def in_own_words(item: Item) -> Item:
    """Without what its response tells the agent about comments on lines, which quotes those lines."""
    if item.closed_at is None:
        return item
    answer, close_note, note = (
        text and line_comments.for_people(text)
        for text in (item.answer_text, item.close_note, (item.review or {}).get("note"))
    )
    review = item.review and item.review | {"note": note}
    return _with(item, answer_text=answer, close_note=close_note, review=review, line_comments=None)


def without_diff(proposal: Proposal) -> Proposal:
    return _with(proposal, diff=HIDDEN_DIFF)


def _with(row: _Row, **columns: Any) -> _Row:
    return cast(_Row, SimpleNamespace(**db.as_dict(row) | columns))
