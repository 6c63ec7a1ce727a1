"""Whether a project takes commands from comments, and whose never count."""

import re

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.github.events import GitHubSaved
from loupe_inbox.github.models import ProjectSettings
from loupe_inbox.host.board import Role
from loupe_inbox.protocol.errors import InboxError

MOST_LOGINS = 100


def of_projects() -> dict[str, ProjectSettings]:
    return {row.project_id: row for row in db.all(sa.select(ProjectSettings))}


def save(owner: Actor, *, commands: bool, agent_logins: str) -> None:
    owner.require(Role.OWNER)
    words = re.findall(r"[^\s,;]+", agent_logins)
    logins = list(dict.fromkeys(word.lower().removeprefix("@").removesuffix("[bot]") for word in words))
    if len(logins) > MOST_LOGINS:
        raise InboxError("invalid", f"List at most {MOST_LOGINS} logins.")
    if wrong := [login for login in logins if not re.fullmatch(r"[a-z0-9_-]{1,100}", login)]:
        raise InboxError("invalid", f"{wrong[0][:100]!r} is not a GitHub login. Write the name alone, with no address.")
    with changing(owner) as change:
        before = of_projects().get(owner.project_id)
        since = ((before and before.commands_since) or change.now) if commands else None
        put(owner.project_id, commands_since=since, agent_logins=logins)
        change.record(GitHubSaved(commands="on" if commands else "off"))


def put(project_id: str, **values: object) -> None:
    db.upsert(ProjectSettings, {"project_id": project_id}, **values)
