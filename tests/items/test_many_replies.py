"""An item with more than fifty replies."""

import pytest

from support import approvals
from support.long_asks import copy_reply
from support.site import question

READER = {"readerSessionId": "session"}


def write(site, who, body, count=1, number=1):
    if who == "person":
        approvals.decide(site, number, "reply", text=body)
    else:
        site.call("inbox_reply", itemId=number, body=body)
    if count > 1:
        copy_reply(site.app, number, count - 1)


def bodies(row):
    return [reply["body"] for reply in row["replies"]]


def status(site):
    """With the session named, and a token that reads for it."""
    return site.call("inbox_wait", sessionId="session", timeout=0)["status"]


@pytest.mark.postgres
def test_a_result_has_the_newest_fifty_and_pages_have_them_all(site):
    site.ask()
    write(site, "agent", "Note", 50)
    assert (len(bodies(whole := site.item(1))), whole["moreReplies"]) == (50, False)
    write(site, "agent", "More", 70)

    newest, pages = site.item(1), [site.item(1, page=page) for page in (1, 2, 3, 4)]
    everything = [body for page in pages for body in bodies(page)]
    assert everything == ["Note", *(f"Note {n}" for n in range(1, 50)), "More", *(f"More {n}" for n in range(1, 70))]
    assert [page["moreReplies"] for page in pages] == [True, True, False, False]
    assert (bodies(newest), newest["moreReplies"]) == (everything[-50:], True)
    assert bodies(site.ask()["sessionItems"][0]) == everything[-50:]


def test_unread_replies_of_people_are_not_hidden_by_an_agents_own(site):
    site.ask()
    write(site, "person", "Why", 3)
    write(site, "agent", "Note", 80)

    result = site.call("inbox_wait", sessionId="session", timeout=0)
    assert (result["status"], bodies(result["items"][0])[:4]) == ("replied", ["Why", "Why 1", "Why 2", "Note 33"])
    assert "page 1, 2 and so on" in result["next"]
    assert status(site) == "pending"


def test_replies_that_were_left_out_stay_unread_until_each_page_is_read(site):
    site.ask()
    write(site, "person", "Why", 120)

    site.item(1, **READER)
    site.item(1, page=3, **READER)
    site.item(1, page=1, **READER)
    assert [status(site), status(site)] == ["replied", "replied"]
    assert "page 1, 2 and so on" in site.call("hook/unread", sessionId="session")["text"]
    site.item(1, page=2, **READER)
    assert [status(site), status(site)] == ["replied", "pending"]


def test_a_page_does_not_read_later_replies_by_way_of_a_later_response(sqlite_site):
    sqlite_site.ask()
    write(sqlite_site, "person", "Why", 60)
    sqlite_site.call("inbox_answer", itemId=1, selectedOptions=[0])

    sqlite_site.item(1, page=1, **READER)
    assert "> Why 59" in sqlite_site.call("hook/unread", sessionId="session")["text"]


def test_an_agent_cannot_bury_the_correction_of_an_approval(sqlite_site):
    site = sqlite_site
    approvals.check(site, requestId="once")
    approvals.decide(site, 1)
    assert approvals.check(site, requestId="once")["decision"] == "allow"
    write(site, "person", "Stop")
    site.item(1, **READER)
    write(site, "agent", "Note", 80)

    again = approvals.check(site, requestId="once")
    assert (again["decision"], again["note"], again["moreReplies"]) == ("steered", "Stop", True)


def test_all_replies_go_along_when_a_joined_item_is_revised(site):
    site.ask(question("First", key="one"))
    site.call("inbox_join", itemId=1, sessionId="other")
    write(site, "agent", "Note", 60)
    site.ask(question("Second", key="one"))

    assert [bodies(site.item(2, page=page)) for page in (1, 2)] == [bodies(site.item(1, page=page)) for page in (1, 2)]
    assert len(bodies(site.item(2, page=2))) == 10


def test_each_reply_keeps_its_files(site):
    site.ask()
    with site.transaction():
        file = site.inbox.agent(site.project).attach(__file__).attachment_id
    site.call("inbox_reply", itemId=1, body="First", attachmentIds=[file])
    write(site, "agent", "Note", 60)
    site.call("inbox_reply", itemId=1, body="Last", attachmentIds=[file])

    shown = [site.item(1, page=1)["replies"][0], site.item(1)["replies"][-1]]
    assert [(each["body"], len(each["attachments"])) for each in shown] == [("First", 1), ("Last", 1)]
