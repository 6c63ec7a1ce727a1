"""A site with a pilot, its model and a stopped clock, and short ways to put the three through their paces."""

import json
from datetime import timedelta
from itertools import count

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.items import snooze
from loupe_inbox.items.models import Item
from loupe_inbox.pilot.models import QuickReply, Spend
from support.approvals import form_sender
from support.jobs import run_due
from support.pilot import Cockpit, completion
from support.site import question

MAIN_COST, FALLBACK_COST = 130, 1500
"""Of the stand-in's usual reply, in millionths of a dollar."""


class Flight(Cockpit):
    def __init__(self, site, model, stopped_clock):
        super().__init__(site)
        self.model, self.clock, self._numbers = model, stopped_clock, count(1)
        self._send_form = form_sender(site)
        site.token()

    def advised(self, outcome, item=None, *, sessionId="session", meanwhile=None, **advice):
        """The look at `item`, or at a new question. `meanwhile` happens while the model thinks."""
        self.will_advise(outcome, meanwhile, **advice)
        return self.ask(item or question(f"Question {next(self._numbers)}"), sessionId=sessionId)

    def will_advise(self, outcome, meanwhile=None, **advice):
        def reply(request):
            if meanwhile:
                meanwhile()
            return completion({"reason": "The rule says so.", "outcome": outcome, **advice})

        self.model.script.append(reply)

    def scheduled(self, item=None, hours=1, **advice):
        at = (self.clock.now + timedelta(hours=hours)).isoformat()
        return self.advised("respond-later", item, **{"options": [1], "sendAt": at} | advice)

    def pass_time(self, **span):
        self.clock.now += timedelta(**span)
        run_due(self.site)

    def person(self, look_or_number, do, **fields):
        number = self.item(look_or_number)["number"]
        response = self._send_form(number, do, **fields)
        assert response.status_code == 303, response.text

    def snooze(self, look):
        ask = self.item(look)["asks"][-1]["askId"]
        self.send(f"snooze?ask={ask}", "", **{"for": "hour"})

    def quick_reply(self, label, text="Go ahead.", do="add", **fields):
        self.send("settings/replies", do, label=label, text=text, **{"forPilot": "on"} | fields)
        return self.rows(sa.select(QuickReply).where(QuickReply.label == label))[-1].id

    def item(self, look_or_number):
        return self.site.item(getattr(look_or_number, "item_id", look_or_number))

    def ending(self, look):
        """How the look stands now, and its item."""
        (look,) = [each for each in self.looks() if each.id == look.id]
        return look.status, look.gate, self.item(look)["state"]

    def awake(self):
        """The numbers of the open items that are neither snoozed nor set aside."""
        return sorted(item.number for item in self.rows(sa.select(Item).where(Item.state == "open", snooze.awake())))

    def sent(self, place=-1):
        """A request's instructions, and what follows each mark in its other message."""
        system, user = (message["content"] for message in self.model.requests[place]["messages"])
        lines = (line.partition(" ") for line in user.split("\n"))
        return system, {mark: json.loads(text) for mark, _, text in lines}

    def models_called(self):
        return [request["model"] for request in self.model.requests]

    def spent(self):
        return {row.day: row.amount for row in self.rows(sa.select(Spend))}

    def rows(self, query):
        with self.site.app.app_context():
            return db.all(query)
