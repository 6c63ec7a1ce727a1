from playwright.sync_api import expect

from support.browser import click, ending, heading, item, rows, select, settle
from support.site import question, todo


def test_rows_filters_and_the_switch_add_steps_without_reloading_and_back_retraces_them(stage):
    stage.site.ask("First", sessionId="1")
    second = stage.site.ask("Second", todo(), sessionId="2")
    page = stage.open()
    page.evaluate("window.sameDocument = true")

    select(page, "Second")
    expect(page).to_have_url(stage.address(f"?ask={second['askId']}"))
    click(page, "To-do", "link")
    expect(page).to_have_url(stage.address("?type=todo"))
    expect(rows(page)).to_have_text(["Second"])
    click(page, "Closed", "link")
    expect(page).to_have_url(stage.address("?side=closed&type=todo"))
    expect(rows(page)).to_have_count(0)

    page.go_back()
    expect(rows(page)).to_have_text(["Second"])
    page.go_back()
    expect(rows(page)).to_have_text(["First", "Second"])
    expect(heading(page)).to_have_text("Second")
    page.go_back()
    expect(heading(page)).to_have_text("First")
    page.go_forward()
    expect(heading(page)).to_have_text("Second")
    assert page.evaluate("window.sameDocument")
    page.reload()
    expect(heading(page)).to_have_text("Second")


def test_old_links_still_work(stage):
    stage.site.ask("First", sessionId="1")
    stage.site.ask("Second", sessionId="2")
    stage.site.ask("Third", sessionId="3")
    stage.site.call("inbox_decline", itemId=3)
    page = stage.open("#inbox-item-2")
    expect(page).to_have_url(stage.address("?item=2"))
    expect(heading(page)).to_have_text("Second")

    page.evaluate("location.hash = 'inbox-item-1'")
    expect(page).to_have_url(stage.address("?item=1"))
    expect(heading(page)).to_have_text("First")

    page.goto(stage.address("?queue=completed"))
    expect(rows(page)).to_have_text(["Third"])


def test_back_to_a_step_that_has_a_fragment_shows_that_step(stage):
    stage.site.ask("First", sessionId="1")
    stage.site.ask("Second", sessionId="2")
    page = stage.open("?item=1#content")
    select(page, "Second")
    page.go_back()
    expect(heading(page)).to_have_text("First")


def test_values_that_do_not_parse_fall_back_and_an_unknown_ask_selects_nothing(stage):
    stage.site.ask("First")
    page = stage.open("?side=up&type=poem&page=-1&item=x")
    expect(heading(page)).to_have_text("First")
    theirs = stage.site.ask("Theirs", token=stage.site.new_token(project=stage.site.other_project, user="neighbour"))
    page.goto(stage.address(f"?ask={theirs['askId']}"))
    expect(heading(page)).to_have_text("Nothing is selected")


def test_a_link_to_an_item_far_down_its_ask_scrolls_there(stage):
    stage.site.ask(*(question(f"Question {number}") for number in range(1, 9)))
    expect(item(stage.open("?item=8"), 8).get_by_role("heading")).to_be_in_viewport()


def test_the_closed_side_has_ten_asks_a_page_newest_close_first(stage):
    for number in range(1, 13):
        stage.site.ask(todo(f"Task {number}"), sessionId=str(number))
        stage.site.call("inbox_done", itemId=number)
    page = stage.open("?side=closed")
    expect(rows(page)).to_have_text([f"Task {number}" for number in range(12, 2, -1)])
    click(page, "Next", "link")
    expect(page).to_have_url(ending("?side=closed&page=2"))
    expect(rows(page)).to_have_text(["Task 2", "Task 1"])
    page.go_back()
    expect(rows(page)).to_have_count(10)


def test_a_search_covers_both_sides_is_one_step_and_clears_back_to_its_side(stage):
    stage.site.ask("Export the orders", sessionId="1")
    stage.site.ask(todo("Export refunds"), sessionId="2")
    stage.site.ask("Something else", sessionId="3")
    stage.site.call("inbox_decline", itemId=1)
    page = stage.open("?side=closed")
    field = page.get_by_role("searchbox")

    field.press_sequentially("exports")
    expect(page).to_have_url(ending("?side=closed&q=exports"))
    expect(rows(page)).to_have_count(2)
    expect(page.locator("[data-row]", has_text="Export the orders")).to_contain_text("declined")
    expect(page.locator(".loupe-switch [aria-current]")).to_have_count(0)
    expect(field).to_be_focused()
    field.press_sequentially(" -orders")
    expect(rows(page)).to_have_text(["Export refunds"])

    page.go_back()
    expect(field).to_have_value("")
    expect(rows(page)).to_have_text(["Export the orders", "Export refunds"])
    expect(page.locator(".loupe-switch [aria-current]")).to_have_text("Closed")
    page.go_forward()
    expect(field).to_have_value("exports -orders")
    click(page, "Question", "link")
    expect(heading(page)).to_have_text("Nothing matches")
    click(page, "Clear", "link")
    expect(page).to_have_url(ending("?side=closed&type=question"))
    expect(field).to_have_value("")


def test_a_new_search_keeps_the_result_that_was_opened_in_the_history(stage):
    stage.site.ask("Export orders", sessionId="1")
    stage.site.ask("Export refunds", sessionId="2")
    stage.site.ask("Something else", sessionId="3")
    page = stage.open("?q=export")
    select(page, "Export orders")
    page.get_by_role("searchbox").fill("#3")
    page.keyboard.press("Enter")
    settle(page)
    expect(heading(page)).to_have_text("Something else")
    page.go_back()
    expect(heading(page)).to_have_text("Export orders")
