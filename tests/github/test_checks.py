import pytest
from github.stage import READY

from loupe_inbox.github import checks
from loupe_inbox.github.card_links import Ref
from loupe_inbox.github.checks import Check
from support.github_checks import Suite
from support.github_objects import failure

FORBIDDEN = failure("FORBIDDEN", "Resource not accessible by personal access token")


def with_runs(stage, *suites):
    """Each is a suite, and its runs' conclusions by name."""
    pull = stage.linked()
    pull.head.runs = {}
    for suite, runs in suites:
        for name, conclusion in runs.items():
            pull.head.run(name, conclusion, suite)
    return pull


def assert_checks(stage, cases):
    stage.poll()
    assert {name: stage.status(pull).checks for name, (pull, _) in cases.items()} == {
        name: expected for name, (_, expected) in cases.items()
    }


def test_a_run_that_cancel_in_progress_superseded_does_not_hold_the_item_back(stage):
    with_runs(stage, (Suite(), {"tests": "CANCELLED"}), (Suite(), {"tests": "SUCCESS"}))
    stage.poll()
    assert stage.waits() == READY


def test_only_a_newer_run_of_the_same_check_supersedes_one(stage):
    def twice(first, second, **other):
        return with_runs(stage, (Suite(), first), (Suite(**other), second))

    red, green, again, app = {"tests": "FAILURE"}, {"tests": "SUCCESS"}, Suite(), Suite(None)
    beside_a_status = with_runs(stage, (Suite(), red))
    beside_a_status.head.statuses["tests"] = "SUCCESS"
    cases = {
        "run again": (with_runs(stage, (again, red), (again, green)), "passed"),
        "run again by an app": (with_runs(stage, (app, red), (app, green)), "passed"),
        "red since": (twice(green, red), "failed"),
        "running": (twice(red, {"tests": None}), "pending"),
        "another workflow": (twice(red, green, workflow="Nightly"), "failed"),
        "another event": (twice(red, green, event="push"), "failed"),
        "another app": (with_runs(stage, (Suite(None), red), (Suite(None), green)), "failed"),
        "a status": (beside_a_status, "failed"),
        "a job that has not begun again": (twice({"all": "FAILURE"}, {"tests": None}), "pending"),
        "a matrix that was never expanded": (twice({"tests (${{ matrix.os }})": "CANCELLED"}, green), "passed"),
    }
    assert_checks(stage, cases)


def test_each_conclusion_of_the_schema_has_a_meaning(stage):
    meanings = dict.fromkeys(stage.github.schema.type_map["CheckConclusionState"].values, "failed")
    meanings |= dict.fromkeys(["SUCCESS", "NEUTRAL", "SKIPPED"], "passed")
    assert_checks(stage, {each: (with_runs(stage, (Suite(), {"a": each})), means) for each, means in meanings.items()})


def test_the_required_checks_decide_where_there_are_any(stage):
    stage.shop.require("tests", "deploy")

    def pull(runs, **statuses):
        made = with_runs(stage, (Suite(), runs))
        made.head.statuses = {"deploy": "SUCCESS"} | statuses
        return made

    cases = {
        "optional and red": (pull({"tests": "SUCCESS", "lint": "FAILURE"}), "passed"),
        "optional and pending": (pull({"tests": "SUCCESS", "lint": None}, preview="PENDING"), "passed"),
        "required and red": (pull({"tests": "FAILURE", "lint": "SUCCESS"}), "failed"),
        "a required status": (pull({"tests": "SUCCESS", "lint": "FAILURE"}, deploy="PENDING"), "pending"),
        "none required": (with_runs(stage, (Suite(), {"lint": "FAILURE"})), "failed"),
    }
    assert_checks(stage, cases)
    assert len(stage.waits()) == 2


@pytest.mark.parametrize("by_ruleset", [False, True])
def test_a_required_job_that_waits_for_an_optional_one_is_pending_before_it_reports(stage, by_ruleset):
    stage.shop.by_ruleset = by_ruleset
    stage.shop.require("lint", "all green")
    runs = ({"lint": "SUCCESS", "tests": each} for each in (None, "SUCCESS", None))
    waiting, never, hidden = (with_runs(stage, (Suite(), each)) for each in runs)
    hidden.baseRef = FORBIDDEN
    assert_checks(stage, {"waiting": (waiting, "pending"), "never": (never, "passed"), "hidden": (hidden, "pending")})
    assert stage.items("notice") == []


def test_checks_are_read_past_their_first_page(stage):
    many = {f"part {number}": "SUCCESS" for number in range(110)}
    red = with_runs(stage, (Suite(), {"tests": "FAILURE"} | many))
    mended = with_runs(stage, (Suite(), {"tests": "CANCELLED"}), (Suite(), many | {"tests": "SUCCESS"}))
    assert_checks(stage, {"red": (red, "failed"), "mended": (mended, "passed")})


def test_a_token_that_may_not_see_each_check_or_its_workflow_goes_by_all_of_them_together(stage):
    stage.shop.require("deploy")
    cases = {}
    for conclusion, expected in [("SUCCESS", "passed"), ("FAILURE", "failed"), (None, "pending")]:
        hidden = with_runs(stage, (Suite(), {"tests": conclusion}))
        hidden.head.job("tests").error, hidden.head.statuses = FORBIDDEN, {"deploy": "SUCCESS"}
        suites = [(Suite(error=FORBIDDEN), {"tests": each}) for each in (conclusion, "SUCCESS")]
        cases |= {f"run {expected}": (hidden, expected), f"workflow {expected}": (with_runs(stage, *suites), expected)}
    assert_checks(stage, cases)
    assert stage.items("notice") == []


@pytest.mark.parametrize("others", [0, 100])
def test_a_detailed_read_names_the_job_only_of_github_actions(stage, others):
    head = stage.shop.open().head
    job, scan = head.run("tests", "FAILURE", summary="2 failed"), head.run("scan", None, Suite(None))
    head.statuses = {f"status {number}": "SUCCESS" for number in range(others)}
    with stage.site.app.app_context():
        ref = Ref("acme/shop", 1)
        found = checks.read(ref, checks.fetch(ref, head.oid, detailed=True), detailed=True)
    assert found[:2] == [
        Check("tests", "failed", url=job.url, summary="2 failed", job_id=job.databaseId),
        Check("scan", "pending", url=scan.url),
    ]
