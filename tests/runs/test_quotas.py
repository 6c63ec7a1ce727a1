"""A run that failed because its model's quota is spent."""

from datetime import timedelta

import pytest
from runs.test_checkouts import runs_page

from loupe_inbox.runs import controls

TITLE, ADVICE = "Codex's quota is spent", "Wait for it to reset."


@pytest.fixture(autouse=True)
def knows_resets(bridged):
    bridged.bridge.beat(features=["quota-resets"])


def spend(stage, order=None, **span):
    order, at = order or stage.worker(), stage.clock.now + timedelta(**span or {"hours": 5})
    stage.end(order, "failed", title=TITLE, output=f"{TITLE}. {ADVICE}", resumeAt=at.isoformat())
    return order


def test_one_item_says_why_and_the_session_resumes_at_the_reset_and_no_sooner(bridged):
    order = bridged.worker()
    question = bridged.ask_as(order)
    spend(bridged, order)
    item = bridged.waiting(1)
    assert TITLE in item["title"]
    assert ADVICE in item["body"]

    bridged.answer(question)
    bridged.tend(hours=4)
    assert "It runs <time" in runs_page(bridged)
    assert bridged.open_items("notice") == []
    bridged.tend(hours=1, heard=True)
    assert bridged.handed() == []
    bridged.tend(minutes=1, heard=True)
    assert (bridged.bridge.start()["because"], bridged.resumes()) == ("quota-reset", ["running"])


def test_an_owner_resumes_it_at_once_from_its_item(bridged):
    spend(bridged)
    bridged.call("inbox_action_run", itemId=bridged.waiting(1)["itemId"], action="resume-run")

    assert (bridged.bridge.start()["because"], bridged.resumes()) == ("by-hand", ["running"])


def test_stop_the_cards_end_and_run_again_each_cancel_it(bridged):
    bridged.by("owner", controls.stop, spend(bridged)["workId"])
    bridged.change(spend(bridged)["cardId"], finished=True)
    bridged.by("owner", controls.run_again, spend(bridged)["workId"])

    assert bridged.resumes() == ["cancelled"] * 3


def test_no_resume_is_queued_for_an_unlikely_time_or_a_bridge_without_the_feature(bridged):
    spend(bridged, minutes=-1)
    spend(bridged, days=36)
    bridged.bridge.beat(features=[])
    spend(bridged)

    assert (bridged.resumes(), len(bridged.open_items("wait"))) == ([], 3)


def test_a_program_that_is_missing_is_named_on_the_item_with_its_advice(bridged):
    bridged.request()
    (order,) = bridged.bridge.poll()["start"]
    bridged.end(order, "not-started", title="codex is not installed", output="No codex on the PATH. Install it.")

    item = bridged.waiting(1)
    assert "codex is not installed" in item["title"]
    assert "Install it." in item["body"]
