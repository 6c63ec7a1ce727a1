"""The site's flags, for its admins. It works while the inbox is off, since this is where it is turned on."""

from collections.abc import Mapping

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core import board, flags, schema
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates


def show() -> ResponseReturnValue:
    if not board.is_admin(access.person().id):
        raise InboxError("forbidden", "Only an admin of the site can open the flags page.")
    schema.require_current()
    if request.method != "POST":
        return _render(flags.values())
    form = request.form
    typed = {name: name in form if flag.is_switch else form.get(name, "") for name, flag in flags.FLAGS.items()}
    try:
        forms.check()
        transact(lambda: _put_all(typed))
    except InboxError as refusal:
        return _render(typed, str(refusal)), refusal.status
    return redirect(url_for("loupe_inbox.flags", saved=1), 303)


def _put_all(values: Mapping[str, object]) -> None:
    for name, value in values.items():
        flags.put(name, value)


def _render(values: object, refusal: str = "") -> str:
    saved = "saved" in request.args and not refusal
    return templates.page("flags.html", "Inbox flags", flags=flags.FLAGS, values=values, refusal=refusal, saved=saved)
