"""The Quick replies tab of a project's settings."""

from flask import request

from loupe_inbox.core.actors import Actor
from loupe_inbox.pilot import quick_replies, settings
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates


def _save(owner: Actor) -> None:
    fields = {name: request.form.get(name) for name in ("id", "label", "text", "description", "forPilot", "sendAtOnce")}
    quick_replies.save(owner, coercion.read(quick_replies.QuickReplyInput, fields))


def _render(viewer: access.Viewer, refusal: InboxError | None = None) -> str:
    replies, form = quick_replies.listed(viewer.project_id), request.form
    typed = forms.fields("label", "text", "description")
    typed |= {"for_pilot": "forPilot" in form, "send_at_once": "sendAtOnce" in form}
    return templates.project_page(
        "quick_replies.html",
        "Quick replies",
        viewer,
        replies=[(each, quick_replies.obstacle(each)) for each in replies],
        has_pilot=settings.is_allowed(),
        refusal=str(refusal or ""),
        typed=typed if refusal else None,
        # If its reply is gone, the text comes back in the form for a new one.
        typed_id=next((each.id for each in replies if each.id == form.get("id")), None),
    )


_BUTTONS = {
    "delete": forms.button(quick_replies.delete, "id"),
    "top": forms.button(quick_replies.move_to_top, "id"),
    forms.DEFAULT: forms.button(_save),
}
FORM = forms.Form(access.owner, _BUTTONS, _render)
