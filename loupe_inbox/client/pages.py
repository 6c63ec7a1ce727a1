"""Completes a result that the server gave fifty items or replies of, so that a program sees every response."""

from collections.abc import Callable
from itertools import count
from typing import TypeVar

from loupe_inbox.protocol import limits, wait_advice
from loupe_inbox.protocol.outputs import Full, Page, Reply, Row, WaitResult

RowT = TypeVar("RowT", bound=Row)


def with_all_items(result: WaitResult, listed: Callable[[int], Page[Row]]) -> WaitResult:
    """`listed` gives a page of the ask's items. They come by number, before those with `wake` of other asks."""
    own: dict[str, Row] = {}
    for number in count(1):
        page = listed(number)
        own |= {row.item_id: row for row in page.items}
        if not page.has_more:
            break
    others = [row for row in result.items if row.item_id not in own]
    items = [*sorted(own.values(), key=lambda row: row.number), *others]
    advice = result.next.replace(f"{wait_advice.how_to_list(result.ask_id)} ", "")
    # The items of other asks are not fetched, so there may be more of those.
    if len(others) < limits.AT_A_TIME:
        advice = advice.replace(f"{wait_advice.MORE_UNREAD} ", "")
    return with_rows(result.model_copy(update={"more_items": False, "next": advice}), items)


def with_rows(result: WaitResult, rows: list[Row]) -> WaitResult:
    """The warnings that end `next` are then about these rows."""
    if rows == result.items:
        return result
    advice = result.next.removesuffix(" ".join(wait_advice.warnings(result.items))).rstrip()
    return result.model_copy(update={"items": rows, "next": " ".join([advice, *wait_advice.warnings(rows)])})


def with_all_replies(row: RowT, got: Callable[[str, int], Full]) -> RowT:
    """`got` gives an item with a page of its replies."""
    if not row.more_replies:
        return row
    replies: list[Reply] = []
    for number in count(1):
        replies += (page := got(row.item_id, number)).replies
        if not page.more_replies:
            break
    # Each page marks the response as read too, and that may have come, or changed, since the row was made.
    newest = {name: getattr(page, name) for name in type(row).model_fields}
    return row.model_copy(update=newest | {"replies": replies})
