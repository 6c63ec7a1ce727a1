from pipeline.stage import B
from playwright.sync_api import expect
from web.browsing import skip_pause
from web.pipeline.shown import CHECKS, SECRET, Shown

from loupe_inbox.github.checks import Check
from support.browser import check, click, press
from support.services import eventually


def test_an_open_card_and_session_follow_the_pipeline_and_fit_a_phone(stage, stopped_clock):
    piped = Shown(stage.site, stopped_clock)
    order = piped.worked()
    card = stage.open(stage.card_path(order["cardId"]))
    session = stage.tab(card.context, piped.session_path(order))

    piped.verify("failed", output=SECRET)
    for page in (card, session):
        expect(page.locator(".loupe-pipeline")).to_contain_text("Fix round 1")
    session.locator("[data-step] summary").focus()
    press(session, "Enter")
    expect(session.get_by_role("group", name="Output")).to_have_text(SECRET)

    piped.fix()
    piped.verify(commit=B)
    for page in (card, session):
        expect(page.locator(".loupe-track [aria-current]")).to_have_text("Merge: at a gate")
        expect(page.get_by_role("button", name="Merge", exact=True)).to_be_visible()
    check(session, "session at a gate")

    skip_pause(session)
    click(session, "Merge")
    piped.settle()
    expect(card.locator(".loupe-pipeline")).to_contain_text("Merging.")

    piped.show_pull_request(order, [*CHECKS, *(Check(f"build ({'very long ' * 8}{n})", "passed") for n in range(9))])
    card.reload()
    card.get_by_text("Checks: 1 failed, 1 pending, 10 passed").click()
    check(card, "card with checks")


def test_a_comment_on_a_line_outlasts_the_revision_of_its_gate(stage, stopped_clock):
    piped = Shown(stage.site, stopped_clock)
    piped.at_gate(), piped.at_gate()
    first, second = piped.gates()
    page = stage.open(f"?item={second.number}")
    page.locator("tr", has_text="new").locator("td").nth(1).click()
    page.keyboard.type("Name it better.")

    piped.decide(gate=first)
    piped.merge()
    (verify,) = (each for each in piped.bridge.poll()["start"] if each["kind"] == "verify")
    piped.finish(verify, "passed", B)
    expect(page.get_by_text(B[:12])).to_be_visible()
    expect(page.locator("table textarea")).to_have_value("Name it better.")

    skip_pause(page)
    click(page, "Steer")
    eventually(lambda: not piped.gates())
    piped.settle()
    assert "Name it better." in piped.fix()["instruction"]
