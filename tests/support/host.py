"""A small host with real tables, for tests. Server processes import it too."""

import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

import sqlalchemy as sa
from flask import Flask, redirect, render_template_string, request, url_for
from flask_login import LoginManager, UserMixin, login_user, logout_user
from flask_sqlalchemy import SQLAlchemy

from loupe_inbox import Board, Card, Document, Inbox, Project, Refused, Role, Verdict
from support.templates import COMPILED

COLUMN_TYPES = {int: sa.Integer, str: sa.String, uuid.UUID: sa.Uuid}


CARD_PAGE = """<!doctype html><html lang="en"><head><title>Card</title><link rel="icon" href="/favicon.ico"></head>
<body><main><h1>Card {{ card_id }}</h1>{% if inbox_card_section is defined %}
{{ inbox_link(project_id) }}{{ inbox_card_section(project_id, card_id) }}{% endif %}</main></body></html>"""


@dataclass
class Host:
    app: Flask
    db: SQLAlchemy
    inbox: Inbox
    board: Board
    User: type
    Member: type
    ProjectRow: type
    CardRow: type
    DocumentRow: type


def create_app(database_url, **config):
    """For a WSGI server: `support.host:create_app('sqlite:///...')`."""
    return build(database_url, config=config).app


def define_models(id_type):
    db = SQLAlchemy()
    Id = COLUMN_TYPES[id_type]

    class User(UserMixin, db.Model):
        id = sa.Column(Id, primary_key=True)
        name = sa.Column(sa.String)

    class Member(db.Model):
        user_id = sa.Column(Id, primary_key=True)
        project_id = sa.Column(Id, primary_key=True)
        role = sa.Column(sa.String)

    # `fields` holds the rest of a row's snapshot, so that a test can give it any shape.
    class ProjectRow(db.Model):
        id = sa.Column(Id, primary_key=True)
        fields = sa.Column(sa.PickleType)

    class CardRow(db.Model):
        id = sa.Column(Id, primary_key=True)
        project_id = sa.Column(Id, index=True)
        fields = sa.Column(sa.PickleType)

    class DocumentRow(db.Model):
        id = sa.Column(Id, primary_key=True)
        project_id = sa.Column(Id)
        fields = sa.Column(sa.PickleType)

    return db, User, Member, ProjectRow, CardRow, DocumentRow


@lru_cache(100)
def _query(model, *, by_ids, by_project):
    query = sa.select(model).order_by(model.id)
    query = query.where(model.project_id == sa.bindparam("project")) if by_project else query
    return query.where(model.id.in_(sa.bindparam("ids", expanding=True))) if by_ids else query


def build(database_url, *, id_type=int, config=None, before_mount=None, url_prefix="/inbox", models=None):
    """A host with the inbox mounted. Its tables are not created yet. `before_mount` is given the app and its db."""
    app = Flask(__name__)
    app.config.update(SECRET_KEY="test", SQLALCHEMY_DATABASE_URI=database_url, PAGES={})
    app.config.update(config or {})
    db, User, Member, ProjectRow, CardRow, DocumentRow = models or define_models(id_type)
    db.init_app(app)
    login_manager = LoginManager(app)
    login_manager.login_view = "login"

    def rows(model, ids, project_id=None):
        query = _query(model, by_ids=ids is not None, by_project=project_id is not None)
        return db.session.scalars(query, {"ids": list(ids or ()), "project": project_id}).all()

    class TestBoard(Board):
        def projects(self, ids):
            return [Project(id=row.id, **row.fields) for row in rows(ProjectRow, ids)]

        def role(self, user_id, project_id):
            member = db.session.get(Member, (user_id, project_id))
            return member and Role[member.role]

        def is_admin(self, user_id):
            return db.session.get(User, user_id).name == "admin"

        def cards(self, project_id, ids):
            found = rows(CardRow, ids, project_id)
            linked = {id for row in found for id in row.fields.get("documents", ())}
            documents = {each.id: each for each in self.documents(project_id, list(linked))} if linked else {}
            for row in found:
                own = [documents[id] for id in row.fields.get("documents", ()) if id in documents]
                url = url_for("card", project_id=project_id, card_id=row.id)
                card = Card(id=row.id, **{"url": url, **row.fields, "documents": own})
                if ids is not None or not card.finished:
                    yield card

        def documents(self, project_id, ids):
            found = rows(DocumentRow, ids, project_id)
            return [Document(id=row.id, **{"url": f"/documents/{row.id}", **row.fields}) for row in found]

        def record_verdict(self, project_id, document_id, *, version, previous_verdict_id, approved, note, reviewer):
            row = db.session.get(DocumentRow, document_id, with_for_update=True, populate_existing=True)
            previous = row.fields.get("verdict")
            if (row.fields.get("version", 1), previous and str(previous.id)) != (version, previous_verdict_id):
                raise Refused("The document has changed.")
            given = {"approved": approved, "version": version, "reviewer": reviewer, "note": note}
            verdict = Verdict(id=uuid.uuid4(), at=datetime.now(UTC), **given)
            row.fields = {**row.fields, "verdict": verdict, "in_review": False}
            return verdict

    TestBoard.id_type = id_type

    @login_manager.user_loader
    def load_user(id):
        return db.session.get(User, id_type(id))

    @app.get("/")
    def home():
        return "The host's home page"

    @app.get("/favicon.ico")
    def favicon():
        return "", 204

    @app.get("/login")
    def login():
        if name := request.args.get("as"):
            login_user(db.session.scalar(sa.select(User).filter_by(name=name)))
            return redirect(request.args.get("next") or url_for("home"))
        return "The host's login page"

    @app.get("/logout")
    def logout():
        logout_user()
        return redirect(url_for("home"))

    @app.get("/projects/<path:project_id>/cards/<card_id>")
    def card(project_id, card_id):
        return render_template_string(CARD_PAGE, project_id=project_id, card_id=card_id)

    @app.get("/pages/<name>")
    def page(name):
        return render_template_string(app.config["PAGES"][name])

    if before_mount:
        before_mount(app, db)
    board = TestBoard()
    inbox = Inbox(board)
    inbox.init_app(app, url_prefix=url_prefix)
    app.jinja_env.bytecode_cache = COMPILED
    return Host(app, db, inbox, board, User, Member, ProjectRow, CardRow, DocumentRow)
