import pytest
from waits.stage import PAUSE, pull_request

from loupe_inbox import signals
from support.site import question, review, todo

ENDS = {
    "finish": lambda stage, card: stage.change(card, finished=True),
    "deletion": lambda stage, card: stage.delete(card),
    "unsignalled finish": lambda stage, card: (stage.site.change_card(card, finished=True), stage.sweep()),
    "unsignalled deletion": lambda stage, card: (stage.site.delete_card(card), stage.sweep()),
}


@pytest.mark.parametrize("end", ENDS)
def test_no_kind_of_item_is_left_open_and_every_ask_closes_after_a_cards(stage, end):
    design = stage.document(in_review=False)
    card = stage.card(pause=PAUSE, pull_requests=[pull_request()])
    stage.ask_workflow(card)
    reviews = [review(reviewDocumentId=design, cardIds=[card]), review(reviewPullRequestId=1, cardIds=[card])]
    stage.ask(question(cardIds=[card]), todo(cardIds=[card]), *reviews)
    answered = stage.ask(question(cardIds=[card]), sessionId="earlier")
    stage.call("inbox_answer", itemId=answered, selectedOptions=[0])
    unlinked = stage.ask(todo(documentIds=[design]), sessionId="other")
    ENDS[end](stage, card)

    assert [stage.state(number) for number in range(1, 7)] == ["obsolete", "withdrawn", *["obsolete"] * 4]
    assert stage.call("inbox_wait", sessionId="worker", timeout=0)["status"] == "closed"
    assert (stage.state(answered), stage.state(unlinked)) == ("answered", "open")


def test_an_item_is_needed_until_every_card_that_it_links_has_ended(stage):
    cards = [stage.card() for _ in range(3)]
    item = stage.ask(question(cardIds=cards))
    stage.delete(cards[0])
    stage.change(cards[1], finished=True)
    stage.change(cards[1], finished=False)
    stage.change(cards[2], finished=True)
    assert stage.state(item) == "open"

    stage.change(cards[1], finished=True)
    assert stage.ending(item) == ("obsolete",)


@pytest.mark.postgres
def test_a_finish_from_before_the_link_closes_nothing_but_a_later_one_does(stage):
    card = stage.card(finished=True)
    item = stage.ask(question(cardIds=[card]))
    stage.change(card, title="Renamed")
    stage.sweep()
    assert stage.state(item) == "open"

    stage.change(card, finished=False)
    stage.change(card, finished=True)
    assert stage.state(item) == "obsolete"


@pytest.mark.postgres
@pytest.mark.parametrize("signalled", [True, False])
def test_a_card_that_ends_while_the_inbox_is_off_closes_nothing_that_an_agent_asked(stage, signalled):
    cards = [stage.card() for _ in range(5)]
    items = [stage.ask(question(str(linked), cardIds=linked)) for linked in ([1], [2], [3, 4], [5])]
    stage.delete(cards[2])
    stage.turn(False)
    prefix = "" if signalled else "unsignalled "
    ENDS[f"{prefix}finish"](stage, cards[0])
    ENDS[f"{prefix}finish"](stage, cards[3])
    (stage.delete if signalled else stage.site.delete_card)(cards[1])
    stage.turn(True)
    stage.change(cards[4], finished=True)
    stage.sweep()

    assert [stage.state(item) for item in items] == ["open", "open", "open", "obsolete"]


@pytest.mark.parametrize("noticed_first", [True, False])
def test_a_deleted_cards_id_inherits_no_item_run_or_dismissal(stage, noticed_first):
    card, other = stage.card(pause=PAUSE), stage.card()
    stage.dismiss(1)
    stage.report(card, "blocked")
    workflow, alone = stage.ask_workflow(card), stage.ask(question(cardIds=[card]))
    shared = stage.ask(todo(cardIds=[card, other]))
    stage.delete(card, settle=noticed_first)
    stage.reuse(card, pause=PAUSE)
    own = stage.site.ask(question("About the new card", cardIds=[card]))["items"][0]["itemId"]
    stage.settle()
    stage.report(card, "gave-up")

    assert (stage.ending(2), stage.item(2)["cardId"]) == (("obsolete", "card-deleted"), None)
    assert [stage.state(item) for item in (workflow, alone, shared, own)] == ["withdrawn", "obsolete", "open", "open"]
    assert stage.triggers(card) == ["card-paused"]
    assert {item["itemId"] for item in stage.call("inbox_list", cardId=card)["items"]} == {
        own,
        stage.waiting(card)["itemId"],
    }
    stage.change(other, finished=True)
    assert stage.state(shared) == "obsolete"


@pytest.mark.postgres
def test_a_deletion_that_is_rolled_back_closes_nothing(stage):
    card = stage.card(pause=PAUSE)
    item = stage.ask(question(cardIds=[card]))
    with stage.site.transaction() as session:
        session.delete(session.get(stage.site.host.CardRow, card))
        signals.card_deleted.send(stage.site.app, project_id=stage.project, card_id=card)
        session.rollback()
    stage.settle()

    assert (stage.state(1), stage.state(item), stage.item(item)["cardNumbers"]) == ("open", "open", [1])
