"""`Inbox`: the one place where the parts are wired together."""

import sqlite3

import sqlalchemy as sa
from flask import Blueprint, Flask, current_app, request, request_started
from flask.blueprints import BlueprintSetupState

from loupe_inbox import commands
from loupe_inbox.api import routes as agent_routes
from loupe_inbox.api.in_host import HostAgent
from loupe_inbox.client.tools import Tools
from loupe_inbox.core import autogenerate, config, flags, resources, schema, state, transactions
from loupe_inbox.core.config import SetupError
from loupe_inbox.host.board import Board
from loupe_inbox.host.ids import IdTypes
from loupe_inbox.items import announcing, searching, snoozing
from loupe_inbox.jobs import threads
from loupe_inbox.live import waking
from loupe_inbox.web import routes as page_routes


class Inbox:
    """An inbox for a board.

    Mount it with `init_app`, or register `blueprint` yourself. One `Inbox` can serve several apps. Its methods need
    an app context; `upgrade` and `set_flag` commit, and the rest join the caller's transaction.
    """

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise SetupError("Inbox needs an instance of your Board subclass, as in Inbox(MyBoard()).")
        self._board = board
        self._ids = IdTypes(board.id_type)
        self.blueprint = Blueprint("loupe_inbox", __name__, template_folder=resources.folder("templates"))
        self.blueprint.record_once(self._mount)
        self.blueprint.url_value_preprocessor(self._stand_in_for_hosts_csrf)
        agent_routes.add_to(self.blueprint)
        page_routes.add_to(self.blueprint)

    def init_app(self, app: Flask, url_prefix: str = "/inbox") -> None:
        """Mount the inbox. Set up Flask-SQLAlchemy and Flask-Login first."""
        app.register_blueprint(self.blueprint, url_prefix=url_prefix)

    def upgrade(self) -> None:
        """Create the inbox's tables, or bring them up to date, as `flask inbox upgrade` does."""
        schema.upgrade()

    def set_flag(self, name: str, value: bool | int | str) -> None:
        """Set a flag such as `inbox.enabled`, as `flask inbox flag` does."""
        current_app.extensions["sqlalchemy"].session.commit()
        transactions.transact(lambda: flags.put(name, value))

    def agent(self, project_id: object, *, session_id: str | None = None, agent_name: str | None = None) -> Tools:
        """The methods of `loupe_inbox.client.Client`, for an agent inside the host, with a worker's rights.

        Commit after asking, and again after a wait, which records that the response was read.
        With no `session_id`, the agents of one process share a session.
        """
        return HostAgent(project_id, session_id, agent_name)

    def is_agent_request(self) -> bool:
        """Whether this request is for a route that checks a token itself. A login guard should let it through."""
        return request.endpoint in agent_routes.ENDPOINTS

    def is_background_request(self) -> bool:
        """Whether a page made this request by itself, to follow changes. It should not count as a visit."""
        return page_routes.is_background_request()

    def _mount(self, setup: BlueprintSetupState) -> None:
        app = setup.app
        assert isinstance(app, Flask)
        _check_host(app, self._board)
        settings = config.load(app.config)
        runs_threads = settings.jobs == "thread"
        app.extensions[state.KEY] = state.State(
            config=settings,
            board=self._board,
            ids=self._ids,
            subscribers=[searching.index_changes, snoozing.follow_additions, announcing.queue_signals],
            wakers=[waking.pass_on, *([threads.nudge] if runs_threads else [])],
            handlers={
                announcing.JOB: announcing.send_signal,
                searching.JOB: searching.reindex_rest,
                snoozing.JOB: snoozing.wake_due,
            },
        )
        transactions.listen(app.extensions["sqlalchemy"].session)
        autogenerate.protect_our_tables()
        app.cli.add_command(commands.inbox)
        if runs_threads:
            request_started.connect(threads.start, app)

    def _stand_in_for_hosts_csrf(self, endpoint: str | None, values: object) -> None:
        # Agents send no cookie, and our forms check their token themselves so that a refusal keeps what was typed.
        # This hook runs before CSRFProtect's own, whichever of us was set up first.
        if protection := current_app.extensions.get("csrf"):
            protection.exempt(self.blueprint)


def _check_host(app: Flask, board: Board) -> None:
    if "sqlalchemy" not in app.extensions:
        raise SetupError("The inbox keeps its data through Flask-SQLAlchemy. Call db.init_app(app) before mounting it.")
    if not hasattr(app, "login_manager") and type(board).current_user is Board.current_user:
        raise SetupError(
            "The inbox finds its user through Flask-Login. Call login_manager.init_app(app) before mounting it, "
            "or give your Board a current_user method."
        )
    with app.app_context():
        engine: sa.Engine | None = app.extensions["sqlalchemy"].engines.get(None)
    if engine is None or engine.dialect.name not in ("sqlite", "postgresql"):
        raise SetupError("The inbox runs on SQLite and PostgreSQL. Point SQLALCHEMY_DATABASE_URI at one of them.")
    if engine.dialect.name == "sqlite" and sqlite3.sqlite_version_info < (3, 35):
        raise SetupError(f"The inbox needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}.")
