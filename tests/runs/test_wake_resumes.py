import pytest

from loupe_inbox.protocol.sessions import CONTROLS
from loupe_inbox.runs.sessions import controls
from support.approvals import approval, decide
from support.site import question, todo

WAKING = question("Which colour?", wake=True)


@pytest.mark.parametrize(("features", "because"), [(["wake"], "woken"), ([], "replied")])
def test_a_response_resumes_while_another_item_blocks_in_words_that_the_bridge_knows(bridged, features, because):
    bridged.bridge.beat(features=features)
    order, item = bridged.asked_and_left(WAKING, question(), todo())
    bridged.call("inbox_done", itemId=3)
    assert bridged.resumes() == []

    bridged.answer(item)

    resume = bridged.bridge.start()
    assert (resume["sessionId"], resume["because"]) == (order["sessionId"], because)
    assert bridged.call("inbox_wait", token=resume["token"], timeout=0)["wokenBy"] == [1]


def test_a_response_that_also_closes_the_ask_resumes_once(bridged):
    _, item = bridged.asked_and_left(WAKING | {"blocking": True})

    bridged.answer(item)

    assert (bridged.bridge.start()["because"], bridged.resumes()) == ("ask-closed", ["running"])


def test_a_worker_is_not_resumed_for_what_it_read_or_withdrew_itself(bridged):
    order = bridged.worker()
    item = bridged.ask_as(order, WAKING, todo(wake=True), todo("Later", wake=True))
    bridged.answer(item)
    assert bridged.call("inbox_wait", token=order["token"], timeout=0)["wokenBy"] == [1]
    bridged.call("inbox_withdraw", token=order["token"], itemId=2, reason="Did it")
    bridged.end(order)
    assert bridged.resumes() == ["cancelled"]

    bridged.call("inbox_done", itemId=3)

    assert bridged.resumes() == ["cancelled", "queued"]


@pytest.mark.parametrize("no", ["pause", "abort", "deny", "finished card"])
def test_a_no_still_wins(bridged, no):
    bridged.bridge.beat(features=["wake", CONTROLS])
    card = bridged.site.add_card()
    order, item = bridged.asked_and_left(WAKING, approval(wake=True), question(), card=card)
    if no == "deny":
        decide(bridged.site, 2, "deny")
        assert bridged.handed() == []
    elif no == "finished card":
        bridged.change(card, finished=True)
    else:
        bridged.by("owner", getattr(controls, no), order["sessionId"])

    bridged.answer(item)

    assert bridged.handed() == []
