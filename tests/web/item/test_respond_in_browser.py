import pytest
from playwright.sync_api import expect
from web.browsing import skip_pause

from loupe_inbox import PullRequest
from support.browser import click, heading, item, note, press, refusal, rows, select, status
from support.site import question, review, todo

SCRIPT = "<img src=x onerror=alert(1)><script>alert(1)</script>\"'"


def background(locator):
    return locator.evaluate("(each) => getComputedStyle(each).backgroundColor")


def test_options_show_their_details_and_their_state_and_a_pick_can_be_cleared(stage):
    stage.site.ask(question(optionDetails=["Flat", "Nested"], recommendedOption=1))
    page = stage.open()
    expect(page.get_by_text("Pick one")).to_be_visible()
    expect(page.get_by_label("JSON")).to_have_accessible_description("Recommended Nested")
    choice = page.locator(".loupe-choice").first
    plain = background(choice)
    choice.hover()
    hovered = background(choice)
    choice.click()
    assert len({plain, hovered, background(choice)}) == 3
    click(page, "Clear choice")
    expect(page.get_by_label("CSV")).not_to_be_checked()
    note(page).fill("Neither")
    click(page, "Send answer")
    assert (stage.site.item(1)["selectedOptions"] or [], stage.site.item(1)["answerText"]) == ([], "Neither")


def test_after_a_response_the_page_moves_down_then_up_then_has_nothing_left(stage):
    for title in ["First", "Second", "Third"]:
        stage.site.ask(title, sessionId=title)
    page = stage.open("?type=question&item=2")
    press(page, "1", "Enter")
    expect(heading(page)).to_have_text("Third")
    expect(heading(page)).to_be_focused()
    expect(status(page)).to_have_text("Answer sent. Second is closed. View it")
    assert "type=question" in page.url
    page.reload()
    expect(status(page)).to_be_empty()

    click(page, "Decline")
    expect(heading(page)).to_have_text("First")
    click(page, "View it", "link")
    expect(heading(page)).to_have_text("Third")
    expect(page.get_by_text("This response is final")).to_be_visible()
    click(page, "All", "link")
    press(page, "1", "Enter")
    expect(heading(page)).to_have_text("Nothing needs you")
    click(page, "See the closed asks", "link")
    expect(rows(page)).to_have_text(["First", "Third", "Second"])


def test_an_ask_with_items_left_stays_open_and_its_response_can_change(stage):
    stage.site.ask("First", "Second")
    page = stage.open()
    press(page, "1", "Enter")
    expect(status(page)).to_have_text("Answer sent. 1 item left.")
    expect(item(page, 2).get_by_role("heading")).to_be_focused()
    expect(item(page, 1)).to_contain_text("You can still change this response")
    item(page, 1).get_by_label("JSON").check()
    click(item(page, 1), "Send answer")
    assert stage.site.item(1)["selectedOptions"] == [1]


def test_a_search_keeps_the_ask_that_was_answered(stage):
    stage.site.ask("Export orders", sessionId="1")
    stage.site.ask("Export refunds", sessionId="2")
    page = stage.open("?q=export")
    select(page, "Export orders")
    press(page, "1", "Enter")
    expect(status(page)).to_contain_text("Answer sent")
    expect(heading(page)).to_have_text("Export orders")


def test_a_reader_sees_the_options_and_no_controls(stage):
    stage.site.ask()
    page = stage.open(person="reader")
    expect(item(page, 1).get_by_role("listitem")).to_have_text(["CSV", "JSON"])
    press(page, "1", "Control+Enter", "n", "r", "s", "x")
    expect(page.locator(".loupe-columns").locator("button, textarea, [type=checkbox]")).to_have_count(0)
    assert stage.site.item(1)["state"] == "open"


