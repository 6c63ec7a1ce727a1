"""A pipeline's writes, and how the stand-in GitHub and its git repositories take them."""

import pytest
from github.calls import facts

from loupe_inbox.github import client, pull_request, writes
from loupe_inbox.github.client import GitHubError, Refused


def open_one(branch="work", head_repository="acme/shop", **given):
    given = {"base": "main", "title": "Add a cart", "body": "For card 1", "draft": False} | given
    return writes.open_pull_request("acme/shop", head_repository=head_repository, branch=branch, **given)


def test_a_pull_request_goes_from_draft_to_merged(shop):
    assert open_one(draft=True) == (1, f"{shop.site}/acme/shop/pull/1")
    pull, read = shop.pulls[1], facts()
    assert (pull.title, pull.body, read.is_draft, read.head) == ("Add a cart", "For card 1", True, shop.tip("work"))
    with pytest.raises(Refused, match="still a draft"):
        writes.merge(read.id, read.head, read.merge_method)
    thread = pull.comment_on_line("Why 1?", "cart.py")
    writes.reply(thread.id, 'A "quoted" } reply')
    writes.resolve(thread.id)
    writes.comment(read.id, "Pushed a fix")
    writes.mark_ready(read.id)
    writes.merge(read.id, read.head, read.merge_method)
    said = [(each.body, each.is_ours, each.is_settled) for each in facts().comments]
    assert said == [("Why 1?", False, True), ('A "quoted" } reply', True, True), ("Pushed a fix", True, False)]
    assert (facts().state, shop.read("cart.py")) == ("merged", "total = 1\n")


@pytest.mark.parametrize(
    ("method", "newest", "parents"),
    [("MERGE", ["Merge pull request #1"], 2), ("SQUASH", ["A change (#1)"], 1), ("REBASE", ["Tax", "Add a cart"], 1)],
)
def test_each_method_of_merging_is_gits_own(shop, pull, method, newest, parents):
    head = shop.commit({"tax.py": "rate = 2\n"}, "work", message="Tax")
    shop.commit({"README.md": "# Our shop\n"}, message="Rename")
    writes.merge(pull.id, head, method)
    assert shop.history() == [*newest, "Rename", "Start"]
    assert len(shop.git.run("rev-parse", "main^@").split()) == parents
    assert (shop.read("tax.py"), shop.read("README.md")) == ("rate = 2\n", "# Our shop\n")


def test_a_second_pull_request_or_one_with_no_commits_is_refused(shop, pull):
    shop.git.run("branch", "same", "main")
    for branch, reason in [("work", "already exists for acme:work"), ("same", "No commits between main and same")]:
        with pytest.raises(Refused, match=reason):
            open_one(branch)
    pull.close()
    assert open_one()[0] == 2


@pytest.mark.parametrize("name", ["me/shop", "acme/shop-fork"])
def test_a_token_without_push_access_works_through_a_fork_but_may_not_merge(github, shop, tmp_path, name):
    fork, shop.viewerPermission = github.host(name, tmp_path, fork_of=shop), "READ"
    with pytest.raises(Refused, match="collaborator"):
        open_one()
    open_one(head_repository=name)
    head = fork.commit({"cart.py": "total = 2\n"}, "work")
    assert github.written("createPullRequest")[0]["headRefName"] == f"{name.partition('/')[0]}:work"
    assert (facts().head, client.can_push("acme/shop", "reviewer")) == (head, False)
    for write in (writes.merge, writes.enable_auto_merge):
        with pytest.raises(Refused, match="correct permissions"):
            write(facts().id, head, "MERGE")
    shop.pulls[1].merge()
    assert shop.read("cart.py") == "total = 2\n"


def test_a_commit_that_arrives_after_the_read_is_not_merged(github, shop, pull):
    shop.protect(reviews=1)
    for name, write in [("enablePullRequestAutoMerge", writes.enable_auto_merge), ("mergePullRequest", writes.merge)]:
        github.before(name, lambda name=name: pull.push({"late.py": name}))
        with pytest.raises(Refused, match="Head branch was modified"):
            write(pull.id, facts().head, "SQUASH")
    assert (github.writes, shop.history()) == ([], ["Start"])


