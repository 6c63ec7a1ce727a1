import pytest
from github.stage import CHANGED, READY

from loupe_inbox import PullRequest, PullRequestStatus
from support.github_objects import Commit, stamp


@pytest.mark.postgres
def test_the_cards_item_follows_a_pull_request_from_draft_to_merged(make_stage, database_url):
    stage = make_stage(database_url)
    stage.link(pull := stage.shop.open(isDraft=True))

    def shown():
        stage.poll()
        stage.wait(5)
        return stage.waits()

    assert shown() == []
    assert stage.status(pull) == PullRequestStatus(head_sha=pull.head.oid, draft=True, merge="blocked")

    pull.isDraft = False
    pull.push(check="FAILURE")
    assert (shown(), stage.status(pull).checks) == ([], "failed")

    pull.push(check=None)
    assert (shown(), stage.status(pull).checks) == ([], "pending")
    pull.head.runs["tests"] = "SUCCESS"
    assert shown() == READY

    pull.review("CHANGES_REQUESTED")
    assert (shown(), stage.status(pull).review) == ([], "changes-requested")

    pull.push()
    assert shown() == READY

    pull.review("APPROVED")
    assert (shown(), stage.status(pull).review) == ([], "approved")

    pull.merge_from_base()
    assert (shown(), stage.status(pull).head_sha) == ([], pull.head.oid)

    pull.force_push()
    assert shown() == CHANGED

    pull.state = "MERGED"
    assert (shown(), stage.status(pull).state) == ([], "merged")
    assert len(stage.items("wait")) == 3
    assert stage.poll() == []


def test_check_runs_and_commit_statuses_count_together_and_only_on_the_newest_commit(stage):
    cases = [
        ({"tests": "SUCCESS", "docs": "SKIPPED"}, {"deploy": "SUCCESS"}, "passed"),
        ({"tests": "TIMED_OUT"}, {"deploy": "SUCCESS"}, "failed"),
        ({"tests": "SUCCESS"}, {"deploy": "ERROR"}, "failed"),
        ({"tests": "SUCCESS"}, {"deploy": "PENDING"}, "pending"),
        ({}, {"deploy": "EXPECTED"}, "pending"),
    ]
    pulls = [stage.linked() for _ in cases]
    for pull, (runs, statuses, _) in zip(pulls, cases, strict=True):
        pull.head.runs["tests"] = "FAILURE"
        pull.push()
        pull.head.runs, pull.head.statuses = runs, statuses
    unlisted = stage.linked(listed_commits=slice(0))
    unlisted.head.runs["tests"] = "FAILURE"
    stage.poll()
    assert [stage.status(pull).checks for pull in pulls] == [checks for *_, checks in cases]
    assert stage.status(unlisted).checks == "failed"


def test_a_commit_with_no_checks_passes_once_they_have_had_time_to_start(stage):
    unchecked, new, pushed = pulls = [stage.linked(), stage.linked(createdAt=stamp()), stage.linked()]
    unchecked.head.runs = new.head.runs = {}
    pushed.push(check=False)
    seen = []
    for seconds in (1, 60, 240):
        stage.poll(seconds)
        seen.append([stage.status(pull).checks for pull in pulls])
    assert seen == [["passed", "pending", "pending"], ["passed", "passed", "pending"], ["passed"] * 3]


def test_each_merge_state_of_the_schema_has_a_meaning(stage):
    meanings = {"BEHIND": "behind", "BLOCKED": "blocked", "DIRTY": "conflict", "UNKNOWN": "unknown"}
    meanings |= dict.fromkeys(["CLEAN", "DRAFT", "HAS_HOOKS", "UNSTABLE"], "mergeable")
    assert meanings.keys() == stage.github.schema.type_map["MergeStateStatus"].values.keys()
    pulls = {name: stage.linked(merge_state=name) for name in meanings}
    conflicting = stage.linked(mergeable="CONFLICTING", merge_state="DRAFT")
    stage.poll()
    assert {name: stage.status(pull).merge for name, pull in pulls.items()} == meanings
    assert stage.status(conflicting).merge == "conflict"


def test_mergeability_that_is_not_computed_yet_gives_no_wait_but_keeps_the_last_answer_for_the_commit(stage):
    pull = stage.linked()
    seen = []
    for mergeable in ("UNKNOWN", "MERGEABLE", "UNKNOWN"):
        pull.mergeable = mergeable
        stage.poll()
        seen.append((stage.status(pull).merge, stage.waits()))
    assert seen == [("unknown", []), ("blocked", READY), ("blocked", READY)]
    pull.push()
    stage.poll()
    assert (stage.status(pull).merge, stage.waits()) == ("unknown", [])


