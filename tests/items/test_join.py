import pytest

from support.approvals import approval, decide
from support.site import question, todo


def status(site, session):
    return site.call("inbox_wait", sessionId=session, timeout=0)["status"]


def test_one_answer_counts_toward_every_ask_and_each_closes_when_nothing_in_it_blocks(site):
    site.ask(sessionId="first")
    site.call("inbox_join", itemId=1, sessionId="second")
    own = site.ask("Another", sessionId="third")
    joined = site.call("inbox_join", itemId=1, sessionId="third")

    site.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert (joined["askId"], joined["extended"]) == (own["askId"], True)
    assert [status(site, each) for each in ("first", "second", "third")] == ["closed", "closed", "pending"]
    assert [ask["sessionId"] for ask in site.item(1)["asks"]] == ["first", "second", "third"]


def test_joining_twice_or_joining_ones_own_item_changes_nothing(site):
    asked = site.ask()
    first, second = (site.call("inbox_join", itemId=1, sessionId="other") for _ in range(2))

    assert first["askId"] == second["askId"]
    assert site.call("inbox_join", itemId=1, sessionId="session")["askId"] == asked["askId"]
    assert len(site.item(1)["asks"]) == 2


def test_joining_an_item_that_does_not_block_closes_the_new_ask_at_once(sqlite_site):
    sqlite_site.ask(todo())

    joined = sqlite_site.call("inbox_join", itemId=1, sessionId="other")

    assert joined["closed"]
    assert [row["number"] for row in joined["sessionItems"]] == [1]


def test_a_closed_item_cannot_be_joined_but_an_earlier_join_can_be_retried(sqlite_site):
    sqlite_site.ask()
    joined = sqlite_site.call("inbox_join", itemId=1, sessionId="early")
    sqlite_site.call("inbox_decline", itemId=1)

    assert sqlite_site.post("inbox_join", itemId=1, sessionId="late").status_code == 409
    assert sqlite_site.call("inbox_join", itemId=1, sessionId="early")["askId"] == joined["askId"]


def test_joining_again_waits_for_an_item_that_has_come_to_block(site):
    site.ask(question(key="format", blocking=False))
    site.call("inbox_join", itemId=1, sessionId="other")
    site.ask(question(key="format"))

    assert not site.call("inbox_join", itemId=1, sessionId="other")["closed"]
    assert status(site, "other") == "pending"
    site.call("inbox_decline", itemId=1)
    assert status(site, "other") == "closed"


def test_a_revision_that_stops_blocking_frees_those_who_joined(site):
    site.ask(question(key="format"))
    site.call("inbox_join", itemId=1, sessionId="other")

    assert site.ask(question(key="format", blocking=False))["closed"]
    assert status(site, "other") == "closed"


def waited(site, session):
    result = site.call("inbox_wait", sessionId=session, timeout=0)
    return result["status"], [(item["number"], item["title"], item["state"]) for item in result["items"]]


@pytest.mark.postgres
@pytest.mark.parametrize("revised", [approval("Drop the table?"), question("Drop the table?")])
def test_a_joiner_keeps_the_question_that_it_joined_when_the_asker_asks_another(site, revised):
    site.ask(question(key="k"), sessionId="first")
    site.call("inbox_join", itemId=1, sessionId="second", token=site.new_token(name="joiner"))

    (new,) = site.ask(revised | {"key": "k"}, sessionId="first")["items"]
    decide(site, new["number"], "approve" if revised["kind"] == "approval" else "answer", option=0)

    assert waited(site, "first") == ("closed", [(2, "Drop the table?", "answered")])
    assert waited(site, "second") == ("pending", [(1, "Which format?", "open")])
    assert [row["number"] for row in site.call("inbox_list", sessionId="first")["items"]] == [2]
    assert "joiner (agent)</strong> opened" not in site.visitor().get(f"/inbox/projects/{site.project}/activity").text
    assert site.call("inbox_withdraw", itemId=1, reason="Mine now", sessionId="second")["state"] == "withdrawn"


def test_a_joiner_leaves_without_withdrawing_the_item(site):
    site.ask("First", "Second", sessionId="first")
    site.call("inbox_join", itemId=1, sessionId="second")

    for _ in range(2):
        left = site.call("inbox_withdraw", itemId=1, reason="Found it", sessionId="second")
        assert (left["state"], left["sessionItems"]) == ("open", [])
    site.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert waited(site, "second") == ("closed", [])
    assert site.item(1)["provisional"]
    home = f"/inbox/projects/{site.project}"
    ask_id = site.call("inbox_wait", sessionId="second")["askId"]
    for path in ("?side=closed", f"?ask={ask_id}", "/activity"):
        assert site.visitor().get(home + path).status_code == 200


def test_a_withdrawal_by_another_agent_names_it_and_is_news_to_the_asker(sqlite_site):
    site = sqlite_site
    site.ask("First", "Second", "Third", agentName="exporter")
    site.ask("Other", sessionId="other", agentName="janitor")
    site.call("inbox_withdraw", itemId=1, reason="Settled", sessionId="other")
    site.call("inbox_withdraw", itemId=2, reason="Settled", token=site.new_token(name="night shift"))
    own = site.call("inbox_withdraw", itemId=3, reason="Settled")

    assert [site.item(number)["withdrawnBy"] for number in (1, 2, 3)] == ["janitor", "night shift", None]
    assert [row["number"] for row in own["sessionItems"]] == [2, 1, 3]
