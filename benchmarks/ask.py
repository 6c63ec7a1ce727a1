"""What `inbox_ask` costs over HTTP on default SQLite, beside a view that inserts one row and commits.

Run `python benchmarks/ask.py`. The database goes in the temporary folder, so `TMPDIR` chooses the disk.
"""

import json
import sys
import tempfile
from collections.abc import Collection, Iterable
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from flask import Flask, request
from flask_login import LoginManager
from flask_sqlalchemy import SQLAlchemy
from harness import Target, hosting, medians, report
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from loupe_inbox import Board, Inbox, Project, Role

ROUNDS = 300
ITEMS_HELD = 60
BARE, NEW_SESSION, LONG_SESSION = "bare view", "inbox_ask, new session", "inbox_ask, session of 50+ items"


class Model(DeclarativeBase):
    pass


class ProjectRow(Model):
    __tablename__ = "project"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    owner_id: Mapped[int]


class Note(Model):
    __tablename__ = "note"

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]


db = SQLAlchemy(model_class=Model)


class OneOwnerBoard(Board):
    id_type = int

    def projects(self, ids: Collection[Any] | None) -> Iterable[Project]:
        query = sa.select(ProjectRow) if ids is None else sa.select(ProjectRow).where(ProjectRow.id.in_(ids))
        return [Project(id=row.id, name=row.name) for row in db.session.scalars(query)]

    def role(self, user_id: int, project_id: int) -> Role | None:
        project = db.session.get(ProjectRow, project_id)
        return Role.OWNER if project and project.owner_id == user_id else None


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        headers = {"Authorization": f"Bearer {set_up(create_app(folder))}"}
        with hosting(create_app, folder) as connection:

            def ask(session_id: str, path: str = "/inbox/api/v1/inbox_ask") -> bytes:
                return connection.request("POST", path, arguments(session_id), headers)

            for _ in range(ITEMS_HELD):
                ask("long")
            assert len(json.loads(ask("long"))["sessionItems"]) == 50
            cases = {
                BARE: lambda: ask("none", "/notes"),
                NEW_SESSION: lambda: ask(str(uuid4())),
                LONG_SESSION: lambda: ask("long"),
            }
            return report(medians(cases, ROUNDS), [Target(NEW_SESSION, BARE, 3), Target(LONG_SESSION, BARE, 3)])


def arguments(session_id: str) -> dict[str, Any]:
    question = {
        "kind": "question",
        "title": f"Which format should export {uuid4().hex[:8]} use?",
        "body": "Finance opens the file in a spreadsheet, and the warehouse reads it with a script.",
        "options": ["CSV", "JSON"],
    }
    return {"items": [question], "sessionId": session_id, "agentName": "shop (main)", "requestId": str(uuid4())}


def create_app(folder: str) -> Flask:
    app = Flask(__name__)
    app.config.update(SECRET_KEY="benchmark", SQLALCHEMY_DATABASE_URI=f"sqlite:///{folder}/host.db")
    db.init_app(app)
    LoginManager(app).user_loader(lambda id: None)
    Inbox(OneOwnerBoard()).init_app(app)

    @app.post("/notes")
    def add_note() -> dict[str, bool]:
        db.session.add(Note(title=request.get_json()["items"][0]["title"]))
        db.session.commit()
        return {"ok": True}

    return app


def set_up(app: Flask) -> str:
    """Make the tables and a project, turn the inbox on, and return a token."""
    with app.app_context():
        db.create_all()
        db.session.add(ProjectRow(id=1, name="Shop", owner_id=1))
        db.session.commit()
    for command in ("upgrade", "enable", "token create --user 1 --project 1"):
        result = app.test_cli_runner().invoke(args=f"inbox {command}", catch_exceptions=False)
        assert result.exit_code == 0, result.output
    return str(result.stdout).strip()


if __name__ == "__main__":
    sys.exit(main())
