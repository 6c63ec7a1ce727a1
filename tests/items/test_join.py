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
