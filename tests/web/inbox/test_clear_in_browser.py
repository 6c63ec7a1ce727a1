import pytest
from playwright.sync_api import expect

from support.browser import check, rows


@pytest.mark.only_in_test_all
def test_an_owner_goes_from_an_ask_to_clearing_its_whole_token(stage):
    site, loop = stage.site, stage.site.new_token(name="nightly build")
    site.ask("Which format should the export use?", sessionId="careful")
    for number in range(3):
        site.ask(f"Shall I try again? {'Really? ' * 20}{number}", token=loop, sessionId=f"loop {number} {'x' * 60}")
    site.call("inbox_check", token=loop, title="Wipe the cache", command="make wipe")

    page = stage.open(f"{stage.inbox_path}/settings")
    page.get_by_role("link", name="clear a token's").click()
    check(page, "clear-list")
    page.goto(stage.address("?item=2"))
    check(page, "clear-link")
    page.get_by_role("link", name="Clear all…").click()
    page.get_by_role("link", name="Clear those instead").click()
    page.get_by_label("Revoke the token too").check()
    check(page, "clear-confirmation")
    page.get_by_role("button", name="Clear 4 items").click()

    expect(page.get_by_text("4 items cleared. The token is revoked.")).to_be_visible()
    expect(rows(page)).to_have_text(["Which format should the export use?"])
