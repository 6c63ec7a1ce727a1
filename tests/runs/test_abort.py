from datetime import timedelta

import pytest

from support.approvals import approval, check, decide, set_policy
from support.jobs import run_due
from support.stand_in_bridge import StandInBridge


@pytest.fixture
def bridge(site):
    return StandInBridge(site)


@pytest.fixture
def card(site):
    return site.add_card()


@pytest.fixture
def order(bridge, card):
    return bridge.start_worker(card)


def check_as(site, order):
    return check(site, token=order["token"], sessionId=None)


def test_abort_stops_the_running_worker_and_resumes_nothing(site, bridge, order):
    page = site.visitor().get(check_as(site, order)["url"]).text
    assert (">Abort<" in page, ">Deny<" in page) == (True, False)

    decide(site, 1, "deny")

    assert bridge.poll()["stop"] == [order["workId"]]
    bridge.end(order, "stopped")
    assert bridge.poll()["start"] == []


def test_abort_ends_a_run_that_had_stopped_to_wait(site, bridge, order):
    check_as(site, order)
    bridge.end(order, "waiting-for-person")
    run_due(site)

    decide(site, 1, "deny")

    run_due(site)
    assert (bridge.poll()["start"], site.call("inbox_list", state="open")["total"]) == ([], 0)


@pytest.mark.parametrize("do", ["approve", "steer"])
def test_after_any_other_decision_the_run_goes_on(site, bridge, card, order, do):
    site.ask(approval(cardIds=[card]), token=order["token"], sessionId=None)
    bridge.end(order, "waiting-for-person")
    run_due(site)
    assert site.call("inbox_list", kind="wait")["total"] == 0

    decide(site, 1, do, text="Use staging.")

    assert bridge.start()["sessionId"] == order["sessionId"]


@pytest.mark.parametrize(("then", "resumes"), [("abort", 0), ("expire", 1)])
def test_a_timeout_aborts_only_if_its_rule_says_so(site, stopped_clock, bridge, order, then, resumes):
    rule = f"{{name: it, match: {{command: make}}, then: ask-first, timeout: {{after: 20s, then: {then}}}}}"
    set_policy(site, f"rules: [{rule}]")
    check_as(site, order)
    stopped_clock.now += timedelta(seconds=20)
    run_due(site)

    assert (site.item(1)["state"], len(bridge.poll()["stop"])) == ("expired", 1 - resumes)
    bridge.end(order, "waiting-for-person")
    assert len(bridge.poll()["start"]) == resumes
