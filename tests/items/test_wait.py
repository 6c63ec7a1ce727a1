import pytest

from loupe_inbox.protocol.coercion import read
from loupe_inbox.protocol.inputs import WaitInput
from support.site import todo


@pytest.mark.parametrize(
    ("sent", "seconds"), [(1, 1), (0, 0), (-1, 0), (999999, 25), ("12", 12), (None, 25), (float("nan"), 0)]
)
def test_a_timeout_is_clamped_and_the_item_stays_open(sqlite_site, sent, seconds):
    arguments = {"askId": sqlite_site.ask()["askId"], "timeout": sent}

    assert read(WaitInput, arguments).timeout == seconds
    assert sqlite_site.call("inbox_wait", **arguments)["items"][0]["state"] == "open"


def test_waits_that_run_out_are_pending_and_say_what_to_do_next(sqlite_url, make_site):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 1})
    ask_id = site.ask(sessionId="my session")["askId"]

    for _ in range(3):
        result = site.call("inbox_wait", sessionId="my session", timeout=0.02)
        assert (result["status"], result["retryAfter"]) == ("pending", 0)
        assert f"loupe-inbox wait --ask {ask_id} --session='my session'" in result["next"]
    assert site.call("inbox_list")["total"] == 1


def test_the_default_is_the_sessions_newest_ask(site):
    older = site.ask("Older")
    site.call("inbox_decline", itemId=1)
    newer = site.ask("Newer")

    assert site.call("inbox_wait", sessionId="session")["askId"] == newer["askId"]
    assert site.call("inbox_wait", sessionId="session", askId=older["askId"])["status"] == "closed"


def test_a_wait_for_an_item_ignores_the_rest_of_its_ask(site):
    site.ask("First", "Second")
    site.ask(todo(), sessionId="other")
    site.call("inbox_decline", itemId=1)

    results = [site.call("inbox_wait", itemId=number) for number in (1, 2, 3)]

    assert [(each["status"], len(each["items"])) for each in results] == [("closed", 1), ("pending", 1), ("pending", 1)]


def test_a_wait_needs_one_subject_that_exists(sqlite_site):
    ask_id = sqlite_site.ask()["askId"]

    for arguments, fault in [
        ({}, (422, "sessionId")),
        ({"askId": ask_id, "itemId": 1}, (422, "itemId")),
        ({"sessionId": "unknown"}, (404, "sessionId")),
    ]:
        refused = sqlite_site.post("inbox_wait", **arguments)
        assert (refused.status_code, refused.json["error"]["field"]) == fault
