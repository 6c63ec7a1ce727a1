"""The search index: one row for each item, in FTS5 on SQLite and behind a GIN index on PostgreSQL.

A row's text is the title's terms, the body's terms, the title's again with a prefix on each, and the symbols. Title
hits are then a lookup like any other. Its `rowid` is the project's serial and the item's number, so a project is one
range of rows, newest last.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import add
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import TSQUERY

from loupe_inbox.core import batch, db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.search.query import Part, Phrase, Query
from loupe_inbox.search.symbols import symbols
from loupe_inbox.search.terms import terms

FORMAT = 2
"""Raise it when the terms of a text change. A project's next search then rebuilds its index."""
RANKED = 100
"""How many of the newest matches are ranked, and as many with the words in the title. Ranking reads each one's text."""
_RANKED_PARTS = 6
# Of a body once it is normalised, which turns one ligature into as many as 18 characters.
_MOST_CHARACTERS = 400_000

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


class _Terms(sa.TypeDecorator[str]):
    impl = sa.Text
    cache_ok = True

    def bind_expression(self, bindparam: sa.BindParameter[str]) -> sa.ColumnElement[Any]:
        return sa.func.array_to_tsvector(sa.func.string_to_array(sa.func.btrim(bindparam), sa.literal_column("' '")))


_IN_POSTGRESQL = sa.Table(
    _ROWS.name, sa.MetaData(), sa.Column("rowid", sa.BigInteger), sa.Column("text", sa.Text), sa.Column("terms", _Terms)
)


def put(project: ProjectRow, items: Iterable[tuple[int, str, str]]) -> None:
    """Index each number, title and body, in place of what was there."""
    if rows := [_row(project, *item) for item in items]:
        db.connection().execute(_PUT_SQLITE if db.is_sqlite() else _PUT_POSTGRESQL, rows)


def put_new(project: ProjectRow, number: int, title: str, body: str) -> None:
    """For an item that this change has opened. On PostgreSQL its row goes along with the change's other writes."""
    row = _row(project, number, title, body)
    if db.is_sqlite():
        db.run(_PUT_SQLITE, **row)
    else:
        batch.insert(_IN_POSTGRESQL, row | {"terms": row["text"]})


def drop(project: ProjectRow) -> None:
    db.run(sa.delete(_ROWS).where(_in_project(project)))


def best(project: ProjectRow, query: Query, limit: int) -> list[int]:
    """The numbers of the best matches."""
    found = (db.run(group.limit(limit)).scalars().all() for group in groups(project, query))
    return list(dict.fromkeys(chain.from_iterable(found)))[:limit]


def groups(project: ProjectRow, query: Query) -> list[sa.Select[Any]]:
    """Statements for the numbers of the matches: the likeliest, best first, then all, newest first."""
    if not (query.wanted or query.unwanted):
        return []
    in_title = tuple(replace(part, phrase=_as_title_terms(part.phrase)) for part in query.wanted)
    likely = [_matching(project, query), _matching(project, replace(query, wanted=in_title))]
    if query.preferred:
        likely.append(_matching(project, query, any_of=query.preferred))
    newest = sa.select(_ROWS.c.rowid, _ROWS.c.text).order_by(_ROWS.c.rowid.desc()).limit(RANKED)
    rows = sa.union(*(sa.select(newest.where(*matching).subquery()) for matching in likely)).subquery()
    return [
        _numbers(project, rows, *(score.desc() for score in _scores(rows.c.text, query))),
        _numbers(project, _ROWS).where(*_matching(project, query)),
    ]


def ranked_among(project: ProjectRow, query: Query, numbers: Sequence[int]) -> list[sa.Select[Any]]:
    """As `groups`, for a few items, all of which are ranked."""
    if not (query.wanted or query.unwanted):
        return []
    theirs = _ROWS.c.rowid.in_([project.serial * _SPAN + number for number in numbers if number != query.item])
    # Their text shows what matches. The index would be opened again for each.
    wanted = [_position(phrase) > 0 for part in query.wanted for phrase in (part.phrase, *zip(part.required))]
    scores = (score.desc() for score in _scores(_ROWS.c.text, query))
    return [_numbers(project, _ROWS, *scores).where(theirs, *wanted, *map(_lacks, query.unwanted))]


def count(project: ProjectRow, query: Query) -> int:
    if not (query.wanted or query.unwanted):
        return 0
    return int(db.run(sa.select(sa.func.count()).select_from(_ROWS).where(*_matching(project, query))).scalar_one())


def _row(project: ProjectRow, number: int, title: str, written: str) -> dict[str, Any]:
    body = unicodedata.normalize("NFKC", written)[:_MOST_CHARACTERS]
    in_title, in_body = terms(title, project.search_language), terms(body, project.search_language)
    in_either = symbols(f"{title}\n{body}")
    text = " ".join(["", *in_title, _GAP, *in_body, _GAP, *_as_title_terms(in_title), *in_either, ""])
    return {"rowid": project.serial * _SPAN + number, "text": text}


