"""Keeps psycopg from preparing the inbox's statements behind a pooler such as PgBouncer.

In transaction mode the next transaction may get another server connection, where a prepared statement is missing or
its name is taken. The other drivers prepare nothing.
"""

from contextlib import suppress
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from loupe_inbox.core import drivers

_IS_BEHIND_A_POOLER: WeakKeyDictionary[sa.Pool, bool] = WeakKeyDictionary()


def stop_preparing(connection: sa.Connection) -> None:
    """Behind a pooler, prepare nothing until this connection goes back to the host's pool."""
    if connection.dialect.driver == "psycopg" and is_in_use(connection):
        drivers.override(connection, "prepare_threshold", None)


def is_in_use(connection: sa.Connection) -> bool:
    """For psycopg. A pooler makes up the process id that it gives a client. It is asked once for each pool."""
    pool = connection.engine.pool
    if (known := _IS_BEHIND_A_POOLER.get(pool)) is not None:
        return known
    raw, had_begun = drivers.driver_connection(connection), drivers.in_transaction(connection)
    # Whatever is wrong with the connection, the statement that follows reports it.
    with suppress(connection.dialect.loaded_dbapi.Error):
        with raw.cursor() as cursor:
            query = f"SELECT WHERE pg_backend_pid() <> {raw.info.backend_pid}"
            _IS_BEHIND_A_POOLER[pool] = cursor.execute(query, prepare=False).rowcount == 1
        if not had_begun:
            raw.rollback()
    return _IS_BEHIND_A_POOLER.get(pool, False)
