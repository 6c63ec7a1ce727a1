import pytest
from playwright.sync_api import expect
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response

from support.browser import click, heading, note, press, rows, select, status
from support.services import eventually
from support.site import question, todo

NO_LOCKS = "delete Navigator.prototype.locks"
COUNTED_FETCHES = "window.fetches = 0; const real = fetch; window.fetch = (...given) => (fetches++, real(...given))"
# A headless browser hides no tab and shows no notification.
HIDDEN_TAB = """
Object.defineProperty(document, "hidden", { get: () => true });
window.rung = [];
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor(title, options) { rung.push(Object.assign(this, { title }, options)); }
  close() {}
};"""


@pytest.mark.parametrize(
    ("config", "script"),
    [({}, None), ({"LOUPE_INBOX_HELD_REQUESTS": 0}, None), ({}, NO_LOCKS)],
    ids=["stream", "polling", "no locks"],
)
def test_the_list_the_counts_and_the_card_section_follow_changes(make_stage, config, script):
    stage = make_stage(config=config)
    card = stage.site.add_card()
    page = stage.open(script=script, person="reader")
    on_card = stage.tab(page.context, stage.card_path(card))
    expect(heading(page)).to_have_text("Nothing is open")
    expect(on_card.locator("loupe-count")).to_be_hidden()
    expect(on_card.get_by_role("heading", name="Inbox items")).to_be_hidden()

    stage.site.ask(question(cardIds=[card]))
    expect(rows(page)).to_have_text(["Which format?"])
    expect(page.get_by_role("link", name="Open · 1")).to_be_visible()
    expect(page).to_have_title("(1) Inbox · Shop")
    expect(on_card.locator("loupe-count")).to_have_text("1")
    expect(on_card.get_by_role("heading", name="Which format?")).to_be_visible()

    stage.site.call("inbox_answer", itemId=1, selectedOptions=[0])
    expect(rows(page)).to_have_count(0)
    expect(page).to_have_title("Inbox · Shop")
    expect(on_card.locator("loupe-count")).to_be_hidden()
    expect(on_card.get_by_role("heading", name="Closed")).to_be_visible()


def test_with_live_updates_off_a_page_asks_for_no_news_and_still_answers(stage):
    stage.site.set_flag("live_updates.enabled", False)
    stage.site.ask()
    page = stage.open("/")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(stage.address())
    press(page, "1", "Enter")
    expect(heading(page)).to_have_text("Nothing needs you")
    assert not [url for url in asked if url.partition("?")[0].endswith("/live")]


def test_a_new_blocking_ask_takes_neither_the_panel_nor_text_caret_or_focus(stage):
    stage.site.ask(question("Mine", blocking=False))
    page = stage.open()
    page.get_by_label("JSON").check()
    note(page).fill("before after")
    note(page).evaluate("(field) => field.setSelectionRange(7, 7)")
    stage.site.ask("Urgent", sessionId="other")
    expect(rows(page)).to_have_text(["Urgent", "Mine"])
    page.keyboard.type("just ")
    expect(heading(page)).to_have_text("Mine")
    expect(note(page)).to_have_value("before just after")
    expect(page.get_by_label("JSON")).to_be_checked()


def test_a_withdrawn_ask_stays_on_screen_locked_with_its_note(stage):
    stage.site.ask("First", sessionId="1")
    stage.site.ask("Second", sessionId="2")
    page = stage.open()
    page.get_by_label("CSV").check()
    note(page).fill("My reasons")
    stage.site.call("inbox_withdraw", itemId=1, reason="Found it")
    expect(page.get_by_text("The agent withdrew this ask.")).to_be_visible()
    page.keyboard.type("jj")
    expect(heading(page)).to_have_text("First")
    expect(rows(page)).to_have_text(["Second"])
    expect(note(page)).to_have_value("My reasons")
    expect(note(page)).not_to_be_editable()
    expect(page.get_by_label("CSV")).to_be_checked()
    expect(page.get_by_label("CSV")).to_be_disabled()
    expect(page.get_by_role("button", name="Send answer")).to_be_disabled()
    click(page, "Go to the next open ask", "link")
    expect(heading(page)).to_have_text("Second")


def test_an_open_dialog_defers_updates_until_it_closes(stage):
    page = stage.open(script=COUNTED_FETCHES)
    press(page, "?")
    stage.site.ask()
    expect(page).to_have_title("(1) Inbox · Shop")
    assert page.evaluate("fetches") == 0
    press(page, "Escape")
    expect(rows(page)).to_have_count(1)


def test_a_ninth_tab_loads_and_answers_and_the_others_follow_when_the_first_closes(stage):
    stage.site.ask()
    first = stage.open()
    tabs = [stage.tab(first.context) for _ in range(8)]
    press(tabs[-1], "1", "Enter")
    expect(status(tabs[-1])).to_contain_text("Answer sent")
    expect(rows(first)).to_have_count(0)
    first.close()
    stage.site.ask("Later", sessionId="later")
    for tab in tabs:
        expect(rows(tab)).to_have_text(["Later"])


def test_a_blocking_ask_in_a_hidden_tab_shows_in_the_title_and_rings_once_if_asked_to(stage):
    page = stage.open(script=HIDDEN_TAB)
    stage.site.ask("Before opting in", sessionId="1")
    expect(page).to_have_title("(1) Inbox · Shop")
    click(page, "Desktop notifications")
    expect(page.get_by_label("Desktop notifications")).to_have_attribute("aria-pressed", "true")

    stage.site.ask("Deploy now?", sessionId="2")
    eventually(lambda: page.evaluate("rung.length"))
    stage.site.ask(todo(), sessionId="3")
    expect(page).to_have_title("(3) Inbox · Shop")
    assert page.evaluate("rung.map((each) => each.title)") == ["Deploy now?"]
    page.evaluate("rung[0].onclick()")
    expect(heading(page)).to_have_text("Deploy now?")

    click(page, "Desktop notifications")
    stage.site.ask("After opting out", sessionId="4")
    expect(page).to_have_title("(4) Inbox · Shop")
    assert page.evaluate("rung.length") == 1


def test_under_a_sub_path_assets_streams_forms_and_links_keep_it(make_stage):
    def mounted(app):
        return DispatcherMiddleware(Response(status=204), {"/team/board": app})

    stage = make_stage(wrap=mounted, root="/team/board")
    page = stage.open("/")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(stage.address())
    stage.site.ask(question("First", cardIds=[stage.site.add_card()]), sessionId="1")
    stage.site.ask("Second", sessionId="2")
    select(page, "Second")
    press(page, "1", "Enter")
    expect(heading(page)).to_have_text("First")
    links = page.locator("a").evaluate_all("(links) => links.map((link) => link.href)")
    assert [url for url in [page.url, *asked, *links] if not url.startswith(stage.url + "/")] == []
