"""Withdrawing an approval that the agent no longer waits for.

Claude Code shows its own prompt while a PermissionRequest hook waits, and does not tell the hook of an answer there.
"""

import hashlib
import json
from contextlib import suppress

from loupe_inbox.cli.hook import events, memory
from loupe_inbox.client.responses import TransientError
from loupe_inbox.client.retry import BaseConnection
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.tool_calls.hook_answers import PROMPT, STOP

_SECONDS = 3
_REASON = "The agent no longer waits for this: it was answered in the terminal, or the agent stopped."


def add(event: events.Event, item_id: str) -> None:
    memory.keep(_all(event) | {_call(event): item_id}, *_key(event))


def remove(event: events.Event) -> None:
    _drop(event, _call(event))


def withdraw(event: events.Event, connection: BaseConnection) -> None:
    """That of the event's tool call or, once the turn has ended, every one."""
    for call, item_id in _all(event).items():
        if event.name in (PROMPT, STOP) or call == _call(event):
            with suppress(TransientError):
                # It may have closed meanwhile.
                with suppress(InboxError):
                    withdrawal = {"itemId": item_id, "sessionId": event.session, "reason": _REASON}
                    connection.post_once("api/v1/inbox_withdraw", withdrawal, _SECONDS)
                _drop(event, call)


def _drop(event: events.Event, call: str) -> None:
    if (found := _all(event)).pop(call, None):
        memory.keep(found, *_key(event))


def _all(event: events.Event) -> dict[str, str]:
    return dict(memory.recall(*_key(event)) or {})


def _key(event: events.Event) -> tuple[object, ...]:
    return "open", event.session, event.subagent


def _call(event: events.Event) -> str:
    return hashlib.sha256(json.dumps([event.tool, event.given], sort_keys=True).encode()).hexdigest()
