"""What a search found, in its row and in its ask."""

import html
import re

from playwright.sync_api import expect

from support.browser import PHONE, item, press, rows, select
from support.site import question

LONG = "A line of background.\n\n" * 60


def marks(page):
    return [html.unescape(each) for each in re.findall(r'<mark class="loupe-hit">(.*?)</mark>', page.source)]


def test_a_row_has_the_title_of_the_item_that_matched_and_opens_at_it(sqlite_site, sqlite_owner):
    sqlite_site.ask("First", "Second", "Exporting <b>orders</b>")
    page = sqlite_owner.inbox(q="export")
    assert (page.titles, marks(page)) == (["Exporting <b>orders</b>"], ["Exporting", "Exporting"])
    assert page.all("b") == []

    opened = sqlite_owner.get(page.inbox.rows[0].url)
    pinned = sqlite_owner.get(sqlite_owner.home + page.inbox.pinned.query_string)
    for each in (page, opened, pinned, opened.respond(3, option=0)):
        named = [div["id"] for div in each.all("div") if "data-named" in div]
        assert (each.shown, named, each.inbox.rows[0].current) == ([1, 2, 3], ["inbox-item-3"], True)


def test_a_hit_in_a_body_is_marked_in_its_words_and_never_in_its_markup(sqlite_site, sqlite_owner):
    body = "Tom & Jerry's **release** notes, [strong](https://example.com/strong) `<amp>`"
    sqlite_site.ask(question(body=body))
    plain = sqlite_owner.inbox().text
    for words, expected in [("strong", ["strong"]), ("amp", ["amp"]), ('"release notes"', ["release", " notes"])]:
        page = sqlite_owner.inbox(q=words)
        assert (marks(page), "https://example.com/strong" in page.links) == (expected, True)
        assert all("Tom & Jerry's release notes, strong <amp>" in each for each in (plain, page.text))


def test_in_a_browser_the_hit_is_in_view_and_a_digit_picks_an_option_of_its_item(stage):
    third = question("Third", body=f"{LONG}The invoices are late.\n\n{LONG}")
    stage.site.ask(question("First", body=LONG), "Second", third)
    page = stage.open()
    page.keyboard.type("/invoice")
    page.keyboard.press("Escape")
    expect(page.locator(".loupe-hit")).to_be_in_viewport()
    expect(rows(page)).to_have_text(["Third"])
    press(page, "1")
    expect(item(page, 3).get_by_label("CSV")).to_be_checked()
    expect(page.locator("[data-choice]:checked")).to_have_count(1)

    phone = stage.tab(page.context, "?q=invoice")
    phone.set_viewport_size(PHONE)
    phone.reload()
    select(phone, "Third")
    expect(phone.locator(".loupe-hit")).to_be_in_viewport()
