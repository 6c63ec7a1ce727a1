"""`Inbox`: the one place where the parts are wired together."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from flask import Blueprint, Flask, current_app, request, request_started
from flask.blueprints import BlueprintSetupState

from loupe_inbox import commands
from loupe_inbox.actions import outcomes, workflow_option
from loupe_inbox.api import repeats
from loupe_inbox.api import routes as agent_routes
from loupe_inbox.api.in_host import HostAgent
from loupe_inbox.client.tools import Tools
from loupe_inbox.core import autogenerate, board, config, flags, resources, schema, state, transactions
from loupe_inbox.core.config import SetupError
from loupe_inbox.github import polling
from loupe_inbox.host.board import Board
from loupe_inbox.host.ids import IdTypes
from loupe_inbox.items import announcing, expiring, searching, snoozing
from loupe_inbox.jobs import queues, threads
from loupe_inbox.live import waking
from loupe_inbox.notify import delivering, queueing, schedules
from loupe_inbox.pilot import acting, comparing, looking, noticing
from loupe_inbox.runs import aborting, reporting, requesting, resuming
from loupe_inbox.upkeep import pruning
from loupe_inbox.waits import listening, marks, notices, reacting, rechecking, stranding, workflow
from loupe_inbox.web import routes as page_routes
from loupe_inbox.wire import reading
from loupe_inbox.wire.errors import InboxError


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

    def watch(self, model: type, ids: Callable[[Any], tuple[Any, Any]]) -> None:
        """Look at a card again whenever the session inserts, updates or deletes its row. It needs no app context.

        `ids` gives a row's project id and card id. Give it the card's own model only, since deleting a row counts
        as deleting that card. Bulk statements are not seen, and wait for the sweep.
        """
        if not callable(ids):
            raise SetupError("watch needs a function, as in inbox.watch(Card, lambda row: (row.board_id, row.id)).")
        listening.watch(model, ids, is_ours=lambda: state.state().board is self._board)

    def ask_workflow(
        self, project_id: object, card_id: object, *, rule: str, question: str, options: Sequence[str]
    ) -> str | None:
        """Ask a person to pick one of two or more options, which `Board.run_workflow_option` then runs.

        Returns the item's id, or None while the inbox is off. A card has one open question for each rule: asking
        again returns it, with the new words if they differ.
        """
        return workflow.ask(_project(project_id), card_id, rule, question, options)

    def withdraw_workflow(self, project_id: object, card_id: object, *, rule: str) -> None:
        """Close the card's open question for this rule, if it has one, with no answer."""
        workflow.withdraw(_project(project_id), card_id, rule)

    def request_work(self, project_id: object, card_id: object, *, kind: str) -> str | None:
        """Have a bridge start a worker on the card, from the entry of its rule file that is named `kind`.

        Returns the request's id, or None while the inbox is off. While a request of that kind is queued or running
        for the card, asking again returns it.
        """
        return requesting.request_work(_project(project_id), card_id, kind)

    def cancel_work(self, project_id: object, card_id: object, *, kind: str) -> None:
        """Take back such a request, if no bridge has claimed it. A worker that has started goes on."""
        requesting.cancel_work(_project(project_id), card_id, kind)

    def report_run(
        self,
        project_id: object,
        run_id: object,
        *,
        card_id: object,
        state: str,
        kind: str | None = None,
        session_id: str | None = None,
        output: str = "",
        title: str | None = None,
        suggested_actions: Iterable[Mapping[str, Any]] = (),
    ) -> None:
        """Say how a run of one of the host's own agents stands. Its first report fixes its start, card and column.

        A card's newest run opens a wait while it is `blocked`, `gave-up` or `waiting-for-person`. `session_id` is
        the session that the worker asks in. Before `flask inbox upgrade` has run, this does nothing.
        """
        given = {
            "runId": None if run_id is None else str(run_id),
            "cardId": None if card_id is None else str(card_id),
            "state": state,
            "kind": kind,
            "sessionId": session_id,
            "output": output,
            "title": title,
            "suggestedActions": list(suggested_actions or ()),
        }
        report = reading.read(reporting.Report, given)
        if schema.is_current():
            reporting.report(_project(project_id), report)

    def is_agent_request(self) -> bool:
        """Whether this request is for a route that checks a token or a signature. A login guard should let it pass."""
        return request.endpoint in agent_routes.ENDPOINTS

    def is_background_request(self) -> bool:
        """Whether a page made this request by itself, to follow changes. It should not count as a visit."""
        return page_routes.is_background_request()

    def _mount(self, setup: BlueprintSetupState) -> None:
        app = setup.app
        assert isinstance(app, Flask)
        _check_host(app, self._board)
        settings = config.load(app.config)
        app.extensions[state.KEY] = state.State(
            config=settings,
            board=self._board,
            ids=self._ids,
            subscribers=[
                searching.index_changes,
                snoozing.follow_additions,
                snoozing.follow_news,
                reacting.follow,
                expiring.follow,
                resuming.follow,
                aborting.follow,
                notices.follow,
                stranding.follow,
                outcomes.follow,
                workflow_option.queue,
                announcing.queue_signals,
                comparing.follow,
                noticing.follow,
                queueing.follow,
            ],
            wakers=[waking.pass_on, *{"thread": [threads.nudge], "rq": [queues.nudge], "off": []}[settings.jobs]],
            handlers={
                announcing.JOB: announcing.send_signal,
                expiring.JOB: expiring.expire,
                acting.SEND_JOB: acting.send_scheduled,
                noticing.JOB: looking.look,
                polling.START: polling.start,
                polling.POLL: polling.poll,
                polling.READ_WANTED: polling.read_wanted,
                pruning.JOB: pruning.prune,
                marks.JOB: rechecking.recheck,
                notices.JOB: notices.tend,
                queueing.DIGEST: delivering.digest,
                queueing.RING: delivering.ring,
                queueing.WEBHOOK: delivering.webhook,
                rechecking.SWEEP: rechecking.sweep,
                resuming.NOTE_JOB: resuming.note_on_card,
                repeats.JOB: repeats.forget_old,
                schedules.JOB: schedules.cut_digests,
                searching.JOB: searching.reindex_rest,
                snoozing.JOB: snoozing.wake_due,
                workflow_option.JOB: workflow_option.run,
            },
            routines={
                rechecking.SWEEP: rechecking.SWEEP_EVERY,
                repeats.JOB: repeats.FORGET_EVERY,
                notices.JOB: notices.TEND_EVERY,
                pruning.JOB: pruning.EVERY,
                polling.START: polling.START_EVERY,
                schedules.JOB: schedules.EVERY,
            },
            routine_conditions={
                polling.START: polling.needs_starting,
                notices.JOB: notices.is_needed,
                schedules.JOB: schedules.any_due,
            },
            flag_listeners=[reacting.before_flag_changes],
        )
        listening.connect(app)
        transactions.listen(app.extensions["sqlalchemy"].session)
        autogenerate.protect_our_tables()
        app.cli.add_command(commands.inbox)
        if settings.jobs == "thread":
            request_started.connect(threads.start, app)

    def _stand_in_for_hosts_csrf(self, endpoint: str | None, values: object) -> None:
        # Agents send no cookie, and our forms check their token themselves so that a refusal keeps what was typed.
        # This hook runs before CSRFProtect's own, whichever of us was set up first.
        if protection := current_app.extensions.get("csrf"):
            protection.exempt(self.blueprint)


def _project(project_id: object) -> str:
    if not (stored := board.stored_id("project", project_id)):
        raise InboxError("not-found", f"The board can have no project {project_id!r}. Check Board.id_type.")
    return stored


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
