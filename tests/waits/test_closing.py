import pytest
from waits.stage import PAUSE, pull_request, verdict

from loupe_inbox import Pause

DOCUMENT_ENDS = {
    "a verdict": lambda stage: stage.edit(1, in_review=False, verdict=verdict()),
    "an archive": lambda stage: stage.edit(1, in_review=False),
    "losing its tag": lambda stage: stage.edit(1, tags=[]),
    "a move of the card": lambda stage: stage.change(1, column="Implementation", awaited_tags=[]),
    "its deletion": lambda stage: (stage.site.delete_document(1), stage.send("document_changed", document_id=1)),
}
CARD_ENDS = {
    "card-finished": lambda stage: stage.change(1, finished=True),
    "card-deleted": lambda stage: stage.delete(1),
    "switched-off": lambda stage: stage.call("inbox_settings_update", documentInReview=False, cardPaused=False),
}


@pytest.mark.postgres
@pytest.mark.parametrize("way", DOCUMENT_ENDS)
def test_a_documents_item_closes_as_done_by(stage, way):
    stage.card(documents=[stage.document(tags=["design"])], awaited_tags=["design"])
    DOCUMENT_ENDS[way](stage)

    assert stage.ending(1) == ("done", "resolved")


@pytest.mark.parametrize("reason", CARD_ENDS)
def test_an_item_closes_as_obsolete_when(stage, reason):
    stage.card(documents=[stage.document()], pause=PAUSE)
    CARD_ENDS[reason](stage)

    assert stage.ending(1) == ("obsolete", reason, reason)


def test_a_run_wait_ends_when_a_newer_run_starts(stage):
    card = stage.card()
    stage.report(card, "blocked")
    stage.report(card, "queued", run="r2")
    stage.report(card, "gave-up")

    assert (stage.ending(1), stage.waiting(card)) == (("done", "resolved"), None)


def test_a_run_wait_ends_when_the_card_moves_and_does_not_come_back_with_it(stage):
    card = stage.card(column="Implementation")
    stage.report(card, "blocked")
    stage.change(card, column="Backlog")
    stage.change(card, column="Implementation")

    assert (stage.ending(1), stage.waiting(card)) == (("done", "resolved"), None)


def test_the_sweep_closes_items_once_the_inbox_is_off_and_opens_them_anew_once_it_is_on(stage):
    card = stage.card(pause=PAUSE)
    stage.turn(False)
    other = stage.card(pause=PAUSE)
    stage.sweep()
    stage.turn(True)
    assert (stage.ending(1), stage.waiting(other)) == (("obsolete", "switched-off"), None)

    stage.sweep()
    assert stage.triggers(card) == stage.triggers(other) == ["card-paused"]


def test_a_dismissed_item_is_declined_and_stays_away_until_its_subject_is_new(stage):
    design = stage.document()
    cards = [stage.card(documents=[design]), stage.card(pull_requests=[pull_request()]), stage.card(pause=PAUSE)]
    cards.append(stage.card())
    stage.report(cards[3], "blocked")
    for number in range(1, 5):
        stage.dismiss(number)
        assert stage.ending(number) == ("declined", "dismissed")

    for in_review, checks in ((False, "pending"), (True, "passed")):
        stage.edit(design, in_review=in_review)
        stage.change(cards[1], pull_requests=[pull_request(checks=checks)])
    stage.report(cards[3], "gave-up")
    stage.sweep()
    assert [stage.waiting(card) for card in cards] == [None] * 4

    stage.edit(design, version=2)
    stage.change(cards[1], pull_requests=[pull_request(head_sha="b2")])
    stage.change(cards[2], pause=Pause(id="p2", reason="fix-limit"))
    stage.report(cards[3], "blocked", run="r2")
    assert [stage.waiting(card)["number"] for card in cards] == [5, 6, 7, 8]


def test_a_dismissal_hides_neither_another_cause_nor_another_cards_wait_on_the_same_document(stage):
    design = stage.document()
    card = stage.card(documents=[design])
    stage.dismiss(1)
    other = stage.card(documents=[design])
    stage.change(card, pause=PAUSE)

    assert (stage.triggers(card), stage.triggers(other)) == (["card-paused"], ["document-in-review"])


def test_an_automatic_item_takes_no_other_response_and_no_agent_withdraws_it(sqlite_stage):
    stage = sqlite_stage
    stage.card(pause=PAUSE)
    calls = {"answer": {"answerText": "Yes"}, "done": {}, "decline": {}, "withdraw": {"reason": "Mine"}}

    assert [stage.refusal(f"inbox_{tool}", itemId=1, **more)[0] for tool, more in calls.items()] == [422, 422, 422, 403]
    assert stage.ending(1) == ("open", None)
