"""What a project reads from GitHub, and whether comments there may decide."""

from functools import partial

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core import urls
from loupe_inbox.core.state import state
from loupe_inbox.core.transactions import transact
from loupe_inbox.github import backoff, client, settings
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.waits import pull_requests
from loupe_inbox.web.common import access, forms, templates
from loupe_inbox.web.common.access import Viewer


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.owner(project_id)
    if request.method != "POST":
        own = settings.of_projects().get(viewer.project_id)
        return _render(viewer, bool(own and own.commands_since), "\n".join(own.agent_logins if own else ()))
    commands, logins = "commands" in request.form, request.form.get("logins", "")
    try:
        forms.check()
        transact(partial(settings.save, viewer.actor, commands=commands, agent_logins=logins))
    except InboxError as refusal:
        return _render(viewer, commands, logins, refusal.message), refusal.status
    return redirect(url_for("loupe_inbox.github_settings", project_id=viewer.project_id, saved=1), 303)


def _render(viewer: Viewer, commands: bool, logins: str, refusal: str = "") -> str:
    return templates.page(
        "github.html",
        f"GitHub · {viewer.project.name}",
        viewer=viewer,
        repositories=sorted(pull_requests.readable().get(viewer.project_id, ())),
        missing=None if client.is_installed() else client.ADVICE,
        trouble=backoff.current(),
        webhook=state().config.github_webhook_secret and urls.absolute("loupe_inbox.github_webhook"),
        commands=commands,
        logins=logins,
        saved="saved" in request.args and not refusal,
        refusal=refusal,
    )
