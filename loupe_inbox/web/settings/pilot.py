"""The pilot's controls, for owners, and its log, for everyone in the project."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa
from flask import request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.pilot import agreement, budget, llm, settings, triggers
from loupe_inbox.pilot.models import DOLLAR, Look, SessionControls
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.models import Run
from loupe_inbox.waits.models import Wait
from loupe_inbox.web.common import access, forms, pagination, templates
from loupe_inbox.web.item import pilot_status

OPEN_ITEMS_SHOWN = 50
SESSIONS_SHOWN = 100

_controls_fields = partial(forms.fields, "cap", "rule", checkboxes=["shadow", "defaultOn", "autoRespond", "schedule"])
_session_fields = partial(forms.fields, "sessionId", "rule", checkboxes=["enabled", "autoRespond"])


@dataclass(frozen=True)
class SessionRow:
    id: str
    name: str
    fields: Mapping[str, Any]
    is_typed: bool


def _turn_off(viewer: access.Viewer) -> ResponseReturnValue:
    if "confirmed" not in request.form:
        return _render(viewer, confirming="off")
    return forms.button(settings.turn_off, saved=1)(viewer)


def _save(viewer: access.Viewer) -> ResponseReturnValue:
    leaves_shadow = "shadow" not in request.form and settings.of_project(viewer.project_id).shadow
    if leaves_shadow and "confirmed" not in request.form:
        return _render(viewer, confirming="save")
    transact(partial(settings.update, viewer.actor, coercion.read(settings.ControlsInput, _controls_fields())))
    return forms.reload(saved=1)


def _save_session(owner: Actor) -> None:
    settings.update_session(owner, coercion.read(settings.SessionInput, _session_fields()))


def _render(viewer: access.Viewer, refusal: InboxError | None = None, *, confirming: str = "") -> str:
    project_id, config = viewer.project_id, state().config
    cursor, own = changes.cursor(project_id), settings.of_project(project_id)
    toggles = {"shadow": own.shadow, "defaultOn": own.default_on_since is not None, "autoRespond": own.auto_respond}
    cap = f"{own.cap / DOLLAR:f}".rstrip("0").rstrip(".")
    stored = {**toggles, "schedule": own.schedule, "cap": cap, "rule": own.rule}
    is_allowed = settings.is_allowed()
    has_controls = viewer.is_owner and own.enabled and is_allowed
    active = settings.active_sessions(project_id) if has_controls else []
    looks, pager = pagination.paginate(sa.select(Look).filter_by(project_id=project_id), Look.seq)
    log, spent = _with_items(looks), budget.spent(project_id, day := budget.today(viewer.project))
    return templates.project_page(
        "pilot.html",
        "Pilot",
        viewer,
        # An update would replace what was typed with what is stored.
        cursor=cursor if viewer.follows_changes and request.method != "POST" else None,
        is_allowed=is_allowed,
        enabled=own.enabled,
        has_controls=has_controls,
        missing=llm.what_is_missing(config),
        unpriced=llm.unpriced(config),
        model=config.pilot_model,
        fields=_controls_fields() if request.form.get("do") == "save" else stored,
        spent=spent,
        cap=own.cap,
        spend=f"{pilot_status.dollars(spent, places=4)} of {pilot_status.dollars(own.cap, places=4)}",
        is_capped=spent >= own.cap or _was_capped(log, viewer, day),
        active=len(active),
        sessions=_sessions(project_id, active[:SESSIONS_SHOWN]),
        open_items=_open_items(project_id) if has_controls else [],
        agreement=[(pilot_status.OUTCOMES[each.outcome][0], each) for each in agreement.by_outcome(project_id)],
        log=log,
        confirming=confirming,
        refusal=str(refusal or ""),
        jobs_lag=viewer.needs_lag_warning(),
        **pager,
    )


def _was_capped(log: Sequence[pilot_status.LookView], viewer: access.Viewer, day: str) -> bool:
    """A call is refused when it could pass the cap, which is a little before the bar is full."""
    newest = next((each.look for each in log if not each.look.is_dry_run), None)
    return bool(newest and newest.status == "capped" and budget.day_of(newest.created_at, viewer.project) == day)


def _with_items(looks: Sequence[Look]) -> list[pilot_status.LookView]:
    items = {item.id: item for item in db.all(sa.select(Item).where(Item.id.in_([each.item_id for each in looks])))}
    return [pilot_status.LookView(look, items[look.item_id]) for look in looks]


def _sessions(project_id: str, ids: Sequence[str]) -> list[SessionRow]:
    named = sa.select(Ask.session_id, sa.func.max(Ask.agent_name).label("name"))
    found = db.run(named.where(Ask.project_id == project_id, Ask.session_id.in_(ids)).group_by(Ask.session_id))
    names, rows = {row.session_id: row.name for row in found}, settings.of_sessions(project_id, ids)
    listed = []
    for id in ids:
        row, is_typed = rows.get(id), request.form.get("sessionId") == id
        stored = {"enabled": row.enabled, "autoRespond": row.auto_respond, "rule": row.rule} if row else {}
        listed.append(SessionRow(id, names.get(id) or "A worker", _session_fields() if is_typed else stored, is_typed))
    return listed


def _open_items(project_id: str) -> Sequence[Any]:
    """The items that a dry run takes: an agent's item, or a stopped run's, of a session that the pilot is on for."""
    enabled = sa.select(SessionControls.session_id).filter_by(project_id=project_id, enabled=True)
    stops = (
        sa.select(Wait.item_id)
        .join(Run, (Run.project_id == Wait.project_id) & (Run.id == Wait.run_id))
        .where(Wait.item_id == Item.id, Wait.ended_at.is_(None), Wait.trigger.startswith("run-"))
    )
    eligible = Item.session_id.in_(enabled) | stops.where(Run.session_id.in_(enabled)).exists()
    still_open = sa.select(Item.number, Item.title).where(Item.project_id == project_id, Item.state == "open")
    return db.run(still_open.where(eligible).order_by(Item.number.desc()).limit(OPEN_ITEMS_SHOWN)).all()


_BUTTONS = {
    "on": forms.button(settings.turn_on, saved=1),
    "off": _turn_off,
    "all-on": forms.button(settings.enable_active_sessions, saved=1),
    "all-off": forms.button(settings.disable_all_sessions, saved=1),
    "save": _save,
    "session": forms.button(_save_session, saved=1),
    "dry-run": forms.button(triggers.dry_run, "item", _anchor="loupe-log"),
}
FORM = forms.Form(access.owner, _BUTTONS, _render, authorize_get=access.viewer)
