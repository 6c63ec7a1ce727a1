"""A project's quick replies, in its settings."""

from functools import partial

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.pilot import quick_replies, settings
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates
from loupe_inbox.web.common.access import Viewer


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.owner(project_id)
    if request.method != "POST":
        return _render(viewer)
    try:
        forms.check()
        transact(partial(_do, viewer.actor))
    except InboxError as refusal:
        return _render(viewer, str(refusal)), refusal.status
    return redirect(url_for("loupe_inbox.quick_reply_settings", project_id=viewer.project_id), 303)


def _do(owner: Actor) -> None:
    match request.form.get("do"):
        case "delete":
            quick_replies.delete(owner, request.form.get("id", ""))
        case "top":
            quick_replies.move_to_top(owner, request.form.get("id", ""))
        case _:
            fields = {name: request.form.get(name) for name in ("id", "label", "text", "description", "forPilot")}
            quick_replies.save(owner, coercion.read(quick_replies.QuickReplyInput, fields))


def _render(viewer: Viewer, refusal: str = "") -> str:
    replies, form = quick_replies.listed(viewer.project_id), request.form
    typed = {name: form.get(name, "") for name in ("label", "text", "description")} | {"for_pilot": "forPilot" in form}
    return templates.page(
        "quick_replies.html",
        f"Quick replies · {viewer.project.name}",
        viewer=viewer,
        replies=[(each, quick_replies.obstacle(each)) for each in replies],
        has_pilot=settings.is_allowed(),
        refusal=refusal,
        typed=typed if refusal else None,
        # If its reply is gone, the text comes back in the form for a new one.
        typed_id=next((each.id for each in replies if each.id == form.get("id")), None),
    )
