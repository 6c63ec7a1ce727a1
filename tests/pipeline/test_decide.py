"""The deciding function, as a table. Each row differs from a verified, pushed, green pull request."""

from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta
from itertools import product
from types import SimpleNamespace

import pytest

from loupe_inbox.github.checks import Check
from loupe_inbox.github.pull_request import Comment, PullRequestFacts
from loupe_inbox.pipeline.decide import next_step
from loupe_inbox.pipeline.facts import Facts, Reading
from loupe_inbox.pipeline.models import Pipeline
from loupe_inbox.pipeline.posts import Post
from loupe_inbox.pipeline.steps import Ask, Conclude, Order, Park, StartFix, Wait, WriteGitHub
from loupe_inbox.protocol.pipelines import Settings

NOW = datetime(2026, 1, 1, tzinfo=UTC)
LONG_AGO, JUST_NOW = NOW - timedelta(hours=1), NOW - timedelta(seconds=5)
HEAD, OTHER = "a" * 40, "b" * 40
RED, PENDING = [Check("tests", "failed")], [Check("tests", "pending")]
SAID = [Comment(id="c1", login="reviewer", body="Rename it.")]
NOTE, REPLY = Post("note", "Parked.")._asdict(), Post("reply", "Done.", after_push=True)._asdict()
GATED, APPROVED = {"gates": ["before-merge"]}, {"approved": {"before-merge": HEAD}}
AUTO, REVIEWED = {"policy": "github-auto-merge"}, {"policy": "when-green-and-approved"}
LOCAL = {"deliver": "local", "pushed": None, "read": False}


def facts(*, policy="when-green", read=True, found=True, comments=(), problem="", armed=False, **given):
    def of(names):
        return {name: given.pop(name) for name in names if name in given}

    pull = {"id": "PR", "number": 1, "url": "", "head": HEAD, "base": "main", "checks": [Check("tests", "passed")]}
    pull = PullRequestFacts(**pull | of(each.name for each in fields(PullRequestFacts) if each.name != "auto_merge"))
    row = dict.fromkeys(Pipeline.__table__.columns.keys()) | {"approved": {}, "handled": [], "posts": [], "doing": ""}
    row |= {"commit": HEAD, "pushed": HEAD, "verdict": "passed", "base": "main", "pushed_at": LONG_AGO}
    row |= {"tries": 0, "rounds_used": 0, "conflicts_used": 0, "report": "", "needs_base": False} | of(row)
    settings = Settings(**{"deliver": "pull-request", "merge": policy} | of(Settings.model_fields))
    reading = Reading(pull=replace(pull, auto_merge=armed) if found else None, comments=comments, problem=problem)
    return Facts(
        pipeline=SimpleNamespace(**row), settings=settings, now=NOW, reading=reading if read else None, **given
    )


def told(step):
    match step:
        case Wait():
            return f"wait on {step.on}"
        case Order():
            return step.kind + " with base" * step.merge_base
        case StartFix():
            return f"fix {step.fix.reason}"
        case Ask():
            return f"ask {step.gate}"
        case Park():
            return f"park {step.title.source['loupe_message'].removeprefix('parked.')}"
        case Conclude():
            return step.outcome
        case WriteGitHub():
            return f"write {step.what}"
    return type(step).__name__


