"""What an ask and an answer cost is mostly their statements. `benchmarks/ask.py` has their time."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from web.browsing import Browser

from support.site import question

pytestmark = pytest.mark.postgres


@pytest.fixture
def costing(site):
    """Requires so many statements on the inbox's own tables, and one transaction."""
    with site.app.app_context():
        engine = site.db.engine
    seen, transactions = [], []
    sa.event.listen(engine, "before_cursor_execute", lambda *event: seen.append(event[2]))
    sa.event.listen(engine, "begin", transactions.append)

    @contextmanager
    def counting(**by_database):
        seen.clear()
        transactions.clear()
        yield
        ours = [statement for statement in seen if "loupe_inbox_" in statement]
        assert (len(ours), len(transactions)) == (by_database[engine.name], 1), "\n\n".join(ours)

    site.ask(sessionId="the project's first")
    return counting


def test_an_ask_in_a_new_session(site, costing):
    with costing(sqlite=13, postgresql=6):
        site.ask(requestId="1")


def test_an_ask_in_a_long_session(site, costing):
    for call in range(3):
        site.ask(*(question(f"Question {call}.{each}") for each in range(20)))
    with costing(sqlite=13, postgresql=7):
        assert len(site.ask(requestId="1")["sessionItems"]) == 50


def test_an_answer_through_the_tool(site, costing):
    site.ask()
    with costing(sqlite=12, postgresql=7):
        assert (
            site.call("inbox_answer", itemId=2, selectedOptions=[1], revision=1, requestId="1")["state"] == "answered"
        )


def test_an_answer_through_the_form(site, costing):
    site.ask()
    site.ask(sessionId="the row below")
    page = Browser(site).inbox(item=2)
    with costing(sqlite=10, postgresql=5):
        assert page.respond(2, option=1, follow=False).status == 303
    assert site.item(2)["selectedOptions"] == [1]
