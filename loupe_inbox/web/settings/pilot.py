"""The pilot's controls, for owners, and its log, for everyone in the project."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa
from flask import request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import changes, db
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.pilot import agreement, budget, decisions, llm, settings, triggers
from loupe_inbox.pilot.models import DOLLAR, Controls, Look
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, pagination, templates, urls
from loupe_inbox.web.item import pilot_status

OPEN_ITEMS_SHOWN = 50
SESSIONS_SHOWN = 100

_SWITCHES = ["shadow", "defaultOn", "defaultAutoRespond", "autoRespond", "schedule"]
_controls_fields = partial(forms.fields, "cap", "rule", checkboxes=_SWITCHES)
_session_fields = partial(forms.fields, "sessionId", "rule", checkboxes=["enabled", "autoRespond"])


@dataclass(frozen=True)
class SessionRow:
    id: str
    name: str
    fields: Mapping[str, Any]
    is_typed: bool
    saved: Mapping[str, Any]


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


def _save_session(viewer: access.Viewer) -> ResponseReturnValue:
    transact(partial(settings.update_session, viewer.actor, coercion.read(settings.SessionInput, _session_fields())))
    return forms.reload(saved=1, sessions=_sessions_page())


def _try_rule(viewer: access.Viewer) -> ResponseReturnValue:
    rule = request.form.get("rule")
    return _dry_run(viewer, "loupe-log" if rule is None else "loupe-rule", item=request.form.get("item", ""), rule=rule)


def _try_session_rule(viewer: access.Viewer) -> ResponseReturnValue:
    call = coercion.read(settings.SessionInput, _session_fields())
    if not (newest := triggers.items_for_dry_run(viewer.project_id, 1, session_id=call.session_id)):
        raise InboxError("conflict", "This session has no open item that the pilot would look at.")
    return _dry_run(viewer, "loupe-session", item=str(newest[0].number), sessionRule=call.rule)


def _dry_run(viewer: access.Viewer, anchor: str, **fields: str | None) -> ResponseReturnValue:
    look_id = transact(partial(triggers.dry_run, viewer.actor, coercion.read(triggers.DryRunInput, fields)))
    return forms.reload(tried=look_id, sessions=_sessions_page(), _anchor=anchor)


def _sessions_page() -> int | None:
    return urls.parse_int(request.args.get("sessions"))


def _render(viewer: access.Viewer, refusal: InboxError | None = None, *, confirming: str = "") -> str:
    project_id, config = viewer.project_id, state().config
    cursor, own = changes.cursor(project_id), settings.of_project(project_id)
    is_allowed = settings.is_allowed()
    has_controls = viewer.is_owner and own.enabled and is_allowed
    active = settings.active_sessions(project_id) if has_controls else []
    pages = math.ceil(len(active) / SESSIONS_SHOWN)
    page = min(_sessions_page() or 1, pages or 1)
    tried = _tried(project_id) if has_controls else None
    looks, pager = pagination.paginate(sa.select(Look).filter_by(project_id=project_id), Look.seq)
    spent = budget.spent(budget.of_project(project_id, viewer.project.timezone, own.cap))
    cap_reached = budget.cap_reached(project_id)
    return templates.project_page(
        "pilot.html",
        "Pilot",
        viewer,
        # An update would replace what was typed with what is stored.
        cursor=cursor if viewer.follows_changes and request.method != "POST" else None,
        is_allowed=is_allowed,
        enabled=own.enabled,
        paused=own.paused,
        has_controls=has_controls,
        missing=llm.what_is_missing(config),
        unpriced=llm.unpriced(config),
        model=config.pilot_model,
        fields=_controls(own, tried),
        saved_rule=own.rule,
        tried=tried and _with_items([tried])[0],
        spent=spent,
        cap=own.cap,
        spend=f"{pilot_status.dollars(spent, places=4)} of {pilot_status.dollars(own.cap, places=4)}",
        is_capped=cap_reached is not None,
        is_site_capped=cap_reached == "site-cap",
        active=len(active),
        sessions=_sessions(project_id, own, active[(page - 1) * SESSIONS_SHOWN : page * SESSIONS_SHOWN], tried),
        sessions_page=page,
        sessions_pages=pages,
        open_items=triggers.items_for_dry_run(project_id, OPEN_ITEMS_SHOWN) if has_controls else [],
        agreement=[(pilot_status.OUTCOMES[each.outcome][0], each) for each in agreement.by_outcome(project_id)],
        log=_with_items(looks),
        confirming=confirming,
        refusal=str(refusal or ""),
        jobs_lag=viewer.needs_lag_warning(),
        **pager,
    )


def _controls(own: Controls, tried: Look | None) -> dict[str, Any]:
    if forms.pressed() in ("save", "dry-run") and "rule" in request.form:
        return _controls_fields()
    return {
        "shadow": own.shadow,
        "defaultOn": own.default_on_since is not None,
        "defaultAutoRespond": own.default_auto_respond,
        "autoRespond": own.auto_respond,
        "schedule": own.schedule,
        "cap": f"{own.cap / DOLLAR:f}".rstrip("0").rstrip("."),
        "rule": tried.draft_rule if tried and tried.draft_rule is not None else own.rule,
    }


def _with_items(looks: Sequence[Look]) -> list[pilot_status.LookView]:
    items = {item.id: item for item in db.all(sa.select(Item).where(Item.id.in_([each.item_id for each in looks])))}
    return [pilot_status.LookView(look, items[look.item_id]) for look in looks]


def _tried(project_id: str) -> Look | None:
    """The dry run that this page was sent back from. Its rule stays in its field until it is saved."""
    look = decisions.find(request.args["tried"]) if "tried" in request.args else None
    return look if look and look.project_id == project_id and look.is_dry_run else None


def _sessions(project_id: str, own: Controls, ids: Sequence[str], tried: Look | None) -> list[SessionRow]:
    if not ids:
        return []
    named = sa.select(Ask.session_id, sa.func.max(Ask.agent_name).label("name"))
    found = db.run(named.where(Ask.project_id == project_id, Ask.session_id.in_(ids)).group_by(Ask.session_id))
    names = {row.session_id: row.name for row in found}
    defaults = {"enabled": True, "autoRespond": own.default_auto_respond}
    stored: dict[str, dict[str, Any]] = dict.fromkeys(settings.new_sessions(own, ids), defaults)
    for id, row in settings.of_sessions(project_id, ids).items():
        stored[id] = {"enabled": row.enabled, "autoRespond": row.auto_respond, "rule": row.rule}
    listed = []
    for id in ids:
        fields = saved = stored.get(id, {})
        if request.form.get("sessionId") == id:
            fields = _session_fields()
        elif tried and tried.session_id == id and tried.draft_session_rule is not None:
            fields = saved | {"rule": tried.draft_session_rule}
        listed.append(SessionRow(id, names.get(id) or "A worker", fields, fields is not saved, saved))
    return listed


_BUTTONS = {
    "on": forms.button(settings.turn_on, saved=1),
    "off": _turn_off,
    "pause": forms.button(settings.pause),
    "resume": forms.button(settings.resume),
    "all-on": forms.button(settings.enable_active_sessions, saved=1),
    "all-off": forms.button(settings.disable_all_sessions, saved=1),
    "save": _save,
    "session": _save_session,
    "dry-run": _try_rule,
    "dry-run-session": _try_session_rule,
}
FORM = forms.Form(access.owner, _BUTTONS, _render, authorize_get=access.viewer)
