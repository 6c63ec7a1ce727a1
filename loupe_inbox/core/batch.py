"""Writes that wait for the next statement, so that PostgreSQL gets a change's rows in one round trip.

Use it only inside `changing`, and only for a write whose result is not needed and that no constraint should refuse.
`db.connection` sends what is waiting, so every later read sees it.
"""

from datetime import datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple, cast

import sqlalchemy as sa

from loupe_inbox.core import db

_MOST_ROWS_JOINED = 24
"""Each mix of rows is a statement of its own to compile and to plan, which a large, rare one would not repay."""
_WHERE = "where_"
_NOTHING = sa.select(sa.null())

_Columns = tuple[tuple[str, int | None], ...]
"""Each one's name, and the number of its parameter or None for NULL."""
_Shape = tuple[tuple[sa.Table, _Columns, int], ...]
"""For each write: its table, its columns, and how many of those, from the first, pick the rows to update."""


class _Write(NamedTuple):
    table: sa.Table
    rows: list[dict[str, Any]]
    where: dict[str, Any]
    """Empty for an insert."""


class _Batch(list[_Write]):
    def can_join(self, connection: sa.Connection) -> bool:
        return connection.dialect.name == "postgresql" and 1 < sum(len(each.rows) for each in self) <= _MOST_ROWS_JOINED

    def __call__(self, connection: sa.Connection) -> None:
        if self.can_join(connection):
            shape, values = _shape_and_values(self)
            connection.execute(_joined(shape, _NOTHING), values)
            return
        for table, rows, where in self:
            picked = {_WHERE + name: value for name, value in where.items()}
            connection.execute(_single(table, tuple(where)), [rows[0] | picked] if where else rows)


def insert(into: type[db.Model] | sa.Table, *rows: dict[str, Any]) -> None:
    if rows:
        _add(_Write(into if isinstance(into, sa.Table) else cast(sa.Table, into.__table__), list(rows), {}))


def update(model: type[db.Model], where: dict[str, Any], /, **values: Any) -> None:
    """Set plain values in the rows that have those of `where`, none of which is None."""
    _add(_Write(cast(sa.Table, model.__table__), [values], where))


def read_before(query: sa.Select[Any], **values: Any) -> sa.Row[Any]:
    """The one row, of plain values, of a query that does not see the waiting writes. On PostgreSQL they go along."""
    info = db.session().info
    waiting: _Batch = info.pop(db.UNSENT, _Batch())
    if waiting.can_join(connection := db.connection()):
        shape, own = _shape_and_values(waiting)
        return connection.execute(_joined(shape, query), own | values).one()
    if waiting:
        info[db.UNSENT] = waiting
    return connection.execute(query, values).one()


def send() -> None:
    if db.UNSENT in db.session().info:
        db.connection()


def drop() -> None:
    """After an error, so that nothing of a change that failed is written in a later transaction."""
    db.session().info.pop(db.UNSENT, None)


def _add(write: _Write) -> None:
    info = db.session().info
    # The parts of one statement don't see each other's rows, and run in no fixed order.
    if any(each.table is write.table and (each.where or write.where) for each in info.get(db.UNSENT, ())):
        send()
    info.setdefault(db.UNSENT, _Batch()).append(write)


@cache
def _single(table: sa.Table, where: tuple[str, ...]) -> sa.Insert | sa.Update:
    if not where:
        return sa.insert(table).inline()
    return sa.update(table).where(*(table.c[name] == sa.bindparam(_WHERE + name) for name in where))


def _shape_and_values(writes: _Batch) -> tuple[_Shape, dict[str, Any]]:
    """Equal ids and times share a parameter: psycopg parses a statement anew each time if it has more than fifty."""
    shape, values, shared = [], list[Any](), dict[tuple[object, object], int]()
    for table, rows, where in writes:
        types, defaults = _types(table), {} if where else _defaults(table)
        for row in rows:
            columns = list[tuple[str, int | None]]()
            for name, value in (*where.items(), *(defaults | row).items()):
                number = None if value is None else len(values)
                if number is not None and type(value) in (str, datetime):
                    number = shared.setdefault((types[name], value), number)
                if number == len(values):
                    values.append(value)
                columns.append((name, number))
            shape.append((table, tuple(columns), len(where)))
    return tuple(shape), {f"p{number}": value for number, value in enumerate(values)}


@lru_cache(maxsize=100)
def _joined(shape: _Shape, query: sa.Select[Any]) -> sa.TextClause:
    """As text, because early releases of SQLAlchemy 2.0 silently leave a CTE out of a query that names a model."""
    from sqlalchemy.dialects.postgresql.base import PGDialect

    last = query.compile(dialect=PGDialect(paramstyle="named"))  # type: ignore[no-untyped-call]
    parameters = [sa.bindparam(name, each.value, type_=each.type) for each, name in last.bind_names.items()]
    types = {number: table.c[name].type for table, columns, _ in shape for name, number in columns}
    parameters += [sa.bindparam(f"p{number}", type_=type_) for number, type_ in types.items() if number is not None]
    writes = ", ".join(f"w{place} AS ({_sql(*write)})" for place, write in enumerate(shape))
    return sa.text(f"WITH {writes} {last}").bindparams(*parameters)


def _sql(table: sa.Table, columns: _Columns, picking: int) -> str:
    names = [f'"{name}"' for name, _ in columns]
    values = ["NULL" if number is None else f":p{number}" for _, number in columns]
    if not picking:
        return f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(values)})"
    pairs = [f"{name} = {value}" for name, value in zip(names, values, strict=True)]
    return f"UPDATE {table.name} SET {', '.join(pairs[picking:])} WHERE {' AND '.join(pairs[:picking])}"


@cache
def _types(table: sa.Table) -> dict[str, type]:
    return {column.name: type(column.type) for column in table.c}


@cache
def _defaults(table: sa.Table) -> dict[str, Any]:
    return {column.name: column.default.arg for column in table.c if isinstance(column.default, sa.ColumnDefault)}
