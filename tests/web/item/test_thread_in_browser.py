"""Automatic items and workflow questions: the thread, the reply card and its split button."""

import re

import pytest
from playwright.sync_api import expect

from loupe_inbox import Pause, Refused, signals
from support import automatic
from support.browser import check, click, heading, item, note, press, refusal, rows, status
from support.jobs import run_due


def menu_rows(page):
    return page.locator(".loupe-split .loupe-menu-row")


def open_menu(page):
    page.locator(".loupe-split summary").click()


@pytest.fixture
def stuck(stage):
    """A card with a document in review, then a blocked run, and a pause that came from that run."""
    automatic.teach_release(stage.site)
    card, _ = automatic.card_in_review(stage.site)
    stage.site.change_card(card, pause=Pause(id=1, reason="worker-blocked", run_id="run"))
    automatic.stop_run(stage.site, card)
    return card


def test_an_item_reads_as_a_thread_from_loupe_and_the_worker(stage, stuck):
    page = stage.open("?item=1")
    expect(heading(page)).to_have_text("#1 Review worker blocked: cannot reach github.com · Checkout")
    expect(page.locator(".loupe-row-line")).to_have_text(re.compile(r"^\s*Loupe · #1 Checkout · \w+ · Blocking$"))
    expect(page.locator(".loupe-sender")).to_have_text("From Loupe Session")
    expect(page.locator(".loupe-dot")).to_have_count(0)
    expect(page.locator(".loupe-ask-line")).not_to_contain_text("Waiting")
    messages = page.locator(".loupe-message")
    expect(messages).to_have_text(
        [re.compile("Loupe noticed this .*“Tech design”", re.S), re.compile("Review worker stopped")]
    )
    expect(messages.nth(1).locator("code")).to_have_text(["export/orders.py", "test_export"])
    expect(page.get_by_role("link", name="Fix the cause, then resume the card")).to_have_attribute(
        "href", re.compile("/cards/1")
    )
    check(page, "thread")


def test_the_menu_opens_moves_and_closes_by_keyboard_and_by_a_click_outside(stage, stuck):
    page = stage.open("?item=1")
    chevron = page.locator(".loupe-split summary")
    chevron.focus()
    press(page, "ArrowDown")
    names = ("Review", "Open the card", "Start an interactive session", "Dismiss")
    expect(menu_rows(page)).to_have_text([re.compile(f"^{name} ") for name in names])
    expect(menu_rows(page).nth(2)).to_be_disabled()
    check(page, "split-menu")
    for key, at in [("ArrowDown", 1), ("ArrowDown", 3), ("ArrowDown", 0), ("ArrowUp", 3)]:
        press(page, key)
        expect(menu_rows(page).nth(at)).to_be_focused()
    press(page, "Escape")
    expect(menu_rows(page).first).to_be_hidden()
    expect(chevron).to_be_focused()
    press(page, "a")
    expect(menu_rows(page).first).to_be_focused()
    heading(page).click()
    expect(menu_rows(page).first).to_be_hidden()


def test_retry_shows_a_status_line_and_the_reply_card_stays_for_the_other_waits(stage, stuck):
    page = stage.open()
    note(page).fill("The proxy is back.")
    press(page, "Control+Enter")
    expect(page.locator(".loupe-acted")).to_have_text(
        re.compile(r"owner Retry the card\s+The proxy is back.\s+Retried at \d\d:\d\d UTC")
    )
    run_due(stage.site)
    expect(page.locator("[data-ended]")).to_contain_text("Closed when the pause ended.")
    expect(page.locator(".loupe-split [data-main]")).to_have_text("Open the card")
    expect(note(page)).to_be_hidden()
    assert [(each["kind"], each["note"]) for each in stage.site.item(1)["actions"]] == [
        ("retry-card", "The proxy is back.")
    ]
    check(page, "retried")


def test_a_refused_retry_keeps_the_note_beside_the_boards_reason(stage):
    automatic.teach_release(stage.site, refusal="The deploy window is closed.")
    automatic.paused_card(stage.site)
    page = stage.open()
    note(page).fill("Try once more")
    click(page, "Retry the card")
    expect(refusal(page)).to_have_text("The deploy window is closed.")
    expect(note(page)).to_have_value("Try once more")


def test_a_note_outlasts_the_wait_that_it_was_typed_for(stage):
    automatic.teach_release(stage.site)
    card = automatic.paused_card(stage.site)
    page = stage.open()
    note(page).fill("Half a thought")
    stage.site.change_card(card, pause=None)
    automatic.recheck(stage.site, card)
    expect(page.locator("[data-key=why]")).to_contain_text("The card no longer waits for you.")
    expect(note(page)).to_have_value("Half a thought")
    expect(note(page)).to_be_visible()
    check(page, "wait-closed")


