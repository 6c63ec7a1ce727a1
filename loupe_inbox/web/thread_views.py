"""The thread of an automatic item and its reply card, prepared for their template."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from markupsafe import Markup

from loupe_inbox.actions import fitting
from loupe_inbox.actions.fitting import Offer
from loupe_inbox.actions.history import History
from loupe_inbox.actions.models import Action
from loupe_inbox.host.snapshots import Card
from loupe_inbox.items.models import Item
from loupe_inbox.waits import wording
from loupe_inbox.waits.models import Wait
from loupe_inbox.web import address, times
from loupe_inbox.web.access import Viewer

_OPTION_STATUS = {
    "queued": "Loupe is about to run this option.",
    "succeeded": "Loupe ran this option.",
    "refused": "The board refused to run this option: {}",
}


@dataclass(frozen=True)
class Message:
    wait: Wait
    worker: str | None
    """Who stopped. None for a message from Loupe."""
    at: datetime
    card_url: str | None
    """Where to resume the card, when this stop also paused it."""


@dataclass(frozen=True)
class ReplyCard:
    heading: str
    main: Offer
    others: Sequence[Offer]

    @property
    def takes_note(self) -> bool:
        """A link leaves the page and Dismiss ignores a note, so only the other actions would keep one."""
        return any(offer.url is None and offer.action != "dismiss" for offer in (self.main, *self.others))


@dataclass(frozen=True)
class ThreadView:
    messages: Sequence[Message]
    ended: Sequence[Wait]
    actions: Sequence[tuple[Action, str]]
    """Each with its status line."""
    reply_card: ReplyCard | None


def prepare(viewer: Viewer, item: Item, past: History, card: Card | None, *, on_card: bool) -> ThreadView:
    paused_by = {wait.run_id for wait in past.open_waits if wait.pause_id}
    card_url = None if on_card else address.card_url(card, item.number)
    return ThreadView(
        messages=[
            _message(wait, past, card_url if wait.run_id in paused_by else None)
            for wait in wording.messages(past.open_waits)
        ],
        ended=[wait for wait in reversed(past.waits) if wait.ended_at],
        actions=[(action, _status(viewer, action)) for action in past.actions if action.kind != "dismiss"],
        reply_card=_reply_card(viewer, item, past, card, on_card)
        if item.kind == "wait" and not item.closed_at
        else None,
    )


def _message(wait: Wait, past: History, card_url: str | None) -> Message:
    run = past.runs.get(wait.run_id) if wait.trigger.startswith("run-") else None
    if run is None:
        return Message(wait, None, wait.started_at, None)
    return Message(wait, wording.worker(run.kind), run.ended_at or wait.started_at, card_url)


def _status(viewer: Viewer, action: Action) -> str:
    if action.kind == "retry-card":
        return Markup("Retried at {}").format(times.of_day(action.requested_at, viewer.project.timezone))
    return _OPTION_STATUS[action.status].format(action.refusal)


def _reply_card(viewer: Viewer, item: Item, past: History, card: Card | None, on_card: bool) -> ReplyCard | None:
    offers = []
    for offer in fitting.offers(past, card):
        url = address.card_url(card, item.number) if offer.opens_card else address.openable(offer.url)
        leads_nowhere = offer.url is not None and (url is None or (offer.opens_card and on_card))
        if viewer.actor.may(fitting.KINDS[offer.action].role) and not leads_nowhere:
            offers.append(replace(offer, url=url))
    # The pause is released, and the reconciler is about to say so.
    released = {action.target for action in past.actions if action.kind == "retry-card"}
    if not offers or all(wait.pause_id in released for wait in past.open_waits):
        return None
    main, reason = fitting.main(offers, past)
    return ReplyCard(reason or main.label, main, [offer for offer in offers if offer is not main])
