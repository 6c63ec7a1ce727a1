"""Keeps the inbox on the primary, under a session whose `get_bind` sends reads to a replica.

A replica lags. There an answer would not have arrived yet, and a new card would look deleted.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

import sqlalchemy as sa
from flask_sqlalchemy.session import Session as UsualSession
from sqlalchemy.orm import Session

_A_WRITE = sa.update(sa.Table("loupe_inbox_project", sa.MetaData()))


def primary_connection(session: Session) -> sa.Connection:
    """The one that the session flushes to, so that the host's writes and ours are one transaction."""
    if not _routes(session):
        return session.connection()
    return session.connection({"bind": _bind_for_a_flush(session, clause=_A_WRITE)})


def avoided(session: Session) -> AbstractContextManager[None]:
    """Within this block, the session reads each model from where it would write it."""
    return _reading_where_it_writes(session) if _routes(session) and "get_bind" not in vars(session) else nullcontext()


def _routes(session: Session) -> bool:
    return type(session).get_bind is not UsualSession.get_bind


@contextmanager
def _reading_where_it_writes(session: Session) -> Iterator[None]:
    vars(session)["get_bind"] = partial(_bind_for_a_flush, session)
    try:
        yield
    finally:
        del vars(session)["get_bind"]


def _bind_for_a_flush(session: Session, mapper: Any = None, clause: Any = None, **more: Any) -> Any:
    # SQLAlchemy's recipe tells a write by this attribute, and many copies of it by nothing else.
    was_flushing, session._flushing = session._flushing, True
    try:
        return type(session).get_bind(session, mapper=mapper, clause=None if mapper else clause, **more)
    finally:
        session._flushing = was_flushing
