"""A call that comes again with the same `requestId` gets its first result."""

import hashlib
import zlib
from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import clock, db, flags, outbox, schema, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol.errors import INBOX_OFF, InboxError
from loupe_inbox.protocol.inputs import Repeatable

JOB = "forget_results"
KEPT_FOR = timedelta(days=7)
_AT_ONCE = 2000


class FirstResult(db.Model):
    __tablename__ = "loupe_inbox_first_result"

    id: Mapped[str] = mapped_column(primary_key=True)
    project_id: Mapped[str]
    arguments: Mapped[str]
    """Their hash."""
    created_at: Mapped[datetime]
    result: Mapped[bytes]
    """JSON, compressed: a result may hold fifty items, and each call stores one."""


_BY_ID = flags.WHILE_ON.outerjoin(FirstResult, FirstResult.id == sa.bindparam("id"))
_BY_ID = _BY_ID.add_columns(FirstResult.arguments, FirstResult.created_at, FirstResult.result)


class IdempotentCall:
    def __init__(self, actor: Actor, tool: str, call: Repeatable) -> None:
        self._project_id = actor.project_id
        # Agents count from 1 as readily as they make UUIDs, so an id is theirs alone only within token and session.
        caller = (actor.project_id, actor.token_id, getattr(call, "session_id", None))
        self._id = _digest(repr((*caller, tool, call.request_id)))
        self._arguments = _digest(call.model_dump_json(exclude={"timeout"}, exclude_defaults=True))
        self._stored = b""
        self.age = timedelta()
        """Of the result that `first_result` found."""

    def first_result(self) -> str | None:
        """While the inbox is off it refuses, as `flags.require_on` does."""
        schema.require_current()
        if (first := db.run(_BY_ID, id=self._id).first()) is None:
            raise InboxError("not-found", INBOX_OFF)
        if first.arguments is None:
            return None
        if first.arguments != self._arguments:
            message = "This requestId was used for a call with other arguments. Give each call an id of its own."
            raise InboxError("conflict", message, "requestId")
        self._stored, self.age = first.result, clock.now() - first.created_at
        return zlib.decompress(first.result).decode()

    def remember(self, result: str) -> None:
        row = {"id": self._id, "project_id": self._project_id, "arguments": self._arguments, "created_at": clock.now()}
        transactions.begin_writing()
        try:
            db.insert(FirstResult, row | {"result": zlib.compress(result.encode(), 1)})
        except sa.exc.IntegrityError:
            raise transactions.TryAgain from None

    def replace(self, result: str) -> None:
        """Unless the same request, sent twice at once, has just done so."""
        unchanged = sa.update(FirstResult).where(FirstResult.id == self._id, FirstResult.result == self._stored)
        if not transactions.write(unchanged, result=zlib.compress(result.encode(), 1), created_at=clock.now()).rowcount:
            raise transactions.TryAgain


def prune_results() -> None:
    old = sa.select(FirstResult.id).where(FirstResult.created_at < clock.now() - KEPT_FOR).limit(_AT_ONCE)
    if ids := db.run(old).scalars().all():
        transactions.write(sa.delete(FirstResult).where(FirstResult.id.in_(ids)))
    if len(ids) == _AT_ONCE:
        outbox.enqueue("sweep", JOB)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
