"""`inbox_wait`: checks once for a response. `api/dispatch.py` holds the request until there is one."""

import shlex
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items import ask_items, delivery, queries, receipts, respond, revisions_read, serializers, wake
from loupe_inbox.items.ask_items import Window
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.protocol import limits, wait_advice
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WaitInput
from loupe_inbox.protocol.outputs import Row, WaitResult

STATUSES = ("closed", "replied", "pending")
_ASK_AND_CURSOR = sa.select(Ask.token_id, ProjectRow.cursor).where(
    Ask.id == sa.bindparam("ask"), ProjectRow.id == Ask.project_id
)
_WILL_BE_RESUMED = (
    "No response yet, and the items are still open: don't ask them again. When you have nothing else to do, end your "
    "turn with the status waiting-for-person. Your bridge resumes this session once the ask closes, a person replies, "
    "or an item with wake gets its response."
)


def check_for_response(
    agent: Actor, call: WaitInput, *, arrives: Collection[str] = STATUSES, since: int | None = None
) -> WaitResult:
    """`arrives` are the statuses with which the result is sure to reach the caller. With any other, nothing is read.

    `since` is the cursor at which a held wait began. A later reply ends it even if another wait has read that.
    """
    # The cursor is read first, so that whatever the reads below miss is newer than it.
    cursor, woken = changes.cursor(agent.project_id), wake.Progress()
    seen, others = since if call.after is None else call.after, Window([])
    if call.item_id:
        item = queries.item(agent.project_id, call.item_id)
        asks = queries.asks_holding(item.id)
        ask = next((each for each in reversed(asks) if each.session_id == call.session_id), asks[0])
        if "closed" in arrives and respond.can_change(item, asks):
            item = _hand_over(item)
        own, closed_seq, subject = Window([item]), item.closed_seq, f"--item {item.number}"
    else:
        ask = _ask(agent.project_id, call)
        own, subject = ask_items.for_agents(ask, seen), f"--ask {ask.id}"
        if ask.session_id and call.session_id in (None, ask.session_id):
            others = wake.of_other_asks(ask, seen)
        woken = wake.progress(ask, own, others, call.session_id or ask.session_id, after=call.after, since=since)
        closed_seq = None if woken.waits_on else ask.closed_seq

    shown, reader = queries.with_details([*own.items, *others.items]), call.session_id or ask.session_id
    newest_reply = _newest_reply(shown, seen, reader)
    replied = newest_reply > (closed_seq or 0)
    # A client from before `wake` takes `closed` to mean that nothing is left to wait for.
    status = "replied" if replied or (woken.woken_by and not closed_seq) else "closed" if closed_seq else "pending"
    if own.has_more and status != "pending" and delivery.caller_cannot_page():
        own = Window(ask_items.everything(ask.id))
        shown = queries.with_details([*own.items, *others.items])
    cursor = max([cursor, *(each.newest_seq for each in shown)])
    if (newest_reply or woken.woken_by) and (untold := [each.next_news for each in (own, others) if each.next_news]):
        # The cursor stops short of the news that there was no room for, so that it ends the next wait.
        status, replied, cursor = "replied", bool(newest_reply), min(untold) - 1
    has_more = own.has_more or others.has_more
    is_reader = call.session_id is not None or queries.was_opened_by(ask, agent.token_id)
    if reader and is_reader and status in arrives:
        receipts.mark_read(agent, reader, _confirmed(shown, call) if has_more and status == "pending" else shown)

    command = f"loupe-inbox wait {subject}" + (f" --session={shlex.quote(reader or '')}" if is_reader else "")
    command += f" --after {cursor}" if woken.waits_on and call.after is not None else ""
    advice = _WILL_BE_RESUMED if status == "pending" and agent.is_resumable else _advice(status, shown, cursor, command)
    if woken.woken_by:
        advice = _once_woken(woken, cursor, advice if replied or status == "closed" else None)
    rows, retry_after = serializers.rows(shown), 0 if status == "pending" else None
    result = {"status": status, "ask_id": ask.id, "items": rows, "cursor": cursor, "retry_after": retry_after}
    if status in arrives and not queries.was_opened_by(ask, agent.token_id):
        revisions_read.record(agent, rows)
    replied_to = receipts.with_unread_replies(agent.project_id, reader) if reader and is_reader else set()
    elsewhere = sorted(replied_to - {row.number for row in rows})[: limits.AT_A_TIME]
    words = " ".join(
        [
            *_about_the_rest(own, others, ask, is_read=is_reader and status == "closed"),
            advice,
            *_warnings(rows, elsewhere),
        ]
    )
    result |= {"more_items": has_more, "unread_elsewhere": elsewhere, "woken_by": woken.woken_by, "next": words}
    return WaitResult.model_validate(result)


def may_be_sent_as_it_is(agent: Actor, pending: WaitResult) -> bool:
    """Whether another check would give this earlier result again, and record nothing as read."""
    if any(row.state != "open" or row.replies for row in pending.items):
        return False
    now: Any = db.run(_ASK_AND_CURSOR, ask=pending.ask_id).first()
    return now is not None and now.cursor == pending.cursor and queries.was_opened_by(now, agent.token_id)


def _confirmed(shown: Sequence[queries.Detailed], call: WaitInput) -> list[queries.Detailed]:
    """Those whose news ended an earlier wait.

    A client drops a pending result, and a later one may have no room for what this one has marked as read.
    """
    return [each for each in shown if _ends_a_wait(each) and each.newest_seq <= (call.after or 0)]


def _ends_a_wait(shown: queries.Detailed) -> bool:
    """Whether its last news does. A response that follows a reply does not, unless the item wakes."""
    closed_seq = shown.item.closed_seq or 0
    return shown.item.wake or any(each.author_kind == "person" and each.seq > closed_seq for each in shown.replies)


def _about_the_rest(own: Window, others: Window, ask: Ask, *, is_read: bool) -> Iterator[str]:
    if is_read and (own.more_unread or others.more_unread):
        yield wait_advice.MORE_UNREAD
    if own.has_more:
        yield wait_advice.how_to_list(ask.id)


def _hand_over(item: Item) -> Item:
    """Make its response final. Under the lock, so that the response which is returned is the last."""
    changes.lock(item.project_id)
    db.update(Item, {"id": item.id}, handed_over=True)
    return queries.item(item.project_id, item.id)


def _warnings(rows: Sequence[Row], elsewhere: Sequence[int]) -> Iterator[str]:
    if elsewhere:
        numbers = ", ".join(map(str, elsewhere))
        yield f"A person wrote under your other items: {numbers}. Read them first, by inbox_get with readerSessionId."
    yield from wait_advice.warnings(rows)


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


def _once_woken(woken: wake.Progress, cursor: int, other_news: str | None) -> str:
    go_on = f"Read them and carry on. To wait for what is still open, call inbox_wait again with after={cursor}."
    numbers = ", ".join(map(str, woken.woken_by))
    return f"Items with wake have closed: {numbers}. {other_news or go_on}"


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
    if any(each.item.wake and each.item.closed_at is None for each in shown):
        rest += f" To wait for those with wake, call inbox_wait again with after={cursor}."
    return f"Read each item's state and response, then carry on.{rest}"
