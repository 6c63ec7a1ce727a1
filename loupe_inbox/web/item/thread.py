"""The thread of an item, what was done from it, and its reply card, prepared for their template."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from loupe_inbox.actions import available, bridge_work
from loupe_inbox.actions.available import KINDS, Offer
from loupe_inbox.actions.history import History
from loupe_inbox.items import kinds
from loupe_inbox.items.models import Item
from loupe_inbox.runs.models import Work
from loupe_inbox.waits import messages
from loupe_inbox.waits.models import Wait
from loupe_inbox.web.common import urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.on_board import OnBoard
from loupe_inbox.web.item import action_status
from loupe_inbox.web.item.action_status import ActionView


@dataclass(frozen=True)
class Message:
    wait: Wait
    worker: str | None
    """Who stopped. None for a message from Loupe."""
    at: datetime
    card_url: str | None
    """Where to resume the card, when this stop also paused it."""
    title: str | None = None
    """The worker's own name for its stop, uncut."""


@dataclass(frozen=True)
class ReplyCard:
    heading: str
    main: Offer
    others: Sequence[Offer]
    stands_apart: bool
    """It is a form of its own under an answer or a verdict, which carries the person's words."""

    @property
    def offers(self) -> list[Offer]:
        return [self.main, *self.others]

    @property
    def takes_note(self) -> bool:
        """A link leaves the page, and Dismiss ignores a note."""
        return any(offer.url is None and offer.action != "dismiss" and not offer.obstacle for offer in self.offers)

    @property
    def takes_prompt(self) -> bool:
        return any(offer.action == "start-session" and not offer.obstacle for offer in self.offers)

    entry_digest = staticmethod(bridge_work.entry_digest)


@dataclass(frozen=True)
class ThreadView:
    messages: Sequence[Message]
    ended: Sequence[Wait]
    actions: Sequence[ActionView]
    reply_card: ReplyCard | None
    prompt: str | None
    """What the field for a session's prompt begins with. None if this viewer can never have one on this item."""

    @property
    def failed_run(self) -> ActionView | None:
        """The one whose full log is linked beside the reply card's buttons."""
        newest = self.actions[-1] if self.actions and self.reply_card else None
        return newest if newest and newest.went_wrong and newest.log_url else None


def prepare(viewer: Viewer, item: Item, past: History, on_board: OnBoard, *, on_card: str | None) -> ThreadView:
    """`on_card` is the card whose page this is for."""
    # Without its cards, an item would offer Dismiss as if nothing else fitted.
    can_act = not (item.closed_at or _is_in_hand(past) or (on_board.failed and past.card_ids))
    paused_by = {wait.run_id for wait in past.open_waits if wait.pause_id}
    card_url = None if on_card else urls.card_url(on_board.cards.get(item.card_id or ""), item.number)
    told = messages.shown_waits(past.open_waits)
    return ThreadView(
        messages=[_message(wait, past, card_url if wait.run_id in paused_by else None) for wait in told],
        ended=[wait for wait in reversed(past.waits) if wait.ended_at],
        actions=[
            action_status.prepare(viewer, *each, past.scene) for each in past.actions if each[0].kind != "dismiss"
        ],
        reply_card=_reply_card(viewer, item, past, on_board, on_card) if can_act else None,
        prompt=_prompt(item, past) if viewer.is_owner else None,
    )


def _prompt(item: Item, past: History) -> str | None:
    """A session that never opened gives back the prompt that it was to run."""
    sessions = [work for action, work in past.actions if work and action.kind == "start-session"]
    if sessions and sessions[-1].state != "succeeded":
        return str(sessions[-1].details["prompt"])
    suggested = (each.get("prompt", "") for each in past.suggestions if each["action"] == "start-session")
    return next(suggested, "" if kinds.of(item).holds_waits else None)


def _message(wait: Wait, past: History, card_url: str | None) -> Message:
    run = past.scene.run(wait.run_id) if wait.trigger.startswith("run-") else None
    if run is None:
        return Message(wait, None, wait.started_at, None)
    return Message(wait, messages.worker(run.kind), run.ended_at or wait.started_at, card_url, run.title)


def _is_in_hand(past: History) -> bool:
    """Whether a status line takes the reply card's place. It doesn't while another wait is left to act on."""
    released = {action.target for action, _ in past.actions if action.kind == "retry-card"}
    if past.open_waits and all(wait.pause_id in released for wait in past.open_waits):
        return True
    under_way = any(work and work.ended_at is None for _, work in past.actions)
    return under_way and len(messages.shown_waits(past.open_waits)) <= 1


def _reply_card(viewer: Viewer, item: Item, past: History, on_board: OnBoard, on_card: str | None) -> ReplyCard | None:
    newest = {action.target: work for action, work in past.actions if action.kind == "run-command"}
    documents = [on_board.documents[id] for id in past.document_ids if id in on_board.documents]
    offers = []
    for offer in available.offers(past, on_board.cards, viewer.actor.user_id, documents=documents):
        url = (
            urls.card_url(on_board.cards.get(offer.card_id or ""), item.number)
            if offer.opens_card
            else urls.openable(offer.url)
        )
        leads_nowhere = offer.url is not None and (url is None or (offer.opens_card and offer.card_id == on_card))
        if viewer.actor.may(KINDS[offer.action].role) and not leads_nowhere:
            offers.append(_after(replace(offer, url=url), newest.get(offer.command.entry) if offer.command else None))
    if [offer.action for offer in offers if offer.command or not offer.obstacle] == ["dismiss"]:
        offers = offers[-1:]
    if not offers:
        return None
    main, reason = available.main_offer(offers, past)
    others = [offer for offer in offers if offer is not main]
    return ReplyCard(
        reason or main.label, main, others, item.origin == "agent" and "done" not in kinds.of(item).responses
    )


def _after(offer: Offer, last_try: Work | None) -> Offer:
    """Run again is the same command, so it begins on the branch that was picked for the run that failed."""
    if offer.action != "run-command" or offer.command is None or last_try is None or last_try.state != "failed":
        return offer
    return replace(offer, label="Run again", command=replace(offer.command, branch=last_try.details["branch"]))
