"""Calls a tool: the steps that MCP, JSON and `Inbox.agent` share. Results are JSON text."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from loupe_inbox.api import auth, long_results, polling, tools
from loupe_inbox.api.idempotency import IdempotentCall
from loupe_inbox.core import flags
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import delivery, wait
from loupe_inbox.items.read import ListInput
from loupe_inbox.live import held_requests, held_waits, polling_record, waiters
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Repeatable, WaitInput
from loupe_inbox.protocol.outputs import AskResult, WaitResult
from loupe_inbox.runs import worker_asks

POLL_SECONDS = 1

WORKER_ASK = tools.Tool("worker/ask", worker_asks.WorkerAskInput, AskResult, worker_asks.ask_for_worker, "")
"""Private, and in no list of tools: only our own bridge calls it."""

_Fit = Callable[[str], tuple[str, delivery.Cut | None]]


def serve(actor: Actor, name: str, arguments: object, *, for_a_model: bool = False) -> str:
    """Call a tool for a request, and commit. A wait is held, and checks the token again when it wakes.

    A program gets the result whole. For a model, a long one is cut to fit.
    """
    with inbox_off_takes_precedence():
        fit, arguments = _fitting(tools.named(name), arguments, for_a_model=for_a_model)
        tool, call = prepare(actor, name, arguments)
    if isinstance(call, WaitInput):
        return fit(_wait(actor, tool, call, fit).model_dump_json())[0]
    return transact(lambda: _run_and_fit(actor, tool, call, fit))[1]


def serve_worker_ask(actor: Actor, arguments: object) -> str:
    with inbox_off_takes_precedence():
        call = coercion.read(WORKER_ASK.input, arguments)
    return transact(partial(run, actor, WORKER_ASK, call))


def _fitting(tool: tools.Tool, arguments: object, *, for_a_model: bool) -> tuple[_Fit, object]:
    """How to cut the result, and the arguments that are the tool's own."""
    part = None
    # Also on the JSON routes, to which an older stdio server passes whatever MCP lists.
    if tool.comes_in_parts and isinstance(arguments, dict):
        arguments = dict(arguments)
        part = arguments.pop("part", None)
    if not (for_a_model or part):
        return lambda whole: (whole, None), arguments
    return partial(long_results.fit, in_parts=tool.comes_in_parts, part=part), arguments


def _run_and_fit(actor: Actor, tool: tools.Tool, call: coercion.Input, fit: _Fit) -> tuple[str, str]:
    """The whole result, and what to send of it. Only the latter counts as read."""
    with delivery.deferring() as records:
        whole = run(actor, tool, call)
    sent, cut = fit(whole)
    for record in records:
        record(cut)
    return whole, sent


def _wait(actor: Actor, tool: tools.Tool, call: WaitInput, fit: _Fit) -> WaitResult:
    def look(caller: Callable[[], Actor], **how: Any) -> WaitResult:
        looking = replace(tool, run=partial(wait.check_for_response, **how))
        return WaitResult.model_validate_json(transact(lambda: _run_and_fit(caller(), looking, call, fit))[0])

    deadline = time.monotonic() + call.timeout
    with held_requests.slot(for_agent=True) as may_hold:
        if not (may_hold and call.timeout):
            result = look(lambda: actor)
            if result.status != "pending":
                return result
            if call.timeout:
                polling_record.note_turned_away()
            return result.model_copy(update={"retry_after": polling.retry_after(actor)})

        with held_waits.holding("agent"):
            result = look(lambda: actor, arrives=["closed", "replied"])
            since, is_woken = result.cursor, True
            while result.status == "pending" and is_woken:
                is_woken = sleep(actor, result, deadline - time.monotonic())
                if not is_woken and transact(partial(_still_stands, actor, result)):
                    break
                # Behind a proxy a caller can leave unseen. A closed ask stays closed for its next wait, but a reply is
                # news only until it is read, so that is left to the caller's next call.
                arrives = [] if held_requests.has_hung_up() else ["closed"] if is_woken else ["closed", "pending"]
                result = look(auth.authenticate, arrives=arrives, since=since)
    return result


def _still_stands(actor: Actor, pending: WaitResult) -> bool:
    """Most holds end with nothing new, and a second look would nearly double what a waiting agent costs the host."""
    if not wait.may_be_sent_as_it_is(actor, pending):
        return False
    auth.authenticate()
    flags.require_on()
    return True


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
    idempotent = IdempotentCall(actor, tool.name, call) if isinstance(call, Repeatable) and call.request_id else None
    if idempotent is None:
        flags.require_on()
    elif first := idempotent.first_result():
        if (later := tool.follow_up(actor, call, first, idempotent.age)) is None:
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
    # News of an item that the result leaves out has no topic among these.
    topics = None if pending.more_items else [pending.ask_id, *(item.item_id for item in pending.items)]
    return seconds > 0 and waiters.sleep({actor.project_id: pending.cursor}, seconds, topics)


def _parse_for_session(actor: Actor, model: type[coercion.InputT], arguments: object) -> coercion.InputT:
    own = actor.session_id
    if own is None:
        return coercion.read(model, arguments)
    # In a list, the session is a filter and not the caller.
    names_caller = "session_id" in model.model_fields and model is not ListInput
    if names_caller and isinstance(arguments, dict) and arguments.get("sessionId") in coercion.EMPTY:
        arguments = arguments | {"sessionId": own}
    call = coercion.read(model, arguments)
    claimed = {"sessionId": getattr(call, "session_id", None) if names_caller else None}
    for field, session_id in (claimed | {"readerSessionId": getattr(call, "reader_session_id", None)}).items():
        if session_id not in (None, own):
            message = f"This token speaks only as session {own}. Send that, or leave it out."
            raise InboxError("forbidden", message, field)
    return call.model_copy(update={"session_id": own}) if names_caller else call
