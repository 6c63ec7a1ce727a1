import pytest
from waits.stage import PAUSE, pull_request

from loupe_inbox import Pause
from loupe_inbox.actions import available, history
from loupe_inbox.core import board
from loupe_inbox.items import queries


@pytest.fixture
def stage(sqlite_stage):
    return sqlite_stage


def fits(stage, card):
    return [each["action"] for each in stage.call("inbox_actions", cardId=card)["actions"] if each["fitsCard"]]


def main(stage, card):
    """The main action's label, its address and the worker's reason."""
    id, project = stage.waiting(card)["itemId"], str(stage.project)
    with stage.site.app.app_context():
        past = history.load([queries.details_of(queries.item(project, id))])[id]
        offer, reason = available.main_offer(available.offers(past, board.cards(project, [str(card)]), None), past)
    return offer.label, offer.url, reason


def test_any_agent_can_list_the_actions_and_learn_which_fit_a_card(stage):
    listed = stage.call("inbox_actions", token=stage.site.token("worker"))["actions"]
    for_tools = [action for action in available.ACTIONS if action != "add-entry"]
    assert [(each["action"], each["fitsCard"]) for each in listed] == [(action, None) for action in for_tools]

    assert fits(stage, stage.card()) == ["open"]
    assert fits(stage, stage.card(pause=PAUSE, url=None)) == ["retry-card", "dismiss"]
    assert fits(stage, stage.card(pause=Pause(id=1, reason="rule", releasable=False))) == ["open", "dismiss"]
    assert fits(stage, stage.card(documents=[stage.document()])) == ["review", "open", "dismiss"]
    assert stage.refusal("inbox_actions", cardId=stage.site.add_card(project=stage.site.other_project))[0] == 404


def test_retry_is_not_offered_by_a_board_that_releases_no_pause(stage):
    del stage.site.board.release_pause

    assert fits(stage, stage.card(pause=PAUSE)) == ["open", "dismiss"]
    assert stage.refusal("inbox_action_run", itemId=1, action="retry-card")[0] == 409


def test_the_main_action_follows_the_newest_wait(stage):
    card = stage.card(documents=[stage.document()], url="/cards/1")
    assert main(stage, card) == ("Review", "/documents/1", None)
    stage.change(card, pause=PAUSE)
    assert main(stage, card) == ("Retry the card", None, None)
    stage.change(card, pull_requests=[pull_request()])
    assert main(stage, card) == ("Review", "https://github.example/pull/1", None)
    stage.report(card, "blocked")
    assert main(stage, card) == ("Open the card", "/cards/1", None)
    stage.change(card, pause=Pause(id="p2", reason="run-blocked", run_id="r1"))
    assert main(stage, card) == ("Retry the card", None, None)


def test_the_workers_recommendation_is_the_main_action_only_while_it_fits(stage):
    card = stage.card(pause=PAUSE, url="/cards/1")
    suggested = [{"action": "open", "reason": "See the log"}, {"action": "retry-card", "reason": "It may pass"}]
    stage.report(card, "blocked", suggested_actions=[suggested[0], suggested[1] | {"recommended": True}])
    assert main(stage, card) == ("Retry the card", None, "It may pass")

    stage.change(card, pause=None)
    assert main(stage, card) == ("Open the card", "/cards/1", "See the log")


def test_a_suggestion_about_another_card_does_not_choose_this_ones_main_action(stage):
    card, other = stage.card(pause=PAUSE, url="/cards/1"), stage.card(pause=PAUSE)
    suggestion = {"action": "retry-card", "reason": "It blocks mine", "recommended": True, "cardId": other}
    stage.report(card, "blocked", suggested_actions=[suggestion])

    assert main(stage, card) == ("Open the card", "/cards/1", None)


def test_a_card_with_no_page_offers_its_document_or_only_dismiss(stage):
    card = stage.card(url=None)
    stage.report(card, "blocked")
    assert main(stage, card) == ("Dismiss", None, None)

    stage.change(card, documents=[stage.document(), stage.document(url=None)])
    assert main(stage, card) == ("Open the document", "/documents/1", None)
