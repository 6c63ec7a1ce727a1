"""Asking about a run's pending calls once, however often and from whichever process, and waiting for the verdicts."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, TypedDict, Unpack

from pydantic import ValidationError

from loupe_inbox.client.awaiting import in_thread
from loupe_inbox.client.http_client import Client
from loupe_inbox.client.tools import Id, Tools
from loupe_inbox.integrations._calls import Call, Verdict, digest, not_shown
from loupe_inbox.integrations._cancellable import Cancellable
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.durations import countdown
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.outputs import Row, Summary

# Less than nginx takes by default.
_BYTES_A_CALL = 900_000
_OUTAGE = ("unavailable", "rate-limited")


class Options(TypedDict, total=False):
    timeout: float | None
    context: str | None
    card_ids: Sequence[Id]
    deadline: str | None
    assignee: str | None


def verdicts(
    inbox: Tools,
    calls: Sequence[Call],
    *,
    timeout: float | None = None,
    context: str | None = None,
    card_ids: Sequence[Id] = (),
    deadline: str | None = None,
    assignee: str | None = None,
) -> list[Verdict]:
    items, unshown = {}, {}
    shared = {"card_ids": card_ids or None, "deadline": deadline, "assignee": assignee}
    for call in calls:
        try:
            items[call.key] = call.as_item() | shared
        except ValidationError as error:
            unshown[call.key] = not_shown(error)
    rows = _Ask(inbox, items, timeout).responses(context) if items else {}
    return [unshown.get(call.key) or call.verdict(rows[call.key]) for call in calls]


async def verdicts_async(inbox: Client, calls: Sequence[Call], **options: Unpack[Options]) -> list[Verdict]:
    if not isinstance(inbox, Client):
        raise TypeError("ask_async needs a Client. Inbox.agent() works in the caller's transaction, so use ask.")
    own = Cancellable(inbox)

    def work() -> list[Verdict]:
        with own.connected():
            return verdicts(own, calls, **options)

    try:
        return await in_thread(work)
    finally:
        own.cancel()


class _Ask:
    """Its session is named after its calls, so any process finds it, and no other pause of any run does."""

    def __init__(self, inbox: Tools, items: dict[str, dict[str, Any]], timeout: float | None) -> None:
        self._inbox, self._items, self._left = inbox, items, countdown(timeout)
        self._session = f"calls-{digest(sorted(items))}"

    def responses(self, context: str | None) -> dict[str, Row]:
        # People start at the top, and a response can be taken back on the page until a wait has returned it.
        asked = self._open(context)[::-1]
        waiting = [each for each in asked if not each.closed_at]
        while True:
            try:
                while waiting and self._closes_in_time(waiting[0]):
                    del waiting[0]
                if not waiting:
                    rows = {row.item_id: row for row in self._listed(reader_session_id=self._session)}
                    return {str(each.key): rows[each.item_id] for each in asked}
            except InboxError as error:
                if error.code not in _OUTAGE:
                    raise
                time.sleep(min(1, self._left()))
            if not self._left():
                raise TimeoutError(f"Still waiting for a person: {(waiting or asked)[-1].url}")

    def _open(self, context: str | None) -> list[Summary]:
        # An approval that is sent again after its decision would open anew, so what exists is looked up first.
        found = {each.key: each for each in self._listed()}
        for batch in _batches([item for key, item in self._items.items() if key not in found]):
            # The same id covers a decision that comes between another process's ask and ours.
            once = digest([batch, context, self._inbox.agent_name])
            asked = self._inbox.ask(batch, context=context, session_id=self._session, request_id=once)
            found |= {each.key: each for each in asked.items}
        return [found[key] for key in self._items]

    def _closes_in_time(self, item: Summary) -> bool:
        cursor = None
        while self._left():
            waited = self._inbox.wait(
                item_id=item.item_id, session_id=self._session, after=cursor, timeout=self._left()
            )
            if waited.items[0].closed_at:
                return True
            cursor = waited.cursor
        return False

    def _listed(self, **reader: Any) -> Iterator[Any]:
        for number in count(1):
            page = self._inbox.list(session_id=self._session, page=number, per_page=limits.PER_PAGE, **reader)
            yield from page.items
            if not page.has_more:
                return


def _batches(items: Sequence[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """Each joins the session's open ask."""
    batch: list[dict[str, Any]] = []
    for item in items:
        if batch and (
            len(batch) == limits.ITEMS_A_CALL or len(json.dumps([*batch, item], default=str)) > _BYTES_A_CALL
        ):
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch
