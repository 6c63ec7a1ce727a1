"""Verdicts that are given, and withdrawn, on the host's own document page."""

from datetime import timedelta

import pytest
from waits.stage import verdict, withdrawn

from support.site import question, review


@pytest.fixture(params=["signalled", "swept"])
def on_hosts_page(request, stage):
    def change(document, **fields):
        stage.site.change_document(document, **fields)
        if request.param == "swept":
            stage.sweep()
        else:
            stage.send("document_reviewed", document_id=document)

    return change


def test_a_verdict_completes_the_open_reviews_of_its_document_and_nothing_else(stage, on_hosts_page):
    design, other = stage.document(), stage.document()
    reviews = [stage.ask(review(reviewDocumentId=design, blocking=True), sessionId=name) for name in "ab"]
    rest = [stage.ask(question(documentIds=[design])), stage.ask(review(reviewDocumentId=other, documentIds=[design]))]
    stage.tick()
    on_hosts_page(design, in_review=False, verdict=verdict(approved=False, note="Name the index"))

    expected = {"verdict": "changes-requested", "note": "Name the index", "reviewerName": "owner"}
    for item in reviews:
        assert stage.ending(item) == ("answered",)
        assert stage.item(item)["review"].items() >= (expected | {"reviewedVersionNumber": 1}).items()
    assert [stage.state(item) for item in rest] == ["open", "open"]


def test_a_verdict_completes_no_review_that_was_asked_after_it(stage, on_hosts_page):
    design = stage.document()
    older = stage.ask(review(reviewDocumentId=design))
    stage.tick()
    given = verdict()
    newer = stage.ask(review("Look again", reviewDocumentId=design))
    on_hosts_page(design, verdict=given)

    assert (stage.state(older), stage.state(newer)) == ("answered", "open")


def test_a_withdrawal_adds_a_notice_once_and_reopens_only_the_cards_wait(stage, on_hosts_page):
    design = stage.document(in_review=False)
    card = stage.card(documents=[design])
    item = stage.ask(review(reviewDocumentId=design, blocking=True))
    stage.tick()
    given = verdict()
    on_hosts_page(design, verdict=given)
    before = stage.item(item)
    stage.tick()
    on_hosts_page(design, in_review=True, verdict=withdrawn(given))
    noted = stage.item(item)
    stage.tick()
    on_hosts_page(design, open_comments=1)

    assert noted["review"]["withdrawal"]["withdrawnByName"] == "responder"
    assert noted["review"] | {"withdrawal": None} == before["review"]
    assert (noted["state"], noted["closedAt"], noted["asks"]) == ("answered", before["closedAt"], before["asks"])
    assert (stage.item(item), stage.triggers(card)) == (noted, ["document-in-review"])


def test_a_verdict_that_was_withdrawn_before_anyone_looked_completes_nothing(stage):
    design = stage.document()
    item = stage.ask(review(reviewDocumentId=design))
    stage.tick()
    stage.edit(design, verdict=withdrawn(verdict()))

    assert stage.state(item) == "open"


def test_within_one_second_of_a_host_that_keeps_whole_seconds_the_order_still_counts(stage):
    second = (stage.clock.now + timedelta(seconds=5)).replace(microsecond=0)
    design = stage.document(verdict=verdict(at=second.replace(tzinfo=None)))
    stage.clock.now = second + timedelta(milliseconds=500)
    item = stage.site.ask(review(reviewDocumentId=design))["items"][0]["itemId"]
    stage.sweep()
    assert stage.state(item) == "open"

    stage.edit(design, verdict=verdict("v2", at=second.replace(tzinfo=None)))
    assert stage.state(item) == "answered"
