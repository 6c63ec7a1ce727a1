"""A project's switch that lets its readers see transcripts and diffs."""

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import ProjectRow, changing
from loupe_inbox.runs.sessions.events import HiddenFromReaders, ShownToReaders


def see_sessions(project_id: str) -> bool:
    return db.find(ProjectRow, id=project_id, readers_see_sessions=True) is not None


def switch(owner: Actor, is_on: bool) -> None:
    with changing(owner, Role.OWNER) as change:
        if see_sessions(owner.project_id) != is_on:
            db.update(ProjectRow, {"id": owner.project_id}, readers_see_sessions=is_on)
            change.record(ShownToReaders() if is_on else HiddenFromReaders())
