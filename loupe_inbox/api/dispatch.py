"""Calls a tool: the steps that MCP, JSON and `Inbox.agent` share. Results are JSON text."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from loupe_inbox.api import auth, tools
from loupe_inbox.api.idempotency import IdempotentCall
from loupe_inbox.core import flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.board import Role
from loupe_inbox.items.read import ListInput
from loupe_inbox.live import held_requests, waiters
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Repeatable, WaitInput
from loupe_inbox.protocol.outputs import WaitResult

POLL_SECONDS = 1


def serve(actor: Actor, name: str, arguments: object) -> str:
    """Call a tool for a request, and commit. A wait is held, and checks the token again when it wakes."""
    with inbox_off_takes_precedence():
        tool, call = prepare(actor, name, arguments)
    result = transact(lambda: run(actor, tool, call))
    if not isinstance(call, WaitInput) or (waited := WaitResult.model_validate_json(result)).status != "pending":
        return result

    deadline = time.monotonic() + call.timeout
    with held_requests.slot(for_agent=True) as may_hold:
        while may_hold and waited.status == "pending" and sleep(actor, waited, deadline - time.monotonic()):
            waited = WaitResult.model_validate_json(transact(lambda: run(auth.authenticate(), tool, call)))
    if waited.status == "pending" and not (may_hold and call.timeout):
        waited.retry_after = POLL_SECONDS
    return waited.model_dump_json()


@contextmanager
def inbox_off_takes_precedence() -> Iterator[None]:
    """While the inbox is off every call is answered alike, whatever else is wrong with it."""
    try:
        yield
    except InboxError:
        transact(flags.require_on)
        raise


def prepare(actor: Actor, name: str, arguments: object) -> tuple[tools.Tool, coercion.Input]:
    tool = tools.named(name)
    if not tool.is_open_to(actor):
        actor.require(Role.RESPONDER)
    return tool, _parse_for_session(actor, tool.input, arguments)


def run(actor: Actor, tool: tools.Tool, call: coercion.Input) -> str:
    """Call a tool within the present transaction."""
    flags.require_on()
    idempotent = IdempotentCall(actor, tool.name, call) if isinstance(call, Repeatable) and call.request_id else None
    if idempotent and (first := idempotent.first_result()):
        if (later := tool.follow_up(actor, call, first)) is None:
            return first
        idempotent.replace(text := later.model_dump_json())
        return text
    result = tool.run(actor, call)
    text = result.model_dump_json()
    if idempotent and tool.is_remembered(result):
        idempotent.remember(text)
    return text


def sleep(actor: Actor, pending: WaitResult, seconds: float) -> bool:
    """Sleep until a pending wait may have changed. False if the time runs out first."""
    topics = [pending.ask_id, *(item.item_id for item in pending.items)]
    return seconds > 0 and waiters.sleep({actor.project_id: pending.cursor}, seconds, topics)


def _parse_for_session(actor: Actor, model: type[coercion.InputT], arguments: object) -> coercion.InputT:
    own = actor.session_id
    if own is None:
        return coercion.read(model, arguments)
    # In a list, the session is a filter and not the caller.
    names_caller = "session_id" in model.model_fields and model is not ListInput
    if names_caller and isinstance(arguments, dict) and arguments.get("sessionId") is None:
        arguments = arguments | {"sessionId": own}
    call = coercion.read(model, arguments)
    claimed = {"sessionId": getattr(call, "session_id", None) if names_caller else None}
    for field, session_id in (claimed | {"readerSessionId": getattr(call, "reader_session_id", None)}).items():
        if session_id not in (None, own):
            message = f"This token speaks only as session {own}. Send that, or leave it out."
            raise InboxError("forbidden", message, field)
    return call.model_copy(update={"session_id": own}) if names_caller else call
