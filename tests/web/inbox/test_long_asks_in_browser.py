import pytest
from playwright.sync_api import expect

from support import approvals
from support.browser import check
from support.long_asks import copy_item, copy_reply


@pytest.mark.only_in_test_all
def test_a_person_reaches_the_rest_of_a_long_ask_and_of_a_long_thread(stage):
    site = stage.site
    site.ask(*(approvals.approval(f"Change {n}", diff="+A line of the change\n" * 3200) for n in (1, 2)))
    site.ask(approvals.update())
    copy_item(site.app, 3, 60)
    site.call("inbox_reply", itemId=63, body="Note")
    copy_reply(site.app, 63, 59)

    page = stage.open("")
    expect(page.locator("#inbox-item-2")).to_have_count(0)
    check(page, "long-ask")
    page.get_by_role("link", name="Change 2").click()
    expect(page.locator("#inbox-item-2 [data-diff]")).to_be_in_viewport()

    page.get_by_role("link", name="Go through all of them").click()
    page.get_by_role("link", name="Later items").click()
    expect(page.locator("[data-item]")).to_have_count(13)
    page.get_by_role("link", name="Read all replies from the start").click()
    page.get_by_role("link", name="Later replies").click()
    expect(page.locator("#inbox-item-63 .loupe-replies > li")).to_have_count(10)
    check(page, "long-thread")
