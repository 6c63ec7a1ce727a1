from playwright.sync_api import expect

from loupe_inbox import PullRequest
from support.browser import PHONE, check
from support.github import github, github_schema  # noqa: F401


def test_an_owner_sees_what_is_read_and_turns_commands_on(make_stage, github):  # noqa: F811
    repositories = {1: ["acme/shop", "acme/" + "storefront-" * 8 + "archive"]}
    webhook = {"LOUPE_INBOX_GITHUB_WEBHOOK_SECRET": "secret"}
    stage = make_stage(config=github.config(repositories) | webhook)
    stage.site.add_card(pull_requests=[PullRequest(id=1, url=github["acme/shop"].open().url)])
    github.token = "another"
    stage.site.command("sweep")

    page = stage.open(f"{stage.inbox_path}/settings", viewport=PHONE)
    page.get_by_role("link", name="GitHub").click()
    expect(page.get_by_text("The last read of GitHub failed: it answered 401.")).to_be_visible()
    tabs = [tab.bounding_box() for tab in page.get_by_role("navigation", name="Settings").get_by_role("link").all()]
    assert [tab["x"] + tab["width"] <= PHONE["width"] for tab in tabs] == [True] * 6

    page.get_by_role("switch", name="Take commands from comments").check()
    page.get_by_label("Logins that agents use").fill("@Agent, helper[bot]")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(page.get_by_role("switch")).to_be_checked()
    expect(page.get_by_label("Logins that agents use")).to_have_value("agent\nhelper")
    check(page, "github")
