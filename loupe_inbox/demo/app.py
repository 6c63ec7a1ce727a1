"""The Flask app. `flask --app "loupe_inbox.demo.app:create_app('DIR')"` runs commands on a demo's data."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from flask import Flask, Response
from flask_migrate import Migrate
from flask_wtf import CSRFProtect

from loupe_inbox import signals
from loupe_inbox.demo import credentials
from loupe_inbox.demo.board import inbox, move_on_success
from loupe_inbox.demo.models import db
from loupe_inbox.demo.pages import cards, documents, layout, login, projects


def create_app(data: Path | str, address: str | None = None) -> Flask:
    folder = Path(data).resolve()
    database = folder / "board.db"
    with closing(sqlite3.connect(database)) as connection:
        # The file remembers this. Readers then never wait for a writer.
        connection.execute("PRAGMA journal_mode=WAL")

    app = Flask(__name__)
    app.config.update(
        SECRET_KEY=credentials.secret_key(folder),
        SQLALCHEMY_DATABASE_URI=sa.URL.create("sqlite", database=str(database)),
        # Cookies ignore the port, so Flask's usual name would log you out of your own app on this machine.
        SESSION_COOKIE_NAME="loupe_demo",
        SESSION_COOKIE_SAMESITE="Lax",
        # The password is no secret, so another site must not reach the demo by pointing its own name at loopback.
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
        WTF_CSRF_TIME_LIMIT=None,
        LOUPE_INBOX_LAYOUT="layout.html",
        LOUPE_INBOX_BASE_URL=address,
    )
    db.init_app(app)
    Migrate(app, db, directory=str(Path(__file__).with_name("migrations")))
    CSRFProtect(app)
    login.manager.init_app(app)
    for pages in (layout, login, projects, cards, documents):
        app.register_blueprint(pages.blueprint)
    app.after_request(_allow_only_our_own_assets)

    inbox.init_app(app, url_prefix="/inbox")
    signals.run_ended.connect(move_on_success, app)
    return app


def _allow_only_our_own_assets(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = "default-src 'self'"
    return response
