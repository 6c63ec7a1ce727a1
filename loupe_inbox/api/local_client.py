"""The tools for an agent that runs inside the host."""

import math
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from uuid import uuid4

from loupe_inbox.api import dispatch
from loupe_inbox.attachments import incoming, storage, uses
from loupe_inbox.client.tools import Tools
from loupe_inbox.core import autocommit, board, db, drivers, flags, host_calls, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.items import wait
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import WaitInput
from loupe_inbox.protocol.outputs import WaitResult


class HostAgent(Tools):
    """The client's methods with a worker's rights, run in the caller's transaction, which nothing here ends."""

    def __init__(self, project_id: object, session_id: str | None, agent_name: str | None) -> None:
        self._actor = Actor("worker", board.stored_id("project", project_id), agent_name or "agent")
        with _read_only():
            if board.project(self._actor.project_id) is None:
                raise InboxError("not-found", f"The board has no project {project_id!r}.")
        super().__init__(session_id or str(state().per_process(uuid4)), agent_name, session_is_new=not session_id)

    @host_calls.atomic()
    def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        return dispatch.run(self._actor, *dispatch.prepare(self._actor, tool, arguments))

    @host_calls.atomic()
    def _upload(self, name: str, content: bytes) -> str:
        flags.require_on()
        project_id, name = self._actor.project_id, incoming.plain_name(name)
        with closing(incoming.Incoming(name, storage.room_for(project_id, name))) as file:
            file.write(content)
            return uses.as_result(storage.store(project_id, file)).model_dump_json()

    def _download(self, attachment_id: str) -> bytes:
        with _read_only():
            flags.require_on()
            file = storage.find(self._actor.project_id, attachment_id)
            return storage.read(file, 0, file.size)

    def _wait(self, arguments: dict[str, Any], timeout: float | None) -> WaitResult:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        call = coercion.read(WaitInput, arguments)
        while (left := deadline - time.monotonic()) > 0:
            with _read_only():
                flags.require_on()
                # Recording the read takes the project's lock, and nobody could answer while we slept on it.
                seen = wait.check_for_response(self._actor, call, arrives=())
            if seen.status != "pending":
                break
            if _would_never_see_a_response():
                raise InboxError("conflict", "Commit before you wait: no response can reach this open transaction.")
            dispatch.sleep(self._actor, seen, min(left, 60))
        return WaitResult.model_validate_json(self._call("inbox_wait", arguments))


@contextmanager
def _read_only() -> Iterator[None]:
    """Leave the caller's transaction as it is, and if there was none, leave none."""
    session = db.session()
    callers_own = session.in_transaction()
    try:
        yield
    finally:
        if not callers_own:
            session.rollback()


def _would_never_see_a_response() -> bool:
    """Whether the caller's transaction keeps other writers out, or reads from a snapshot."""
    if not db.session().in_transaction():
        return False
    if transactions.has_uncommitted_writes():
        return True
    connection = db.connection()
    if db.is_sqlite() or autocommit.is_on(connection):
        return drivers.in_transaction(connection)
    return connection.get_isolation_level() in ("REPEATABLE READ", "SERIALIZABLE")
