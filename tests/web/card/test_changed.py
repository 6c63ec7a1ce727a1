"""A page of many sections asks which cards have changed. Each answer is held against the sections themselves."""

import re

import pytest
from web.browsing import BACKGROUND, Browser, decline

from loupe_inbox.web.card import changed
from support import automatic
from support.approvals import form_sender
from support.members import assign, list_members
from support.site import question, todo
from support.stand_in_bridge import StandInBridge


class Watcher:
    def __init__(self, site, cards):
        self._browser, self._cards, self._cursor = Browser(site), [str(card) for card in cards], 0
        self.named()
        self._shown = self._sections()

    def named(self):
        reply = self._browser.client.get(f"{self._browser.home}/card?after={self._cursor}", headers=BACKGROUND).json
        self._cursor = reply["cursor"]
        return reply["cards"]

    def sees(self, *cards):
        """These cards are named, and no other card's section looks different."""
        before, self._shown = self._shown, self._sections()
        assert self.named() == [str(card) for card in cards]
        assert {int(card) for card in self._cards if before[card] != self._shown[card]} <= set(cards)

    def _sections(self):
        pages = {card: self._browser.client.get(f"{self._browser.home}/card?id={card}") for card in self._cards}
        return {card: re.sub(r"data-cursors='.*?'|csrf_token.*?>", "", page.text) for card, page in pages.items()}


@pytest.mark.postgres
def test_whatever_happens_to_an_item_names_its_cards_and_no_other(site, stopped_clock):
    list_members(site)
    first, second, third = cards = [site.add_card() for _ in range(3)]
    watcher = Watcher(site, cards)
    site.ask(question("First", cardIds=[first], key="first"), question("Second", cardIds=[second]))
    watcher.sees(first, second)
    site.ask(todo("On no card"), sessionId="other")
    watcher.sees()
    site.call("inbox_reply", itemId=2, body="More")
    watcher.sees(second)
    assign(site, 2, "responder")
    watcher.sees(second)
    site.ask(question("First", cardIds=[third], key="first"))
    watcher.sees(first, third)
    form_sender(site)(2, "answer", option=0)
    watcher.sees(second)
    # That closes the ask, so the answer on the second card becomes final.
    decline(site, 1)
    watcher.sees(second, third)


@pytest.mark.postgres
def test_whatever_happens_to_a_session_names_its_card_and_those_of_its_items(site, stopped_clock):
    own, other, idle = cards = [site.add_card() for _ in range(3)]
    bridge, watcher = StandInBridge(site), Watcher(site, cards)
    order = bridge.start_worker(own)
    watcher.sees(own)
    bridge.transcribe(order, {"text": "Reading"})
    watcher.sees()
    site.ask(question(cardIds=[other]), token=order["token"], sessionId=order["sessionId"])
    watcher.sees(own, other)
    bridge.end(order)
    watcher.sees(own, other)
    form_sender(site)(1, "answer", option=0)
    watcher.sees(own, other)
    bridge.start()
    watcher.sees(own, other)
    automatic.stop_run(site, idle)
    watcher.sees(idle)


def test_after_too_many_events_it_cannot_tell(sqlite_site, monkeypatch):
    watcher = Watcher(sqlite_site, [])
    monkeypatch.setattr(changed, "EVENTS_READ", 2)
    sqlite_site.ask("First", "Second", "Third")
    assert (watcher.named(), watcher.named()) == (None, [])


def test_only_a_member_is_told(sqlite_site):
    for person, status in [("neighbour", 404), (None, 302)]:
        assert sqlite_site.visitor(person).get("/inbox/projects/1/card?after=0").status_code == status
