"""A large inbox, made by copying the rows of real asks. Asking and closing each one would take many minutes."""

from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from flask import Flask

from loupe_inbox import Inbox
from loupe_inbox.core import changes, db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items.models import Ask, AskItem, Item, Link, Receipt
from loupe_inbox.search import index

ITEMS_A_CARD, AT_ONCE = 5, 5000
BODY = (
    "Finance opens the file in a spreadsheet, and the warehouse reads it with a script. Both want one row for each "
    "order, with the totals in cents and the dates in UTC. The old export has no header at all."
)


def fill(app: Flask, inbox: Inbox, *, closed: int, open: int) -> None:
    """Project 1 gets asks of one item each, the closed ones first. Item N is of the session `session N`."""
    with app.app_context():
        for first, last in ((1, closed), (closed + 1, closed + open)):
            if first > last:
                continue
            agent = inbox.agent(1, session_id=f"session {first}")
            agent.ask([question(first)])
            if first <= closed:
                agent.withdraw(first, reason="Found it in the specification.")
            _copy_ask(first, last)
        db.session().commit()
        db.engine().dispose()


def question(number: int) -> dict[str, Any]:
    title, cards = f"Which format should export {number} use?", [number // ITEMS_A_CARD + 1]
    return {"kind": "question", "title": title, "body": BODY, "options": ["CSV", "JSON"], "cardIds": cards}


def _copy_ask(first: int, last: int) -> None:
    """No page or tool that is measured reads past events, so those are not copied."""
    project = changes.lock("1")
    item = db.all(sa.select(Item).where(Item.number == first))[0]
    rows = {Item: item, Ask: db.all(sa.select(Ask).where(Ask.session_id == item.session_id))[0]}
    rows |= {model: db.all(sa.select(model).where(model.item_id == item.id))[0] for model in (AskItem, Link, Receipt)}
    originals = {model: db.as_dict(row) for model, row in rows.items()}
    events_an_ask = project.cursor - min(rows[Ask].opened_seq, rows[AskItem].added_seq) + 1
    for start in range(first + 1, last + 1, AT_ONCE):
        numbers = range(start, min(start + AT_ONCE, last + 1))
        copies = [_differences(number) for number in numbers]
        for model, original in originals.items():
            later = (_later(original, (number - first) * events_an_ask) for number in numbers)
            db.insert(model, *(row | copy[model] for row, copy in zip(later, copies, strict=True)))
        index.put(project, ((copy[Item]["number"], copy[Item]["title"], BODY) for copy in copies))
    db.run(sa.update(ProjectRow).values(last_number=last, cursor=project.cursor + (last - first) * events_an_ask))


def _later(row: dict[str, Any], events: int) -> dict[str, Any]:
    return row | {name: seq + events for name, seq in row.items() if name.endswith("_seq") and seq}


def _differences(number: int) -> dict[type[db.Model], dict[str, Any]]:
    item, ask, session = str(uuid4()), str(uuid4()), f"session {number}"
    title, card = question(number)["title"], str(question(number)["cardIds"][0])
    return {
        Item: {"id": item, "number": number, "title": title, "session_id": session},
        Ask: {"id": ask, "session_id": session},
        AskItem: {"ask_id": ask, "item_id": item},
        Link: {"item_id": item, "target_id": card, "number": card},
        Receipt: {"item_id": item, "session_id": session},
    }
