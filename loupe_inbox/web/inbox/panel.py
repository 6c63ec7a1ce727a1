"""The selected ask, prepared for its template."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from loupe_inbox.items import new_items, queries, respond
from loupe_inbox.items.lists import Entry
from loupe_inbox.items.models import Ask, Item
from loupe_inbox.items.queries import Detailed
from loupe_inbox.waits.messages import card_mark
from loupe_inbox.web.common import urls
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.inbox import rows
from loupe_inbox.web.item import resume_status
from loupe_inbox.web.item.resume_status import BridgeStatus
from loupe_inbox.web.item.view import ItemView

_WHY_CLOSED = {
    ("agent", "withdrawn"): "The agent withdrew {what}.",
    ("agent", "obsolete"): "{what} is no longer needed.",
    ("agent", "expired"): "The deadline passed before anyone responded.",
    ("loupe", "withdrawn"): "Loupe withdrew this question.",
    ("loupe", "obsolete"): "This item is no longer needed.",
    ("loupe", "done"): "The card no longer waits for you.",
}


@dataclass(frozen=True)
class MenuLink:
    label: str
    url: str | None
    note: str = ""


@dataclass(frozen=True)
class MenuGroup:
    heading: str
    icon: str
    links: Sequence[MenuLink]


@dataclass(frozen=True)
class PanelView:
    ask: Ask
    items: Sequence[ItemView]
    bridge: BridgeStatus | None
    waiting_card: MenuLink | None
    menu: Sequence[MenuGroup]
    why_closed: str | None
    has_open_items: bool
    snoozed_until: datetime | None


def selected_ask(project_id: str, view: PageArgs, entries: Sequence[Entry]) -> Ask | None:
    """The ask that the address names. One of another project selects nothing; naming none selects the first row."""
    if view.ask:
        return queries.ask_if_any(project_id, view.ask)
    if view.item is None and view.shown and (shown := queries.ask_if_any(project_id, view.shown)):
        return shown
    entry = Entry(None, view.item) if view.item is not None else entries[0] if entries else Entry(None, None)
    if entry.ask_id:
        return queries.ask_if_any(project_id, entry.ask_id)
    item = queries.item_if_any(project_id, entry.item_number) if entry.item_number else None
    # An agent may have joined an item of Loupe's, which does not make it the sender.
    asks = [ask for ask in queries.asks_holding(item.id) if ask.origin == item.origin] if item else []
    still_open = (ask for ask in asks if ask.closed_at is None)
    return next(still_open, None) or max(asks, key=lambda ask: ask.closed_seq or 0, default=None)


def prepare(ask: Ask, shown: Sequence[Detailed], views: Sequence[ItemView], board_data: BoardData) -> PanelView:
    still_open = [view for view in views if view.item.closed_at is None]
    asleep = still_open and all(view.snoozed for view in still_open)
    return PanelView(
        ask=ask,
        items=views,
        bridge=resume_status.bridge_of(ask),
        waiting_card=_waiting_card(shown, board_data),
        menu=[group for group in _menu(shown, board_data) if group.links],
        why_closed=None if still_open else _why_closed([each.item for each in shown]),
        has_open_items=bool(still_open),
        snoozed_until=still_open[0].item.snoozed_until if asleep else None,
    )


def _why_closed(items: Sequence[Item]) -> str | None:
    closer = rows.closer(items)
    # A note from Loupe on an item that is about no card says it better.
    if (closer.origin == "loupe" and closer.card_id is None) or (
        why := _WHY_CLOSED.get((closer.origin, closer.state))
    ) is None:
        return None
    # The responses that were given still stand.
    why = why.format(what="the rest of this ask" if any(map(respond.has_response, items)) else "this ask")
    return why[0].upper() + why[1:]


def _waiting_card(shown: Sequence[Detailed], board_data: BoardData) -> MenuLink | None:
    for each in shown:
        if each.item.blocking and each.item.closed_at is None and each.cards:
            card = board_data.cards.get(each.cards[0].target_id)
            return MenuLink(card_mark(each.cards[0].number), urls.card_url(card, each.item.number))
    return None


def _menu(shown: Sequence[Detailed], board_data: BoardData) -> list[MenuGroup]:
    cards, documents, pull_requests = dict[str, MenuLink](), dict[str, MenuLink](), dict[str, MenuLink]()
    missing = "" if board_data.failed else "deleted"
    for each in shown:
        for link in each.cards:
            card = board_data.cards.get(link.target_id)
            url = urls.card_url(card, each.item.number)
            label = f"{card_mark(link.number)} {(card or link).title}"
            cards.setdefault(link.target_id, MenuLink(label, url, "" if card else missing))
            for pull_request in card.pull_requests if card else ():
                label, url = new_items.pull_request_label(pull_request), pull_request.url
                entry = MenuLink(label, url) if urls.is_http(url) else MenuLink(url, None, "not a web address")
                pull_requests.setdefault(url, entry)
        for link in each.documents:
            document = board_data.documents.get(link.target_id)
            note = _version_note(each.item, link.target_id, document.version) if document else missing
            if note or link.target_id not in documents:
                documents[link.target_id] = MenuLink(
                    (document or link).title, urls.safe_href(document.url if document else None), note
                )
    return [
        MenuGroup("Cards", "square-kanban", list(cards.values())),
        MenuGroup("Documents", "file-text", list(documents.values())),
        MenuGroup("Pull requests", "git-pull-request", list(pull_requests.values())),
    ]


def _version_note(item: Item, document_id: str, version: int | None) -> str:
    review = item.review or {}
    return (
        f"version {review.get('reviewed_version_number') or version}"
        if review.get("document_id") == document_id
        else ""
    )
