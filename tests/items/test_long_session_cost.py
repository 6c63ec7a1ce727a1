"""SQLite counts the steps of its own program, so a read of a whole session shows without a clock."""

import pytest
import sqlalchemy as sa
from web.browsing import Browser

from support import approvals
from support.long_asks import copy_item, copy_reply
from support.site import question

STEPS_A_TICK = 20


class Meter:
    def __init__(self, site):
        self.ticks, self.statements, self.parameters = 0, 0, 0
        with site.app.app_context():
            sa.event.listen(site.db.engine, "before_cursor_execute", self._note)

    def of(self, call):
        self.ticks = self.statements = self.parameters = 0
        call()
        return {"steps": self.ticks * STEPS_A_TICK, "statements": self.statements, "parameters": self.parameters}

    def _note(self, connection, cursor, statement, parameters, *rest):
        cursor.connection.set_progress_handler(self._tick, STEPS_A_TICK)
        self.statements, self.parameters = self.statements + 1, self.parameters + len(parameters)

    def _tick(self):
        self.ticks += 1


def costs(site, meter, owner, tag):
    def new(name):
        return site.ask(f"{name} {tag}")["items"][0]["number"]

    answered, withdrawn, page = new("Answered"), new("Withdrawn"), owner.inbox(item=(posted := new("Posted")))
    session = {"sessionId": "session"}
    calls = {
        "wait": lambda: site.call("inbox_wait", timeout=0, **session),
        "get": lambda: site.item(1),
        "page": owner.inbox,
        "card": lambda: owner.get(f"{owner.home}/card?id=1"),
        "reply": lambda: site.call("inbox_reply", itemId=1, body=f"News {tag}", **session),
        "answer": lambda: site.call("inbox_answer", itemId=answered, selectedOptions=[0]),
        "withdraw": lambda: site.call("inbox_withdraw", itemId=withdrawn, reason="Found it", **session),
        "form": lambda: page.respond(posted, option="0", follow=False),
        "ask": lambda: site.ask(question(f"Asked {tag}", key=f"key {tag}")),
        "revise": lambda: site.ask(question(f"Revised {tag}", key=f"key {tag}")),
        "check": lambda: approvals.check(site, command=f"make {tag}"),
    }
    return {name: meter.of(call) for name, call in calls.items()}


@pytest.mark.parametrize("on_card", [False, pytest.param(True, marks=pytest.mark.only_in_test_all)])
def test_no_call_does_more_work_once_a_session_has_thirty_times_the_history(sqlite_site, on_card):
    site, links = sqlite_site, {"cardIds": [sqlite_site.add_card()]} if on_card else {}
    approvals.set_policy(site, "default: notify")
    history = [question("Read", **links), question("Unread", **links), question("Aside", blocking=False, **links)]
    site.ask(question("Open", **links), *history, question("Woke", wake=True, **links))
    site.call("inbox_reply", itemId=1, body="Still at it")
    for number in (2, 3, 4, 5):
        site.call("inbox_answer", itemId=number, selectedOptions=[0])
    for number in (2, 5):
        site.item(number, readerSessionId="session")
    copy_item(site.app, approvals.check(site)["number"], 60)
    meter, owner = Meter(site), Browser(site)

    def after(copies, tag):
        for number in (2, 3, 4, 5):
            copy_item(site.app, number, copies)
        copy_reply(site.app, 1, copies)
        return costs(site, meter, owner, tag)

    after(55, "warm")
    short, long = after(1, "short"), after(1700, "long")

    grown = {
        (name, what): (short[name][what], count)
        for name, cost in long.items()
        for what, count in cost.items()
        if count > short[name][what] * 1.2 + (1000 if what == "steps" else 0)
    }
    # A card's section loads no more, but has the database sort all of that card's items.
    grown.pop(("card", "steps"), None)
    assert grown == {}
