"""A worker whose bridge checks its calls, and holds it while a person decides."""

import pytest

from loupe_inbox.runs import controls
from support.approvals import check, decide, set_policy


@pytest.fixture(autouse=True)
def ask_first(bridged):
    set_policy(bridged.site, "default: ask-first")


def checked(stage, order, **arguments):
    stage.tick()
    result = check(stage.site, token=order["token"], sessionId=None, **arguments)
    stage.settle()
    return result


def approve(stage, pending):
    stage.tick()
    decide(stage.site, pending["number"])
    stage.settle()


def use_an_approval(stage, order):
    approve(stage, checked(stage, order, requestId="r"))
    assert checked(stage, order, requestId="r")["decision"] == "allow"


def test_a_workers_check_is_on_its_card_and_in_its_name(bridged):
    order, other = bridged.worker(), bridged.site.add_card()
    own = bridged.item(checked(bridged, order, agentName="shop")["itemId"])
    assert (own["cardNumbers"], own["asks"][0]["agentName"]) == ([1], "implement worker on laptop")
    assert bridged.item(checked(bridged, order, cardIds=[other])["itemId"])["cardNumbers"] == [other]

    bridged.site.delete_card(1)
    assert bridged.item(checked(bridged, order, command="make")["itemId"])["cardNumbers"] == []


def test_an_approval_that_was_used_resumes_nothing_and_the_stop_shows_at_once(bridged):
    for state, trigger in [("blocked", "run-blocked"), ("gave-up", "run-gave-up"), ("failed", "run-blocked")]:
        order = bridged.worker()
        use_an_approval(bridged, order)
        bridged.end(order, state)
        assert (bridged.handed(), bridged.triggers(order["cardId"])) == ([], [trigger]), state


def test_a_worker_that_asks_anew_is_resumed_only_by_the_new_answer(bridged):
    order = bridged.worker()
    use_an_approval(bridged, order)
    item = bridged.ask_as(order)
    bridged.end(order)
    assert (bridged.handed(), bridged.triggers(1)) == ([], [])

    bridged.answer(item)
    assert bridged.bridge.start()["kind"] == "resume"


def test_an_approval_that_was_only_read_or_an_unread_answer_beside_a_used_one_still_resumes(bridged):
    reader = bridged.worker()
    approve(bridged, pending := checked(bridged, reader))
    bridged.call("inbox_wait", token=reader["token"], itemId=pending["itemId"], timeout=0)
    bridged.end(reader, "blocked")
    assert bridged.bridge.start()["sessionId"] == reader["sessionId"]

    asker = bridged.worker()
    item = bridged.ask_as(asker)
    use_an_approval(bridged, asker)
    bridged.answer(item)
    bridged.end(asker, "blocked")
    assert bridged.bridge.start()["sessionId"] == asker["sessionId"]


@pytest.mark.parametrize("is_decided_first", [False, True])
@pytest.mark.parametrize("has_own_question", [False, True])
def test_an_approval_outlasts_a_restart_of_the_bridge_and_is_used_once(bridged, is_decided_first, has_own_question):
    order = bridged.worker()
    if has_own_question:
        bridged.ask_as(order)
    pending = checked(bridged, order)
    if is_decided_first:
        approve(bridged, pending)
    bridged.end(order, "lost", output="The bridge was shut down.")
    run = bridged.run(order)
    assert (run.state, "waited for a person" in run.output, bridged.triggers(1)) == ("waiting-for-person", True, [])
    if not is_decided_first:
        assert bridged.handed() == []
        approve(bridged, pending)

    bridged.tend(days=3, heard=True)
    resume = bridged.bridge.start()
    assert [checked(bridged, resume)["decision"] for _ in range(2)] == ["allow", "pending"]


def test_an_approval_outlasts_a_sleeping_bridge_whose_old_worker_is_stopped_first(bridged):
    order = bridged.worker()
    pending = checked(bridged, order)
    bridged.lose_bridge()
    approve(bridged, pending)
    bridged.bridge.beat()
    orders = bridged.bridge.poll()
    assert (orders["start"], orders["stop"]) == ([], [order["workId"]])

    bridged.end(order, "stopped")
    assert bridged.run(order).state == "waiting-for-person"
    assert checked(bridged, bridged.bridge.start())["decision"] == "allow"


def test_an_approval_lapses_once_a_later_run_has_passed_it_by(bridged):
    order = bridged.worker()
    pending = checked(bridged, order)
    bridged.end(order, "lost")
    approve(bridged, pending)
    bridged.tick()
    second = bridged.bridge.start()
    item = bridged.ask_as(second)
    bridged.end(second)
    bridged.tend(hours=2, heard=True)
    bridged.answer(item)

    assert checked(bridged, bridged.bridge.start())["decision"] == "pending"


def test_a_worker_that_was_not_being_held_is_lost(bridged):
    busy = bridged.worker()
    use_an_approval(bridged, busy)
    bridged.end(busy, "lost")
    assert (bridged.run(busy).state, bridged.handed(), bridged.triggers(1)) == ("lost", [], ["run-blocked"])

    first = bridged.worker()
    pending = checked(bridged, first)
    bridged.end(first, "lost")
    bridged.by("owner", controls.resume, first["workId"])
    went_on = bridged.bridge.start()
    bridged.end(went_on, "lost")
    assert (bridged.state(pending["itemId"]), bridged.run(went_on).state) == ("open", "lost")