TABLE = [
    # The order of decisions: each row has every later cause too.
    ({"state": "merged", "merge": "conflict", "comments": SAID, "checks": RED, "called_off": "card-ended"}, "merged"),
    ({"state": "closed", "merge": "conflict", "comments": SAID, "checks": RED}, "park closed"),
    ({"head": OTHER, "merge": "conflict", "comments": SAID, "checks": RED}, "verify"),
    ({"merge": "conflict", "comments": SAID, "checks": RED}, "verify with base"),
    ({"comments": SAID, "checks": RED, "is_draft": True}, "fix review"),
    ({"checks": RED, "is_draft": True}, "fix ci"),
    ({"checks": PENDING, "is_draft": True}, "wait on machine"),
    ({"is_draft": True}, "write ready"),
    ({}, "write merge"),
    # Up to the pull request
    ({"agent": "working", "verdict": None, "read": False}, "wait on machine"),
    ({"agent": "stopped", "verdict": None}, "wait on inbox"),
    ({"verdict": None, "read": False}, "verify"),
    ({"verdict": "failed"}, "fix verify"),
    ({"verdict": "conflict"}, "fix conflict"),
    ({"pushed": None, "read": False}, "push"),
    ({"pushed": None, "read": False, "gates": ["before-pr"]}, "ask before-pr"),
    ({"pushed": None, "gates": ["before-pr"], "approved": {"before-pr": OTHER}}, "ask before-pr"),
    ({"pushed": OTHER, "gates": ["before-pr"]}, "push"),
    ({"pushed": OTHER, "read": False}, "ReadGitHub"),
    ({"pushed": OTHER, "state": "closed"}, "park closed"),
    ({"found": False}, "write open"),
    ({"found": False, "problem": "No token."}, "park github"),
    # Rounds
    ({"comments": SAID, "handled": ["c1"]}, "write merge"),
    ({"comments": SAID, "rounds_used": 3}, "park rounds"),
    ({"comments": SAID, "gates": ["before-fix"]}, "ask before-fix"),
    ({"comments": SAID, "gates": ["before-fix"], "steer": "Only the name."}, "fix review"),
    ({"checks": RED, "ci_fixed": HEAD}, "park still-red"),
    ({"checks": RED, "ci_fixed": OTHER}, "fix ci"),
    ({"verdict": "conflict", "conflicts_used": 2}, "park rounds"),
    ({"verdict": "conflict", "rounds_used": 3}, "fix conflict"),
    ({"steer": "Again.", "rounds_used": 3}, "fix steer"),
    # Checks
    ({"checks": [Check("tests", "passed", is_required=True), Check("extra", "failed")]}, "write merge"),
    ({"checks": [], "pushed_at": JUST_NOW}, "wait on machine"),
    ({"checks": [], "pushed_at": NOW - timedelta(minutes=2), "had_checks": True}, "wait on machine"),
    ({"checks": []}, "write merge"),
    # GitHub is slow, or was changed
    ({"head": OTHER, "synced": OTHER, "pushed_at": JUST_NOW}, "wait on machine"),
    ({"head": OTHER, "synced": OTHER}, "park out-of-step"),
    ({"merge": "conflict", "synced": f"conflict {HEAD}", "verified_at": JUST_NOW}, "wait on machine"),
    ({"merge": "unknown"}, "wait on machine"),
    ({"base": "release"}, "park retargeted"),
    ({"is_draft": True, "was_ready": True}, "wait on github"),
    # Policies and the gate
    ({"policy": "manual"} | GATED, "wait on github"),
    ({"changes_requested": True}, "wait on github"),
    (REVIEWED, "wait on github"),
    (REVIEWED | {"approved_commits": {HEAD}}, "write merge"),
    (REVIEWED | {"approved_commits": {OTHER}}, "ask before-merge"),
    (REVIEWED | GATED | {"approved_commits": {HEAD}}, "ask before-merge"),
    (GATED | APPROVED, "write merge"),
    (GATED | {"approved": {"before-merge": OTHER, "before-pr": HEAD}}, "ask before-merge"),
    (GATED | {"armed": True, "checks": PENDING}, "write disable-auto-merge"),
    ({"policy": "manual", "armed": True}, "wait on github"),
    (AUTO | {"merge": "blocked", "checks": PENDING}, "write enable-auto-merge"),
    (AUTO | {"merge": "blocked", "armed": True, "auto_merge": "on"}, "wait on github"),
    (AUTO | {"checks": PENDING}, "wait on machine"),
    (AUTO, "write merge"),
    (AUTO | GATED | {"merge": "blocked"}, "ask before-merge"),
    (AUTO | {"armed": True, "auto_merge": "on", "head": OTHER}, "write disable-auto-merge"),
    (AUTO | {"armed": True, "auto_merge": "on", "comments": SAID}, "write disable-auto-merge"),
    (AUTO | {"auto_merge": "on", "agent": "working", "read": False}, "ReadGitHub"),
    # Protection and refusals
    ({"merge": "blocked"}, "park blocked"),
    ({"merge": "blocked", "pushed_at": JUST_NOW}, "wait on machine"),
    ({"merge": "behind"}, "park behind"),
    ({"retry_at": NOW + timedelta(seconds=1)}, "wait on machine"),
    # Posts
    ({"posts": [NOTE], "parked": True}, "write post"),
    ({"posts": [REPLY], "pushed": OTHER}, "push"),
    ({"posts": [REPLY]}, "write post"),
    # Endings
    ({"called_off": "aborted"}, "aborted"),
    ({"outcome": "aborted", "read": False}, "ReadGitHub"),
    ({"outcome": "aborted"}, "Done"),
    ({"outcome": "merged", "phase": "cleanup"}, "clean-up"),
    # Local delivery
    (LOCAL | {"verdict": None}, "verify with base"),
    (LOCAL, "merge"),
    (LOCAL | {"policy": "manual"}, "ask before-merge"),
    (LOCAL | REVIEWED | APPROVED, "merge"),
    (LOCAL | REVIEWED | APPROVED | {"needs_base": True}, "verify with base"),
    (LOCAL | {"is_turn_taken": True}, "wait on machine"),
    (LOCAL | {"verdict": "merged", "called_off": "aborted"}, "merged"),
]


@pytest.mark.parametrize(("given", "step"), TABLE)
def test_the_next_step(given, step):
    assert told(next_step(facts(**given))) == step


def test_nothing_merges_that_was_not_verified_and_approved_at_that_commit():
    choices = {
        "policy": ["manual", "when-green", "when-green-and-approved", "github-auto-merge"],
        "deliver": ["local", "pull-request"],
        "gates": [[], ["before-merge"]],
        "approved": [{}, {"before-merge": OTHER}, {"before-merge": HEAD}],
        "verdict": [None, "failed", "passed"],
        "head": [HEAD, OTHER],
        "pushed": [HEAD, OTHER],
        "merge": ["mergeable", "blocked"],
        "armed": [False, True],
    }
    noes = [{"parked": True}, {"is_session_held": True}, {"is_card_held": True}, {"called_off": "aborted"}]
    noes += [{"agent": "working"}, {"steer": "No."}, {"trouble": {"title": "Denied", "body": ""}}]

    def merges(given):
        step = next_step(facts(**given))
        writes = (WriteGitHub("merge"), WriteGitHub("enable-auto-merge"))
        return step in writes or getattr(step, "kind", "") == "merge" or getattr(step, "allows_auto_merge", False)

    rows = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    merging = list(filter(merges, rows))
    assert {each["policy"] for each in merging} == set(choices["policy"])
    for given in merging:
        assert given["verdict"] == "passed"
        assert given["deliver"] == "local" or given["head"] == given["pushed"] == HEAD
        assert not given["gates"] or given["approved"] == {"before-merge": HEAD}
        assert [no for no in noes if merges(given | no)] == []
