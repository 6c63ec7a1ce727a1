from playwright.sync_api import expect

from support.approvals import approval
from support.browser import check, click, item, note, press, refusal, rows, select, status
from support.members import add_members, list_members
from support.site import question, todo

LONG = "A member with a name that goes on for much longer than a row has room for"


def test_assigning_by_keyboard_among_500_members_keeps_every_draft(stage):
    site = stage.site
    list_members(site)
    add_members(site, LONG, *(f"Member {each}" for each in range(499)))
    site.ask(question(key="it"))
    site.ask(approval(assignee=LONG), question("Which day?", assignee="owner"), sessionId="another")
    page = stage.open("?item=1")
    note(page).fill("Half an answer")
    press(page, "Escape", "r")
    page.keyboard.type("Half a reply")

    press(page, "Escape", "p")
    page.keyboard.type("Membr 499")
    press(page, "Control+Enter", "Enter")
    expect(refusal(page)).to_contain_text("No member of this project is called “Membr 499”")
    check(page, "assign-refused")
    field = page.get_by_role("combobox", name="A member's name")
    expect(field).to_be_focused()
    field.fill("member 498")
    press(page, "Enter")

    expect(status(page)).to_have_text("Assigned.")
    site.ask(question(key="it", assignee="responder"))
    expect(page.locator(".loupe-ask .loupe-tag", has_text="Assigned")).to_have_text("Assigned to responder")
    expect(note(page)).to_have_value("Half an answer")
    expect(page.get_by_label("Reply to the agent").first).to_have_value("Half a reply")
    expect(page.locator("[data-outdated]")).to_be_hidden()
    press(page, "p")
    expect(field).to_have_value("")
    press(page, "Escape")
    page.get_by_role("link", name="Assigned to me · 1").click()
    expect(rows(page)).to_have_text(["Deploy to staging"])
    check(page, "assigned-to-me")
    select(page, "Deploy to staging")
    check(page, "assigned-ask")


def test_a_card_assigns_in_place_and_all_inboxes_follows(stage):
    site = stage.site
    list_members(site)
    card = site.add_card()
    site.token()
    everything = stage.open("/inbox/?assignee=me", "responder")
    expect(everything.get_by_role("heading", name="Nothing is assigned to you")).to_be_visible()
    check(everything, "all-assigned-empty")
    site.ask(question(cardIds=[card], assignee="reader"), todo(cardIds=[card]))
    page = stage.tab(everything.context, stage.card_path(card))
    note(item(page, 1)).fill("Half an answer")

    item(page, 1).get_by_title("Assign").click()
    check(page, "assign-on-card")
    click(item(page, 1), "Assign to me")

    expect(item(page, 1).get_by_text("Assigned to you")).to_be_visible()
    expect(note(item(page, 1))).to_have_value("Half an answer")
    expect(everything.locator(".loupe-table-row strong")).to_have_text(["Which format?"])
    check(everything, "all-assigned")
