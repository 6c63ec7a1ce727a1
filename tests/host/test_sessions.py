"""A host's test suite makes one `SQLAlchemy` after another, or swaps `db.session` once the inbox is mounted."""

import pytest
from flask import Flask
from flask_login import LoginManager
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.event import registry
from sqlalchemy.orm import scoped_session, sessionmaker

from loupe_inbox import Inbox
from loupe_inbox.core import lock_queue

EVENTS = ["after_begin", "before_commit", "after_soft_rollback", "after_transaction_end"]


def mount(db, board):
    app = Flask(__name__)
    app.config.update(SECRET_KEY="test", SQLALCHEMY_DATABASE_URI="sqlite://", LOUPE_INBOX_JOBS="off")
    db.init_app(app)
    LoginManager(app)
    Inbox(board).init_app(app)


def listeners(db):
    return [len(getattr(db.session.session_factory().dispatch, name)) for name in EVENTS]


def test_a_session_at_the_address_of_a_collected_one_is_listened_to_and_only_once(sqlite_site, monkeypatch):
    # SQLAlchemy knows a listener's target by its `id`, which Python reuses by chance. Here it always does.
    monkeypatch.setattr(registry, "id", lambda it: 1 if isinstance(it, scoped_session) else id(it), raising=False)
    first, second = SQLAlchemy(), SQLAlchemy()
    mount(first, sqlite_site.board)
    assert all(listeners(first))

    for _ in range(2):
        mount(second, sqlite_site.board)
        assert listeners(second) == listeners(first)


@pytest.mark.postgres
@pytest.mark.parametrize("is_rolled_back", [False, True], ids=["on the engine", "in an outer transaction"])
def test_writes_go_on_through_a_session_that_replaced_the_mounted_one(site, monkeypatch, is_rolled_back):
    monkeypatch.setattr(lock_queue, "TURN_SECONDS", 0.02)
    site.token()
    with site.app.app_context():
        engine = site.db.engine

    with engine.connect() as outer, monkeypatch.context() as patch:
        outer.begin()
        patch.setattr(site.db, "session", scoped_session(sessionmaker(outer if is_rolled_back else engine)))
        site.ask("First"), site.ask("Second")
        site.call("inbox_answer", itemId=2, selectedOptions=[1])
        assert site.call("inbox_wait", itemId=2, timeout=0)["items"][0]["selectedOptions"] == [1]

    assert site.call("inbox_list", state="answered")["total"] == (0 if is_rolled_back else 1)
