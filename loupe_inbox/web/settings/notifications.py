"""The Notifications tab of a project's settings: destinations, webhooks, the digest and quiet hours."""

from datetime import time
from functools import partial

from flask import request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import clock
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.config import HOSTED
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.notify import destinations, digest, jobs, webhooks
from loupe_inbox.notify.models import Destination
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates

_DONE = {
    "add-notification": "Added. Send a test to check it.",
    "remove": "Removed.",
    "test": "The test was delivered.",
    "hours": "The hours are saved.",
}
# A template gets only these of a destination's columns. Its address and its signing secret stay out.
_SAFE_COLUMNS = ("id", "name", "is_gone", "delivered_at", "failed_at", "failure")


def _add_notification(owner: Actor, name: str, url: str) -> None:
    destinations.add_notification(owner, name, url.strip())


def _add_webhook(viewer: access.Viewer) -> str:
    name, url = forms.fields("name", "url").values()
    types, entropy = request.form.getlist("types"), forms.entropy(viewer.actor)
    secret = transact(partial(destinations.add_webhook, viewer.actor, name, url.strip(), types, entropy))
    # No redirect: the secret is shown once, and doesn't pass through the session.
    return _render(viewer, secret=secret)


def _send_test(viewer: access.Viewer) -> ResponseReturnValue:
    if failure := jobs.send_test(viewer.actor, viewer.project, request.form.get("test", "")):
        return _render(viewer, InboxError("unavailable", f"The test failed. {failure.reason}"))
    return forms.reload(done="test")


def _save_hours(owner: Actor) -> None:
    if (digest_at := _time("digest_at")) is None:
        raise InboxError("invalid", "Give a time for the digest.")
    digest.save(owner, digest.Hours(digest_at, _time("quiet_from"), _time("quiet_until")))


def _time(field: str) -> time | None:
    if not (text := request.form.get(field, "").strip()):
        return None
    hour, _, minute = text.partition(":")
    try:
        return time(int(hour), int(minute))
    except (ValueError, OverflowError):
        raise InboxError("invalid", "Write each time as hours and minutes, such as 09:00 or 22:30.") from None


def _render(viewer: access.Viewer, refusal: InboxError | None = None, *, secret: str = "") -> str:
    config, saved = state().config, destinations.of(viewer.project_id)
    refused = request.form.get("do") if refusal else None
    times = {name: f"{at:%H:%M}" if at else "" for name, at in vars(digest.hours_of(viewer.project_id)).items()}
    typed_name = request.form.get("name", "")
    return templates.project_page(
        "notification_settings.html",
        "Notifications",
        viewer,
        notifications=[_destination_view(each) for each in saved if each.kind == "notification"],
        webhooks=[_destination_view(each) for each in saved if each.kind == "webhook"],
        is_installed=destinations.is_installed(),
        has_base_url=bool(config.base_url),
        allows_hosted=HOSTED in config.allowed_destinations,
        hosts=[_short_host(entry) for entry in config.allowed_destinations if entry != HOSTED],
        times=forms.fields(*times) if refused == "hours" else times,
        zone=str(clock.zone(viewer.project.timezone)),
        types=webhooks.TYPES,
        chosen_types=request.form.getlist("types") if refused == "add-webhook" else list(webhooks.TYPES),
        typed_names={} if "://" in typed_name else {refused: typed_name},
        secret=secret,
        nonce=forms.new_nonce(),
        done="" if request.method == "POST" else _DONE.get(request.args.get("done", ""), ""),
        refusal=refusal.message if refusal else "",
        jobs_lag=viewer.needs_lag_warning(),
    )


def _destination_view(destination: Destination) -> dict[str, object]:
    facts = [destination.service] if destination.service != destination.name else []
    if destination.event_types:
        is_every = len(destination.event_types) == len(webhooks.TYPES)
        facts.append("every event" if is_every else ", ".join(destination.event_types))
    columns = {name: getattr(destination, name) for name in _SAFE_COLUMNS}
    return columns | {"facts": facts, "works": destinations.works(destination)}


def _short_host(entry: str) -> str:
    return entry.removeprefix("https://").removesuffix(":443") if entry.startswith("https:") else entry


_BUTTONS = {
    "add-notification": forms.button(_add_notification, "name", "url", done="add-notification"),
    "add-webhook": _add_webhook,
    "test": _send_test,
    "remove": forms.button(destinations.remove, "remove", done="remove"),
    "hours": forms.button(_save_hours, done="hours"),
}
FORM = forms.Form(access.owner, _BUTTONS, _render, button_fields=["test", "remove"])
