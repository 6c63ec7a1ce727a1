"""The search index: one row for each item, in FTS5 on SQLite and behind a GIN index on PostgreSQL.

A row's text is the title's terms, the body's terms, and the title's again with a prefix on each. Title hits are
then a lookup like any other. Its `rowid` is the project's serial and the item's number, so a project is one range of
rows, newest last.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import TSQUERY

from loupe_inbox.core import db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.search.query import Phrase, Query
from loupe_inbox.search.terms import terms

# Punctuation, so no real term holds either. The gap ends phrases, and is the one term that every row has.
_GAP = "¶"
_IN_TITLE = "§"
_SPAN = 2**32

_ROWS = sa.table("loupe_inbox_search", sa.column("rowid", sa.BigInteger), sa.column("text"), sa.column("terms"))
_PUT_SQLITE = sa.text("INSERT OR REPLACE INTO loupe_inbox_search (rowid, text) VALUES (:rowid, :text)")
_PUT_POSTGRESQL = sa.text(
    "INSERT INTO loupe_inbox_search (rowid, text, terms) "
    "VALUES (:rowid, :text, array_to_tsvector(string_to_array(btrim(:text), ' '))) "
    "ON CONFLICT (rowid) DO UPDATE SET text = excluded.text, terms = excluded.terms"
)


def put(project: ProjectRow, items: Iterable[tuple[int, str, str]]) -> None:
    """Index each number, title and body, in place of what was there."""
    rows = []
    for number, title, body in items:
        in_title, in_body = terms(title, project.search_language), terms(body, project.search_language)
        text = " ".join(["", *in_title, _GAP, *in_body, _GAP, *_as_title_terms(in_title), ""])
        rows.append({"rowid": project.serial * _SPAN + number, "text": text})
    if rows:
        db.session().connection().execute(_PUT_SQLITE if db.is_sqlite() else _PUT_POSTGRESQL, rows)


def drop(project: ProjectRow) -> None:
    db.run(sa.delete(_ROWS).where(_in_project(project)))


def best(project: ProjectRow, query: Query, limit: int) -> list[int]:
    """The numbers of the best matches."""
    found = (db.run(group.limit(limit)).scalars().all() for group in groups(project, query))
    return list(dict.fromkeys(chain.from_iterable(found)))[:limit]


def groups(project: ProjectRow, query: Query) -> list[sa.Select[Any]]:
    """Statements for the numbers of the matches: those with every word in the title, then all. Each is newest first."""
    if not (query.wanted or query.unwanted):
        return []
    numbers = sa.select((_ROWS.c.rowid - project.serial * _SPAN).label("number")).order_by(_ROWS.c.rowid.desc())
    in_title = [_as_title_terms(phrase) for phrase in query.wanted]
    return [numbers.where(*_matching(project, wanted, query.unwanted)) for wanted in (in_title, query.wanted)]


def count(project: ProjectRow, query: Query) -> int:
    if not (query.wanted or query.unwanted):
        return 0
    matching = _matching(project, query.wanted, query.unwanted)
    return int(db.run(sa.select(sa.func.count()).select_from(_ROWS).where(*matching)).scalar_one())


def _matching(project: ProjectRow, wanted: Sequence[Phrase], unwanted: Sequence[Phrase]) -> list[sa.ColumnElement[Any]]:
    wanted = wanted or [(_GAP,)]
    in_project = _in_project(project)
    if db.is_sqlite():
        return [in_project, *_matching_in_sqlite(wanted, unwanted)]
    # A tsvector keeps too few positions for a long body, so the index finds the terms and the text shows their order.
    every_term = " & ".join(f"'{term}'" for phrase in wanted for term in phrase)
    return [
        in_project,
        _ROWS.c.terms.bool_op("@@")(sa.cast(every_term, TSQUERY)),
        *(_position(phrase) > 0 for phrase in wanted if len(phrase) > 1),
        *(_position(phrase) == 0 for phrase in unwanted),
    ]


def _matching_in_sqlite(wanted: Sequence[Phrase], unwanted: Sequence[Phrase]) -> list[sa.ColumnElement[Any]]:
    """FTS5 walks a term's positions once for each time that a phrase holds it, so the text shows such a phrase."""
    found = [part for each in wanted for part in ([(term,) for term in each] if _repeats(each) else [each])]
    expression = _fts5(list(dict.fromkeys(found)), "AND")
    if left_out := [phrase for phrase in unwanted if not _repeats(phrase)]:
        expression = f"({expression}) NOT ({_fts5(left_out, 'OR')})"
    return [
        _ROWS.c.text.match(expression),
        *(_position(phrase) > 0 for phrase in wanted if _repeats(phrase)),
        *(_position(phrase) == 0 for phrase in unwanted if _repeats(phrase)),
    ]


def _repeats(phrase: Phrase) -> bool:
    return len(set(phrase)) < len(phrase)


def _in_project(project: ProjectRow) -> sa.ColumnElement[bool]:
    return _ROWS.c.rowid.between(project.serial * _SPAN, (project.serial + 1) * _SPAN - 1)


def _fts5(phrases: Sequence[Phrase], operator: str) -> str:
    return f" {operator} ".join(f'"{" ".join(phrase)}"' for phrase in phrases)


def _position(phrase: Phrase) -> sa.ColumnElement[int]:
    find = sa.func.instr if db.is_sqlite() else sa.func.strpos
    return find(_ROWS.c.text, f" {' '.join(phrase)} ")


def _as_title_terms(title_terms: Sequence[str]) -> Phrase:
    return tuple(_IN_TITLE + term for term in title_terms)