def test_dismiss_closes_the_item_and_moves_on(stage):
    automatic.card_in_review(stage.site)
    stage.site.ask("Next one?")
    page = stage.open()
    expect(page.get_by_role("link", name="Review", exact=True).last).to_have_attribute("href", "/documents/1")
    open_menu(page)
    menu_rows(page).last.click()
    expect(heading(page)).to_have_text("Next one?")
    expect(status(page)).to_contain_text("Dismissed.")
    click(page, "Closed", role="link")
    expect(page.locator(".loupe-row-line")).to_contain_text("dismissed")


def test_a_signal_puts_the_item_on_an_open_page(make_stage):
    stage = make_stage(config={"LOUPE_INBOX_JOBS": "thread"})
    page = stage.open()
    expect(heading(page)).to_have_text("Nothing needs you")
    card = stage.site.add_card(pause=Pause(id=1, reason="needs-a-key"))
    with stage.site.transaction():
        signals.card_paused.send(stage.site.app, project_id=stage.site.project, card_id=card)
    expect(rows(page)).to_have_text(["#1 Paused: needs-a-key · Checkout"])


@pytest.mark.parametrize("scripted", [True, False])
def test_a_card_page_has_the_same_buttons_but_no_link_to_itself(stage, stuck, scripted):
    page = stage.open(stage.card_path(stuck), java_script_enabled=scripted)
    expect(page.get_by_role("link", name="Fix the cause")).to_have_count(0)
    if scripted:
        check(page, "thread-on-card")
    note(page).fill("From the card")
    click(page, "Retry the card")
    expect(item(page, 1).locator(".loupe-acted")).to_contain_text("From the card")
    run_due(stage.site)
    page.reload()
    open_menu(page)
    expect(menu_rows(page)).to_have_text([re.compile("^Start an interactive session "), re.compile("^Dismiss ")])
    menu_rows(page).last.click()
    expect(item(page, 1)).to_contain_text("Dismissed by owner")
    assert page.url.startswith(stage.address(stage.card_path(stuck)))


def test_when_only_dismiss_fits_it_is_a_button_with_no_menu(stage):
    automatic.paused_card(stage.site, url=None)
    page = stage.open(java_script_enabled=False)
    expect(page.locator(".loupe-split summary")).to_have_count(0)
    click(page.locator(".loupe-split"), "Dismiss")
    expect(heading(page)).to_have_text("Nothing needs you")


def test_a_workflow_question_takes_one_option_and_shows_what_the_board_made_of_it(stage):
    def refuse(project_id, card_id, *, rule, option):
        raise Refused(f"Option {option} is gone.")

    stage.site.board.run_workflow_option = refuse
    automatic.ask_workflow(stage.site, stage.site.add_card())
    page = stage.open()
    expect(page.locator("textarea")).to_have_count(0)
    expect(page.get_by_role("button", name="Decline")).to_have_count(0)
    check(page, "workflow")
    press(page, "2", "Enter")
    click(page, "View it", role="link")
    expect(item(page, 1)).to_contain_text("This response is final")
    run_due(stage.site)
    expect(item(page, 1)).to_contain_text("The board refused to run this option: Option 1 is gone.")
    check(page, "workflow-refused")


def test_a_switch_on_the_settings_page_closes_its_items(stage):
    automatic.card_in_review(stage.site)
    page = stage.open(f"{stage.inbox_path}/settings")
    expect(page.get_by_role("switch", checked=True)).to_have_count(7)
    page.get_by_role("switch", name="Document in review").uncheck()
    click(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Saved")
    expect(page.get_by_role("switch", checked=True)).to_have_count(6)
    run_due(stage.site)
    assert stage.site.item(1)["state"] == "obsolete"


def test_a_document_page_and_the_projects_list_show_what_waits(make_stage):
    source = """<!doctype html><html lang="en"><title>Document</title><link rel="icon" href="/favicon.ico">
    <main><h1>Design</h1>
    <p>{{ inbox_document_byline(1, 1) }}</p><p id="count">{{ inbox_open_counts([1])[1] }}</p></main></html>"""
    stage = make_stage(config={"PAGES": {"document": source}})
    _, document = automatic.card_in_review(stage.site)
    automatic.recheck(stage.site, stage.site.add_card("Refunds", documents=[document]))
    page = stage.open("/pages/document")
    expect(page.locator("#count")).to_have_text("2")
    expect(page.get_by_title("Cards #1 and #2 wait on this review")).to_be_visible()
    check(page, "byline")
    page.get_by_role("link", name="#2").click()
    expect(heading(page)).to_contain_text("· Refunds")
