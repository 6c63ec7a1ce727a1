import pytest

from loupe_inbox.runs import controls
from support.site import question


def resumed(stage):
    """A running resume, whose question linked no card."""
    stage.answer(stage.asked_and_left(question())[1])
    return stage.bridge.start()


def told(stage):
    """The kinds of the open items, once a sweep has had its say."""
    found = [each["kind"] for each in stage.call("inbox_list", state="open")["items"]]
    stage.sweep()
    assert [each["kind"] for each in stage.call("inbox_list", state="open")["items"]] == found
    return found


def test_each_way_for_a_resume_to_fail_opens_a_wait_at_once_from_which_it_can_be_tried_again(bridged):
    bridged.answer(bridged.asked_and_left()[1])
    for state, words in [("failed", "failed"), ("refused", "could not start"), ("no-result", "ended with no result")]:
        resume = bridged.bridge.start()
        bridged.settle()
        assert bridged.waiting(1) is None
        bridged.end(resume, state, output="No such folder.")
        assert f"its resume {words}: No such folder." in bridged.waiting(1)["body"]
        assert (told(bridged), bridged.handed()) == (["wait"], [])
        bridged.call("inbox_action_run", itemId=bridged.waiting(1)["itemId"], action="resume-run")

    bridged.bridge.start()
    bridged.lose_bridge()
    assert "its resume was lost" in bridged.waiting(1)["body"]


@pytest.mark.postgres
def test_with_no_card_a_notice_opens_which_offers_the_resume_and_closes_when_it_starts(bridged_on_both):
    stage = bridged_on_both
    resume = resumed(stage)
    stage.delete(1)
    stage.end(resume, "failed", output="No such folder.")

    (notice,) = stage.open_items("notice")
    assert (notice["title"], notice["blocking"]) == ("Implement worker could not be resumed", False)
    assert notice["body"].endswith("its resume failed.\n\nNo such folder.")
    stage.call("inbox_action_run", itemId=notice["itemId"], action="resume-run")
    again = stage.bridge.start()
    assert stage.state(notice["itemId"]) == "done"
    stage.end(again, "failed")
    stage.dismiss(stage.open_items("notice")[0]["itemId"])
    assert told(stage) == []


def test_a_notice_tells_of_a_failed_resume_whose_wait_something_silences_before_or_after(bridged):
    def switch_off(card):
        bridged.call("inbox_settings_update", runBlocked=False)

    def delete_unsignalled(card):
        bridged.site.delete_card(card)
        bridged.send("card_changed", card_id=card)

    before = [bridged.site.delete_card, lambda card: bridged.change(card, finished=True), switch_off]
    before += [lambda card: bridged.change(card, column="review"), lambda card: bridged.report(card, "running")]
    after = [bridged.delete, delete_unsignalled, switch_off]
    for silence, is_first in [*((each, True) for each in before), *((each, False) for each in after)]:
        resume = resumed(bridged)
        if is_first:
            silence(int(resume["cardId"]))
        bridged.end(resume, "failed")
        if not is_first:
            assert bridged.triggers(resume["cardId"]) == ["run-blocked"]
            silence(int(resume["cardId"]))

        (notice,) = bridged.open_items("notice")
        assert (resume["sessionId"] in notice["body"], told(bridged)) == (True, ["notice"]), silence
        bridged.dismiss(notice["itemId"])
        if silence is switch_off:
            bridged.delete(int(resume["cardId"]))
            bridged.call("inbox_settings_update", runBlocked=True)


def test_no_notice_follows_a_wait_that_a_person_dealt_with(bridged):
    for deal_with in [
        lambda card: bridged.dismiss(bridged.waiting(card)["itemId"]),
        lambda card: bridged.change(card, column="review"),
        lambda card: bridged.change(card, finished=True),
    ]:
        resume = resumed(bridged)
        bridged.end(resume, "failed")
        deal_with(int(resume["cardId"]))
        bridged.delete(int(resume["cardId"]))
        assert told(bridged) == []


@pytest.mark.lowest
def test_a_resume_that_fails_while_the_inbox_is_off_is_told_of_once_it_is_on(bridged):
    resumes = [resumed(bridged), resumed(bridged)]
    bridged.turn(False)
    bridged.change(2, finished=True)
    for resume in resumes:
        bridged.end(resume, "failed")
    bridged.turn(True)
    bridged.sweep()

    assert sorted(told(bridged)) == ["notice", "wait"]


def test_a_late_report_closes_the_notice_of_a_lost_resume_but_not_that_of_a_later_one(bridged):
    first, second = resumed(bridged), resumed(bridged)
    bridged.delete(1)
    bridged.delete(2)
    bridged.lose_bridge()
    assert told(bridged) == ["notice"] * 2

    bridged.end(first, "succeeded")
    bridged.by("owner", controls.resume, second["workId"])
    bridged.bridge.holding.clear()
    bridged.end(bridged.bridge.start(), "failed")
    bridged.bridge.call("report", workId=second["workId"], state="succeeded")
    assert [second["sessionId"] in each["body"] for each in bridged.open_items("notice")] == [True]
