"""Owners, a bridge and the board act in a seeded random order, and what must always hold is checked after each step."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest
import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.sessions import LIVE
from loupe_inbox.runs.models import WORKERS
from loupe_inbox.runs.sessions import holds, queries, states
from loupe_inbox.runs.sessions.available import Situation
from loupe_inbox.runs.sessions.models import Session
from support.site import question
from support.stand_in_bridge import WORKTREE

LETS_GO = ("resume", "send_message", "hand_back", "grant")
CONTROLS = (*LETS_GO, "pause", "take_over", "abort", "roll_back", "run_again")
ENDINGS = ("succeeded", "blocked", "waiting-for-person", "waiting-for-person", "failed", "not-started")


class Walk:
    def __init__(self, owned, seed):
        self.owned, self.bridge, self.random, self.story = owned, owned.bridge, random.Random(seed), []
        self.cards, self.held, self.heard, self.questions = [owned.card()], {}, {}, []
        self.forbidden = set()
        """The sessions to which an owner's last word was a no."""
        owned.request(self.cards[0])

    def step(self):
        deeds = [self.control] * 5 + [self.poll] * 4 + [self.end] * 4 + [self.ask, self.answer] * 2 + [self.board]
        deed = self.random.choice(deeds)
        self.owned.tick()
        self.story.append((deed.__name__, deed()))
        self.owned.settle()
        self.check()

    def control(self):
        if not (sessions := self.owned.rows(sa.select(Session).order_by(Session.seq))[-3:]):
            return None
        id, name = self.random.choice(sessions).id, self.random.choice(CONTROLS)
        arguments = {"send_message": ["Go on"], "roll_back": [0]}.get(name, [])
        options = {"rollback": self.random.random() < 0.3} if name == "abort" else {}
        with suppress(InboxError):
            self.owned.do(name, {"sessionId": id}, *arguments, **options)
            if name in ("pause", "take_over", "abort"):
                self.forbidden.add(id)
            elif name in LETS_GO and not (name == "send_message" and self.owned.session({"sessionId": id}).hold):
                self.forbidden.discard(id)
            return id[:4], name, options

    def poll(self):
        orders = self.bridge.poll()
        for order in orders["start"]:
            id = order["sessionId"]
            assert id not in [each["sessionId"] for each in self.held.values()], self.story
            self.held[order["workId"]] = order
            self.bridge.call("report", workId=order["workId"], state="running")
            if order["kind"] in WORKERS:
                assert (id in self.forbidden, self.owned.session(order).hold) == (False, None), self.story
                delivered = [each["id"] for each in order["messages"]]
                self.bridge.tell(order, workspace=WORKTREE, budget={"dollars": 1}, delivered=delivered)
        self.heard |= {each["workId"]: "pause" for each in orders["steer"] if each["pause"]}
        self.heard |= dict.fromkeys(orders["stop"], "stop")
        return [(order["sessionId"][:4], order["kind"]) for order in orders["start"]]

    def end(self):
        if not self.held:
            return None
        order = self.held.pop(self.random.choice(list(self.held)))
        heard, state, report = self.heard.get(order["workId"]), self.random.choice(ENDINGS), {}
        if order["kind"] not in WORKERS:
            state = self.random.choice(["succeeded", "succeeded", "failed"])
        elif heard and self.random.random() < 0.8:
            state, report = "stopped", {"paused": heard == "pause"}
        elif state == "failed":
            reset = (self.owned.clock.now + timedelta(minutes=2)).isoformat()
            report = self.random.choice([{}, {"overBudget": "cost"}, {"overBudget": "cost"}, {"resumeAt": reset}])
        self.bridge.end(order, state, **report)
        return order["sessionId"][:4], state, report

    def ask(self):
        if workers := [order for order in self.held.values() if order["kind"] in WORKERS]:
            order = self.random.choice(workers)
            asked = self.owned.site.post(
                "inbox_ask", token=order["token"], items=[question(f"Which {len(self.story)}?", blocking=True)]
            )
            self.questions += [asked.json["items"][0]["itemId"]] if asked.status_code == 200 else []

    def answer(self):
        if self.questions:
            self.owned.site.post("inbox_answer", itemId=self.questions.pop(0), selectedOptions=[0])

    def board(self):
        card, what = self.cards[-1], self.random.choice(["move", "finish", "delete", "request", "request", "outage"])
        if what == "move":
            self.owned.change(card, column=f"column {len(self.story)}")
        elif what == "request":
            self.owned.request(card)
        elif what == "outage":
            self.owned.lose_bridge()
            self.bridge.beat()
        else:
            self.owned.change(card, finished=True) if what == "finish" else self.owned.delete(card)
            self.cards.append(self.owned.card())
            self.owned.request(self.cards[-1])
        return what

    def check(self):
        project_id = str(self.owned.project)
        with self.owned.site.app.app_context():
            notices = db.run(sa.select(Item.key).where(Item.closed_at.is_(None))).scalars().all()
            with changing(Actor.loupe(project_id)) as change:
                for session in db.all(sa.select(Session)):
                    now = Situation.read(session)
                    said = session.id[:4], self.story
                    assert session.state not in LIVE or now.is_stopping or "abort" in now.controls(), said
                    assert not session.hold or {"resume", "hand-back", "grant"} & {*now.controls()}, said
                    assert (holds.TAKEN_OVER + session.id in notices) == (session.hold == "taken-over"), said
                    assert (session.ended_at is None) == (session.state in LIVE), said
                    states.refresh(change, session.id)
                    assert Situation.read(queries.find(project_id, session.id)) == now, said
            db.session().rollback()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.only_in_test_all) for seed in range(1, 12))]
)
def test_a_no_holds_and_the_stored_state_is_true_whatever_happens(owned, seed):
    walk = Walk(owned, seed)
    for _ in range(120):
        walk.step()
