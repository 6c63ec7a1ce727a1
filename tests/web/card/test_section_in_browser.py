import pytest
from playwright.sync_api import expect

from support.browser import click, item, note, refusal
from support.site import question, review, todo

BOARD = """<!doctype html><html lang="en"><title>Board</title><script src="/pages/board.js" defer></script>
<main><button>Open card</button><dialog><div></div></dialog>{{ inbox_link(1) }}</main></html>"""
SCRIPT = """document.querySelector("button").onclick = async () => {
  const drawer = document.querySelector("dialog");
  drawer.firstChild.innerHTML = await (await fetch("/pages/drawer")).text();
  drawer.showModal();
};"""


def serve_script(app, db):
    app.add_url_rule("/pages/board.js", "script", lambda: (SCRIPT, {"Content-Type": "text/javascript"}))


@pytest.fixture
def board(make_stage):
    pages = {"board": BOARD, "drawer": "{{ inbox_card_section(1, 1) }}"}
    stage = make_stage(config={"PAGES": pages}, before_mount=serve_script)
    stage.site.add_card()
    return stage


def reopen(page):
    page.keyboard.press("Escape")
    click(page, "Open card")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_forms_work_in_place_and_a_refusal_shows_beside_its_item(stage):
    card = stage.site.add_card()
    stage.site.ask(question("First", cardIds=[card]), question("Second", cardIds=[card]), context="Two *things*.")
    page = stage.open(stage.card_path(card))
    expect(item(page, 1).locator(".loupe-context")).to_contain_text("Two things.")
    note(item(page, 2)).fill("Half an answer")
    click(item(page, 1), "Send answer")
    expect(refusal(item(page, 1))).to_be_visible()
    expect(refusal(page)).to_have_count(1)

    item(page, 1).get_by_label("CSV").check()
    click(item(page, 1), "Send answer")
    expect(page.locator("loupe-card h3")).to_have_text(["2 Second", "Closed", "1 First"])
    expect(refusal(page)).to_have_count(0)
    expect(note(item(page, 2))).to_have_value("Half an answer")
    expect(page.locator("loupe-count")).to_have_text("1")
    expect(page).to_have_url(stage.address(stage.card_path(card)))
    expect(page).to_have_title("Card")


def test_a_link_from_the_inbox_opens_the_card_at_its_item_even_an_old_one(stage):
    card = stage.site.add_card()
    for number in range(1, 13):
        stage.site.ask(todo(f"Task {number}", cardIds=[card]), sessionId=str(number))
        stage.site.call("inbox_done", itemId=number)
    page = stage.open("?item=1")
    page.get_by_title("Links").click()
    click(page, "#1 Checkout", "link")
    expect(item(page, 1)).to_be_in_viewport()
    expect(page.locator("[data-item]")).to_have_count(10)
    expect(page.get_by_role("link", name="See the other closed items")).to_be_visible()


def test_a_drawer_that_is_loaded_later_follows_changes_and_its_drafts_outlast_replacement(board):
    page = board.open("/pages/board")
    reopen(page)
    board.site.ask(question(cardIds=[1]), todo(cardIds=[1]))
    page.get_by_label("JSON").check()
    note(item(page, 1)).fill("My answer")
    note(item(page, 2)).fill("My closing note")
    reopen(page)
    expect(page.get_by_label("JSON")).to_be_checked()
    expect(note(item(page, 2))).to_have_value("My closing note")
    click(page, "Mark complete")
    click(page, "Send answer")
    assert (board.site.item(1)["answerText"], board.site.item(2)["closeNote"]) == ("My answer", "My closing note")
    reopen(page)
    expect(page.get_by_text("Your unsent answer")).to_be_hidden()
    expect(page.locator("[data-loupe-sheet]")).to_have_count(1)


def test_a_review_draft_keeps_its_version_through_a_replaced_drawer(board):
    document = board.site.add_document(in_review=True)
    board.site.ask(review(reviewDocumentId=document, cardIds=[1]))
    page = board.open("/pages/board")
    reopen(page)
    page.get_by_label("Approve").check()
    note(page).fill("About version 1")
    board.site.change_document(document, version=2)
    reopen(page)
    expect(page.get_by_text("What you are reviewing changed")).to_be_visible()
    click(page, "Submit review")
    expect(refusal(page)).to_be_visible()
    expect(note(page)).to_have_value("About version 1")
    assert board.site.item(1)["state"] == "open"


def test_a_draft_on_a_card_survives_its_item_being_withdrawn(stage):
    card = stage.site.add_card()
    stage.site.ask(question("First", cardIds=[card]), question("Second", cardIds=[card]))
    page = stage.open(stage.card_path(card))
    note(item(page, 1)).fill("My words")
    stage.site.call("inbox_withdraw", itemId=1, reason="Found it")
    expect(page.locator("loupe-card h3")).to_have_text(["2 Second", "Closed", "1 First"])
    expect(note(item(page, 1))).to_have_value("My words")
    expect(note(item(page, 1))).to_be_focused()