def test_replies_go_both_ways_and_a_final_answer_takes_a_correction(stage):
    stage.site.ask("First", "Second")
    page = stage.open("?item=2")
    note(item(page, 2)).fill("Half an answer")
    press(page, "Escape", "r")
    page.keyboard.type("Who reads it?")
    press(page, "Control+Enter")
    expect(item(page, 2).get_by_role("heading")).to_be_focused()
    expect(note(item(page, 2))).to_have_value("Half an answer")
    stage.site.call("inbox_reply", itemId=2, body="The accountants.")
    expect(page.locator(".loupe-replies .loupe-prose")).to_have_text(["Who reads it?", "The accountants."])

    skip_pause(page)
    press(page, "Control+Enter", "1", "Enter")
    click(page, "View it", "link")
    item(page, 1).get_by_text("Send a correction").click()
    item(page, 1).get_by_label("Reply to the agent").fill("I meant JSON")
    click(item(page, 1), "Send reply")
    assert [reply["body"] for reply in stage.site.item(1)["replies"]] == ["I meant JSON"]


@pytest.mark.parametrize("on_card", [False, True], ids=["page", "card"])
def test_every_form_works_with_javascript_off(stage, on_card):
    site = stage.site
    document = site.add_document(in_review=True)
    card = site.add_card(pull_requests=[PullRequest(id=5, url="https://example.com/pr/5", number=5)])
    items = [question("One"), question("Any", multiple=True), question("Write", options=[]), todo(), todo("No")]
    items += [review(reviewDocumentId=document), review("Pull", reviewPullRequestId=5), question("Last")]
    site.ask(*({**each, "cardIds": [card]} for each in items))
    page = stage.open(stage.card_path(card) if on_card else None, java_script_enabled=False)
    start = page.url

    def respond(number, button, *picks, text=""):
        for pick in picks:
            item(page, number).get_by_label(pick, exact=True).check()
        note(item(page, number)).fill(text)
        skip_pause(page)
        with page.expect_navigation():
            item(page, number).get_by_role("button", name=button).click()
        assert page.url.startswith(start)

    respond(1, "Send answer", "JSON", text="Please")
    respond(2, "Send answer", "CSV", "JSON")
    respond(3, "Send answer", text="Words")
    respond(4, "Mark complete")
    respond(5, "Decline", text="Not mine")
    respond(6, "Submit review", "Approve")
    stage.causes("422")
    respond(7, "Submit review", "Request changes")
    expect(refusal(item(page, 7))).to_be_in_viewport()
    expect(item(page, 7).get_by_label("Request changes", exact=True)).to_be_checked()
    respond(7, "Submit review", text="Add a test")
    item(page, 8).get_by_text("Ask back").click()
    item(page, 8).get_by_label("Reply to the agent").fill("Why?")
    click(item(page, 8), "Send reply")
    expect(item(page, 8).locator(".loupe-replies")).to_contain_text("Why?")

    one, several, written, done, declined, approved, changes = map(site.item, range(1, 8))
    assert (one["selectedOptions"], one["answerText"], several["selectedOptions"]) == ([1], "Please", [0, 1])
    assert (written["answerText"], done["state"], declined["closeNote"]) == ("Words", "done", "Not mine")
    assert (approved["review"]["verdict"], changes["review"]["note"]) == ("approved", "Add a test")


def test_script_in_any_text_field_shows_as_text(stage):
    site = stage.site
    site.change_project(site.project, name=SCRIPT)
    links = {"cardIds": [site.add_card(SCRIPT)], "documentIds": [site.add_document(SCRIPT)]}
    body = f"{SCRIPT} [link](javascript:alert(1))"
    asked = question(SCRIPT, body=body, options=[SCRIPT], optionDetails=[SCRIPT], **links)
    site.ask(asked, context=SCRIPT, agentName=SCRIPT, sessionId=SCRIPT)
    site.call("inbox_reply", itemId=1, body=SCRIPT)
    site.new_token(name=SCRIPT)
    page = stage.open()

    def check():
        expect(page.locator(".loupe").first).to_contain_text(SCRIPT)
        expect(page.locator(".loupe :is(img, script, [onerror], [href^=javascript])")).to_have_count(0)

    for path in ["/inbox/", f"{stage.inbox_path}/settings", f"{stage.inbox_path}/activity", stage.card_path(1), None]:
        page.goto(stage.address(path))
        check()
    note(page).fill("</textarea>" + SCRIPT)
    click(page, "Send answer")
    check()
    click(page, "View it", "link")
    expect(page.locator(".loupe-words")).to_have_text("</textarea>" + SCRIPT)
    page.get_by_role("searchbox").fill(SCRIPT)
    expect(page.get_by_role("link", name="Clear")).to_be_visible()
    check()
