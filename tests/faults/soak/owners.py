"""An owner who takes one card after another through its pipeline, and plays one of the `STORIES` with each.

Nobody else touches the card, so what the owner did to it has one order.
"""

import json
import re
import time
from functools import partial
from uuid import uuid4

from faults.soak import commands
from faults.soak.agents import insist
from faults.soak.people import NEVER_RESUMED
from faults.soak.polling import poll

from loupe_inbox.client import InboxError
from loupe_inbox.client.connection import Connection

STORIES = {
    "fix": ("buggy", "approve"),
    "commands": ("commanding", "approve"),
    "steer": ("plain", "steer"),
    "deny": ("plain", "deny"),
    "own commit": ("plain", "commit_and_approve"),
    "stale form": ("plain", "approve_after_another_card"),
    "conflict": ("conflicting", "approve_after_another_card"),
    "pause": ("plain", "pause_and_approve"),
    "abort": ("plain", "abort_and_approve"),
    "roll back": ("buggy", "roll_back"),
    "interrupt": ("plain", "approve"),
}
"""The entry of the rule file, and what the owner does at the card's first gate. Every later one is approved."""

_MOST_TO_DO = 200


class Owner:
    def __init__(self, url, token, project, cards, browser, repository, ledger, over, patience):
        self.browser, self.ledger, self.folder = browser, ledger, repository.home.parent
        self._connection, self._project, self._cards = Connection(f"{url}/inbox", token), project, cards
        self._repository, self._over, self._patience = repository, over, patience

    def close(self):
        self._connection.close()

    def play(self, story):
        self._deliver(*STORIES[story], interrupts=story == "interrupt")
        self.ledger.note("played", story=story)

    def call(self, tool, **arguments):
        return json.loads(insist(self._over, self._connection.post, f"api/v1/{tool}", arguments))

    def until(self, what, look):
        seen = poll(look, self._patience, 0.3)
        assert seen, f"It waited in vain for {what}."
        return seen

    # What an owner does at a gate

    def approve(self, gate):
        self._decide(gate, "approve", then="deny-only")

    def steer(self, gate):
        self._decide(gate, "steer", then="approve")

    def deny(self, gate):
        self._decide(gate, "deny-only", then="approve")

    def commit_and_approve(self, gate):
        self._repository.commit()
        self.approve(gate)

    def approve_after_another_card(self, gate):
        """By then the gate is about another commit, or has given way to a conflict."""
        self._deliver(gate["entry"], "approve")

        def has_changed():
            now = self.call("inbox_get", itemId=gate["itemId"])
            return now["revision"] != gate["revision"] or now["state"] != "open"

        self.until(f"a change of item {gate['number']}", has_changed)
        self._decide(gate, "approve")
        self.ledger.note("sent stale")

    def pause_and_approve(self, gate):
        self._approve_while_held(gate, "pause")

    def abort_and_approve(self, gate):
        self._approve_while_held(gate, "abort")

    def roll_back(self, gate):
        """To the base, or by an abort to where its last run began."""
        card = gate["card"]
        if card % 2:
            self._control(card, "abort", rollback=True)
        else:
            self.browser.press(self._session(card)["url"], "roll-back:0")
        self._decide(gate, "approve")
        self._resume(card, "message", text="Begin again.")
        self.ledger.note("rolled back", card=card)

    def _approve_while_held(self, gate, control):
        card = gate["card"]
        assert self._control(card, control), f"Card {card} can't be held at its gate."
        self._decide(gate, "approve")
        # Time for a merge to be queued, if the server is going to.
        time.sleep(1)
        self.until(f"card {card} to rest", lambda: self._session(card)["state"] != "running")
        self.ledger.note("held", card=card, merged=self._repository.has_merged(gate["commit"]))
        self._resume(card)

    def _decide(self, gate, do, then=None):
        """`then` is pressed in a tab that still shows the form."""
        about = {"number": gate["number"], "commit": gate["commit"], "files": gate["files"]}
        for each in filter(None, [do, then]):
            if not self.browser.send(gate, do=each, text="" if each == "approve" else f"I {each}."):
                return
            self.ledger.note("judged", do=each, **about)

    # Following a card

    def _deliver(self, entry, first_move, interrupts=False):
        card, moves = next(self._cards), [first_move]
        self.browser.request_work(self._project, card, entry)
        if interrupts:
            self.until(f"card {card} to begin", lambda: self._has_written(card) or self._look(card, entry, moves))
            if self._control(card, "abort" if card % 2 else "pause"):
                self._resume(card)
        # The time runs anew after each thing that there was to do.
        for _ in range(_MOST_TO_DO):
            if self.until(f"card {card}", partial(self._look, card, entry, moves)) == "merged":
                return self.ledger.note("delivered", card=card)
        raise AssertionError(f"Card {card} goes round in circles.")

    def _look(self, card, entry, moves):
        rows = self.call("inbox_list", state="open", cardId=card)["items"]
        if gate := next((row for row in rows if row["kind"] == "approval"), None):
            getattr(self, moves.pop() if moves else "approve")(self._read_gate(gate) | {"card": card, "entry": entry})
            return True
        if todos := {row["title"]: row for row in rows if row["kind"] == "todo"}:
            commands.handle(self, card, todos)
            return True
        session = self._session(card)
        # A wait stays open until the resume that it offered has begun.
        if session["state"] in ("queued", "running"):
            return False
        for row in (row for row in rows if NEVER_RESUMED not in row["title"]):
            if self.browser.send(row, do="resume-run") or self._run_again(card, row):
                self.ledger.note("resumed", card=card, why=row["title"])
                return True
        if session["state"] == "paused":
            # A rollback that died with its bridge has paused the resume behind it.
            self.ledger.note("resumed", card=card, why="paused")
            return self._control(card, "resume")
        return session["state"] == "done" and session["pipeline"].startswith("Merged") and "merged"

    def _run_again(self, card, row):
        """For a run that was lost before its agent began."""
        return not self._has_written(card) and self.browser.send(row, do="send-agent")

    def _read_gate(self, row):
        self.browser.open(row["url"])
        gate = self.call("inbox_get", itemId=row["itemId"])
        files = re.findall(r"^diff --git a/\S+ b/(\S+)$", gate["diff"] or "", re.MULTILINE)
        return gate | {"commit": re.search(r"Commit `(\w+)` passed", gate["body"])[1], "files": files}

    def _has_written(self, card):
        return any(each["card"] == card for each in self.ledger.read()["wrote"])

    def _session(self, card):
        return self.call("sessions/list", card=f"#{card}")["items"][0]

    def _resume(self, card, control="resume", **arguments):
        """A session that is still stopping refuses."""

        def goes_on():
            return self._control(card, control, **arguments) or self._session(card)["pipeline"].startswith("Merged")

        self.until(f"a resume of card {card}", goes_on)

    def _control(self, card, name, **arguments):
        """As `loupe-inbox runs` does. Returns whether it was taken."""
        try:
            return bool(self.call(f"sessions/{name}", session=f"#{card}", requestId=uuid4().hex, **arguments))
        except InboxError as error:
            if error.code != "conflict":
                raise
            return False
