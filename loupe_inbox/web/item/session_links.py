"""Links from items to the pages of the sessions that asked them, or that they are about."""

from collections.abc import Collection

import sqlalchemy as sa

from loupe_inbox.actions.history import History
from loupe_inbox.core import db
from loupe_inbox.runs.sessions import queries
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.web.common import urls


def of_sessions(project_id: str, session_ids: Collection[str]) -> dict[str | None, str]:
    """An agent that no bridge or board started has no page."""
    known = sa.select(Session.id).where(Session.project_id == project_id, Session.id.in_(session_ids))
    return {id: urls.session_url(project_id, id) for id in db.run(known).scalars()}


def of_automatic_item(history: History) -> str | None:
    """That of the run that it waits on, or else of the last that it did."""
    waited_on = (history.scene.run(wait.run_id) for wait in reversed(history.waits) if wait.run_id)
    run = history.run or next(filter(None, waited_on), None)
    return urls.session_url(run.project_id, queries.id_of(run)) if run else None
