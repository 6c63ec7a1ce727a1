"""Inserts the rows of a new item, a revision or a new ask. The caller holds the project's lock."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.core import batch, db
from loupe_inbox.core.changes import Change
from loupe_inbox.items import close, search_text
from loupe_inbox.items.events import AskOpened, ItemOpened, ItemRevised
from loupe_inbox.items.kinds import Kind
from loupe_inbox.items.models import Ask, AskItem, Item, Link, Receipt


def open_item(
    change: Change, content: dict[str, Any], links: Sequence[dict[str, Any]], *, index_now: bool = False, **columns: Any
) -> dict[str, Any]:
    """Returns the columns that it wrote. `index_now` is only for an agent's item with no proposal and no files."""
    id, number = str(uuid4()), change.next_number()
    first = {"number": number, "state": "open", "revision": 1, "updated_at": change.now}
    batch.insert(Item, row := _new_row(change, id, columns) | first | content | columns)
    _link(change, id, links)
    if index_now:
        search_text.index_new(change, id, number, content)
    change.record(ItemOpened(item_id=id, number=number, linked=bool(links), **_event_fields(content)))
    return row


def open_automatic_item(
    change: Change, kind: Kind, words: dict[str, Any], links: Sequence[dict[str, Any]], **columns: Any
) -> str:
    """An item that Loupe opens, in an ask of its own with no session behind it."""
    content = {"kind": kind.code, "blocking": kind.blocks, "multiple": False, "free_text": False, "fingerprint": ""}
    ask_id = open_ask(change, [])
    item_id: str = open_item(change, content | {"body": ""} | words, links, **columns)["id"]
    put_in_ask(change, ask_id, [item_id])
    if not kind.blocks:
        close.close_ask(change, ask_id, None)
    return item_id


def revise(change: Change, item: Item, content: dict[str, Any], links: Sequence[dict[str, Any]]) -> None:
    revision = item.revision + 1
    anew = {"revision": revision, "updated_at": change.now, "set_aside": None}
    db.run(sa.update(Item).where(Item.id == item.id).values(content | anew))
    if changed := {name: value for name, value in _in_receipts(content).items() if value != getattr(item, name)}:
        db.update(Receipt, {"item_id": item.id}, **changed)
    before = db.all(sa.delete(Link).where(Link.item_id == item.id).returning(Link))
    _link(change, item.id, links)
    kept = {(link["kind"], link["target_id"]) for link in links}
    unlinked = sorted({(link.kind, link.target_id) for link in before} - kept)
    fields: dict[str, Any] = _event_fields(content) | {"revision": revision, "unlinked": unlinked}
    change.record(ItemRevised(item_id=item.id, number=item.number, **fields))


def open_ask(change: Change, contexts: list[str], **columns: Any) -> str:
    id = str(uuid4())
    seq = change.record(AskOpened(ask_id=id))
    batch.insert(Ask, _new_row(change, id, columns) | {"contexts": contexts, "opened_seq": seq} | columns)
    return id


def put_in_ask(change: Change, ask_id: str, item_ids: Sequence[str]) -> None:
    batch.insert(AskItem, *({"ask_id": ask_id, "item_id": id, "added_seq": change.cursor} for id in item_ids))


def put_in_session(change: Change, session_id: str, items: Mapping[str, Mapping[str, Any]]) -> None:
    """`items` has each one's columns by its id."""
    shared = {"project_id": change.project_id, "session_id": session_id, "news_seq": change.cursor}
    batch.insert(Receipt, *(shared | {"item_id": id} | _in_receipts(item) for id, item in items.items()))


def _new_row(change: Change, id: str, columns: dict[str, Any]) -> dict[str, Any]:
    origin = "agent" if columns.get("session_id") else "loupe"
    return {"id": id, "project_id": change.project_id, "origin": origin, "created_at": change.now}


def _in_receipts(content: Mapping[str, Any]) -> dict[str, bool]:
    return {name: content[name] for name in ("blocking", "wake") if name in content}


def _event_fields(content: dict[str, Any]) -> dict[str, Any]:
    return {"title": content["title"], "has_deadline": bool(content.get("deadline"))}


def _link(change: Change, item_id: str, links: Sequence[dict[str, Any]]) -> None:
    shared = {"item_id": item_id, "project_id": change.project_id, "made_at": change.now}
    batch.insert(Link, *(shared | link | {"position": position} for position, link in enumerate(links)))
