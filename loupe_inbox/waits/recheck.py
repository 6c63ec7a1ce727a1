"""Queues cards and documents to be reconciled. It writes one job, and takes no lock."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

import sqlalchemy as sa

JOB = "recheck"

Kind = Literal["card", "card-anywhere", "card-deleted", "document", "project-deleted"]


class Target(NamedTuple):
    """`card-anywhere` is a card that may have come from another project. `card-deleted` is a committed deletion."""

    project_id: str
    kind: Kind
    id: str = ""
    at: str = ""
    """When a card was deleted. What is linked to its id later belongs to another card."""


def enqueue(targets: Iterable[Target], due_at: datetime | None = None) -> None:
    # Mounting imports this module, and must not load the tables.
    from loupe_inbox.core import outbox

    if distinct := list(dict.fromkeys(targets)):
        outbox.enqueue("quick", JOB, due_at=due_at, marks=distinct)


def enqueue_in_host_transaction(connection: sa.Connection, targets: list[Target]) -> bool:
    from loupe_inbox.core import outbox

    return outbox.enqueue_in_host_transaction(connection, "quick", JOB, marks=targets)
