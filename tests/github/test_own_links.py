"""Pull requests that the inbox links to a card itself, and how their pipelines hear of changes."""

from types import SimpleNamespace

import pytest
from github.stage import READY

from loupe_inbox import PullRequest, PullRequestStatus, signals
from loupe_inbox.core import transactions
from loupe_inbox.core.changes import EventRow
from loupe_inbox.github import activity, batches
from loupe_inbox.items.pull_requests import ANY_HEAD, LinkRow
from support import jobs
from support.github_objects import failure, stamp


@pytest.fixture
def card(stage):
    return stage.site.add_card()


@pytest.fixture
def pull(stage, card):
    stage.own(card, pull := stage.shop.open())
    return pull


def told(stage):
    return [row.data for row in stage.rows(EventRow, kind="pull_request_changed")]


@pytest.mark.postgres
def test_a_person_is_asked_only_about_the_head_that_the_pipeline_leaves_to_people(make_stage, database_url):
    stage = make_stage(database_url)
    stage.own(card := stage.site.add_card(), pull := stage.shop.open())
    stage.poll()
    assert (stage.waits(), told(stage)) == ([], [{"card_id": str(card), "url": pull.url}])
    stage.own(card, pull, pull.head.oid)
    assert stage.waits() == READY
    page = stage.site.visitor().get(stage.site.item(stage.items("wait")[0].number)["url"])
    assert f'href="{pull.url}"' in page.text

    pull.push()
    stage.poll()
    assert stage.waits() == []
    stage.own(card, pull, ANY_HEAD)
    assert stage.waits() == READY


@pytest.mark.parametrize("status", [None, PullRequestStatus(head_sha="old")])
def test_it_counts_once_where_the_board_links_it_too(stage, status):
    pull = stage.shop.open()
    spellings = [pull.url.upper() + "/files", pull.url]
    card = stage.site.add_card(pull_requests=[PullRequest(id=url[-1], url=url, status=status) for url in spellings])
    stage.own(card, pull)
    (call,) = stage.poll()
    assert (call.repositories, stage.waits(), len(told(stage))) == (["acme/shop"], [], 1)
    stage.own(card, pull, pull.head.oid)
    (wait,) = stage.site.item(stage.items("wait")[-1].number)["waits"]
    assert (wait["pullRequestId"], wait["headSha"]) == ("s", pull.head.oid)


def test_agents_see_it_on_the_card_and_the_sweep_finds_its_wait(stage, card, pull):
    stage.poll()
    (shown,) = stage.site.call("inbox_cards")["items"]
    assert shown["pullRequests"] == [{"pullRequestId": "acme/shop#1", "number": 1, "url": pull.url}]
    with stage.site.transaction():
        transactions.write(LinkRow.__table__.update().values(left_to_people=ANY_HEAD))
    stage.site.command("sweep")
    assert stage.waits() == READY


def test_the_link_goes_with_its_card(stage, card, pull):
    stage.own(other := stage.site.add_card(), pull)
    stage.site.delete_card(card)
    with stage.site.transaction():
        signals.card_deleted.send(stage.site.app, project_id=stage.site.project, card_id=card)
    jobs.run_due(stage.site, "quick")
    assert [row.card_id for row in stage.rows(LinkRow)] == [str(other)]


def test_each_change_that_a_pipeline_acts_on_is_told_once(stage, pull):
    stage.shop.require("tests")
    stage.linked().comment("Of a pull request with no pipeline")
    thread = SimpleNamespace(isResolved=False)
    changes = {
        "the first read": lambda: None,
        "a push": lambda: pull.push(check=None),
        "a check": lambda: pull.head.runs.update(tests="SUCCESS"),
        "a check that fails": lambda: pull.head.runs.update(tests="FAILURE"),
        "the base": lambda: vars(pull).update(baseRefName="release"),
        "a draft": lambda: vars(pull).update(isDraft=True),
        "behind": lambda: vars(pull).update(merge_state="BEHIND"),
        "a conflict": lambda: vars(pull).update(mergeable="CONFLICTING"),
        "auto-merge": lambda: vars(pull).update(autoMergeRequest={"enabledAt": stamp()}),
        "an approval": lambda: pull.review("APPROVED"),
        "a second approval": lambda: pull.review("APPROVED", "admin"),
        "a dismissal": lambda: vars(pull.reviews[0]).update(state="DISMISSED"),
        "a comment": lambda: pull.comment("Why?"),
        "one deleted, and one written": lambda: (pull.said.clear(), pull.comment("How?")),
        "a thread": lambda: (pull.reviewThreads.append(thread), pull.review("COMMENTED")),
        "a reply": lambda: pull.review("COMMENTED"),
        "resolved": lambda: vars(thread).update(isResolved=True),
        "closed": lambda: vars(pull).update(state="CLOSED"),
        "reopened": lambda: vars(pull).update(state="OPEN"),
        "merged, with an error": lambda: vars(pull).update(state="MERGED", mergeStateStatus=failure("ODD", "Odd.")),
    }
    for count, (name, change) in enumerate(changes.items(), 1):
        change()
        stage.poll()
        assert len(told(stage)) == count, name
    stage.poll()
    assert len(told(stage)) == len(changes)


def test_a_check_that_leaves_the_result_of_them_all_as_it_was_is_not_told(stage, pull):
    stage.shop.require("tests")
    stage.poll()
    pull.head.runs.update(lint="FAILURE")
    stage.poll()
    assert len(told(stage)) == 1


def test_mergeability_that_github_forgets_and_a_review_that_is_pending_are_not_told(stage, pull):
    stage.poll()
    pull.mergeable, pull.review("PENDING").submittedAt = "UNKNOWN", None
    stage.poll()
    assert len(told(stage)) == 1


def test_one_that_was_merged_before_it_was_linked_is_told(stage):
    card = stage.link(pull := stage.shop.open(state="MERGED"))
    stage.poll()
    stage.own(card, pull)
    assert (len(stage.poll()), len(stage.poll()), len(told(stage))) == (1, 0, 1)


@pytest.mark.parametrize("module", [activity, batches])
def test_a_merge_is_told_once_wherever_the_reader_dies(stage, pull, monkeypatch, module):
    stage.poll()
    pull.state = "MERGED"
    with monkeypatch.context() as patch:
        # Each then fails at its write, which rolls its transaction back.
        patch.delattr(module, "transactions")
        stage.poll()
    assert stage.status(pull).state == "open"
    stage.poll(3600)
    assert (stage.status(pull).state, len(told(stage))) == ("merged", 2)
