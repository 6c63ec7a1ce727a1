"""Keeps a connection's prepared statements across the inbox's pages.

A request that only reads ends in a rollback. PostgreSQL keeps its prepared statements then, but psycopg drops them
all, in case one names a table that was rolled back. The next ask or answer would have to be planned anew.
"""

from contextlib import suppress

import sqlalchemy as sa

from loupe_inbox.core import drivers


def keep(connection: sa.Connection) -> None:
    """Prepare nothing in this transaction, so that its rollback need drop nothing."""
    if connection.dialect.driver == "psycopg":
        drivers.override(connection, "prepare_threshold", None)
        sa.event.listen(connection, "rollback", _roll_back_through_libpq)


def _roll_back_through_libpq(connection: sa.Connection) -> None:
    """psycopg's own rollback follows, and finds nothing to do."""
    from psycopg import Error, generators

    if not connection.invalidated and drivers.in_transaction(connection):
        raw = drivers.driver_connection(connection)
        # Whatever is wrong with the connection, psycopg's rollback reports it.
        with suppress(Error), raw.lock:
            raw.pgconn.send_query(b"ROLLBACK")
            raw.wait(generators.execute(raw.pgconn))