def test_the_latest_review_of_each_reviewer_who_can_push_counts(stage):
    stage.shop.needs_review = False
    cases = [
        ([], "not-required"),
        ([("APPROVED", "reviewer"), ("COMMENTED", "reviewer")], "approved"),
        ([("CHANGES_REQUESTED", "reviewer"), ("APPROVED", "reviewer")], "approved"),
        ([("APPROVED", "visitor")], "not-required"),
        ([("DISMISSED", "reviewer")], "not-required"),
        ([("CHANGES_REQUESTED", "reviewer"), ("APPROVED", "admin")], "changes-requested"),
    ]
    pulls = [stage.linked(autoMergeRequest={"enabledAt": stamp()}) for _ in cases]
    for pull, (reviews, _) in zip(pulls, cases, strict=True):
        for review in reviews:
            pull.review(*review)
    by_hand, asked_at = stage.linked(), stage.clock.now.replace(microsecond=0)
    stage.poll()
    statuses = [stage.status(pull) for pull in pulls]
    assert [each.review for each in statuses] == [review for _, review in cases]
    assert [each.changes_requested_at for each in statuses] == [None] * 5 + [asked_at]
    assert [each.merges_unapproved for each in statuses] == [review == "not-required" for _, review in cases]
    assert not stage.status(by_hand).merges_unapproved


def test_every_change_after_an_approval_counts_except_a_merge_from_the_base(stage):
    def rebase_that_carries_the_review_along(pull):
        pull.force_push()
        pull.reviews[0].commit = pull.head

    cases = {
        "nothing": (lambda pull: None, False),
        "two merges": (lambda pull: (pull.merge_from_base(), pull.merge_from_base()), False),
        "approved again": (lambda pull: (pull.force_push(), stage.wait(1), pull.review("APPROVED", "admin")), False),
        "a commit": (lambda pull: pull.push(), True),
        "a commit under a merge": (lambda pull: (pull.push(), pull.merge_from_base()), True),
        "another branch": (lambda pull: pull.push(Commit(stage.shop.base)), True),
        "a rebase": (rebase_that_carries_the_review_along, True),
        "a commit that is gone": (lambda pull: setattr(pull.reviews[0], "commit", None), True),
    }
    pulls = {name: stage.linked() for name in cases}
    for name, (change, _) in cases.items():
        pulls[name].review("APPROVED")
        stage.wait(1)
        change(pulls[name])
    expected = {name: has_changed for name, (_, has_changed) in cases.items()}
    for calls in (5, 1):
        assert len(stage.poll()) == calls
        assert {name: stage.status(pull).changed_since_approval for name, pull in pulls.items()} == expected


@pytest.mark.parametrize("run", [None, "implement"])
def test_a_push_answers_a_request_for_changes_whatever_made_it(stage, run):
    card = stage.link(pull := stage.shop.open())

    def after(*changes):
        for change in changes:
            stage.wait(2)
            change()
        stage.poll()
        return stage.waits()

    def report(state):
        with stage.site.transaction():
            stage.site.inbox.report_run(stage.site.project, "r", card_id=card, state=state, kind=run)

    def object_(by="reviewer"):
        pull.review("CHANGES_REQUESTED", by)

    assert after(object_) == []
    assert after(pull.merge_from_base) == []
    if run:
        assert after(lambda: report("running"), pull.push) == []
        assert after(lambda: report("succeeded")) == READY
    assert after(pull.push) == after() == READY
    assert after(lambda: object_("admin")) == []
    assert after(lambda: pull.push(check="FAILURE")) == []
    assert after(object_, pull.force_push) == READY


def test_a_new_review_of_the_head_counts_after_a_rebase_carried_the_old_one_there(stage):
    pull = stage.linked()
    review = pull.review("APPROVED")
    stage.wait(2)
    pull.force_push()
    review.commit = pull.head
    stage.poll()
    assert stage.waits() == CHANGED
    pull.review("APPROVED")
    stage.poll()
    assert stage.waits() == []


def test_reviews_and_commits_are_read_past_their_first_page(stage):
    crowded, long = stage.linked(), stage.linked()
    crowded.review("CHANGES_REQUESTED")
    asked_at = stage.clock.now.replace(microsecond=0)
    for number in range(120):
        stage.shop.roles[f"reviewer-{number}"] = "write"
        crowded.review("APPROVED", f"reviewer-{number}")
    long.review("APPROVED")
    for _ in range(120):
        long.merge_from_base()
    assert len(stage.poll()) == 4
    assert stage.status(crowded).changes_requested_at == asked_at
    assert not stage.status(long).changed_since_approval


def test_only_open_pull_requests_of_unfinished_cards_with_no_status_from_the_host_are_read(stage):
    closed = stage.linked(state="CLOSED")
    stage.link(stage.shop.open(), finished=True)
    own = PullRequest(id=1, url=stage.shop.open().url, status=PullRequestStatus(head_sha="own", draft=True))
    stage.site.add_card(pull_requests=[own])
    (call,) = stage.poll()
    assert (len(call.repositories), stage.status(closed).state) == (1, "closed")
    assert (stage.poll(3600), stage.waits()) == ([], [])


def test_a_pull_request_is_read_once_for_all_its_cards_however_they_spell_it(stage):
    pull = stage.linked()
    stage.link(f" {pull.url.upper()}/files?w=1#top")
    stage.site.add_card(pull_requests=[PullRequest(id=1, url=pull.url, number=1)])
    (call,) = stage.poll()
    assert (call.repositories, stage.waits()) == (["acme/shop"], READY * 3)
