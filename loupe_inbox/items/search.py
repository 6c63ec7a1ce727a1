"""`inbox_search`, and the subscriber and job that keep the search index up to date."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import board, changes, db, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import subscriber
from loupe_inbox.host.snapshots import Project
from loupe_inbox.items import queries, read, search_text, serializers
from loupe_inbox.items.events import (
    ItemAssigned,
    ItemClosed,
    ItemEvent,
    ItemOpened,
    ItemReplied,
    ItemRevised,
    ItemUnassigned,
    ResponseChanged,
)
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.inputs import SearchInput
from loupe_inbox.protocol.outputs import Page, Summary
from loupe_inbox.search import index, query, terms

JOB = "reindex"
BATCH = 500


def search(agent: Actor, call: SearchInput) -> Page[Summary]:
    if project := board.project(agent.project_id):
        reindex_if_language_changed(agent.project_id, project)
    start = (call.page - 1) * call.per_page
    total, numbers = find(agent.project_id, call.query, start, call.per_page)
    items = db.all(sa.select(Item).where(Item.project_id == agent.project_id, Item.number.in_(numbers)))
    in_order = sorted(items, key=lambda item: numbers.index(item.number))
    return Page[Summary](items=serializers.summaries(in_order), **read.page_place(call.page, call.per_page, total))


def find(project_id: str, text: str, start: int, limit: int) -> tuple[int, list[int]]:
    """How many items match, and the numbers of one page of them, best first."""
    if (project := changes.project_row(project_id)) is None:
        return 0, []
    parsed = query.parse(text, project.search_language)
    named = [parsed.item] if parsed.item is not None and queries.item_if_any(project_id, parsed.item) else []
    total = len(named) + index.count(project, parsed)
    return total, [*named, *index.best(project, parsed, start + limit)][start : start + limit] if start < total else []


def groups(project_id: str, text: str, among: Sequence[int] | None = None) -> list[sa.Select[Any]]:
    """Statements for the matching items, best first, to which a caller adds columns, joins and conditions.

    `among` has the numbers of the only items that the caller has a use for.
    """
    if among == [] or (project := changes.project_row(project_id)) is None:
        return []
    parsed = query.parse(text, project.search_language)
    in_project = Item.project_id == project_id
    named = [] if parsed.item is None else [sa.select(Item.number).where(in_project, Item.number == parsed.item)]
    found = index.groups(project, parsed) if among is None else index.ranked_among(project, parsed, among)
    return named + [group.join(Item, in_project & (Item.number == group.selected_columns.number)) for group in found]


@subscriber(ItemOpened, ItemRevised, ItemAssigned, ItemUnassigned, ResponseChanged)
def index_items(change: changes.Change, events: Sequence[ItemEvent]) -> None:
    if change.project.last_number == 0:
        # The project's first items, so its index holds no row of an earlier format.
        _record_language(change.project_id, change.project.search_language)
    if items := search_text.left_to_index(change, events):
        _put(change.project, _of_items(search_text.statement()), items=items)


@subscriber(ItemClosed, ItemReplied, only_if=search_text.ANY_HAS_MORE_THAN_WORDS)
def index_responses(change: changes.Change, events: Sequence[ItemEvent]) -> None:
    texts = _of_items(search_text.statement(), search_text.HAS_MORE_THAN_WORDS)
    _put(change.project, texts, items=[event.item_id for event in events])


def reindex_assigned_to(user_id: str) -> None:
    """Takes no project's lock: the caller has written these items, and a writer with that lock may wait for them."""
    for item in db.run(sa.select(Item.project_id, Item.id).where(Item.assignee_id == user_id)).all():
        if project := changes.project_row(item.project_id):
            _put(project, _of_items(search_text.statement()), items=[item.id])


def language_differs(project_id: str, project: Project) -> bool:
    row = changes.project_row(project_id)
    return row is not None and row.search_language != _language_and_format(project.language)


def reindex_if_language_changed(project_id: str, project: Project) -> None:
    """Where the index was made for another language or format, redo the newest items now and the rest in a job."""
    if language_differs(project_id, project):
        set_language(project_id, project)
        reindex_rest(project_id, None)


def set_language(project_id: str, project: Project) -> None:
    changes.lock(project_id)
    _record_language(project_id, project.language)


def reindex_rest(project_id: str, up_to: int | None) -> None:
    if left := reindex_batch(project_id, up_to):
        outbox.enqueue("sweep", JOB, project_id=project_id, up_to=left)


def reindex_batch(project_id: str, up_to: int | None) -> int:
    """Index the newest items up to this number, and return how many older ones are left."""
    project = changes.lock(project_id)
    up_to = project.last_number if up_to is None else up_to
    left = max(0, up_to - BATCH)
    _put(project, search_text.statement().where(Item.project_id == project_id, Item.number.between(left + 1, up_to)))
    return left


def _record_language(project_id: str, language: str) -> None:
    row = sa.update(changes.ProjectRow).where(changes.ProjectRow.id == project_id)
    db.run(row.values(search_language=_language_and_format(language)))


def _language_and_format(language: str) -> str:
    """Such as `en-2`, which still reads as a language tag."""
    return f"{terms.language_of(language)}-{index.FORMAT}"


@cache
def _of_items(texts: sa.Select[Any], *conditions: sa.ColumnElement[bool]) -> sa.Select[Any]:
    return texts.where(Item.id.in_(sa.bindparam("items", expanding=True)), *conditions)


def _put(project: changes.ProjectRow, texts: sa.Select[Any], **parameters: Any) -> None:
    index.put(project, map(search_text.of, db.run(texts, **parameters).all()))
