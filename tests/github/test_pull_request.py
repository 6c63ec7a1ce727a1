"""A pipeline's own read of its pull request."""

import subprocess
from datetime import timedelta

import pytest
from github.calls import facts
from github.stage import READY

from loupe_inbox.github import pull_request, pull_request_queries, writes
from loupe_inbox.github.card_links import Ref
from loupe_inbox.github.client import GitHubError, Refused
from support.github_objects import failure


def test_one_cheap_query_gives_the_head_its_checks_and_its_reviews(github, shop, pull):
    shop.protect(checks=["tests"])
    first = pull.head.oid
    pull.check("tests", "SUCCESS")
    for by in ("reviewer", "admin", "visitor"):
        pull.review("APPROVED", by)
    head = pull.push({"cart.py": "total = 2\n"})
    pull.review("COMMENTED", "reviewer")
    pull.review("CHANGES_REQUESTED", "triager")
    job = pull.check("tests", "FAILURE", summary="1 failed")
    read = facts()
    assert [call.points for call in github.calls] == [1]
    assert (read.head, read.base, read.state, read.merge, read.url) == (head, "main", "open", "blocked", pull.url)
    assert [tuple(each) for each in read.checks] == [("tests", "failed", True, job.url, "1 failed", job.databaseId)]
    assert (read.approved_commits, read.changes_requested) == ({first}, False)
    pull.review("APPROVED", "reviewer")
    pull.review("CHANGES_REQUESTED", "admin")
    pull.listed_commits = slice(1)
    again = facts()
    assert (again.approved_commits, again.changes_requested, again.checks) == ({head}, True, read.checks)


def test_whether_it_can_merge_follows_git(shop, pull):
    pull.check("optional", "FAILURE")
    assert facts().merge == "mergeable"
    shop.commit({"cart.py": "total = 3\n"})
    pull.is_unknown = True
    assert facts().merge == "unknown"
    pull.is_unknown = False
    assert facts().merge == "conflict"
    with pytest.raises(Refused, match="not mergeable"):
        writes.merge(pull.id, pull.head.oid, "SQUASH")
    shop.git.run("branch", "-D", "work")
    assert facts().state == "closed"


def test_comments_come_oldest_first_with_who_wrote_them_and_whether_they_stand(pull, stopped_clock):
    def later(said):
        stopped_clock.now += timedelta(seconds=1)
        return said

    later(pull.comment("plain, before a review", "reviewer"))
    later(pull.review("CHANGES_REQUESTED", "reviewer", "since approved"))
    later(pull.review("APPROVED", "reviewer", "an approval"))
    later(pull.review("CHANGES_REQUESTED", "reviewer", "stands"))
    later(pull.review("CHANGES_REQUESTED", "admin", "dismissed")).state = "DISMISSED"
    thread = later(pull.comment_on_line("outdated", "cart.py", 7, "visitor"))
    thread.line = None
    later(pull.comment("hidden", "maintainer")).isMinimized = True
    later(pull.comment("a bot", "reviewer[bot]"))
    later(pull.comment("deleted account", None))
    later(thread.reply("ours", "author"))
    pull.review("PENDING", "author", "a draft")
    thread.reply("a draft", "author", pending=True)
    comments = facts().comments
    assert [(each.body, each.login, each.can_push, each.is_settled) for each in comments] == [
        ("plain, before a review", "reviewer", True, False),
        ("since approved", "reviewer", True, True),
        ("stands", "reviewer", True, False),
        ("dismissed", "admin", True, True),
        ("outdated", "visitor", False, False),
        ("hidden", "maintainer", None, True),
        ("a bot", "reviewer", None, False),
        ("deleted account", "", False, False),
        ("ours", "author", True, False),
    ]
    assert [each.body for each in comments if each.asks_for_changes] == ["since approved", "stands"]
    assert [each.body for each in comments if each.is_bot or each.is_ours] == ["a bot", "ours"]
    assert {(each.thread_id, each.path, each.line) for each in comments} == {
        (None, "", None),
        (thread.id, "cart.py", 7),
    }


