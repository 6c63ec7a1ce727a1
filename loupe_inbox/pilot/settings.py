"""The pilot's switches for a project and for each of its sessions. Everything starts off, or in shadow."""

from collections.abc import Collection
from datetime import timedelta
from decimal import Decimal
from types import SimpleNamespace
from typing import Annotated, Any, cast

import sqlalchemy as sa
from pydantic import Field

from loupe_inbox.core import clock, db, flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.messages import message
from loupe_inbox.host.board import Role
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.pilot import decisions
from loupe_inbox.pilot.events import PilotSet
from loupe_inbox.pilot.models import DOLLAR, Controls, Look, SessionControls
from loupe_inbox.protocol.coercion import Input, Trimmed
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Name
from loupe_inbox.runs.models import Run

RULE_LENGTH = 8000
ACTIVE_FOR = timedelta(days=1)

_SAFE = {"enabled": False, "shadow": True, "default_on_since": None, "auto_respond": False, "schedule": False}
_AT_FIRST = _SAFE | {"cap": DOLLAR, "rule": ""}
_OF_PROJECT = sa.select(Controls).where(Controls.project_id == sa.bindparam("project"))

Rule = Annotated[str, Field(max_length=RULE_LENGTH), Trimmed]


class ControlsInput(Input):
    shadow: bool = False
    default_on: bool = False
    auto_respond: bool = False
    schedule: bool = False
    cap: Decimal = Field(ge=0, le=100)
    rule: Rule = ""


class SessionInput(Input):
    session_id: Name
    enabled: bool = False
    auto_respond: bool = False
    rule: Rule = ""


def of_project(project_id: str) -> Controls:
    return db.first(_OF_PROJECT, project=project_id) or cast(Controls, SimpleNamespace(**_AT_FIRST))


def is_allowed() -> bool:
    """Whether the site lets any project use the pilot."""
    values = flags.values()
    return bool(values[flags.ENABLED] and values[flags.PILOT])


def require_on(project_id: str) -> Controls:
    _require_allowed()
    if not (controls := of_project(project_id)).enabled:
        raise InboxError("conflict", "The pilot is off in this project. Enable it first.")
    return controls


def of_session(project_id: str, session_id: str) -> SessionControls | None:
    return of_sessions(project_id, [session_id]).get(session_id)


def of_sessions(project_id: str, session_ids: Collection[str]) -> dict[str, SessionControls]:
    these = (SessionControls.project_id == project_id, SessionControls.session_id.in_(session_ids))
    return {row.session_id: row for row in db.all(sa.select(SessionControls).where(*these))}


def is_on_for(controls: Controls, session_id: str) -> bool:
    """The caller holds the project's lock. A new session takes the default here, and keeps it."""
    if session := of_session(controls.project_id, session_id):
        return session.enabled
    if controls.default_on_since is None:
        return False
    own = {"project_id": controls.project_id, "session_id": session_id}
    for began in (Ask.opened_seq, Run.started_seq):
        if db.run(sa.select(began).filter_by(**own).where(began <= controls.default_on_since).limit(1)).first():
            return False
    _set_session(controls.project_id, session_id, enabled=True)
    return True


def active_sessions(project_id: str) -> list[str]:
    """Those with an open item or run, or that asked or ran in the last day."""
    since = clock.now() - ACTIVE_FOR
    lately = sa.union(
        sa.select(Item.session_id).where(Item.project_id == project_id, Item.state == "open"),
        sa.select(Ask.session_id).where(Ask.project_id == project_id, Ask.closed_at > since),
        sa.select(Run.session_id).where(Run.project_id == project_id, Run.ended_at.is_(None) | (Run.ended_at > since)),
    )
    return sorted(filter(None, db.run(lately).scalars()))


def turn_on(owner: Actor) -> None:
    owner.require(Role.OWNER)
    _require_allowed()
    with changing(owner) as change:
        _set(change, message("pilot.on"), enabled=True)


def turn_off(owner: Actor) -> None:
    """Everything goes back to safe. The rules' texts and the cap stay."""
    with changing(owner, Role.OWNER) as change:
        _set(change, message("pilot.off"), **_SAFE)
        _all_sessions_off(change)


def update(owner: Actor, call: ControlsInput) -> None:
    with changing(owner, Role.OWNER) as change:
        since = require_on(owner.project_id).default_on_since
        _set(
            change,
            message("pilot.saved"),
            shadow=call.shadow,
            default_on_since=(change.cursor if since is None else since) if call.default_on else None,
            auto_respond=call.auto_respond,
            schedule=call.auto_respond and call.schedule,
            cap=int(call.cap * DOLLAR),
            rule=call.rule,
        )
        if call.shadow or not call.auto_respond:
            _cancel_scheduled(change, "shadow-mode" if call.shadow else "global-disabled")
        elif not call.schedule:
            _cancel_scheduled(change, "schedule-disabled")


def update_session(owner: Actor, call: SessionInput) -> None:
    with changing(owner, Role.OWNER) as change:
        require_on(owner.project_id)
        switches = {"enabled": call.enabled, "auto_respond": call.enabled and call.auto_respond}
        _set_session(owner.project_id, call.session_id, rule=call.rule, **switches)
        change.record(PilotSet(did=message("pilot.session-on" if call.enabled else "pilot.session-off")))
        if not switches["auto_respond"]:
            _cancel_scheduled(change, "session-disabled" if call.enabled else "pilot-off", session_id=call.session_id)


def enable_active_sessions(owner: Actor) -> None:
    with changing(owner, Role.OWNER) as change:
        require_on(owner.project_id)
        for session_id in active_sessions(owner.project_id):
            _set_session(owner.project_id, session_id, enabled=True)
        change.record(PilotSet(did=message("pilot.sessions-on")))


def disable_all_sessions(owner: Actor) -> None:
    with changing(owner, Role.OWNER) as change:
        # A session that has begun but not yet asked would otherwise still take the default.
        since = None if of_project(owner.project_id).default_on_since is None else change.cursor
        _set(change, message("pilot.sessions-off"), default_on_since=since)
        _all_sessions_off(change)


def _require_allowed() -> None:
    if not is_allowed():
        raise InboxError("conflict", "The pilot is off for this site. An admin turns on the flag pilot.enabled.")


def _set(change: Change, did: str, **values: Any) -> None:
    db.insert_if_absent(Controls, project_id=change.project_id, **_AT_FIRST)
    db.run(sa.update(Controls).where(Controls.project_id == change.project_id).values(values))
    change.record(PilotSet(did=did))


def _set_session(project_id: str, session_id: str, **values: Any) -> None:
    db.upsert(SessionControls, {"project_id": project_id, "session_id": session_id}, **values)


def _all_sessions_off(change: Change) -> None:
    db.run(sa.update(SessionControls).filter_by(project_id=change.project_id).values(enabled=False, auto_respond=False))
    _cancel_scheduled(change, "pilot-off")


def _cancel_scheduled(change: Change, gate: str, **only: str) -> None:
    """At once, or turning the switch back on would revive a response that its owner believes is gone."""
    for look in db.all(sa.select(Look).filter_by(project_id=change.project_id, status="scheduled", **only)):
        decisions.update(change, look, status="cancelled", gate=gate)