def test_branch_protection_holds_a_merge_until_each_rule_is_met(shop, pull):
    def held(merge, reason, method="SQUASH"):
        assert facts().merge == merge
        with pytest.raises(Refused, match=reason):
            writes.merge(pull.id, pull.head.oid, method)

    shop.protect(reviews=1, checks=["tests"], up_to_date=True, linear=True, conversations=True)
    shop.deleteBranchOnMerge, thread = True, pull.comment_on_line("Why?")
    shop.commit({"README.md": "# Our shop\n"})
    held("behind", "out of date")
    shop.git.move("work", pull.head.oid, shop.git.merge(pull.head.oid, shop.tip(), "MERGE", "Merge main"))
    held("blocked", '"tests" is expected')
    pull.check("tests", "SUCCESS")
    pull.review("APPROVED", by="visitor")
    held("blocked", "approving review")
    pull.review("APPROVED")
    held("blocked", "must be resolved")
    thread.resolve()
    held("mergeable", "Merge commits are not allowed", "MERGE")
    writes.merge(pull.id, pull.head.oid, facts().merge_method)
    assert (facts().state, pull.merged_as, shop.tip("work")) == ("merged", "SQUASH", None)


def test_auto_merge_outlasts_a_writers_push_and_merges_once_the_rules_pass(shop, pull):
    with pytest.raises(Refused, match="clean status"):
        writes.enable_auto_merge(pull.id, pull.head.oid, "SQUASH")
    shop.protect(checks=["tests"])
    shop.autoMergeAllowed = False
    with pytest.raises(Refused, match="not allowed"):
        writes.enable_auto_merge(pull.id, pull.head.oid, "SQUASH")
    shop.autoMergeAllowed = True
    for turn_off in (lambda: writes.disable_auto_merge(pull.id), lambda: pull.push({"a": ""}, by="visitor")):
        writes.enable_auto_merge(pull.id, pull.head.oid, "SQUASH")
        turn_off()
        assert not facts().auto_merge
    writes.enable_auto_merge(pull.id, pull.head.oid, "SQUASH")
    pull.push({"late.py": "unseen\n"})
    assert (facts().auto_merge, facts().state) == (True, "open")
    pull.check("tests", "SUCCESS")
    assert (shop.read("late.py"), facts().state, facts().auto_merge) == ("unseen\n", "merged", False)


def test_github_lets_an_admins_token_merge_what_it_reports_as_blocked(shop, pull):
    shop.protect(reviews=1)
    shop.viewerPermission = "ADMIN"
    assert facts().merge == "blocked"
    writes.merge(pull.id, pull.head.oid, "SQUASH")
    assert facts().state == "merged"


def test_a_write_whose_reply_is_lost_is_sent_once_and_the_next_read_shows_it(github, shop):
    def lost(write, *arguments, **options):
        github.lose_reply()
        with pytest.raises(GitHubError, match="could not be reached"):
            write(*arguments, **options)
        return facts()

    read = lost(open_one, draft=True)
    assert pull_request.find("acme/shop", "acme/shop", "work") == 1
    shop.protect(reviews=1)
    thread = shop.pulls[1].comment_on_line("Why?")
    assert lost(writes.reply, thread.id, "Because").comments[-1].body == "Because"
    assert lost(writes.resolve, thread.id).comments[0].is_settled
    assert lost(writes.comment, read.id, "A note").comments[-1].body == "A note"
    assert not lost(writes.mark_ready, read.id).is_draft
    assert lost(writes.enable_auto_merge, read.id, read.head, "MERGE").auto_merge
    assert not lost(writes.disable_auto_merge, read.id).auto_merge
    shop.protect()
    assert lost(writes.merge, read.id, read.head, "MERGE").state == "merged"
    assert (len(github.writes), github.refused) == (8, [])


def test_only_a_definite_no_is_a_refusal(github, pull):
    def error(**fields):
        return {"data": {"addComment": None}, "errors": [{"path": ["addComment"], **fields}]}

    passing = [
        (("", 502), GitHubError),
        (("{", 200), GitHubError),
        ({"data": {"addComment": None}}, GitHubError),
        (error(message="Something went wrong while executing your query."), GitHubError),
        (error(type="SERVICE_UNAVAILABLE", message="Try later"), GitHubError),
        (error(type="UNPROCESSABLE", message="was submitted too quickly"), client.Throttled),
        (({"message": "Bad credentials"}, 401), client.BadToken),
    ]
    for answer, kind in passing:
        github.answers, before = [answer], len(github.calls)
        with pytest.raises(GitHubError) as raised:
            writes.comment(pull.id, "A note")
        assert (type(raised.value), len(github.calls) - before) == (kind, 1)
    github.answers = [{"errors": [{"type": "INSUFFICIENT_SCOPES", "message": "Needs\n\n  repo. " + "x" * 600}]}]
    with pytest.raises(Refused) as refusal:
        writes.comment(pull.id, "A note")
    assert (str(refusal.value)[:14], len(str(refusal.value))) == ("Needs repo. xx", 500)
    assert not isinstance(refusal.value, GitHubError)