def test_a_long_discussion_is_read_to_its_start_or_not_at_all(github, pull, monkeypatch):
    pull.review("CHANGES_REQUESTED", "admin", "first review")
    threads = [pull.comment_on_line(f"thread {at}") for at in range(101)]
    for at in range(21):
        threads[0].reply(f"reply {at}")
    for at in range(101):
        pull.comment(f"comment {at}")
    expected = ["first review", "thread 0", *(f"reply {at}" for at in range(21))]
    expected += [f"thread {at}" for at in range(1, 101)] + [f"comment {at}" for at in range(101)]
    assert [each.body for each in facts().comments] == expected
    assert [call.points for call in github.calls] == [1] * 5
    github.answers = [None, {"data": {"node": None}, "errors": [{"path": ["node"], "message": "Timed out"}]}]
    with pytest.raises(GitHubError):
        facts()
    monkeypatch.setattr(pull_request_queries, "MOST_PAGES", 1)
    with pytest.raises(Refused, match="more comments or reviews"):
        facts()


def test_the_merge_method_is_the_viewers_default_unless_a_setting_or_a_rule_forbids_it(shop, pull):
    assert facts().merge_method == "MERGE"
    shop.rulesets = [{"type": "REQUIRED_LINEAR_HISTORY"}]
    assert facts().merge_method == "SQUASH"
    only = {"__typename": "PullRequestParameters", "allowedMergeMethods": ["REBASE"]}
    shop.rulesets = [{"type": "PULL_REQUEST", "parameters": only}]
    assert facts().merge_method == "REBASE"
    shop.rulesets, shop.viewerDefaultMergeMethod, shop.squashMergeAllowed = [], "SQUASH", False
    assert facts().merge_method == "MERGE"
    shop.protect(linear=True)
    assert facts().merge_method == "REBASE"


def test_a_reply_with_a_part_missing_gives_no_facts(github, pull):
    for kind, raised in [("SERVICE_UNAVAILABLE", GitHubError), ("FORBIDDEN", Refused)]:
        pull.head.error = failure(kind, "No checks for you")
        with pytest.raises(raised):
            facts()
    for repository in ({}, {"nameWithOwner": "acme/shop", "pullRequest": None}):
        github.answers = [{"data": {"repository": repository}}]
        with pytest.raises(GitHubError, match="could not be read"):
            facts()


def test_what_is_gone_or_has_moved_is_refused(github, shop, pull):
    for ref, reason in [(Ref("acme/shop", 2), "number of 2"), (Ref("acme/gone", 1), "resolve to a Repository")]:
        with pytest.raises(Refused, match=reason):
            pull_request.read(ref)
    shop.nameWithOwner, new = "acme/vault", {"branch": "work", "base": "main", "title": "T", "body": "", "draft": False}
    find = lambda: pull_request.find("acme/shop", "acme/shop", "work")  # noqa: E731
    for call in (facts, find, lambda: writes.open_pull_request("acme/shop", head_repository="acme/shop", **new)):
        with pytest.raises(Refused, match="acme/shop has moved") as refusal:
            call()
        assert "vault" not in str(refusal.value)
    assert github.writes + github.refused == []


def test_find_gives_the_newest_from_that_very_repository_among_many_from_strangers(github, shop, tmp_path):
    fork = github.host("Stranger/shop", tmp_path, fork_of=shop)
    theirs = shop.open("work", source=fork, by="visitor")
    assert pull_request.find("acme/shop", "acme/shop", "work") is None
    shop.open("work").close()
    shop.open("work").merge()
    shop.pulls |= dict.fromkeys(range(4, 104), theirs)
    assert pull_request.find("acme/shop", "Acme/Shop", "work") == 3
    assert pull_request.find("acme/shop", "stranger/shop", "work") == 1
    assert pull_request.find("acme/shop", "acme/shop", "other") is None


def test_the_batch_reader_follows_a_hosted_pull_request_through_a_real_push(stage, tmp_path):
    shop = stage.github.host("acme/shop", tmp_path)
    shop.ci = {"tests": "SUCCESS"}
    shop.protect(reviews=1)
    shop.commit({"cart.py": "total = 1\n"}, "work")
    stage.link(pull := shop.open("work"))
    stage.poll()
    assert stage.waits() == READY
    mine = stage.github.host("me/shop", tmp_path, fork_of=shop)
    head = mine.commit({"cart.py": "total = 2\n"}, "work")
    subprocess.run(["git", "-C", mine.path, "push", "--quiet", shop.path, "work"], check=True)
    stage.poll()
    assert stage.status(pull).head_sha == head
    pull.review("APPROVED")
    pull.merge()
    stage.poll()
    assert (stage.status(pull).state, stage.waits()) == ("merged", [])
