"""One statement that tells which subscribers have nothing to do, in place of a query from each."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import QueryableAttribute

from loupe_inbox.core import db
from loupe_inbox.core.events import Event

Probe = sa.ColumnElement[bool]

PROJECT: sa.BindParameter[str] = sa.bindparam("project", type_=sa.Text)
ITEMS: sa.BindParameter[list[str]] = sa.bindparam("items", expanding=True, type_=sa.Text)
"""The ids of the items that the events are about."""

_MOST_ITEMS = 100


def project_has(project_id: QueryableAttribute[Any], *where: sa.ColumnElement[bool]) -> Probe:
    """Whether this column, with which an index must begin, holds the project's id in any row.

    For an EXISTS, PostgreSQL may expect an early hit and read through all the rows of other projects.
    """
    following = sa.select(project_id).where(project_id >= PROJECT, *where).order_by(project_id)
    return following.limit(sa.literal_column("1")).scalar_subquery() == PROJECT


def failing(probes: Sequence[Probe | None], project_id: str, events: Sequence[Event]) -> set[Probe]:
    """Those that are known to be false. One probe would spare no more than the statement that it costs."""
    asked = [probe for probe in probes if probe is not None]
    items = list({id for event in events if (id := getattr(event, "item_id", None))})
    if len(asked) < 2 or len(items) > _MOST_ITEMS:
        return set()
    in_order, statement = _statement(frozenset(asked))
    found = db.run(statement, project=project_id, items=items).one()
    return {probe for probe, holds in zip(in_order, found, strict=True) if not holds}


@cache
def _statement(probes: frozenset[Probe]) -> tuple[list[Probe], sa.Select[Any]]:
    in_order = sorted(probes, key=str)
    return in_order, sa.select(*(probe.label(f"p{number}") for number, probe in enumerate(in_order)))
