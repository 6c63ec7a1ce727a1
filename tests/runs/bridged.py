"""A stage with a stand-in bridge, and short ways to get a worker to each point of its life."""

from functools import partial

import sqlalchemy as sa
from waits.stage import Stage

from loupe_inbox import Person
from loupe_inbox.core import board
from loupe_inbox.core.transactions import transact
from loupe_inbox.runs.models import Run, Work
from loupe_inbox.waits import no_bridge
from support.site import question
from support.stand_in_bridge import StandInBridge


class Bridged(Stage):
    def __init__(self, site, stopped_clock):
        super().__init__(site, stopped_clock)
        self.bridge = StandInBridge(site)
        # Made now, because threads that race to make it would mix up the command's output.
        site.token()

    def request(self, card=None, kind="implement"):
        card = card or self.site.add_card()
        with self.site.transaction():
            return self.site.inbox.request_work(self.project, card, kind=kind)

    def worker(self, card=None):
        """The order of a worker that is running."""
        self.tick()
        return self.bridge.start_worker(card or self.site.add_card())

    def end(self, order, state="waiting-for-person", **report):
        self.tick()
        self.bridge.end(order, state, **report)
        self.settle()

    def ask_as(self, order, *items):
        """The first item's id. With no items, it is a question about the worker's card."""
        items = items or [question(cardIds=[order["cardId"]])]
        return self.ask(*items, token=order["token"], sessionId=None)

    def asked_and_left(self, *items, card=None):
        order = self.worker(card)
        item = self.ask_as(order, *items)
        self.end(order)
        return order, item

    def answer(self, item):
        self.tick()
        self.call("inbox_answer", itemId=item, selectedOptions=[0])

    def by(self, person, deed, *arguments):
        """Do what a button of a page does."""
        with self.site.app.app_context():
            actor = board.member(Person(id=str(self.site.users[person]), name=person), self.project)
            result = transact(partial(deed, actor, *arguments))
        self.settle()
        return result

    def tend(self, *, heard=False, **span):
        self.tick(**span)
        if heard:
            self.bridge.beat()
        with self.site.app.app_context():
            no_bridge.check_pending_work()
        self.settle()

    def lose_bridge(self):
        self.tend(seconds=181)
        self.tend(seconds=30)

    def work(self, id):
        (work,) = self.rows(sa.select(Work).where(Work.id == id))
        return work

    def run(self, order):
        (run,) = self.rows(sa.select(Run).where(Run.id == order["workId"]))
        return run

    def all_work(self, kind):
        return self.rows(sa.select(Work).where(Work.kind == kind).order_by(Work.seq))

    def resumes(self):
        return [work.state for work in self.all_work("resume")]

    def handed(self, bridge=None):
        return [order["workId"] for order in (bridge or self.bridge).poll()["start"]]

    def open_items(self, kind):
        return [self.item(each["itemId"]) for each in self.site.call("inbox_list", kind=kind, state="open")["items"]]
