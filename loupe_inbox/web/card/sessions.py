"""The newest sessions of some cards, for their sections, in two queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.messages import message
from loupe_inbox.runs.sessions import states
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.web.card import items
from loupe_inbox.web.common import urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.pipeline import track
from loupe_inbox.web.runs import labels

SHOWN = 5


@dataclass(frozen=True)
class SessionLink:
    id: str
    title: str
    url: str
    state: str
    tone: str
    at: datetime
    track: track.Track | None


def newest(viewer: Viewer, card_ids: Collection[str]) -> dict[str, list[SessionLink]]:
    """By card: one more than `SHOWN`, if there are more."""
    found: Sequence[Any] = db.run(_newest(viewer.project_id, card_ids)).all()
    rows = [row for row in found if row.card_id in card_ids]
    tracks = track.of_sessions(viewer, [row.id for row in rows[: items.IN_ALL]])
    links = defaultdict[str, list[SessionLink]](list)
    for row in rows:
        pipeline = tracks.get(row.id)
        is_current = pipeline is not None and (pipeline.is_live or row.place == 1)
        links[row.card_id].append(_link(viewer.project_id, row, pipeline if is_current else None))
    return links


def _newest(project_id: str, card_ids: Collection[str]) -> sa.Select[Any]:
    in_project = Session.project_id == project_id
    place = sa.func.row_number().over(partition_by=Session.card_id, order_by=Session.seq.desc()).label("place")
    ranked = sa.select(Session.id, place).where(in_project, items.among(Session.card_id, card_ids)).subquery()
    return (
        sa.select(Session.id, Session.entry, Session.state, Session.hold, Session.started_at, Session.ended_at)
        .add_columns(Session.card_id, ranked.c.place, states.HAS_OPEN_ASK.label("has_open_ask"))
        .join_from(ranked, Session, in_project & (Session.id == ranked.c.id))
        .where(ranked.c.place <= SHOWN + 1)
        .order_by(ranked.c.place)
    )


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
