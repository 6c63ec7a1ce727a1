"""A 0.1.0 process runs on after the upgrade, and writes receipts without the columns that came later."""

from contextlib import contextmanager

import pytest

from loupe_inbox.core import db
from loupe_inbox.items import create, receipts
from loupe_inbox.items.models import Receipt
from support import approvals
from support.site import question

pytestmark = pytest.mark.postgres


@contextmanager
def writing_as_0_1_0():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(create, "_in_receipts", lambda content: {})
        patch.setattr(
            receipts, "mark_unread", lambda id, seq: db.update(Receipt, {"item_id": id}, unread=True, news_seq=seq)
        )
        yield


def wait(site, session="session"):
    return site.call("inbox_wait", sessionId=session, timeout=0)


def test_an_ask_stays_open_until_all_that_blocks_it_is_answered(site):
    with writing_as_0_1_0():
        site.ask("First", "Second", question("Third", key="third", blocking=False))
        site.ask(question("Third", key="third"))

    statuses = []
    for number in (1, 2, 3):
        site.call("inbox_answer", itemId=number, selectedOptions=[0])
        statuses.append(wait(site)["status"])
    assert statuses == ["pending", "pending", "closed"]


def test_a_reply_under_an_earlier_asks_item_is_named(site):
    site.ask(question("Aside", blocking=False))
    site.ask("Open")
    with writing_as_0_1_0():
        approvals.decide(site, 1, "reply", text="Stop")

    assert wait(site)["unreadElsewhere"] == [1]


def test_a_joined_item_wakes_the_session(site):
    site.ask(question("Wakes", wake=True))
    with writing_as_0_1_0():
        site.call("inbox_join", itemId=1, sessionId="joiner")
    site.ask("Open", sessionId="joiner")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert wait(site, "joiner")["wokenBy"] == [1]
