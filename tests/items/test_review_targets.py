"""A review is of one commit of a pull request, or one version of a document."""

import re

import pytest
from waits.stage import Stage, pull_request

from loupe_inbox import Board
from support.approvals import form_sender
from support.site import review


@pytest.fixture
def card(site):
    return site.add_card(pull_requests=[pull_request(head_sha="a1")])


def ask(site, card):
    (item,) = site.ask(review(key="k", reviewPullRequestId=1, cardIds=[card]))["items"]
    return item["number"], item["revision"], item["state"]


def open_form(site, number=1):
    """Returns what sends its approval."""
    page = site.visitor().get(site.item(number)["url"]).text
    fields = {name: re.search(f'name="{name}" value="([^"]*)"', page)[1] for name in ("target", "revision")}
    return lambda: form_sender(site)(number, "review", verdict="approved", **fields).status_code


def test_a_form_from_before_a_push_is_refused_and_the_verdict_names_the_commit_that_was_shown(site, card):
    ask(site, card)
    approve = open_form(site)
    site.change_card(card, pull_requests=[pull_request(head_sha="b2")])

    assert (approve(), open_form(site)()) == (409, 303)
    assert site.item(1)["review"]["headSha"] == "b2"
    assert ask(site, card) == (1, 1, "answered")


def test_asking_again_after_a_push_is_a_new_review(site, card):
    ask(site, card)
    site.change_card(card, pull_requests=[pull_request(head_sha="b2")])
    assert ask(site, card) == (1, 2, "open")
    open_form(site)()
    site.change_card(card, pull_requests=[pull_request(head_sha="c3")])

    assert (ask(site, card), site.item(2)["review"]["headSha"]) == ((2, 1, "open"), "c3")


def test_a_board_that_records_no_verdict_is_not_asked_again_for_the_version_that_was_reviewed(site, stopped_clock):
    site.board.record_verdict = Board.record_verdict.__get__(site.board)
    stage = Stage(site, stopped_clock)
    document = stage.document()
    stage.ask(review(reviewDocumentId=document))
    card = stage.card(documents=[document])

    assert open_form(site)() == 303
    stage.sweep()
    assert stage.triggers(card) == []
    stage.edit(document, version=2)
    assert stage.triggers(card) == ["document-in-review"]
