"""What the inbox page costs over HTTP on default SQLite with a long history, and what a search costs beside it.

Run `python benchmarks/page.py`. The databases go in the temporary folder, so `TMPDIR` chooses the disk.
"""

import sys
import tempfile
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from harness import Target, hosting, medians, report

from loupe_inbox import Board, Card, Inbox, Person, Project, Role
from loupe_inbox.core import changes, db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items.models import Ask, AskItem, Item, Link, Receipt
from loupe_inbox.search import index

ROUNDS = 150
SHORT, LONG = 1_000, 100_000
OPEN_ASKS = 10
ITEMS_A_CARD = 5
PAGE = "/inbox/projects/1"
VIEWS = {"page": "", "closed side": "?side=closed", "one card's closed asks": "?side=closed&card=1"}
# Every body holds the first word, and every title the second.
SEARCHES = {"search, word in every body": "?q=spreadsheets", "search, word in every title": "?q=exports"}


class FreeBoard(Board):
    """It reads no table, so that none of the host's own cost flatters a ratio."""

    id_type = int

    def current_user(self) -> Person:
        return Person(id=1, name="Owner")

    def projects(self, ids: Collection[Any] | None) -> Iterable[Project]:
        return [Project(id=1, name="Shop")]

    def role(self, user_id: int, project_id: int) -> Role:
        return Role.OWNER

    def cards(self, project_id: int, ids: Collection[Any] | None) -> Iterable[Card]:
        return [Card(id=id, title="Checkout", url=f"/cards/{id}") for id in ids or ()]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        for closed in (SHORT, LONG):
            fill(create_app(folder, closed), closed)
        with hosting(create_app, folder, SHORT) as short, hosting(create_app, folder, LONG) as long:
            cases, targets = {}, []
            for name, query in VIEWS.items():
                cases[f"{name}, {SHORT:,}"] = partial(short.request, "GET", PAGE + query)
                cases[f"{name}, {LONG:,}"] = partial(long.request, "GET", PAGE + query)
                targets.append(Target(f"{name}, {LONG:,}", f"{name}, {SHORT:,}", 1.5))
            for name, query in SEARCHES.items():
                cases[name] = partial(long.request, "GET", PAGE + query)
                targets.append(Target(name, f"page, {LONG:,}", 2))
                assert b"page=2" in cases[name]()
            assert all(b"Which format" in case() for case in cases.values())
            return report(medians(cases, ROUNDS), targets)


def create_app(folder: str, closed: int) -> Flask:
    app = Flask(__name__)
    app.config.update(SECRET_KEY="benchmark", SQLALCHEMY_DATABASE_URI=f"sqlite:///{folder}/{closed}.db")
    SQLAlchemy(app)
    app.config["INBOX"] = Inbox(FreeBoard())
    app.config["INBOX"].init_app(app)
    return app


def fill(app: Flask, closed: int) -> None:
    """This many closed asks of one item each, then a few open ones."""
    inbox: Inbox = app.config["INBOX"]
    with app.app_context():
        inbox.upgrade()
        inbox.set_flag("inbox.enabled", True)
        first = inbox.agent(1, session_id="first")
        first.ask([question(1)])
        first.withdraw(1, reason="Found it in the specification.")
        copy_first_ask(closed)
        for number in range(closed + 1, closed + OPEN_ASKS + 1):
            inbox.agent(1, session_id=f"session {number}").ask([question(number)])
        db.session().commit()
        db.engine().dispose()


def question(number: int) -> dict[str, Any]:
    return {
        "kind": "question",
        "title": f"Which format should export {number} use?",
        "body": "Finance opens the file in a spreadsheet, and the warehouse reads it with a script.",
        "options": ["CSV", "JSON"],
        "cardIds": [number // ITEMS_A_CARD + 1],
    }


def copy_first_ask(up_to: int) -> None:
    """Asking and closing each one would take many minutes. The page reads no events, so those are not copied."""
    project = changes.lock("1")
    models = (Item, Ask, AskItem, Link, Receipt)
    first = {model: db.as_dict(db.all(sa.select(model))[0]) for model in models}
    for start in range(2, up_to + 1, 5000):
        copies = [differences(number, project.cursor) for number in range(start, min(start + 5000, up_to + 1))]
        for model in models:
            db.insert(model, *(first[model] | copy[model] for copy in copies))
        index.put(project, ((copy[Item]["number"], copy[Item]["title"], first[Item]["body"]) for copy in copies))
    db.run(sa.update(ProjectRow).values(last_number=up_to, cursor=up_to * project.cursor))


def differences(number: int, events_an_ask: int) -> dict[type[db.Model], dict[str, Any]]:
    item, ask, session, seq = str(uuid4()), str(uuid4()), f"session {number}", number * events_an_ask
    title, card = question(number)["title"], str(question(number)["cardIds"][0])
    return {
        Item: {"id": item, "number": number, "title": title, "session_id": session, "closed_seq": seq - 1},
        Ask: {"id": ask, "session_id": session, "opened_seq": seq - events_an_ask + 1, "closed_seq": seq},
        AskItem: {"ask_id": ask, "item_id": item},
        Link: {"item_id": item, "target_id": card, "number": card},
        Receipt: {"item_id": item, "session_id": session},
    }


if __name__ == "__main__":
    sys.exit(main())
