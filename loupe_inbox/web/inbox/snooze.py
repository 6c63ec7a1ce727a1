"""The form that snoozes an ask, or wakes it."""

from datetime import UTC, datetime, time, timedelta
from functools import partial

from flask import request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import clock
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import snooze
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, time_format
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.inbox import page, redirects

MORNING = time(9)


def _snooze(viewer: Viewer) -> ResponseReturnValue:
    position = redirects.ListPosition.read(viewer.project_id, PageArgs.read(request.args))
    until = _until(viewer.project.timezone)
    transact(partial(snooze.snooze, viewer.actor, position.view.ask or "", until))
    if until is None:
        return page.redirect_to(viewer, position.same_ask().but(side="open"), "It is back on the Open side.")
    message = f"Snoozed. It comes back {time_format.relative(until).striptags()}."
    return page.redirect_to(viewer, position.next_row(), message, position.ask_id)


def _until(project_zone: str) -> datetime | None:
    """None for Wake now. Clock times are the browser's own where the script told us its zone, else the project's."""
    zone = clock.zone(request.form.get("zone"), project_zone)
    now = clock.now()
    today = now.astimezone(zone).date()
    match request.form.get("for"):
        case "wake":
            return None
        case "hour":
            return now + timedelta(hours=1)
        case "tomorrow":
            return datetime.combine(today + timedelta(days=1), MORNING, zone)
        case "monday":
            return datetime.combine(today + timedelta(days=7 - today.weekday()), MORNING, zone)
    try:
        until = datetime.fromisoformat(request.form.get("until", ""))
        return until.replace(tzinfo=until.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InboxError("invalid", "Choose a day and a time to snooze until.", "until") from None


FORM = forms.Form(access.responder, {forms.DEFAULT: _snooze}, page.show_refusal)
