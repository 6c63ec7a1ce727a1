from contextlib import closing

from playwright.sync_api import expect
from standardwebhooks import Webhook

from loupe_inbox.notify import apprise_client
from support.browser import check
from support.receivers import Receiver


def test_an_owner_adds_tests_and_removes_destinations(make_stage):
    # With no cached bytecode, on a busy machine, this would outlast the browser's patience.
    apprise_client.load()
    with closing(Receiver()) as receiver:
        allowed = {"LOUPE_INBOX_ALLOWED_DESTINATIONS": ["hosted", receiver.url]}
        stage = make_stage(config=allowed | {"LOUPE_INBOX_BASE_URL": "https://board.example.com"})
        page = stage.open(f"{stage.inbox_path}/settings")
        page.get_by_role("link", name="Notifications").click()
        page.get_by_label("Apprise address").fill(f"gotify://{receiver.host}/token")
        page.get_by_label("Name").first.fill("The release team's phones, for anything that can't wait until morning")
        page.get_by_role("button", name="Add destination").click()
        receiver.answers.append(403)
        page.get_by_role("button", name="Send a test").click()
        expect(page.get_by_role("alert")).to_have_text("The test failed. It answered 403 Forbidden.")

        page.get_by_label("Quiet from").fill("22:00")
        page.get_by_label("Quiet until").fill("07:30")
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_role("status")).to_have_text("The hours are saved.")
        expect(page.get_by_label("Quiet until")).to_have_value("07:30")

        page.get_by_label("Webhook address").fill(f"{receiver.url}/hook")
        page.get_by_role("button", name="Add webhook").click()
        secret = page.locator("[data-copied]").inner_text()
        page.wait_for_selector("loupe-view:defined [data-once]")
        page.reload()
        assert secret not in page.content()
        page.get_by_role("button", name="Send a test to 127.0.0.1").click()
        expect(page.get_by_role("status")).to_have_text("The test was delivered.")
        request = receiver.requests[-1]
        assert Webhook(secret).verify(request.body, request.headers)["type"] == "webhook.test"
        check(page, "notifications")
        page.get_by_role("button", name="Add webhook").scroll_into_view_if_needed()
        check(page, "webhooks")

        page.get_by_role("button", name="Remove 127.0.0.1").click()
        expect(page.get_by_role("button", name="Send a test")).to_have_count(1)
