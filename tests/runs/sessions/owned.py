"""A stage whose stand-in bridge knows sessions' controls, with an owner who uses them."""

from functools import partial

import pytest
import sqlalchemy as sa
from runs.bridged import Bridged

from loupe_inbox.protocol.bridge import FEATURES
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.sessions import controls, queries
from loupe_inbox.runs.sessions.available import Situation
from loupe_inbox.runs.sessions.models import SessionMessage
from support.stand_in_bridge import BASE, WORKTREE


def checkpoint(number, previous=BASE):
    return {"number": number, "commit": f"{number:040}", "previous": previous, "summary": "Edit", "cause": "run"}


class Owned(Bridged):
    def __init__(self, site, stopped_clock):
        super().__init__(site, stopped_clock)
        self.bridge.beat(features=FEATURES)

    def in_worktree(self, card=None, **news):
        order = self.worker(card)
        self.bridge.tell(order, workspace=WORKTREE, **news)
        return order

    def do(self, control, order, *arguments, person="owner", **options):
        self.tick()
        return self.by(person, partial(getattr(controls, control), **options), order["sessionId"], *arguments)

    def why_not(self, control, order, *arguments, **options):
        with pytest.raises(InboxError) as refusal:
            self.do(control, order, *arguments, **options)
        return refusal.value.message

    def session(self, order):
        with self.site.app.app_context():
            return queries.find(str(self.project), order["sessionId"])

    def offered(self, order):
        """Its state, then its controls."""
        session = self.session(order)
        with self.site.app.app_context():
            return session.state, " ".join(Situation.read(session).controls())

    def arrived(self):
        messages = self.rows(sa.select(SessionMessage).order_by(SessionMessage.seq))
        return {each.text: each.delivered_at is not None for each in messages}

    def paused(self, card=None):
        order = self.in_worktree(card)
        self.do("pause", order)
        self.end(order, "stopped", paused=True)
        return order

    def open_titles(self):
        return [each["title"] for each in self.site.call("inbox_list", state="open")["items"]]
