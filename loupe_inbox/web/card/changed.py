"""Which cards a project's newest events are about, so that a page of many sections fetches only theirs."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from loupe_inbox.actions.models import Action
from loupe_inbox.core import changes, db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.items.events import AskClosed
from loupe_inbox.items.models import Ask, AskItem, Item, Link
from loupe_inbox.runs.events import TranscriptGrew
from loupe_inbox.runs.models import Work
from loupe_inbox.runs.sessions.models import Session

EVENTS_READ = 1000

_EVENTS = (
    sa.select(EventRow)
    .where(EventRow.project_id == sa.bindparam("project"), EventRow.seq > sa.bindparam("after"))
    .where(EventRow.kind != TranscriptGrew.stored_as)
    .order_by(EventRow.seq)
    .limit(EVENTS_READ + 1)
)


def cards_after(project_id: str, after: int) -> dict[str, Any]:
    """`cards` have changed after that cursor and up to `cursor`. It is None when too much has happened to tell.

    An event of the whole project, such as new quick replies, names no card.
    """
    cursor = changes.cursor(project_id)
    events = db.all(_EVENTS, project=project_id, after=after)
    cards = None if len(events) > EVENTS_READ else sorted(set(filter(None, _cards(project_id, list(events)))))
    return {"cursor": cursor, "cards": cards}


def _cards(project_id: str, events: list[EventRow]) -> Iterator[str | None]:
    for event in events:
        yield event.data.get("card_id")
        yield from (id for kind, id in event.data.get("unlinked", ()) if kind == "card")

    item_ids = {event.item_id for event in events if event.item_id}
    session_ids = {id for event in events if (id := event.data.get("session_id"))}
    closed_asks = {event.ask_id for event in events if event.kind == AskClosed.stored_as}
    work_ids = {id for event in events if (id := event.data.get("work_id"))}
    about = sa.select(Work.card_id, Work.session_id, Work.about_items).where(Work.id.in_(work_ids))
    for work in db.run(about) if work_ids else ():
        yield work.card_id
        session_ids.update(filter(None, [work.session_id]))
        item_ids.update(work.about_items[: max(0, 2 * EVENTS_READ - len(item_ids))])

    of_sessions = (Item.project_id == project_id, Item.session_id.in_(session_ids), Item.closed_at.is_(None))
    linked = sa.select(Link.target_id).where(Link.kind == "card")
    own_cards = sa.select(Session.card_id).where(Session.project_id == project_id)
    # A session's state says whether it has an open ask.
    askers = sa.select(Ask.session_id).where(Ask.id.in_({event.ask_id for event in events if event.ask_id}))
    cards: sa.Executable = sa.union(
        linked.where(Link.item_id.in_(item_ids)),
        linked.where(Link.item_id.in_(sa.select(AskItem.item_id).where(AskItem.ask_id.in_(closed_asks)))),
        linked.where(Link.item_id.in_(sa.select(Action.item_id).where(Action.work_id.in_(work_ids)))),
        linked.where(Link.item_id.in_(sa.select(Item.id).where(*of_sessions))),
        own_cards.where(Session.id.in_(session_ids)),
        own_cards.where(Session.id.in_(askers)),
    )
    yield from db.run(cards).scalars()
