"""Replies that hold `errors` beside `data`."""

import json

import pytest
from flask import after_this_request
from github.stage import READY

from support.github_objects import failure, stamp

VAGUE = {"message": "Something went wrong while executing your query."}
ODD = failure("SERVICE_UNAVAILABLE", "Try again later.")


def fail(*_, **__):
    raise ODD


def add_an_error_with_no_path(stage, spoil=lambda data: None):
    def rewrite(response):
        spoil(data := response.json["data"])
        response.data = json.dumps({"data": data, "errors": [VAGUE]})
        return response

    stage.github.answers = [lambda: after_this_request(rewrite) and None]


def test_an_error_with_no_path_costs_only_what_is_missing(stage):
    merged, lost, red = stage.linked(), stage.linked(), stage.linked(isDraft=True)
    stage.poll()
    merged.state, red.isDraft = "MERGED", False
    red.push(check="FAILURE")

    def spoil(data):
        data["p1"] = None
        text = json.dumps(data["p2"]).replace('"statusCheckRollup": {', '"statusCheckRollup": null, "was": {')
        data["p2"] = json.loads(text)

    add_an_error_with_no_path(stage, spoil)
    stage.poll()
    assert [stage.status(each).state for each in (merged, lost)] == ["merged", "open"]
    assert (stage.status(red).head_sha, stage.status(red).checks) == (red.head.oid, "pending")
    assert (len(stage.waits()), stage.items("notice"), stage.pause()) == (1, [], 60)


@pytest.mark.parametrize("field", ["reviewDecision", "latestOpinionatedReviews", "mergeStateStatus", "commits"])
def test_a_merged_pull_request_loses_its_item_whichever_field_fails(stage, field):
    pull = stage.linked()
    stage.poll()
    assert stage.waits() == READY
    vars(pull).update({"state": "MERGED", field: fail})
    stage.poll()
    assert (stage.waits(), stage.poll(600), stage.items("notice")) == ([], [], [])


def test_a_field_that_failed_is_never_read_as_good_news(stage):
    checks, decision, review, unread = (stage.linked(autoMergeRequest={"enabledAt": stamp()}) for _ in range(4))
    review.review("CHANGES_REQUESTED")
    unread.head.error = ODD
    stage.poll()
    checks.push().error, decision.reviewDecision = ODD, fail
    review.latestOpinionatedReviews = lambda *_, **__: {"nodes": [ODD], "pageInfo": {"hasPreviousPage": False}}
    review.reviewDecision = lambda _: None
    stage.poll()
    assert [stage.status(each).checks for each in (checks, unread)] == ["pending", "pending"]
    assert [stage.status(each).review for each in (decision, review)] == ["required", "changes-requested"]
    assert not any(stage.status(each).merges_unapproved for each in (decision, review))


def test_what_fails_for_five_minutes_opens_a_notice_until_it_is_read_in_full(stage):
    pull, _ = stage.linked(), stage.linked()
    for error, seconds in [(ODD, 60), (ODD, 240), (None, 60), (ODD, 60), (ODD, 240)]:
        pull.head.error = error
        stage.poll(seconds)
        assert stage.items("notice") == []
    stage.poll()
    (notice,) = stage.items("notice")
    assert ("keeps failing to give all of `acme/shop#1`" in notice.body, "#2" in notice.body) == (True, False)
    pull.head.error = None
    stage.poll()
    assert [each.state for each in stage.items("notice")] == ["done"]


def test_a_query_that_keeps_failing_as_a_whole_opens_the_notice_too(stage):
    stage.linked()
    stage.github.answers = [{"errors": [VAGUE]}] * 2
    stage.poll()
    assert stage.items("notice") == []
    stage.poll(300)
    assert "`acme/shop#1`" in stage.items("notice")[0].body


def test_a_command_waits_for_a_reply_with_no_doubt_in_it(stage):
    stage.save(commands="on")
    pull = stage.linked()
    stage.wait(2)
    comment = pull.comment("/loupe approve")
    add_an_error_with_no_path(stage)
    stage.poll()
    comment.lastEditedAt = fail
    stage.poll()
    assert (comment.reactions, stage.waits()) == ([], READY)
    comment.lastEditedAt = None
    stage.poll()
    assert comment.reactions == ["CONFUSED"]
