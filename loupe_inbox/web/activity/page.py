"""The Activity page: a project's event log, as sentences."""

from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa
from flask import request

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow, read_event
from loupe_inbox.core.events import TYPES, Event
from loupe_inbox.items.events import ItemEvent
from loupe_inbox.policy.events import ActionDenied
from loupe_inbox.runs.events import RunReported, WorkEvent
from loupe_inbox.waits.messages import card_mark
from loupe_inbox.web.activity import agent_names, work_events
from loupe_inbox.web.common import access, diff, templates, urls
from loupe_inbox.web.common.urls import PageArgs

A_PAGE = 50


@dataclass(frozen=True)
class Line:
    icon: str
    who: str
    did: str
    item: str | None
    item_url: str | None
    at: datetime
    token: str | None = None
    """The name of the token, where `who` is the name that its agent gave itself."""


def show(project_id: str) -> str:
    viewer = access.viewer(project_id)
    kinds = [name for name, each in TYPES.items() if each.activity and (viewer.is_owner or not each.owners_only)]
    query = sa.select(EventRow).where(EventRow.project_id == viewer.project_id, EventRow.kind.in_(kinds))
    if before := urls.parse_int(request.args.get("before")):
        query = query.where(EventRow.seq < before)
    rows = db.all(query.order_by(EventRow.seq.desc()).limit(A_PAGE + 1))
    shown = [(row, read_event(row)) for row in rows[:A_PAGE]]
    works = work_events.Works.read(viewer.project_id, [event for _, event in shown])
    names = agent_names.of_events(shown)
    return templates.page(
        "activity.html",
        f"Activity · {viewer.project.name}",
        viewer=viewer,
        events=[line for row, event in shown if (line := _line(row, event, names.get(row.seq), works))],
        older=rows[A_PAGE - 1].seq if len(rows) > A_PAGE else None,
        is_newest=not before,
        board_failed=works.board_data.failed,
    )


def _line(row: EventRow, event: Event, agent_name: str | None, works: work_events.Works) -> Line | None:
    icon, words = event.activity or ("", "")
    who = (
        row.actor_name if row.actor_kind in ("person", "loupe", "pilot") else f"{agent_name or row.actor_name} (agent)"
    )
    did, target, url = words.format(e=event), None, None
    if isinstance(event, ItemEvent):
        target, url = f"item {event.number}: {event.title}", urls.url(row.project_id, PageArgs(item=event.number))
    elif isinstance(event, ActionDenied):
        did = words.format(e=replace(event, what=diff.show_invisible(event.what)))
    elif isinstance(event, RunReported | WorkEvent):
        if (sentence := works.describe(event, who, did)) is None:
            return None
        who, did = sentence
        if card := works.card(event):
            did, target, url = f"{did} on", f"{card_mark(card.number)} {card.title}", urls.safe_href(card.url)
    token = row.actor_name if agent_name not in (None, row.actor_name) else None
    return Line(icon, who, did, target, url, row.at, token)
