"""Which actions fit an automatic item now, and which of them is the main one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from loupe_inbox.actions.history import History
from loupe_inbox.core import board
from loupe_inbox.host.board import Role
from loupe_inbox.host.snapshots import Card
from loupe_inbox.waits import wording
from loupe_inbox.waits.models import Wait


@dataclass(frozen=True)
class Kind:
    label: str
    effect: str
    role: Role
    is_link: bool = False


KINDS = {
    "retry-card": Kind("Retry the card", "Releases the pause, so that the workflow goes on.", Role.OWNER),
    "review": Kind("Review", "Opens the document or the pull request.", Role.RESPONDER, is_link=True),
    "open": Kind("Open the card", "Opens the page, and changes nothing.", Role.RESPONDER, is_link=True),
    "dismiss": Kind("Dismiss", "Hides this item. The card still waits.", Role.RESPONDER),
}


@dataclass(frozen=True)
class Offer:
    action: str
    label: str
    effect: str
    wait: Wait | None = None
    """The wait that it answers."""
    url: str | None = None
    opens_card: bool = False


def offers(history: History, card: Card | None) -> list[Offer]:
    """Everything that fits an open automatic item, those of its newest wait first and Dismiss last."""
    waits = history.open_waits[::-1]
    return [*(_of_card(card, waits) if card else ()), _offer("dismiss")]


def main(fitting: list[Offer], history: History) -> tuple[Offer, str | None]:
    """The main action, and the worker's reason for it if it gave one."""
    actions = {offer.action: offer for offer in reversed(fitting)}
    recommended = (each["action"] for each in history.suggestions if each.get("recommended"))
    chosen = next((actions[action] for action in recommended if action in actions), None)
    if chosen is None and (told := wording.messages(history.open_waits)):
        newest = told[-1]
        own = (offer for offer in fitting if offer.wait and (offer.wait == newest or _share_a_run(offer.wait, newest)))
        chosen = next(own, actions.get("open"))
    chosen = chosen or fitting[0]
    return chosen, next((each["reason"] for each in history.suggestions if each["action"] == chosen.action), None)


def can_retry(card: Card) -> bool:
    return card.pause is not None and card.pause.releasable and board.offers("release_pause")


def _of_card(card: Card, waits: list[Wait]) -> Iterator[Offer]:
    documents = {str(each.id): each for each in card.documents}
    pull_requests = {str(each.id): each for each in card.pull_requests}
    for wait in waits:
        if card.pause and wait.pause_id == str(card.pause.id) and can_retry(card):
            yield _offer("retry-card", wait=wait)
        elif (document := documents.get(wait.document_id or "")) and document.url:
            yield _offer(
                "review", f"Opens “{wording.clipped(document.title, wording.HEADLINE)}”.", wait=wait, url=document.url
            )
        elif (pull_request := pull_requests.get(wait.pull_request_id or "")) and pull_request.url:
            name = "the pull request" if pull_request.number is None else f"pull request #{pull_request.number}"
            yield _offer("review", f"Opens {name}.", wait=wait, url=pull_request.url)
    if card.url:
        yield _offer("open", url=card.url, opens_card=True)
    elif urls := [each.url for wait in waits if (each := documents.get(wait.document_id or "")) and each.url]:
        yield Offer("open", "Open the document", KINDS["open"].effect, url=urls[0])


def _offer(action: str, effect: str | None = None, **more: Any) -> Offer:
    return Offer(action, KINDS[action].label, effect or KINDS[action].effect, **more)


def _share_a_run(one: Wait, other: Wait) -> bool:
    return one.run_id is not None and one.run_id == other.run_id
