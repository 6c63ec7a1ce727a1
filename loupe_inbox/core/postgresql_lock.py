"""Waits for a project's row on PostgreSQL, with a time limit that applies to nothing else."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

import sqlalchemy as sa

from loupe_inbox.core import db, db_errors, lock_queue

T = TypeVar("T")

_LOCK_NOT_AVAILABLE = "55P03"
# `xmax` is the transaction that has locked or changed the row. A row that is not committed yet shows none.
_HOLDER = sa.text(
    "SELECT (SELECT nullif(CAST(xmax AS text), '0') FROM loupe_inbox_project WHERE id = :project) AS holder, "
    "current_setting('lock_timeout') AS hosts_limit"
)
_SET_LIMIT = sa.text("SELECT set_config('lock_timeout', :limit, true)")


def wait(project_id: str, lock: Callable[[], T], deadline: float) -> T:
    """Run `lock`, which may block. It raises `Busy` once one holder has kept the row for too long."""
    queues, waited_for = lock_queue.queues(), list[str | None]()
    while True:
        found = db.run(_HOLDER, project=project_id).one()
        holder, hosts_limit = found.holder, found.hosts_limit
        is_stuck = queues.is_stuck(project_id, holder)
        if holder in waited_for or (is_stuck and holder):
            raise queues.give_up(project_id, holder)
        if waited_for and monotonic() > deadline:
            raise lock_queue.Busy
        try:
            # After a timeout, the savepoint restores both the transaction and the setting.
            with db.savepoint():
                db.run(_SET_LIMIT, limit="1" if is_stuck else str(round(lock_queue.LOCK_SECONDS * 1000)))
                locked = lock()
                db.run(_SET_LIMIT, limit=hosts_limit)
            queues.unstick(project_id)
            return locked
        except sa.exc.DBAPIError as error:
            if db_errors.sqlstate(error) != _LOCK_NOT_AVAILABLE:
                raise
        waited_for.append(holder)
