"""A row that stands for one item, and not for its whole ask."""

import pytest
from web.browsing import BACKGROUND

from support.site import todo


def heading(page):
    return page.source.partition('<article class="loupe-ask"')[2].partition("</h2>")[0].rpartition(">")[2]


def test_each_to_do_of_an_ask_that_blocks_nothing_opens_alone_under_its_own_title(sqlite_site, sqlite_owner):
    sqlite_site.ask(todo("First"), todo("Second"), context="Two chores.")
    second = sqlite_owner.get(sqlite_owner.inbox().inbox.rows[1].url)
    assert (heading(second), second.shown, "Two chores." in second.text) == ("Second", [2], True)
    assert "Asked together with 1 other item" in second.text
    assert sqlite_owner.get(next(link for link in second.links if "ask=" in link)).shown == [1, 2]

    after = second.respond(2, "done")
    assert (after.line, after.shown, after.titles) == ("Marked complete. Second is closed.", [1], ["First"])
    assert sqlite_owner.get(next(link for link in after.links if "item=2" in link)).shown == [2]


@pytest.mark.postgres
def test_snoozing_or_waking_one_of_them_leaves_the_other(site, owner):
    site.ask(todo("First"), todo("Second"))
    page = owner.inbox().send("/snooze", **{"for": "hour"})
    assert (page.titles, page.shown, owner.inbox(side="snoozed").titles) == (["Second"], [2], ["First"])

    page.send("/snooze", **{"for": "hour"})
    woken = owner.inbox(side="snoozed").send("/snooze", **{"for": "wake"})
    assert (woken.titles, woken.shown) == (["First"], [1])


def test_an_update_or_a_reply_keeps_that_item_on_show(sqlite_site, sqlite_owner):
    sqlite_site.ask(todo("First"), todo("Second"))
    page = sqlite_owner.inbox()
    assert page.respond(1, "reply", text="Why?").shown == [1]

    sqlite_site.call("inbox_withdraw", itemId=1, reason="Done already")
    updated = sqlite_owner.get(sqlite_owner.home + page.inbox.pinned.query_string, headers=BACKGROUND)
    assert (updated.shown, "The agent withdrew this item." in updated.text) == ([1], True)
