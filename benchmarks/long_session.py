"""What each call costs in a session of 10,000 items, beside one of 100, and how large its page is.

Run `python benchmarks/long_session.py`. Each session has a database of its own, and all its items are in one ask, which
a question keeps open. They are approvals that were used, answers that nobody read, and updates, of which as many are
open as the session has room for. One item has as many replies as the session has items.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

sys.path.append(str(Path(__file__).parents[1] / "tests"))

import sqlalchemy as sa
from harness import Case, Connection, Prepared, Target, hosting, medians, report, verdict
from parts import databases, shop
from parts.callers import Agent, Person, ask_arguments

from loupe_inbox.core import db
from support.long_asks import copy_item, copy_reply

SHORT, LONG, MOST_OPEN = 100, 10_000, 400
ROUNDS, WARM_UP = 30, 6
SAME = 1.5
"""The margin of the other targets that say "the same"."""
MOST_KILOBYTES = 500
SESSION = {"sessionId": "long"}
POLICY = "default: notify\n"


class Session:
    def __init__(self, database: str, size: int, stack: ExitStack) -> None:
        app = shop.set_up(database)
        runner = app.test_cli_runner()
        assert runner.invoke(args="inbox policy set --project 1 -", input=POLICY).exit_code == 0
        token = shop.token(app, "agent")
        connection: Connection = stack.enter_context(hosting(shop.create_app, database, {"JOBS": "off"}))
        self.agent, self.person = Agent(connection, token), Person(connection)
        self.first = self.ask()
        self.call("inbox_reply", itemId=self.first, body="Still at it.")
        used, unread = self.ask(), self.ask(blocking=False)
        for number in (used, unread):
            self.agent.call("inbox_answer", itemId=number, selectedOptions=[0])
        self.call("inbox_wait", itemId=used, timeout=0)
        update, still_open = self.check()["number"], min(size // 3, MOST_OPEN)
        closed = (size - still_open - 4) // 2
        for number, copies in [(used, closed), (unread, size - still_open - 4 - closed), (update, still_open)]:
            copy_item(app, number, copies)
        copy_reply(app, self.first, size - 1)
        assert self.agent.call("inbox_list", **SESSION)["total"] == size
        with app.app_context():
            if not db.is_sqlite():
                # As autovacuum would have, while the session grew.
                db.run(sa.text("ANALYZE"))
                db.session().commit()
            db.engine().dispose()

    def call(self, tool: str, /, **arguments: object) -> Any:
        return self.agent.call(tool, **SESSION, **arguments)

    def ask(self, **fields: object) -> int:
        arguments = ask_arguments("long")
        arguments["items"][0] |= fields
        return int(self.agent.call("inbox_ask", **arguments)["items"][0]["number"])

    def check(self) -> Any:
        return self.call("inbox_check", title="Run the tests", command=f"pytest -k {uuid4().hex}")

    def page(self) -> bytes:
        return self.person.get(shop.PAGE)

    def cases(self) -> dict[str, Case]:
        """Those that only read come first, while the short session is still short."""

        def on_new_item(call: Callable[..., object], tool: str, **arguments: object) -> Prepared:
            return Prepared(lambda: partial(call, tool, itemId=self.ask(), **arguments))

        return {
            "wait": lambda: self.call("inbox_wait", timeout=0),
            "get": lambda: self.agent.call("inbox_get", itemId=self.first),
            "the page": self.page,
            "reply": lambda: self.call("inbox_reply", itemId=self.first, body=uuid4().hex),
            "answer": on_new_item(self.agent.call, "inbox_answer", selectedOptions=[1]),
            "withdraw": on_new_item(self.call, "inbox_withdraw", reason="Found it."),
            "the form": Prepared(self.fill_in),
            "ask": self.ask,
            "check": self.check,
        }

    def fill_in(self) -> Callable[[], object]:
        return self.person.fill_in(self.ask())


def main(new_database: databases.NewDatabase) -> int:
    missed = 0
    with ExitStack() as stack:
        short, long = (Session(new_database(), size, stack) for size in (SHORT, LONG))
        for (name, few), many in zip(short.cases().items(), long.cases().values(), strict=True):
            base, case = f"{name}, {SHORT} items", f"{name}, {LONG:,} items"
            missed |= report(medians({base: few, case: many}, ROUNDS, WARM_UP), [Target(case, base, SAME)])
        kilobytes = len(long.page()) / 1000
        missed |= verdict(f"The page is {kilobytes:.0f} KB", f"under {MOST_KILOBYTES}", kilobytes < MOST_KILOBYTES)
    return missed


if __name__ == "__main__":
    sys.exit(databases.on_each(main))
