"""Where a project's notifications and webhooks go, for its owners."""

from dataclasses import dataclass
from datetime import datetime, time
from functools import partial

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core import clock, outbox
from loupe_inbox.core.config import HOSTED
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.notify import destinations, digest, jobs, webhooks
from loupe_inbox.notify.digest import Hours
from loupe_inbox.notify.models import Destination
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.item import buttons

_DONE = {
    "add-notification": "Added. Send a test to check it.",
    "remove": "Removed.",
    "test": "The test was delivered.",
    "hours": "The hours are saved.",
}


@dataclass(frozen=True)
class Shown:
    """A destination without its secrets, which no template gets."""

    id: str
    name: str
    facts: list[str]
    works: bool
    is_gone: bool
    delivered_at: datetime | None
    failed_at: datetime | None
    failure: str | None


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.owner(project_id)
    if request.method != "POST":
        return _render(viewer, done=_DONE.get(request.args.get("done", ""), ""))
    form, owner = request.form, viewer.actor
    do = "test" if "test" in form else "remove" if "remove" in form else form.get("do")
    name, url = form.get("name", ""), form.get("url", "").strip()
    try:
        forms.check()
        match do:
            case "add-webhook":
                # No redirect: the secret is shown once, and doesn't pass through the session.
                secret = transact(partial(destinations.add_webhook, owner, name, url, form.getlist("types")))
                return _render(viewer, secret=secret)
            case "add-notification":
                transact(partial(destinations.add_notification, owner, name, url))
            case "remove":
                transact(partial(destinations.remove, owner, form.get("remove", "")))
            case "hours":
                transact(partial(digest.save, owner, _typed_hours()))
            case "test":
                if failure := jobs.send_test(owner, viewer.project, form.get("test", "")):
                    return _render(viewer, refusal=f"The test failed. {failure.reason}")
            case _:
                buttons.refuse_no_button()
    except InboxError as refusal:
        return _render(viewer, refusal=refusal.message), refusal.status
    return redirect(url_for("loupe_inbox.notification_settings", project_id=viewer.project_id, done=do), 303)


def _typed_hours() -> Hours:
    if (digest_at := _time("digest_at")) is None:
        raise InboxError("invalid", "Give a time for the digest.")
    return Hours(digest_at, _time("quiet_from"), _time("quiet_until"))


def _time(field: str) -> time | None:
    if not (text := request.form.get(field, "").strip()):
        return None
    hour, _, minute = text.partition(":")
    try:
        return time(int(hour), int(minute))
    except (ValueError, OverflowError):
        raise InboxError("invalid", "Write each time as hours and minutes, such as 09:00 or 22:30.") from None


def _render(viewer: Viewer, *, done: str = "", secret: str = "", refusal: str = "") -> str:
    config, saved = state().config, destinations.of(viewer.project_id)
    refused = request.form.get("do") if refusal else None
    times = {name: f"{at:%H:%M}" if at else "" for name, at in vars(digest.hours_of(viewer.project_id)).items()}
    typed_name = request.form.get("name", "")
    return templates.page(
        "notification_settings.html",
        f"Notifications · {viewer.project.name}",
        viewer=viewer,
        notifications=[_shown(each) for each in saved if each.kind == "notification"],
        webhooks=[_shown(each) for each in saved if each.kind == "webhook"],
        is_installed=destinations.is_installed(),
        has_base_url=bool(config.base_url),
        allows_hosted=HOSTED in config.allowed_destinations,
        hosts=[_brief(entry) for entry in config.allowed_destinations if entry != HOSTED],
        times={name: request.form.get(name, "") for name in times} if refused == "hours" else times,
        zone=str(clock.zone(viewer.project.timezone)),
        types=webhooks.TYPES,
        chosen_types=request.form.getlist("types") if refused == "add-webhook" else list(webhooks.TYPES),
        typed_names={} if "://" in typed_name else {refused: typed_name},
        secret=secret,
        done=done,
        refusal=refusal,
        jobs_lag=outbox.is_lagging(),
    )


def _shown(destination: Destination) -> Shown:
    facts = [destination.service] if destination.service != destination.name else []
    if destination.event_types:
        is_every = len(destination.event_types) == len(webhooks.TYPES)
        facts.append("every event" if is_every else ", ".join(destination.event_types))
    return Shown(
        id=destination.id,
        name=destination.name,
        facts=facts,
        works=destinations.works(destination),
        is_gone=destination.is_gone,
        delivered_at=destination.delivered_at,
        failed_at=destination.failed_at,
        failure=destination.failure,
    )


def _brief(entry: str) -> str:
    return entry.removeprefix("https://").removesuffix(":443") if entry.startswith("https:") else entry
