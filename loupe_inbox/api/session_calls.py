"""Serves `loupe-inbox runs`. These calls are private and in no list of tools, which would cost every agent context."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from loupe_inbox.api import auth, dispatch, session_list, session_log
from loupe_inbox.api.idempotency import IdempotentCall
from loupe_inbox.api.tools import Tool
from loupe_inbox.core import flags
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.live import held_requests, waiters
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.outputs import Page
from loupe_inbox.protocol.session_calls import (
    PREFIX,
    AbortInput,
    ControlInput,
    ListInput,
    LogInput,
    MessageInput,
    SessionLog,
    SessionSummary,
)
from loupe_inbox.runs.sessions import controls, queries

QUIET_SECONDS = 0.25
"""Between two looks of a held request, since every change in the project wakes it."""


def _control(name: str, arguments: type[ControlInput], act: Callable[[Actor, str, Any], object]) -> Tool:
    def run(owner: Actor, call: ControlInput) -> SessionSummary:
        session_id = session_list.named(owner.project_id, call.session).id
        act(owner, session_id, call)
        return session_list.summaries(owner.project_id, [queries.find(owner.project_id, session_id)])[0]

    return Tool(PREFIX + name, arguments, SessionSummary, run, "")


_TOOLS = [
    Tool(PREFIX + "list", ListInput, Page[SessionSummary], session_list.page, ""),
    Tool(PREFIX + "logs", LogInput, SessionLog, session_log.read, ""),
    _control("pause", ControlInput, lambda owner, id, call: controls.pause(owner, id)),
    _control("resume", ControlInput, lambda owner, id, call: controls.resume(owner, id)),
    _control("abort", AbortInput, lambda owner, id, call: controls.abort(owner, id, rollback=call.rollback)),
    _control(
        "message",
        MessageInput,
        lambda owner, id, call: controls.send_message(owner, id, call.text, message_id=call.request_id),
    ),
]
CALLS = {tool.name: tool for tool in _TOOLS}


def serve(actor: Actor, name: str, arguments: object) -> str:
    tool = CALLS[name]
    with dispatch.inbox_off_takes_precedence():
        if actor.kind == "worker" and not actor.session_id:
            advice = (
                "Run `flask inbox token create --user ID --kind agent` on the server. "
                "Save that token with `loupe-inbox login URL`, or set LOUPE_INBOX_TOKEN to it."
            )
            raise InboxError("forbidden", f"`loupe-inbox runs` needs an agent token, and this is a worker's. {advice}")
        actor.require(Role.RESPONDER)
        if actor.session_id and issubclass(tool.input, ControlInput):
            advice = "Use a login of your own, with `env -u LOUPE_INBOX_TOKEN`, or the session's page."
            raise InboxError("forbidden", f"The token of a session that a bridge opened controls no session. {advice}")
        call = coercion.read(tool.input, arguments)
    if isinstance(call, LogInput):
        return _follow(actor, call).model_dump_json()
    try:
        return transact(partial(dispatch.run, actor, tool, call))
    except InboxError as error:
        # A retry may have waited for the project's lock behind its own first try, and found the session paused.
        if error.code != "conflict" or not isinstance(call, ControlInput):
            raise
        if (first := transact(IdempotentCall(actor, name, call).first_result)) is None:
            raise
        return first


def _follow(actor: Actor, call: LogInput) -> SessionLog:
    def look(caller: Callable[[], Actor]) -> SessionLog:
        flags.require_on()
        return session_log.read(caller(), call)

    deadline = time.monotonic() + call.timeout
    log = transact(partial(look, lambda: actor))
    if not call.timeout:
        return log
    # From the pages' half of the slots: a person who watches must not keep an agent from waiting.
    with held_requests.slot(for_agent=False) as may_hold:
        while not (log.lines or log.has_stopped):
            if not may_hold:
                return log.model_copy(update={"retry_after": dispatch.POLL_SECONDS})
            time.sleep(QUIET_SECONDS)
            left = deadline - time.monotonic()
            if left <= 0 or not waiters.sleep({actor.project_id: log.position.seq}, left):
                break
            if held_requests.has_hung_up():
                break
            call = call.model_copy(update={"session": log.session.session_id, "after": log.position})
            log = transact(partial(look, auth.authenticate))
    return log
