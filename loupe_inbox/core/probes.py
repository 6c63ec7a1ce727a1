"""One statement that tells which subscribers have nothing to do, in place of a query from each.

A probe does not see the change's last writes through `core/batch.py`, so it must not turn true by one of those.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import QueryableAttribute

from loupe_inbox.core import batch
from loupe_inbox.core.events import Event

Probe = sa.ColumnElement[bool]

PROJECT: sa.BindParameter[str] = sa.bindparam("project", type_=sa.Text)
_ITEM: sa.BindParameter[str] = sa.bindparam("item", type_=sa.Text)


def first_by(column: QueryableAttribute[Any], *where: sa.ColumnElement[bool]) -> sa.ScalarSelect[Any]:
    """Its least value, from an index in this order. For an EXISTS, PostgreSQL may expect an early hit and scan."""
    return sa.select(column).where(*where).order_by(column).limit(sa.literal_column("1")).scalar_subquery()


def project_has(project_id: QueryableAttribute[Any], *where: sa.ColumnElement[bool]) -> Probe:
    """Whether this column, with which an index must begin, holds the project's id in any row."""
    return first_by(project_id, project_id >= PROJECT, *where) == PROJECT


def item_has(item_id: QueryableAttribute[Any], *where: sa.ColumnElement[bool]) -> Probe:
    """Whether this column holds the id of the item that the events are about. True unless they are about just one."""
    return sa.cast(_ITEM, sa.Text).is_(None) | sa.exists().where(item_id == _ITEM, *where)


def failing(probes: Sequence[Probe | None], project_id: str, events: Sequence[Event]) -> set[Probe]:
    """Those that are false."""
    asked = frozenset(probe for probe in probes if probe is not None)
    if not asked:
        return set()
    items = {id for event in events if (id := getattr(event, "item_id", None))}
    in_order, statement = _statement(asked)
    found = batch.read_before(statement, project=project_id, item=items.pop() if len(items) == 1 else None)
    return {probe for probe, holds in zip(in_order, found, strict=True) if not holds}


@cache
def _statement(probes: frozenset[Probe]) -> tuple[list[Probe], sa.Select[Any]]:
    in_order = sorted(probes, key=str)
    columns = (probe.label(f"probe_{number}") for number, probe in enumerate(in_order))
    return in_order, sa.select().add_columns(*columns)
