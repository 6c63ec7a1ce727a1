"""Login and role checks for pages, and the response when one fails."""

from collections.abc import Callable
from functools import cached_property, partial

from flask import Response, abort, current_app, make_response
from flask.typing import ResponseReturnValue

from loupe_inbox.core import board, errors, flags, outbox, schema
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.host.snapshots import Person, Project
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.sessions import readers
from loupe_inbox.web.common import ajax


class NotLoggedIn(Exception):
    pass


class Viewer:
    """The logged-in person, in one project."""

    def __init__(self, actor: Actor, project: Project, flag_values: dict[str, bool | int]) -> None:
        self.actor, self.project, self.project_id = actor, project, actor.project_id
        self.role = actor.role or Role.READER
        self.may_respond = actor.may(Role.RESPONDER)
        self.is_owner = actor.may(Role.OWNER)
        self.follows_changes = bool(flag_values[flags.LIVE_UPDATES])
        self.has_pilot = bool(flag_values[flags.PILOT])

    @cached_property
    def may_see_transcripts(self) -> bool:
        """And diffs: both can hold the text of any file. For a reader it runs a query, so no template may read it."""
        return self.may_respond or readers.see_sessions(self.project_id)

    def waited_on(self, role: Role = Role.RESPONDER) -> str:
        """What follows "waits on", for an item that takes this role."""
        return "you" if self.role >= role else "an owner" if self.may_respond else "a person"

    def needs_lag_warning(self) -> bool:
        """Whether to say that background jobs are late. It runs a query, so no template may call it."""
        return self.is_owner and outbox.is_lagging()


def call_view(view: Callable[[], ResponseReturnValue]) -> Response:
    """Call a view. A visitor who is not logged in goes to the host's login page, and a refusal to its error page."""
    try:
        response = make_response(view())
    except NotLoggedIn:
        response = _redirect_to_login()
    except errors.ALL as error:
        refusal = errors.as_inbox_error(error)
        abort(refusal.status, None if refusal.status == 404 else refusal.message)
    response.headers.setdefault("Cache-Control", "no-store")
    if ajax.is_ajax():
        response.headers.setdefault(ajax.HEADER, "done")
    return response


def require_login() -> Person:
    if (found := board.current_person()) is None:
        raise NotLoggedIn
    return found


def require_enabled() -> dict[str, bool | int]:
    """Refuse the request while the inbox is off or not upgraded. Returns the values of the flags."""
    schema.require_current()
    values = flags.values()
    if not values[flags.ENABLED]:
        raise InboxError("not-found", "The inbox is off.")
    return values


def viewer(project_id: object, role: Role = Role.READER) -> Viewer:
    values = require_enabled()
    actor = board.member(require_login(), project_id)
    project = board.project(actor.project_id) if actor else None
    if actor is None or project is None:
        raise InboxError("not-found", "There is no such project.")
    actor.require(role)
    return Viewer(actor, project, values)


responder = partial(viewer, role=Role.RESPONDER)
owner = partial(viewer, role=Role.OWNER)


def admin() -> Person:
    if not board.is_admin((found := require_login()).id):
        raise InboxError("forbidden", "Only an admin of the site can open the flags page.")
    schema.require_current()
    return found


def _redirect_to_login() -> Response:
    if ajax.is_ajax():
        return Response(headers={ajax.HEADER: "login"})
    if not hasattr(current_app, "login_manager"):
        abort(401)
    return make_response(current_app.login_manager.unauthorized())
