"""The newest sessions of a card, for its section, in two queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.messages import message
from loupe_inbox.runs.sessions import states
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.web.common import urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.pipeline import track
from loupe_inbox.web.runs import labels

SHOWN = 5

_NEWEST = (
    sa.select(Session.id, Session.entry, Session.state, Session.hold, Session.started_at, Session.ended_at)
    .add_columns(states.HAS_OPEN_ASK.label("has_open_ask"))
    .where(Session.project_id == sa.bindparam("project"), Session.card_id == sa.bindparam("card"))
    .order_by(Session.seq.desc())
    .limit(SHOWN + 1)
)


@dataclass(frozen=True)
class SessionLink:
    id: str
    title: str
    url: str
    state: str
    tone: str
    at: datetime
    track: track.Track | None


def newest(viewer: Viewer, card_id: str) -> list[SessionLink]:
    """One more than `SHOWN`, if there are more."""
    rows: Sequence[Any] = db.run(_NEWEST, project=viewer.project_id, card=card_id).all()
    tracks = track.of_sessions(viewer, [row.id for row in rows])
    current = {id: each for id, each in tracks.items() if each.is_live or id == rows[0].id}
    return [_link(viewer.project_id, row, current.get(row.id)) for row in rows]


def _link(project_id: str, session: Any, pipeline: track.Track | None) -> SessionLink:
    shown = states.shown(session, has_open_ask=session.has_open_ask)
    return SessionLink(
        id=session.id,
        title=message("worker", kind=session.entry),
        url=urls.session_url(project_id, session.id),
        state=labels.plain_state(shown, session.hold),
        tone=labels.tone(shown, session.hold),
        at=session.ended_at or session.started_at,
        track=pipeline,
    )
