import pytest
import sqlalchemy as sa
from waits.stage import PAUSE

from loupe_inbox import Pause
from loupe_inbox.waits.models import Wait
from support.site import question, review


def endings(stage):
    return [wait.ending for wait in stage.rows(sa.select(Wait).order_by(Wait.position))]


def test_a_document_in_review_opens_a_blocking_item_from_loupe_that_links_both(stage):
    design = stage.document(tags=["tech-design"])
    card = stage.card(number=635, documents=[design], awaited_tags=["tech-design"])

    item = stage.waiting(card)
    sentence = "The document “Tech design”, version 1, of card 635 waits for your review."
    assert (item["origin"], item["blocking"], item["cardId"], item["body"]) == ("loupe", True, "1", sentence)
    assert item["title"] == "#635 “Tech design” waits for your review · Checkout"
    assert item["cards"] == [{"cardId": "1", "number": 635, "title": "Checkout"}]
    assert item["documents"] == [{"documentId": "1", "title": "Tech design"}]
    assert [(ask["origin"], ask["sessionId"]) for ask in item["asks"]] == [("loupe", None)]
    assert {name: value for name, value in item["waits"][0].items() if value} == {
        "trigger": "document-in-review",
        "reason": sentence,
        "documentId": "1",
        "versionNumber": 1,
        "startedAt": item["createdAt"],
    }


def test_only_a_document_that_the_column_waits_for_opens_a_wait(stage):
    plan, draft = stage.document(tags=["plan"]), stage.document(tags=["tech-design"], in_review=False)
    card = stage.card(documents=[plan, draft], awaited_tags=["tech-design"])
    in_no_design_column, in_any = stage.card(documents=[plan], awaited_tags=[]), stage.card(documents=[plan])
    assert [len(stage.triggers(each)) for each in (card, in_no_design_column, in_any)] == [0, 0, 1]

    stage.edit(plan, tags=["plan", "tech-design"])
    assert [each["documentId"] for each in stage.waiting(card)["documents"]] == [str(plan)]


@pytest.mark.lowest
@pytest.mark.postgres
def test_a_new_version_replaces_the_wait_and_the_item_stays_open(stage):
    design = stage.document()
    card = stage.card(documents=[design])
    stage.edit(design, version=2)

    item = stage.item(1)
    assert stage.ending(1) == ("open", "resolved", None)
    assert [wait["versionNumber"] for wait in item["waits"]] == [1, 2]
    assert item["body"] == f"The document “Tech design”, version 2, of card {card} waits for your review."
    assert endings(stage) == ["Closed when a newer one took its place.", None]


def test_a_version_may_be_a_timestamp(stage):
    card = stage.card(documents=[stage.document(version=1_798_156_800_000)])
    assert stage.waiting(card)["waits"][0]["versionNumber"] == 1_798_156_800_000


def test_an_agents_open_review_request_holds_back_the_wait_of_that_document_only(stage):
    design, other = stage.document(in_review=False), stage.document(in_review=False)
    card, other_card = stage.card(documents=[design]), stage.card(documents=[other])
    asked = stage.ask(review(reviewDocumentId=design, documentIds=[other]), question(documentIds=[other]))
    stage.edit(design, in_review=True)
    stage.edit(other, in_review=True)
    assert (stage.triggers(card), stage.triggers(other_card)) == ([], ["document-in-review"])

    stage.call("inbox_withdraw", itemId=asked, reason="Not mine to ask")
    assert stage.triggers(card) == ["document-in-review"]


def test_a_review_request_ends_a_wait_that_is_open_and_gives_it_back_when_it_turns_to_another_document(stage):
    design, other = stage.document(), stage.document()
    card = stage.card(documents=[design])
    stage.ask(review(reviewDocumentId=design, key="k"))
    assert stage.ending(1) == ("done", "resolved")
    assert endings(stage) == ["Closed when an agent asked you for the same thing."]

    stage.ask(review(reviewDocumentId=other, key="k"))
    assert stage.triggers(card) == ["document-in-review"]


def test_a_pause_names_its_reason_and_a_new_pause_starts_a_new_wait(stage):
    card = stage.card(pause=PAUSE)
    item = stage.item(1)
    assert (item["title"], item["body"]) == (
        "#1 Paused: fix-limit · Checkout",
        "The workflow paused card 1: fix-limit.",
    )

    stage.change(card, pause=Pause(id="p2", reason="fix-limit"))
    assert [(wait["pauseId"], wait["endReason"]) for wait in stage.item(1)["waits"]] == [
        ("p1", "resolved"),
        ("p2", None),
    ]


def test_a_card_has_one_item_which_follows_its_newest_wait_and_closes_with_its_last(stage):
    design = stage.document()
    card = stage.card(documents=[design])
    stage.change(card, pause=PAUSE, title="Pay")
    assert stage.waiting(card)["title"] == "#1 Paused: fix-limit · Pay"
    assert len(stage.waiting(card)["body"].split("\n\n")) == 2

    stage.change(card, pause=None)
    assert stage.ending(1) == ("open", None, "resolved")
    assert stage.item(1)["title"] == "#1 “Tech design” waits for your review · Pay"
    stage.edit(design, in_review=False)
    assert stage.ending(1) == ("done", "resolved", "resolved")
    assert endings(stage) == ["Closed when the document left review.", "Closed when the pause ended."]


@pytest.mark.postgres
def test_long_and_unstorable_words_still_give_a_title_of_one_line(stage):
    card = stage.card("Two\nlines" + "x" * 300, pause=Pause(id=1, reason="bad\x00 " * 500))

    title = stage.waiting(card)["title"]
    assert (len(title), title[-1], "\n" in title) == (255, "…", False)


def test_the_sweep_opens_and_closes_what_no_signal_told_of(stage):
    card = stage.site.add_card(pause=PAUSE)
    stage.settle()
    assert stage.waiting(card) is None
    stage.sweep()
    assert stage.triggers(card) == ["card-paused"]

    stage.site.change_card(card, pause=None)
    stage.sweep()
    assert stage.ending(1) == ("done", "resolved")
