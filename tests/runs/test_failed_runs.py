import pytest

from loupe_inbox import signals
from loupe_inbox.runs.models import FAILURES
from support.jobs import run_due


@pytest.mark.parametrize("state", FAILURES)
def test_a_first_run_that_fails_opens_an_item_with_the_cause_and_runs_again_from_it(bridged, state):
    order = bridged.worker(card := bridged.card())
    bridged.end(order, state, output="Invalid API key.")

    item = bridged.waiting(card)
    assert (bridged.triggers(card), item["title"].endswith(": Invalid API key · Checkout")) == (["run-blocked"], True)
    assert "Run again" in bridged.site.visitor().get(item["url"]).text
    bridged.call("inbox_action_run", itemId=item["itemId"], action="send-agent")
    again = bridged.bridge.start()
    assert (again["entry"], again["sessionId"] != order["sessionId"]) == ("implement", True)


def test_an_item_stays_open_until_the_agent_that_was_sent_has_really_started(bridged):
    bridged.end(bridged.worker(card := bridged.card(stage_work="implement")), "blocked")
    item = bridged.waiting(card)["itemId"]
    bridged.call("inbox_action_run", itemId=item, action="send-agent")
    (order,) = bridged.bridge.poll()["start"]
    bridged.sweep()
    assert bridged.state(item) == "open"

    bridged.end(order, "not-started", output="No such program.")
    assert "could not start: No such program" in bridged.item(item)["title"]
    bridged.call("inbox_action_run", itemId=item, action="send-agent")
    bridged.bridge.start()
    bridged.settle()
    assert bridged.state(item) == "done"


def test_the_host_hears_of_each_run_that_ends_with_its_own_ids(bridged):
    heard = []

    def receive(app, **about):
        heard.append(about)

    with signals.run_ended.connected_to(receive, bridged.site.app):
        order = bridged.worker(card := bridged.card())
        bridged.bridge.call("report", workId=order["workId"], state="failed")
        bridged.end(order, "failed")
        for state in ("running", "succeeded"):
            bridged.report(None, state, run="own")
        run_due(bridged.site)

    assert heard == [
        {"project_id": bridged.project, "card_id": card, "run_id": order["workId"], "state": "failed"},
        {"project_id": bridged.project, "card_id": None, "run_id": "own", "state": "succeeded"},
    ]