def _numbers(project: ProjectRow, rows: sa.FromClause, *order: sa.ColumnElement[Any]) -> sa.Select[Any]:
    return sa.select((rows.c.rowid - project.serial * _SPAN).label("number")).order_by(*order, rows.c.rowid.desc())


def _scores(text: sa.ColumnElement[str], query: Query) -> Iterator[sa.ColumnElement[Any]]:
    """What makes a match better, weightiest first. The databases' own rankings would differ, and read every match."""

    def how_many(phrases: Iterable[Phrase]) -> sa.ColumnElement[int]:
        return reduce(add, (sa.case((_position(phrase, text) > 0, 1), else_=0) for phrase in phrases))

    if query.preferred:
        yield how_many((symbol,) for symbol in query.preferred[:_RANKED_PARTS])
    if phrases := [part.phrase for part in query.wanted[:_RANKED_PARTS]]:
        in_order = tuple(chain.from_iterable(phrases))
        is_whole_title = _position((*in_order, _GAP), text) == 1
        yield is_whole_title
        yield how_many(map(_as_title_terms, phrases))
        if len(phrases) > 1:
            yield how_many([_as_title_terms(in_order), in_order])
        yield reduce(add, (_times(phrase, text) for phrase in phrases))


def _matching(project: ProjectRow, query: Query, any_of: Sequence[str] = ()) -> list[sa.ColumnElement[Any]]:
    """The item that the query names is left out, because the caller puts it first."""
    wanted = [phrase for part in query.wanted for phrase in (part.phrase, *zip(part.required))] or [(_GAP,)]
    among = [_in_project(project)]
    if query.item is not None:
        among.append(_ROWS.c.rowid != project.serial * _SPAN + query.item)
    if db.is_sqlite():
        return [*among, *_matching_in_sqlite(wanted, query.unwanted, any_of)]
    # A tsvector keeps too few positions for a long body, so the index finds the terms and the text shows their order.
    needed = [f"'{term}'" for phrase in wanted for term in phrase]
    if any_of:
        needed.append("({})".format(" | ".join(f"'{term}'" for term in any_of)))
    return [
        *among,
        _ROWS.c.terms.bool_op("@@")(sa.cast(" & ".join(needed), TSQUERY)),
        *(_position(phrase) > 0 for phrase in wanted if len(phrase) > 1),
        *map(_lacks, query.unwanted),
    ]


def _matching_in_sqlite(
    wanted: Sequence[Phrase], unwanted: Sequence[Part], any_of: Sequence[str]
) -> list[sa.ColumnElement[Any]]:
    """FTS5 walks a term's positions once for each time that a phrase holds it, so the text shows such a phrase."""
    found = [part for each in wanted for part in ([(term,) for term in each] if _repeats(each) else [each])]
    expression = _fts5(dict.fromkeys(found), "AND")
    if any_of:
        expression += f" AND ({_fts5(zip(any_of), 'OR')})"
    left_out = [_fts5([part.phrase, *zip(part.preferred)], "NOT") for part in unwanted if not _repeats(part.phrase)]
    if left_out:
        expression = f"({expression}) NOT ({' OR '.join(left_out)})"
    return [
        _ROWS.c.text.match(expression),
        *(_position(phrase) > 0 for phrase in wanted if _repeats(phrase)),
        *(_lacks(part) for part in unwanted if _repeats(part.phrase)),
    ]


def _lacks(part: Part) -> sa.ColumnElement[bool]:
    return sa.or_(_position(part.phrase) == 0, *(_position((option,)) > 0 for option in part.preferred))


def _repeats(phrase: Phrase) -> bool:
    return len(set(phrase)) < len(phrase)


def _in_project(project: ProjectRow) -> sa.ColumnElement[bool]:
    return _ROWS.c.rowid.between(project.serial * _SPAN, (project.serial + 1) * _SPAN - 1)


def _fts5(phrases: Iterable[Phrase], operator: str) -> str:
    return f" {operator} ".join(f'"{" ".join(phrase)}"' for phrase in phrases)


def _position(phrase: Phrase, text: sa.ColumnElement[str] = _ROWS.c.text) -> sa.ColumnElement[int]:
    find = sa.func.instr if db.is_sqlite() else sa.func.strpos
    return find(text, f" {' '.join(phrase)} ")


def _times(phrase: Phrase, text: sa.ColumnElement[str]) -> sa.ColumnElement[int]:
    """Each time that the phrase is there, the text loses one character."""
    spaced = f" {' '.join(phrase)} "
    return sa.func.length(text) - sa.func.length(sa.func.replace(text, spaced, spaced[1:]))


def _as_title_terms(title_terms: Sequence[str]) -> Phrase:
    return tuple(_IN_TITLE + term for term in title_terms)
