"""A small host whose login, project and roles are read from its own tables."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import sqlalchemy as sa
from flask import Flask, request
from flask_login import LoginManager, UserMixin, login_user
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from loupe_inbox import Board, Card, Inbox, Project, Role

PAGE, TOOLS = "/inbox/projects/1", "/inbox/api/v1"


class Model(DeclarativeBase):
    pass


class User(UserMixin, Model):
    __tablename__ = "user"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]


class ProjectRow(Model):
    __tablename__ = "project"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    owner_id: Mapped[int]


class Note(Model):
    __tablename__ = "note"

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]


db = SQLAlchemy(metadata=Model.metadata)


class OneOwnerBoard(Board):
    id_type = int

    def projects(self, ids: Collection[Any] | None) -> Iterable[Project]:
        query = sa.select(ProjectRow) if ids is None else sa.select(ProjectRow).where(ProjectRow.id.in_(ids))
        return [Project(id=row.id, name=row.name) for row in db.session.scalars(query)]

    def role(self, user_id: int, project_id: int) -> Role | None:
        project = db.session.get(ProjectRow, project_id)
        return Role.OWNER if project and project.owner_id == user_id else None

    def cards(self, project_id: int, ids: Collection[Any] | None) -> Iterable[Card]:
        return [Card(id=id, title="Checkout", url=f"/cards/{id}") for id in ids or ()]


inbox = Inbox(OneOwnerBoard())


def create_app(database_url: str, settings: Mapping[str, object] | None = None) -> Flask:
    """`settings` are the inbox's, without their prefix."""
    app = Flask(__name__)
    app.config.update(SECRET_KEY="benchmark", SQLALCHEMY_DATABASE_URI=database_url)
    app.config.update({f"LOUPE_INBOX_{name}": value for name, value in (settings or {}).items()})
    db.init_app(app)
    LoginManager(app).user_loader(lambda id: db.session.get(User, int(id)))
    inbox.init_app(app)

    @app.post("/login")
    def log_in() -> dict[str, bool]:
        return {"ok": login_user(db.session.get(User, 1))}

    @app.post("/notes")
    def add_note() -> dict[str, bool]:
        db.session.add(Note(title=request.get_json()["items"][0]["title"]))
        db.session.commit()
        return {"ok": True}

    return app


def set_up(database_url: str) -> Flask:
    """Make the tables and a project, and turn the inbox on. The app runs no jobs."""
    app = create_app(database_url, {"JOBS": "off"})
    with app.app_context():
        db.create_all()
        db.session.add_all([User(id=1, name="Owner"), ProjectRow(id=1, name="Shop", owner_id=1)])
        db.session.commit()
        inbox.upgrade()
        inbox.set_flag("inbox.enabled", True)
    return app


def token(app: Flask, kind: str = "worker") -> str:
    result = app.test_cli_runner().invoke(args=f"inbox token create --user 1 --project 1 --kind {kind}")
    assert result.exit_code == 0, result.output
    return str(result.stdout).strip()
