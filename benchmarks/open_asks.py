"""How much slower pages and forms are with 10,000 open asks than with 100.

Run `python benchmarks/open_asks.py`, or name one inbox: `questions` or `mixed`. Each form takes an ask that was just
made, so the project changes between any two samples, and its size stays the same.
"""

import html
import re
import sys
from collections.abc import Callable, Collection
from functools import partial
from urllib.parse import urlencode

from flask import Flask, render_template
from harness import Case, Connection, Prepared, Target, hosting, medians, report
from parts import databases, filling, shop
from parts.callers import Agent, Person
from parts.filling import APPROVAL, TODO, UPDATE, Alike

ROUNDS, WARM_UP, MOST = 30, 5, 1.5
FEW, MANY = 100, 10_000
PAGES = {
    "the inbox": shop.PAGE,
    "the inbox, with an ask selected": f"{shop.PAGE}?item=50",
    "All inboxes": "/inbox/",
    "a host's page with inbox_link": "/with-link",
    "a card's page with its section": "/with-section",
    "the section's live refresh": f"{shop.PAGE}/card?id=2",
    "a poll for live updates": "/inbox/live?project=1&poll=1",
}


class Responder(Person):
    def follow(self, redirect: object) -> bytes:
        assert isinstance(redirect, bytes)
        (target,) = re.findall(r'href="(.*?(?:ask|item)=.*?)"', redirect.decode())
        return self.get(html.unescape(target))

    def snooze(self, number: int) -> Callable[[], object]:
        page = self.get(f"{shop.PAGE}?item={number}").decode()
        ((action, name, token),) = re.findall(
            r'action="([^"]*/snooze[^"]*)"[^<]*<input [^>]*?name="(.*?)" value="(.*?)"', page
        )
        form, headers = urlencode({name: token, "for": "hour"}), {"Content-Type": "application/x-www-form-urlencoded"}
        return partial(self._send, "POST", html.unescape(action), form.encode(), headers, status=303)


def mixed(size: int) -> list[Alike]:
    """Five stretches, each of questions, approvals, to-dos and updates, with a tenth snoozed or set aside."""
    one = size // 100
    blocking = [Alike(8 * one), Alike(4 * one, fields=APPROVAL), Alike(one, "snoozed")]
    return 5 * [*blocking, Alike(3 * one, fields=TODO), Alike(3 * one, fields=UPDATE), Alike(one, "aside", UPDATE)]


INBOXES: dict[str, Callable[[int], list[Alike]]] = {"questions": lambda size: [Alike(size)], "mixed": mixed}


def main(inboxes: Collection[str], new_database: databases.NewDatabase) -> int:
    missed = 0
    for inbox in inboxes:
        urls, tokens = {size: new_database() for size in (FEW, MANY)}, {}
        for size, url in urls.items():
            tokens[size] = shop.token(app := shop.set_up(url))
            filling.fill_with(app, shop.inbox, INBOXES[inbox](size))
        with hosting(create_app, urls[FEW]) as few, hosting(create_app, urls[MANY]) as many:
            small, large = cases(few, tokens[FEW]), cases(many, tokens[MANY])
            named, targets = dict[str, Case](), list[Target]()
            for name in small:
                baseline, case = f"{inbox}: {name}, {FEW}", f"{inbox}: {name}, {MANY:,}"
                named |= {baseline: small[name], case: large[name]}
                targets.append(Target(case, baseline, MOST))
            missed |= report(medians(named, ROUNDS, WARM_UP), targets)
    return missed


def cases(connection: Connection, token: str) -> dict[str, Case]:
    person, agent = Responder(connection), Agent(connection, token)

    def answer_and_go_on() -> Callable[[], object]:
        send = person.fill_in(agent.ask())
        return lambda: person.follow(send())

    def snooze() -> Callable[[], object]:
        """The ask is withdrawn when the next is made."""
        while snoozed:
            agent.call("inbox_withdraw", itemId=snoozed.pop(), reason="No longer needed.")
        snoozed.append(agent.ask())
        return person.snooze(snoozed[0])

    snoozed = list[int]()
    pages = {name: partial(person.get, path) for name, path in PAGES.items()}
    assert re.search(rb">[0-9]+</loupe-count>", person.get("/with-link"))
    assert all(b"Which format" in person.get(path) for path in (shop.PAGE, "/with-section"))
    forms = {
        "an answer": lambda: person.fill_in(agent.ask()),
        "an answer and the next ask": answer_and_go_on,
        "a snooze": snooze,
    }
    return {**pages, **{name: Prepared(form) for name, form in forms.items()}}


def create_app(database_url: str) -> Flask:
    app = shop.create_app(database_url)
    for path, embed in (("with-link", "inbox_link(1)"), ("with-section", "inbox_card_section(1, 2)")):
        app.add_url_rule(f"/{path}", path, partial(render_template, app.jinja_env.from_string(f"{{{{ {embed} }}}}")))
    return app


if __name__ == "__main__":
    sys.exit(databases.on_each(partial(main, sys.argv[1:] or list(INBOXES))))
