"""A project's settings, for its owners."""

import json
import shlex
from dataclasses import dataclass
from functools import partial

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core import errors, outbox, tokens, urls
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import SettingsInput
from loupe_inbox.waits import switches
from loupe_inbox.web.common import access, forms, templates
from loupe_inbox.web.common.access import Viewer


@dataclass(frozen=True)
class Connection:
    """Ways to connect an agent, ready to paste."""

    token: str
    configuration: str
    command: str
    login: str


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.owner(project_id)
    if request.method != "POST":
        return _render(viewer)
    form = request.form
    try:
        forms.check()
        if "revoke" in form:
            transact(partial(tokens.revoke, form["revoke"], viewer.actor))
            return redirect(url_for("loupe_inbox.settings", project_id=viewer.project_id), 303)
        if "switches" in form:
            call = SettingsInput.model_validate({name: name in form for name in switches.LABELS})
            transact(partial(switches.update, viewer.actor, call))
            return redirect(url_for("loupe_inbox.settings", project_id=viewer.project_id, saved=1), 303)
        # No redirect: the secret is shown once and kept nowhere, not even in the session.
        secret = transact(partial(_create_token, viewer, form.get("kind", "worker"), form.get("name", "")))
        return _render(viewer, secret=secret)
    except InboxError as refusal:
        return _render(viewer, refusal=errors.as_inbox_error(refusal).message), refusal.status


def _create_token(viewer: Viewer, kind: str, name: str) -> str:
    return (
        tokens.create_for_bridge(viewer.actor.user_id or "", name)
        if kind == "bridge"
        else tokens.create(viewer.actor, kind, name)
    )


def _render(viewer: Viewer, *, secret: str | None = None, refusal: str = "") -> str:
    refused_switches = refusal and "switches" in request.form
    off = switches.LABELS.keys() - request.form.keys() if refused_switches else switches.off(viewer.project_id)
    return templates.page(
        "settings.html",
        f"Inbox settings · {viewer.project.name}",
        viewer=viewer,
        tokens=tokens.managed_by(viewer.actor),
        is_for_bridge=request.form.get("kind") == "bridge",
        is_new=secret is not None,
        connection=_connection(secret or "YOUR_TOKEN"),
        switches=[(name, label, name not in off) for name, label in switches.LABELS.items()],
        saved="saved" in request.args and request.method != "POST",
        jobs_lag=outbox.is_lagging(),
        refusal=refusal,
        typed=request.form if refusal else {},
    )


def _connection(token: str) -> Connection:
    url, header = urls.absolute("loupe_inbox.mcp"), f"Bearer {token}"
    server = {"type": "http", "url": url, "headers": {"Authorization": header}}
    return Connection(
        token=token,
        configuration=json.dumps({"mcpServers": {"loupe-inbox": server}}, indent=2),
        command=shlex.join(
            ["claude", "mcp", "add", "--transport", "http", "loupe-inbox", url, "--header", f"Authorization: {header}"]
        ),
        login=shlex.join(["loupe-inbox", "login", urls.absolute("loupe_inbox.index").rstrip("/")]),
    )
