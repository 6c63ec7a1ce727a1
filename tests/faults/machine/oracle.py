"""The two rules, judged only by what each party did and was told.

No means no: after a no from a person, the board or an admin, nothing that was decided earlier acts.
Every answer arrives: only what a session has received counts as read, and that no longer changes unseen.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

UNWANTED = ("declined", "done", "withdrawn", "obsolete", "expired")


@dataclass
class Worker:
    """A session that the bridge started. `order` is set while it runs."""

    card: int
    run_id: str
    order: dict | None = None
    ending: str = ""
    is_stopped: bool = False
    card_when_resumed: str = "open"


class Oracle:
    def __init__(self, cards):
        self.cards = dict.fromkeys(cards, "open")
        self.workers, self.denies = {}, False
        self.asked = defaultdict(dict)
        """By session and item number, the kind and title that it asked or joined."""
        self.received = defaultdict(set)
        """By session and item number, the responses and replies that reached it."""
        self.perhaps_received = defaultdict(set)
        """Sent to a caller that had left where the server could not see."""
        self.final, self.confirmed, self.started = {}, {}, set()
        self.approved, self.allowed = set(), {}

    def receive(self, session, rows):
        for row in rows:
            what = self.asked[session].get(row["number"])
            assert what in (None, (row["kind"], row["title"])), f"{session} asked {what}, and was given {row['title']}"
            self.received[session, row["number"]] |= news(row)

    def receive_wait(self, session, result, by_item):
        rows = [row for row in result["items"] if row["number"] in self.asked[session]]
        missed = [each for row in rows for each in replies(row) - self.received[session, row["number"]]]
        assert not (missed and result["status"] == "pending"), f"{session} was told pending, and never had {missed}"
        self.receive(session, rows)
        for row in rows:
            if row["closedAt"] and (by_item or not row["provisional"]) and row["kind"] != "approval":
                self.final.setdefault(row["number"], response(row))

    def receive_check(self, session, request_id, result, now):
        if result["itemId"]:
            self.asked[session].setdefault(result["number"], None)
            self.received[session, result["number"]] |= {each["body"] for each in result["replies"]}
        if result["decision"] == "allow":
            assert not self.denies, "allowed past a rule that denies"
            assert result["number"] in self.approved, "allowed with no approval, or past a correction"
            assert not (session in self.workers and self.workers[session].is_stopped), "a stopped worker was allowed"
            first, at = self.allowed.setdefault(result["number"], ((session, request_id), now))
            assert first == (session, request_id), "one approval allowed two actions"
            assert now - at <= timedelta(minutes=5), "an approval was used again, long after"

    def receive_order(self, order, rows):
        assert order["workId"] not in self.started, "work was handed over after it had started"
        if order["kind"] == "resume":
            worker = self.workers[order["sessionId"]]
            assert not worker.is_stopped, "a session that an owner had stopped was resumed"
            assert self.cards[worker.card] in ("open", worker.card_when_resumed), "resumed on a card that has ended"
        elif order["kind"] == "command":
            card, as_confirmed = self.confirmed[order["itemNumber"]]
            assert rows[order["itemNumber"]]["state"] not in UNWANTED, "a command ran for an item that is unwanted"
            assert self.cards.get(card) == as_confirmed, "a command ran on a card that has ended"

    def require_finals_unchanged(self, rows):
        for number, handed_over in self.final.items():
            assert response(rows[number]) == handed_over, f"item {number} changed after it was handed over as closed"

    def require_received(self, session, row):
        """For an item with nothing unread. A check gives the outcome of its own approval in its own words."""
        if self.asked[session].get(row["number"]):
            had = self.received[session, row["number"]] | self.perhaps_received[session, row["number"]]
            due = news(row) if row["state"] in ("answered", "done", "declined") else replies(row)
            assert due <= had, f"item {row['number']} counts as delivered, but {session} never had {due - had}"


def response(row):
    return row["state"], row["decision"], row["answerText"], tuple(row["selectedOptions"]), row["closedAt"]


def replies(row):
    return {each["body"] for each in row["replies"] if each["authorKind"] == "person"}


def news(row):
    return replies(row) | {response(row)}
