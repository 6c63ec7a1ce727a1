"""The pilot's switches for a project and for each of its sessions. Everything starts off, or in shadow."""

from collections.abc import Collection
from datetime import timedelta
from decimal import Decimal
from types import SimpleNamespace
from typing import Annotated, Any, cast

import sqlalchemy as sa
from pydantic import Field

from loupe_inbox.core import clock, db, flags
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.core.messages import message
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
_SAFE |= {"paused": False, "default_auto_respond": False}
_AT_FIRST = _SAFE | {"cap": DOLLAR, "rule": ""}
_OF_PROJECT = sa.select(Controls).where(Controls.project_id == sa.bindparam("project"))
_MAY_ACT = ~Look.is_dry_run

Rule = Annotated[str, Field(max_length=RULE_LENGTH), Trimmed]


class ControlsInput(Input):
    shadow: bool = False
    default_on: bool = False
    default_auto_respond: bool = False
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
    """The caller holds the project's lock. A new session takes the defaults here, and keeps them."""
    if session := of_session(controls.project_id, session_id):
        return session.enabled
    if is_new := bool(new_sessions(controls, [session_id])):
        _set_session(controls.project_id, session_id, enabled=True, auto_respond=controls.default_auto_respond)
    return is_new


def new_sessions(controls: Controls, session_ids: Collection[str]) -> set[str]:
    """Those that began with the default on. It holds for each until it has switches of its own."""
    if (since := controls.default_on_since) is None:
        return set()
    older = [
        sa.select(id).filter_by(project_id=controls.project_id).where(id.in_(session_ids), began <= since)
        for id, began in [(Ask.session_id, Ask.opened_seq), (Run.session_id, Run.started_seq)]
    ]
    return set(session_ids) - set(db.run(sa.union(*older)).scalars())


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


def pause(owner: Actor) -> None:
    """Every switch stays as it is."""
    with changing(owner, Role.OWNER) as change:
        require_on(owner.project_id)
        _set(change, message("pilot.paused"), paused=True)
        decisions.stop_pending(change, "paused", _MAY_ACT)


def resume(owner: Actor) -> None:
    with changing(owner, Role.OWNER) as change:
        require_on(owner.project_id)
        _set(change, message("pilot.resumed"), paused=False)


def update(owner: Actor, call: ControlsInput) -> None:
    with changing(owner, Role.OWNER) as change:
        before = require_on(owner.project_id)
        values = call.model_dump(include={"shadow", "auto_respond", "rule"}) | {"cap": int(call.cap * DOLLAR)}
        since = change.cursor if before.default_on_since is None else before.default_on_since
        values["default_on_since"] = since if call.default_on else None
        values["default_auto_respond"] = call.default_on and call.default_auto_respond
        _set(change, message("pilot.saved"), schedule=call.auto_respond and call.schedule, **values)
        if call.shadow and not before.shadow:
            decisions.stop_pending(change, "shadow-mode", _MAY_ACT)
        elif before.auto_respond and not call.auto_respond:
            decisions.stop_pending(change, "global-disabled", _MAY_ACT)
        elif before.schedule and not call.schedule:
            decisions.stop_pending(change, "schedule-disabled", _MAY_ACT, Look.outcome.is_distinct_from("respond"))


def update_session(owner: Actor, call: SessionInput) -> None:
    with changing(owner, Role.OWNER) as change:
        require_on(owner.project_id)
        before, its_own = of_session(owner.project_id, call.session_id), Look.session_id == call.session_id
        switches = {"enabled": call.enabled, "auto_respond": call.enabled and call.auto_respond}
        _set_session(owner.project_id, call.session_id, rule=call.rule, **switches)
        change.record(PilotSet(did=message("pilot.session-on" if call.enabled else "pilot.session-off")))
        if not call.enabled:
            decisions.stop_pending(change, "pilot-off", its_own)
        elif before and before.auto_respond and not call.auto_respond:
            decisions.stop_pending(change, "session-disabled", its_own, _MAY_ACT)


def before_flag_changes(name: str, value: int) -> None:
    """Also as a flag comes on, for what was queued in the very moment that it went off."""
    if name in (flags.ENABLED, flags.PILOT):
        at_work = sa.select(Look.project_id).where(decisions.IS_PENDING).distinct().order_by(Look.project_id)
        for project_id in db.run(at_work).scalars().all():
            with changing(Actor.pilot(project_id)) as change:
                decisions.stop_pending(change, "pilot-off")


def enable_active_sessions(owner: Actor) -> None:
    with changing(owner, Role.OWNER) as change:
        controls = require_on(owner.project_id)
        for session_id in active_sessions(owner.project_id):
            if not is_on_for(controls, session_id):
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
    decisions.stop_pending(change, "pilot-off")
