"""A call that the host makes into the inbox, such as `Inbox.request_work`, is part of the host's transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from loupe_inbox.core import autocommit, db, transactions
from loupe_inbox.core.state import state


@contextmanager
def atomic() -> Iterator[None]:
    """Under AUTOCOMMIT the host has none, and may never commit. So the call commits by itself, as a statement would."""
    state()
    session = db.session()
    outer, has_succeeded = session.info.pop(db.SUSPENDED, None), False
    try:
        yield
        has_succeeded = True
    finally:
        connection, session.info[db.SUSPENDED] = session.info.get(db.SUSPENDED), outer
        if connection and autocommit.is_suspended(connection):
            try:
                autocommit.resume(connection, commit=has_succeeded)
            finally:
                transactions.ended(session)
