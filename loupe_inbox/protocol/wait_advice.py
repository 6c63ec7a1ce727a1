"""The sentences in a wait's `next` that depend on which items it holds. The client redoes them once it has the rest."""

from collections.abc import Callable, Sequence

from loupe_inbox.protocol import attachments, limits
from loupe_inbox.protocol.outputs import Row

MORE_UNREAD = "More responses are unread than fit here. Read these, then call inbox_wait again before you go on."


def how_to_list(ask_id: str) -> str:
    return (
        f"These are {limits.AT_A_TIME} of the ask's items, blocking and unread ones first. "
        f'For all of them, call inbox_list with askId="{ask_id}" and readerSessionId.'
    )


def how_to_page(item: object) -> str:
    return f"call inbox_get with itemId {item}, your readerSessionId and page 1, 2 and so on while moreReplies is true"


_WARNINGS: dict[str, Callable[[Row], object]] = {
    "Provisional, since the person can still change the response": lambda row: row.provisional,
    "Approved only as edited, in `edited`. If it came from inbox_check, check again first": lambda row: row.edited,
    "Corrected after the response, in `replies`": lambda row: any(each.is_correction for each in row.replies),
    f"Not all replies are here. For the rest, {how_to_page('N')}": lambda row: row.more_replies,
    "A person attached files, to be read with inbox_attachment": lambda row: (
        attachments.of_response(row) or any(r.attachments for r in row.replies if r.author_kind == "person")
    ),
    "Sent by the pilot, a model that follows the owner's rules, and not by a person": lambda row: (
        row.responded_by_pilot
    ),
}


def warnings(rows: Sequence[Row]) -> list[str]:
    concerned = {words: ", ".join(str(row.number) for row in rows if holds(row)) for words, holds in _WARNINGS.items()}
    return [f"{words}: {numbers}." for words, numbers in concerned.items() if numbers]
