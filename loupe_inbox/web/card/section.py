"""Loads and renders a card's items and sessions, for `inbox_card_section` and for its live updates."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from flask import request
from markupsafe import Markup

from loupe_inbox.core import board, changes, db
from loupe_inbox.items import queries
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.web.card import sessions
from loupe_inbox.web.card.sessions import SessionLink
from loupe_inbox.web.common import access, templates, urls
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.common.drafts import Draft
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.item import view as item_view

CLOSED_SHOWN = 10
_CONTEXT_LENGTH = 300


@dataclass(frozen=True)
class SectionView:
    viewer: access.Viewer
    card_id: str
    cursor: int
    open: Sequence[item_view.ItemView]
    closed: Sequence[item_view.ItemView]
    has_more_closed: bool
    sessions: Sequence[SessionLink]
    has_more_sessions: bool
    return_to: str
    named: int | None
    board_failed: bool

    @property
    def source_url(self) -> str:
        return urls.url(self.viewer.project_id, PageArgs(), "card_section", id=self.card_id, inbox_item=self.named)

    @property
    def rest_url(self) -> str:
        return urls.url(self.viewer.project_id, PageArgs(side="closed", card=self.card_id))

    @property
    def runs_url(self) -> str:
        return urls.url(self.viewer.project_id, PageArgs(card=self.card_id), "runs")

    def item_url(self, view: item_view.ItemView) -> str:
        return urls.url(self.viewer.project_id, PageArgs(item=view.item.number))

    def form_url(self, view: item_view.ItemView) -> str:
        return urls.url(self.viewer.project_id, PageArgs(), "respond", number=view.item.number, on_card=self.card_id)

    @staticmethod
    def context(ask: Ask) -> str:
        from loupe_inbox.web.common import markdown

        return markdown.plain("\n\n".join(ask.contexts), _CONTEXT_LENGTH)


def show(project_id: str) -> str:
    """The section by itself, for an AJAX request."""
    card_id = board.stored_id("card", request.args.get("id"))
    return render(access.viewer(project_id), card_id, named_item())


def named_item() -> int | None:
    """The item that the link to this card was about."""
    return urls.parse_int(request.args.get("inbox_item"))


def render(
    viewer: access.Viewer, card_id: str, named: int | None, draft: Draft | None = None, *, embedded: bool = False
) -> Markup:
    cursor = changes.cursor(viewer.project_id)
    linked = sa.select(Item).where(queries.linking(viewer.project_id, "card", card_id))
    still_open = db.all(linked.where(Item.closed_seq.is_(None)).order_by(Item.number))
    # The named item is always among them, in place of the oldest.
    named_first = (Item.number == (named or 0)).desc()
    newest = linked.where(Item.closed_seq.is_not(None)).order_by(named_first, Item.closed_seq.desc())
    closed = db.all(newest.limit(CLOSED_SHOWN + 1))
    closed_shown = sorted(closed[:CLOSED_SHOWN], key=lambda item: -(item.closed_seq or 0))
    shown = queries.with_details([*still_open, *closed_shown])
    links = sessions.newest(viewer, card_id)

    board_data = BoardData.read(viewer.project_id, shown, [card_id])
    card = board_data.cards.get(card_id)
    if embedded and (card is None or not (shown or links or viewer.follows_changes)):
        return Markup()
    views = item_view.prepare(viewer, shown, board_data, draft, on_card=card_id) if shown else []
    return_to = _return_url(card.url if card else None) if embedded else urls.local_path(request.referrer)
    section = SectionView(
        viewer=viewer,
        card_id=card_id,
        cursor=cursor,
        open=views[: len(still_open)],
        closed=views[len(still_open) :],
        has_more_closed=len(closed) > CLOSED_SHOWN,
        sessions=links[: sessions.SHOWN],
        has_more_sessions=len(links) > sessions.SHOWN,
        return_to=return_to or "",
        named=named,
        board_failed=board_data.failed,
    )
    return templates.fragment("card_section.html", section=section, embedded=embedded)


def _return_url(card_url: str | None) -> str | None:
    """The page that the person is on. When a drawer fetches the section, that is not this request's URL."""
    is_page = "text/html" in request.headers.get("Accept", "text/html") and "Turbo-Frame" not in request.headers
    if is_page and request.method == "GET":
        return urls.local_path(request.url)
    return urls.local_path(card_url) or urls.local_path(request.referrer)
