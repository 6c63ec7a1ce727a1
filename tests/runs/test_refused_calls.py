import pytest
from web.browsing import Browser

COMMIT = {"what": "git commit -m Done", "unasked": True}
DENIED = {"what": "git push --force", "unasked": False}


@pytest.mark.postgres
def test_a_card_has_one_notice_of_unasked_refusals_until_a_run_succeeds_without_any(bridged_on_both):
    stage = bridged_on_both
    card = stage.site.add_card("Checkout")
    stage.end(stage.worker(card), "succeeded", refused=[DENIED])
    stage.end(stage.worker(card), "stopped", refused=[COMMIT])
    assert stage.open_items("notice") == []

    stage.end(stage.worker(card), "succeeded", refused=[COMMIT, DENIED])
    (notice,) = stage.open_items("notice")
    assert (notice["title"], len(notice["cards"])) == ("Implement worker was refused 1 call on #1 Checkout", 1)
    said = [words in notice["body"] for words in ("git commit -m Done", "permissions: inbox", "git push")]
    assert said == [True, True, False]

    marked_up = {"what": "echo\n\n```\n[go](https://example.com/go) <b>\x1b[31m*x*", "unasked": True}
    stage.end(stage.worker(card), "succeeded", refused=[marked_up, COMMIT])
    stage.end(stage.worker(), "succeeded")
    assert [each["number"] for each in stage.open_items("notice")] == [notice["number"]]
    page = Browser(stage.site).inbox(item=notice["number"])
    assert "echo ``` [go](https://example.com/go) <b>*x* git commit" in page.text

    stage.end(stage.worker(card), "succeeded", refused=[DENIED])
    assert stage.item(notice["itemId"])["state"] == "done"
