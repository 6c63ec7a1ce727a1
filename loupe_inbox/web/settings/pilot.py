"""The pilot's controls, for owners, and its log, for everyone in the project."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa
from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core import changes, db, outbox
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.board import Role
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.pilot import agreement, budget, llm, settings, triggers
from loupe_inbox.pilot.models import DOLLAR, Look, SessionControls
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.models import Run
from loupe_inbox.waits.models import Wait
from loupe_inbox.web.common import access, forms, templates, urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.item import buttons, pilot_status
from loupe_inbox.web.item.pilot_status import LookView

A_PAGE = 50
SESSIONS_SHOWN = 100


@dataclass(frozen=True)
class SessionLine:
    id: str
    name: str
    fields: Mapping[str, Any]
    is_typed: bool


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.viewer(project_id)
    if request.method != "POST":
        return _render(viewer)
    viewer.actor.require(Role.OWNER)
    do = request.form.get("do", "")
    try:
        forms.check()
        if _needs_confirming(viewer, do):
            return _render(viewer, confirming=do)
        transact(partial(buttons.pressed(_DEEDS), viewer.actor))
    except InboxError as refusal:
        return _render(viewer, refusal=str(refusal)), refusal.status
    after: dict[str, Any] = {"_anchor": "loupe-log"} if do == "dry-run" else {"saved": 1}
    return redirect(url_for("loupe_inbox.pilot", project_id=viewer.project_id, **after), 303)


def _needs_confirming(viewer: Viewer, do: str) -> bool:
    leaves_shadow = do == "save" and "shadow" not in request.form and settings.of_project(viewer.project_id).shadow
    return (do == "off" or leaves_shadow) and "confirmed" not in request.form


def _typed(*texts: str, switches: Sequence[str]) -> dict[str, Any]:
    return {name: request.form.get(name, "") for name in texts} | {name: name in request.form for name in switches}


def _typed_controls() -> dict[str, Any]:
    return _typed("cap", "rule", switches=["shadow", "defaultOn", "autoRespond", "schedule"])


def _typed_session() -> dict[str, Any]:
    return _typed("sessionId", "rule", switches=["enabled", "autoRespond"])


_DEEDS: dict[str, Callable[[Actor], None]] = {
    "on": settings.turn_on,
    "off": settings.turn_off,
    "all-on": settings.enable_active_sessions,
    "all-off": settings.disable_all_sessions,
    "save": lambda owner: settings.update(owner, coercion.read(settings.ControlsInput, _typed_controls())),
    "session": lambda owner: settings.update_session(owner, coercion.read(settings.SessionInput, _typed_session())),
    "dry-run": lambda owner: triggers.dry_run(owner, request.form.get("item", "")),
}


def _render(viewer: Viewer, *, refusal: str = "", confirming: str = "") -> str:
    project_id, config = viewer.project_id, state().config
    cursor, own = changes.cursor(project_id), settings.of_project(project_id)
    stored = {"shadow": own.shadow, "defaultOn": own.default_on_since is not None, "autoRespond": own.auto_respond}
    stored_too = {"schedule": own.schedule, "cap": f"{own.cap / DOLLAR:f}".rstrip("0").rstrip("."), "rule": own.rule}
    is_allowed, before = settings.is_allowed(), urls.number(request.args.get("before"))
    has_controls = viewer.is_owner and own.enabled and is_allowed
    active = settings.active_sessions(project_id) if has_controls else []
    log, spent = _log(project_id, before), budget.spent(project_id, day := budget.today(viewer.project))
    return templates.page(
        "pilot.html",
        f"Pilot · {viewer.project.name}",
        viewer=viewer,
        # An update would replace what was typed with what is stored.
        cursor=cursor if viewer.follows_changes and request.method != "POST" else None,
        is_allowed=is_allowed,
        enabled=own.enabled,
        has_controls=has_controls,
        missing=llm.what_is_missing(config),
        unpriced=llm.unpriced(config),
        model=config.pilot_model,
        fields=_typed_controls() if request.form.get("do") == "save" else stored | stored_too,
        spent=spent,
        cap=own.cap,
        spend=f"{pilot_status.dollars(spent, places=4)} of {pilot_status.dollars(own.cap, places=4)}",
        is_capped=spent >= own.cap or _was_capped(log, viewer, day),
        active=len(active),
        sessions=_sessions(project_id, active[:SESSIONS_SHOWN]),
        open_items=_open_items(project_id) if has_controls else [],
        agreement=[(pilot_status.OUTCOMES[each.outcome][0], each) for each in agreement.by_outcome(project_id)],
        log=log[:A_PAGE],
        before=before,
        older=log[A_PAGE - 1].look.seq if len(log) > A_PAGE else None,
        confirming=confirming,
        saved="saved" in request.args and request.method != "POST",
        refusal=refusal,
        jobs_lag=viewer.is_owner and outbox.is_lagging(),
    )


def _was_capped(log: Sequence[LookView], viewer: Viewer, day: str) -> bool:
    """A call is refused when it could pass the cap, which is a little before the bar is full."""
    newest = next((each.look for each in log if not each.look.is_dry_run), None)
    return bool(newest and newest.status == "capped" and budget.day_of(newest.created_at, viewer.project) == day)


def _log(project_id: str, before: int | None) -> list[LookView]:
    query = sa.select(Look).where(Look.project_id == project_id, *([Look.seq < before] if before else []))
    looks = db.all(query.order_by(Look.seq.desc()).limit(A_PAGE + 1))
    items = {item.id: item for item in db.all(sa.select(Item).where(Item.id.in_([each.item_id for each in looks])))}
    return [LookView(look, items[look.item_id]) for look in looks]


def _sessions(project_id: str, ids: Sequence[str]) -> list[SessionLine]:
    named = sa.select(Ask.session_id, sa.func.max(Ask.agent_name).label("name"))
    found = db.run(named.where(Ask.project_id == project_id, Ask.session_id.in_(ids)).group_by(Ask.session_id))
    names, rows = {row.session_id: row.name for row in found}, settings.of_sessions(project_id, ids)
    lines = []
    for id in ids:
        row, is_typed = rows.get(id), request.form.get("sessionId") == id
        stored = {"enabled": row.enabled, "autoRespond": row.auto_respond, "rule": row.rule} if row else {}
        lines.append(SessionLine(id, names.get(id) or "A worker", _typed_session() if is_typed else stored, is_typed))
    return lines


def _open_items(project_id: str) -> Sequence[Any]:
    """Those that a dry run takes: an agent's item, or a stopped run's, of a session that the pilot is on for."""
    enabled = sa.select(SessionControls.session_id).filter_by(project_id=project_id, enabled=True)
    stops = (
        sa.select(Wait.item_id)
        .join(Run, (Run.project_id == Wait.project_id) & (Run.id == Wait.run_id))
        .where(Wait.item_id == Item.id, Wait.ended_at.is_(None), Wait.trigger.startswith("run-"))
    )
    lookable = Item.session_id.in_(enabled) | stops.where(Run.session_id.in_(enabled)).exists()
    still_open = sa.select(Item.number, Item.title).where(Item.project_id == project_id, Item.state == "open")
    return db.run(still_open.where(lookable).order_by(Item.number.desc()).limit(A_PAGE)).all()
