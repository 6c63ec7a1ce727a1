"""Long asks, long threads and long items on a page, without scripts."""

from html import unescape
from re import escape, search

import pytest

from loupe_inbox.protocol import limits
from support import approvals
from support.long_asks import copy_item, copy_reply
from support.site import question

DIFF = "--- a/big.txt\n+++ b/big.txt\n@@ -0,0 +1,3000 @@\n" + "+a line of a long file, to be read\n" * 3000


def follow(page, words):
    """None if the page has no such link."""
    found = search(rf'<a href="([^"]*)"[^>]*>{escape(words)}</a>', page.source)
    return found and page.browser.get(unescape(found[1]))


@pytest.mark.postgres
def test_what_blocks_comes_first_and_links_lead_through_every_item(site, owner):
    site.ask("First", approvals.update())
    copy_item(site.app, 2, 118)
    site.ask("Last")

    page = owner.inbox()
    assert (page.shown[:3], len(page.shown)) == ([1, 121, 120], 50)
    page, seen = follow(page, "Go through all of them"), []
    while page:
        seen, page = seen + page.shown, follow(page, "Later items")
    assert seen == list(range(1, 122))


def test_a_link_to_any_item_shows_it_and_its_form_works(site, owner):
    site.ask()
    copy_item(site.app, 1, 119)

    page = owner.inbox(item=110)
    assert (page.shown[0], len(page.shown) <= 50) == (110, True)
    assert page.respond(110, option="1").line == "Answer sent. 119 items left."
    assert site.item(110)["selectedOptions"] == [1]


def test_a_refused_form_keeps_its_text_on_a_later_page(sqlite_site, sqlite_owner):
    ask_id = sqlite_site.ask(question(freeText=False))["askId"]
    copy_item(sqlite_site.app, 1, 119)

    refused = sqlite_owner.inbox(ask=ask_id, part=3).respond(110, option="1", text="My long note")
    assert (refused.status, refused.item(110).text) == (422, "My long note")


def test_a_refused_form_keeps_its_text_when_its_item_has_dropped_out_of_the_fifty(sqlite_site, sqlite_owner):
    ask_id = sqlite_site.ask("Open", question("Aside", blocking=False, freeText=False))["askId"]
    page = sqlite_owner.inbox(ask=ask_id)
    copy_item(sqlite_site.app, 1, 60)

    refused = page.respond(2, option="1", text="My long note")
    assert (refused.status, refused.item(2).text) == (422, "My long note")


@pytest.mark.parametrize("part", ["9", "0", "-1", "x", "999999999"])
def test_a_page_that_does_not_exist_shows_the_ask_all_the_same(sqlite_site, sqlite_owner, part):
    page = sqlite_owner.inbox(ask=sqlite_site.ask()["askId"], item=1, part=part, replies=part)

    assert (page.shown, "of this ask" in page.text) == ([1], False)


def test_links_lead_through_every_reply(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    sqlite_site.call("inbox_reply", itemId=1, body="Note")
    copy_reply(sqlite_site.app, 1, 119)

    page = sqlite_owner.inbox()
    assert [reply.body for reply in page.item(1).replies] == [f"Note {n}" for n in range(70, 120)]
    page, seen = follow(page, "Read all replies from the start"), []
    while page:
        seen, page = seen + [reply.body for reply in page.item(1).replies], follow(page, "Later replies")
    assert seen == ["Note", *(f"Note {n}" for n in range(1, 120))]


def test_a_page_of_replies_says_at_its_end_that_the_thread_goes_on(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    sqlite_site.call("inbox_reply", itemId=1, body="Note")
    copy_reply(sqlite_site.app, 1, 69)

    first, last = (sqlite_owner.inbox(item=1, replies=page).text for page in (1, 2))
    assert first.index("Note 49") < first.index("Later replies") < first.index("Your answer")
    assert "Later replies" not in last


@pytest.mark.parametrize(
    "item",
    [
        question(options=[f"Option {n}" for n in range(limits.OPTIONS)]),
        question(body="Some plain words. " * 1000),
        approvals.approval(command="", tool="write", arguments={"text": "A line.\n" * 2000}, editable=True),
        approvals.approval(diff=DIFF[:9000]),
    ],
    ids=["options", "body", "arguments", "diff"],
)
def test_a_page_of_long_items_stays_under_500_kb(sqlite_site, sqlite_owner, item):
    sqlite_site.ask(item)
    copy_item(sqlite_site.app, 1, 59)

    assert len(sqlite_owner.inbox().response.data) < 500_000


@pytest.mark.postgres
def test_an_approval_has_its_buttons_only_where_all_of_its_diff_is_shown(site, owner):
    site.ask(*(approvals.approval(f"Change {n}", diff=DIFF) for n in (1, 2, 3)))

    page = owner.inbox()
    assert (page.shown, page.form("/items/3"), page.text.count("to be read")) == ([1], None, 3000)
    page = follow(page, "Change 3")
    assert (page.shown, page.text.count("to be read")) == ([3], 3000)
    page = page.respond(3, "approve").respond(1, "approve")
    assert page.form("/items/2", "approve")
    assert [site.item(number)["decision"] for number in (1, 2, 3)] == ["approved", None, "approved"]
