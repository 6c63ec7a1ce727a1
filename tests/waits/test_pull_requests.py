from datetime import timedelta

import pytest
from waits.stage import pull_request

from loupe_inbox import PullRequest

READY = ["pull-request-ready"]
STILL_READY = [{"merge": "behind"}, {"merge": "blocked"}, {"review": "not-required"}, {"head_sha": "b2"}]
NOT_READY = {
    "is open": [{"state": "merged"}, {"state": "closed"}],
    "is no draft": [{"draft": True}],
    "passed its checks": [{"checks": "pending", "head_sha": "b2"}, {"checks": "failed"}],
    "can merge": [{"merge": "conflict"}, {"merge": "unknown"}],
    "needs a review": [{"review": "approved"}, {"review": "changes-requested"}],
    "does not merge unapproved": [{"merges_unapproved": True}],
}


@pytest.mark.parametrize("condition", NOT_READY)
def test_a_pull_request_waits_only_while_it(stage, condition):
    for status in NOT_READY[condition]:
        card = stage.card(pull_requests=[pull_request()])
        item = stage.waiting(card)["itemId"]
        stage.change(card, pull_requests=[pull_request(**status)])
        assert (stage.ending(item), stage.waiting(card)) == (("done", "resolved"), None), status


def test_a_pull_request_that_is_behind_or_blocked_or_has_no_review_rule_is_ready(stage):
    for status in STILL_READY:
        assert stage.triggers(stage.card(pull_requests=[pull_request(**status)])) == READY, status


def test_a_pull_request_gives_no_wait_until_it_is_read_and_then_one_on_each_card(stage):
    cards = [stage.card(pull_requests=[PullRequest(id=1, url="https://github.example/pull/1")]) for _ in "ab"]
    assert [stage.waiting(card) for card in cards] == [None, None]

    for card in cards:
        stage.change(card, pull_requests=[pull_request()])
        item = stage.waiting(card)
        assert item["title"] == f"#{card} Pull request #41 is ready for review · Checkout"
        assert item["body"] == f"Pull request #41 of card {card} is ready for review."
        assert [(wait["pullRequestId"], wait["headSha"]) for wait in item["waits"]] == [("1", "a1")]


def test_a_pull_request_does_not_wait_while_any_run_of_its_card_is_open(stage):
    card = stage.card(pull_requests=[pull_request()])
    for state in ("queued", "preparing", "running"):
        stage.report(card, state)
        assert stage.triggers(card) == []
    stage.report(card, "succeeded", run="r2")
    assert stage.triggers(card) == []

    stage.report(card, "failed")
    assert stage.triggers(card) == READY


def test_only_a_fix_run_that_opened_after_the_request_for_changes_and_succeeded_answers_it(stage):
    card = stage.card()
    stage.report(card, "running", run="early", kind="fix")
    asked = {"review": "changes-requested", "changes_requested_at": stage.clock.now + timedelta(milliseconds=1)}
    stage.change(card, pull_requests=[pull_request(head_sha="b2", **asked)])
    for run, kind, state in (("early", "fix", "succeeded"), ("r2", "implement", "succeeded"), ("r3", "fix", "failed")):
        stage.report(card, state, run=run, kind=kind)
        assert stage.triggers(card) == [], run

    asked["changes_requested_at"] = asked["changes_requested_at"].replace(tzinfo=None)
    stage.change(card, pull_requests=[pull_request(head_sha="c3", checks="pending", **asked)])
    stage.report(card, "succeeded", run="r4", kind="fix")
    assert stage.triggers(card) == []
    stage.change(card, pull_requests=[pull_request(head_sha="c3", **asked)])
    assert stage.triggers(card) == READY


def test_an_approved_pull_request_waits_again_for_new_commits_until_a_new_approval(stage):
    card = stage.card(pull_requests=[pull_request(review="approved")])
    stage.change(card, pull_requests=[pull_request(review="approved", head_sha="merge-from-base")])
    assert stage.waiting(card) is None

    stage.change(card, pull_requests=[pull_request(review="approved", head_sha="b2", changed_since_approval=True)])
    assert stage.waiting(card)["body"] == "Pull request #41 of card 1 changed after you approved it."
    stage.change(card, pull_requests=[pull_request(review="approved", head_sha="b2")])
    assert stage.ending(1) == ("done", "resolved")
