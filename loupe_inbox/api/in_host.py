"""The tools for an agent that runs inside the host."""

import math
import time
from typing import Any
from uuid import uuid4

from loupe_inbox.api import calling
from loupe_inbox.client.tools import Tools
from loupe_inbox.core import board, db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.outputs import WaitResult


class HostAgent(Tools):
    """The client's methods with a worker's rights, run in the caller's transaction. Nothing here commits."""

    def __init__(self, project_id: object, session_id: str | None, agent_name: str | None) -> None:
        self._actor = Actor("worker", board.stored_id("project", project_id), agent_name or "agent")
        if board.project(self._actor.project_id) is None:
            raise InboxError("not-found", f"The board has no project {project_id!r}.")
        super().__init__(session_id or state().per_process(_new_session), agent_name, session_is_new=not session_id)

    def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        return calling.run(self._actor, *calling.prepare(self._actor, tool, arguments))

    def _wait(self, arguments: dict[str, Any], timeout: float | None) -> WaitResult:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        session = db.session()
        uncommitted = transactions.has_uncommitted_writes()
        callers_own = session.in_transaction()
        while True:
            result = WaitResult.model_validate_json(self._call("inbox_wait", arguments))
            left = deadline - time.monotonic()
            if result.status != "pending" or left <= 0:
                return result
            if uncommitted:
                raise InboxError("conflict", "Commit before you wait: until then nobody can see the ask or answer it.")
            if not callers_own:
                session.rollback()
            calling.sleep(self._actor, result, min(left, 60))


def _new_session() -> str:
    return str(uuid4())
