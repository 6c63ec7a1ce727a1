"""The GitHub tab of a project's settings: what is read from GitHub, and whether comments there may decide."""

from flask import request

from loupe_inbox.core import urls
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.github import backoff, settings
from loupe_inbox.items import pull_requests
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates


def _save(owner: Actor, logins: str) -> None:
    settings.save(owner, commands="commands" in request.form, agent_logins=logins)


def _render(viewer: access.Viewer, refusal: InboxError | None = None) -> str:
    own = settings.of_projects().get(viewer.project_id)
    stored = {"commands": bool(own and own.commands_since), "logins": "\n".join(own.agent_logins if own else ())}
    return templates.project_page(
        "github.html",
        "GitHub",
        viewer,
        repositories=sorted(pull_requests.readable().get(viewer.project_id, ())),
        # A host's copy of 0.1.0's template reads this.
        missing=None,
        trouble=backoff.current(),
        webhook=state().config.github_webhook_secret and urls.absolute("loupe_inbox.github_webhook"),
        refusal=refusal.message if refusal else "",
        **(forms.fields("logins", checkboxes=["commands"]) if refusal else stored),
    )


FORM = forms.Form(access.owner, {forms.DEFAULT: forms.button(_save, "logins", saved=1)}, _render)
