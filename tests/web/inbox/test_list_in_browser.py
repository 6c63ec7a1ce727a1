import re

from playwright.sync_api import expect

from support.browser import PHONE, click, heading, item, note, press, rows, select, status
from support.site import question, todo


def add_tasks(site, count):
    for first in range(1, count + 1, 20):
        numbers = range(first, min(first + 20, count + 1))
        site.ask(*(todo(f"Task {number}") for number in numbers), sessionId=str(first))


def test_blocking_asks_come_first_and_each_row_names_its_card_or_its_source(stage):
    cards = [stage.site.add_card(title) for title in ["Checkout", "Cart", "Tax"]]
    stage.site.ask(todo("Older to-do"), sessionId="1")
    stage.site.ask(question("Newer question", cardIds=cards), sessionId="2")
    page = stage.open()
    expect(rows(page)).to_have_text(["Newer question", "Older to-do"])
    lines = [re.compile(r"^#1 Checkout \+2 · \w+ · Blocking$"), re.compile(r"^Agent · \w+$")]
    expect(page.locator(".loupe-row-line")).to_have_text(lines)
    expect(page.get_by_role("link", name="Open · 2")).to_have_attribute("aria-current", "true")


def test_an_ask_shows_its_message_its_waiting_card_its_session_and_its_links(stage):
    cards = [stage.site.add_card(f"Part {number}") for number in range(1, 6)]
    stage.site.ask(question(cardIds=cards), todo(cardIds=cards[:1]), context="I am **nearly** done.", sessionId="s-7")
    page = stage.open()
    expect(page.get_by_role("heading", name="From the agent")).to_be_visible()
    expect(page.locator(".loupe-prose strong")).to_have_text("nearly")
    expect(item(page, 2).get_by_role("heading")).to_have_text("2 Publish the release notes")
    expect(page.get_by_title("Card #1 waits on you")).to_have_attribute("href", re.compile(r"/cards/1\?inbox_item=1"))
    page.locator(".loupe-sender .loupe-avatar").focus()
    expect(page.locator(".loupe-tooltip")).to_be_visible()
    expect(page.locator(".loupe-tooltip")).to_contain_text("s-7")

    links = page.locator(".loupe-menu-body").get_by_role("link")
    page.get_by_title("Links").click()
    expect(links).to_have_count(3)
    press(page, "ArrowDown", "ArrowUp", "Enter")
    expect(links).to_have_count(5)
    expect(links.nth(3)).to_be_focused()
    press(page, "Escape")
    expect(links).to_have_count(0)
    expect(page.get_by_title("Links")).to_be_focused()
    page.get_by_title("Links").click()
    rows(page).first.click()
    expect(links).to_have_count(0)


def test_scrolling_reaches_every_row_and_they_outlast_an_update_and_an_answer(stage):
    add_tasks(stage.site, 230)
    page = stage.open()
    expect(rows(page)).to_have_count(100)
    note(page).first.fill("Half a note")
    for count in [200, 230]:
        rows(page).last.scroll_into_view_if_needed()
        expect(rows(page)).to_have_count(count)
    expect(note(page).first).to_have_value("Half a note")

    stage.site.ask(todo("Late"), sessionId="late")
    expect(rows(page)).to_have_count(231)
    select(page, "Late")
    click(page, "Mark complete")
    expect(rows(page)).to_have_count(230)
    expect(rows(page).last).to_be_in_viewport()


def test_on_a_phone_the_list_and_the_ask_take_turns_and_the_list_keeps_its_place(stage):
    for number in range(1, 31):
        stage.site.ask(f"Question {number}", sessionId=str(number))
    page = stage.open(viewport=PHONE, has_touch=True, is_mobile=True)
    expect(heading(page)).to_be_hidden()
    assert page.locator(".loupe-tool-label").first.bounding_box()["width"] <= 1

    select(page, "Question 28")
    expect(heading(page)).to_be_focused()
    expect(rows(page).first).to_be_hidden()
    click(page, "All asks", "link")
    expect(heading(page)).to_be_hidden()
    expect(rows(page).nth(27)).to_be_in_viewport()
    expect(page.locator("[data-row]").nth(27)).to_be_focused()

    select(page, "Question 25")
    page.go_back()
    expect(rows(page).nth(24)).to_be_in_viewport()


def test_several_rows_are_marked_done_or_dismissed_and_an_update_keeps_the_selection(stage):
    add_tasks(stage.site, 4)
    page = stage.open()
    expect(page.get_by_role("button", name="Mark done")).to_be_hidden()
    for title in ["Task 1", "Task 3"]:
        page.get_by_label(f"Select {title}").check()
    stage.site.ask("Urgent", sessionId="late")
    expect(rows(page)).to_have_count(5)
    click(page, "Mark done")
    expect(status(page)).to_contain_text("2 items marked done")
    expect(rows(page)).to_have_text(["Urgent", "Task 2", "Task 4"])

    page.get_by_label("Select Task 4").check()
    click(page, "Dismiss")
    assert [stage.site.item(number)["state"] for number in range(1, 5)] == ["done", "open", "done", "declined"]
    expect(page.get_by_role("button", name="Dismiss")).to_be_hidden()


def test_a_snoozed_ask_has_its_own_side_and_wakes_by_hand_or_for_a_blocking_item(stage):
    stage.site.ask("First", sessionId="1")
    stage.site.ask("Second", sessionId="2")
    page = stage.open(timezone_id="Asia/Tokyo")
    press(page, "s", "Enter")
    expect(status(page)).to_contain_text("Snoozed")
    expect(rows(page)).to_have_text(["Second"])
    click(page, "Snoozed · 1", "link")
    expect(rows(page)).to_have_text(["First"])
    page.get_by_title("Snooze", exact=True).click()
    click(page, "Wake now")
    expect(rows(page)).to_have_text(["First", "Second"])

    day = page.evaluate("new Date(Date.now() + 5 * 864e5).toISOString().slice(0, 10)")
    page.get_by_title("Snooze", exact=True).click()
    page.get_by_label("Snooze until").fill(f"{day}T21:30")
    press(page, "Enter")
    click(page, "Snoozed · 1", "link")
    expect(page.locator("[data-row] time").last).to_have_attribute("datetime", re.compile(f"{day}T12:30"))
    stage.site.ask("One more", sessionId="1")
    expect(page.get_by_role("link", name="Open · 2")).to_be_visible()
