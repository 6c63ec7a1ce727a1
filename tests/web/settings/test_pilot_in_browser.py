from playwright.sync_api import expect

from support.approvals import update
from support.browser import check, click, item, note, rows
from support.jobs import run_due
from support.pilot import Cockpit, config_for, model  # noqa: F401
from support.site import question


def test_the_log_follows_the_pilot_without_disturbing_a_rule_being_typed(make_stage, model):  # noqa: F811
    stage = make_stage(config=config_for(model))
    model.advise("respond", "The rule prefers JSON for exports.", options=[1])
    Cockpit(stage.site).turn_on(shadow=True, rule="Prefer JSON.").ask(agentName="shop (exports)")
    stage.site.call("inbox_answer", itemId=1, selectedOptions=[1])
    stage.site.ask(update())
    page = stage.open(f"{stage.inbox_path}/pilot")
    page.get_by_label("Your rule").fill("Prefer JSON. Hide build news.")
    page.get_by_label("Default on for new sessions").check()

    model.advise("hide", "It is routine news about a build.")
    run_due(stage.site)

    expect(page.get_by_text("The pilot would have hidden it")).to_be_visible()
    expect(page.get_by_label("Your rule")).to_have_value("Prefer JSON. Hide build news.")
    expect(page.get_by_label("Default on for new sessions")).to_be_checked()
    page.get_by_text("test agent").click()
    page.evaluate("scrollTo(0, 0)")
    check(page, "pilot")
    page.locator("#loupe-log").scroll_into_view_if_needed()
    check(page, "pilot-log")

    model.advise("hide", "The rule says to hide build news.")
    click(page, "Test on this item")
    expect(page.locator("#loupe-tried")).to_contain_text("is looking")
    run_due(stage.site)
    expect(page.locator("#loupe-tried")).to_contain_text("The rule says to hide build news.")
    expect(page.get_by_label("Your rule")).to_have_value("Prefer JSON. Hide build news.")
    check(page, "pilot-tried")


def test_a_hidden_item_is_brought_back_from_its_pill(make_stage, model):  # noqa: F811
    stage = make_stage(config=config_for(model))
    model.advise("hide", "It is routine news about a build.")
    Cockpit(stage.site).turn_on().ask(update(body="All 412 tests passed."))
    page = stage.open()

    click(page, "Set aside · 1", role="link")
    rows(page).click()
    page.get_by_text("Pilot took a look: hid it").click()
    expect(item(page, 1)).to_contain_text("It is routine news about a build.")
    check(page, "pill")
    click(page, "Bring back")

    expect(page.get_by_role("link", name="Open · 1")).to_be_visible()


def test_a_quick_reply_joins_what_was_typed(stage):
    page = stage.open(f"{stage.inbox_path}/settings/replies")
    page.get_by_label("Label").fill("Go ahead")
    page.get_by_label("Text").fill("Yes, go ahead.\nAdd {what}.")
    click(page, "Add")
    stage.site.set_flag("pilot.enabled", True)
    page.reload()
    page.locator("summary").click()
    check(page, "quick-replies")
    stage.site.ask(question())
    page.goto(stage.address("?item=1"))
    note(page).fill("Fine.")

    click(page, "Go ahead")
    page.keyboard.type("a test")
    click(page, "Closed", role="link")
    click(page, "Open · 1", role="link")
    expect(note(page)).to_have_value("Fine.\nYes, go ahead.\nAdd a test.")
    click(page, "Send answer")

    assert stage.site.item(1)["answerText"] == "Fine.\nYes, go ahead.\nAdd a test."
