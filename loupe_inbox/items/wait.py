"""`inbox_wait`: checks once for a response. `api/dispatch.py` holds the request until there is one."""

import shlex
from collections.abc import Sequence
from typing import Literal

from loupe_inbox.core import changes
from loupe_inbox.core.actors import Actor
from loupe_inbox.items import queries, receipts, serializers
from loupe_inbox.items.models import Ask
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WaitInput
from loupe_inbox.protocol.outputs import WaitResult

_Status = Literal["closed", "replied", "pending"]
_WILL_BE_RESUMED = (
    "No response yet, and the items are still open: don't ask them again. When you have nothing else to do, end your "
    "turn with the status waiting-for-person. Your bridge resumes this session once the ask closes or a person replies."
)
_BY_PILOT = "Sent by the pilot, a model that follows the owner's rules, and not by a person"


def check_for_response(agent: Actor, call: WaitInput, *, record_reading: bool = True) -> WaitResult:
    # The cursor is read first, so that whatever the reads below miss is newer than it.
    cursor = changes.cursor(agent.project_id)
    if call.item_id:
        item = queries.item(agent.project_id, call.item_id)
        asks = queries.asks_holding(item.id)
        ask = next((each for each in reversed(asks) if each.session_id == call.session_id), asks[0])
        shown, closed_seq, subject = queries.with_details([item]), item.closed_seq, f"--item {item.number}"
    else:
        ask = _ask(agent.project_id, call)
        shown, closed_seq, subject = queries.with_details(queries.items_of(ask.id)), ask.closed_seq, f"--ask {ask.id}"

    reader = call.session_id or ask.session_id
    replied = _newest_reply(shown, call.after, reader) > (closed_seq or 0)
    if reader and record_reading:
        receipts.mark_read(agent, reader, shown)
    cursor = max([cursor, *(each.newest_seq for each in shown)])

    status: _Status = "replied" if replied else "closed" if closed_seq else "pending"
    command = f"loupe-inbox wait {subject} --session={shlex.quote(reader or '')}"
    advice = _WILL_BE_RESUMED if status == "pending" and agent.is_resumable else _advice(status, shown, cursor, command)
    if by_pilot := [str(each.item.number) for each in shown if each.item.by_pilot]:
        advice += f" {_BY_PILOT}: {', '.join(by_pilot)}."
    rows, retry_after = serializers.rows(shown), 0 if status == "pending" else None
    return WaitResult(status=status, ask_id=ask.id, items=rows, cursor=cursor, retry_after=retry_after, next=advice)


def _ask(project_id: str, call: WaitInput) -> Ask:
    if call.ask_id:
        return queries.ask(project_id, call.ask_id)
    if (ask := queries.newest_ask(project_id, call.session_id or "")) is None:
        message = "This session has asked nothing. Send the sessionId or askId that inbox_ask returned."
        raise InboxError("not-found", message, "sessionId")
    return ask


def _newest_reply(shown: Sequence[queries.Detailed], after: int | None, reader: str | None) -> int:
    """The newest reply of a person past the cursor or, with no cursor, past what the session has read. Else 0."""
    replies = [reply for each in shown for reply in each.replies if reply.author_kind == "person"]
    if not replies:
        return 0
    held = receipts.of_items([reply.item_id for reply in replies]) if after is None else ()
    read = {receipt.item_id: receipt.read_seq for receipt in held if receipt.session_id == reader}
    return max((reply.seq for reply in replies if reply.seq > read.get(reply.item_id, after or 0)), default=0)


def _advice(status: str, shown: Sequence[queries.Detailed], cursor: int, command: str) -> str:
    if status == "replied":
        return (
            "A person replied: read `replies` on the items. Answer with inbox_reply if they asked something. "
            f"If an item that you need is still open, call inbox_wait again with after={cursor}."
        )
    if status == "pending":
        return (
            "No response yet, and the items are still open: don't ask them again. Do other work, or call inbox_wait "
            "again after retryAfter seconds. To wait for an hour without spending turns, run "
            f"`{command}` in the background: it exits when there is news."
        )
    still_open = [str(each.item.number) for each in shown if each.item.closed_at is None]
    rest = f" Still open, but not blocking: {', '.join(still_open)}. Wait for one with itemId." if still_open else ""
    return f"Read each item's state and response, then carry on.{rest}"
