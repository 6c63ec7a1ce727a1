import pytest

from loupe_inbox.protocol.errors import InboxError


def withdraw(stage, card, rule="unplanned-child"):
    with stage.site.transaction():
        stage.site.inbox.withdraw_workflow(stage.project, card, rule=rule)


def test_a_workflow_question_blocks_links_its_card_and_comes_from_loupe(stage):
    item = stage.item(stage.ask_workflow(stage.card()))

    assert (item["kind"], item["origin"], item["title"], item["cardId"]) == ("workflow", "loupe", "Plan it?", "1")
    assert (item["blocking"], item["multiple"], item["freeText"]) == (True, False, False)
    assert (item["options"], item["cardNumbers"]) == (["Plan", "Detach"], [1])


@pytest.mark.postgres
def test_a_card_has_one_open_question_for_each_rule(stage):
    card, other = stage.card(), stage.card()
    first = stage.ask_workflow(card)
    assert (stage.ask_workflow(card), stage.item(first)["revision"]) == (first, 1)
    assert (stage.ask_workflow(card, options=["Detach", "Plan"]), stage.item(first)["revision"]) == (first, 2)
    assert stage.refusal("inbox_answer", itemId=first, selectedOptions=[0], revision=1)[0] == 409
    assert len({first, stage.ask_workflow(card, rule="other"), stage.ask_workflow(other)}) == 3

    stage.call("inbox_answer", itemId=first, selectedOptions=[0])
    assert stage.ask_workflow(card) != first


def test_it_takes_one_option_and_nothing_else_and_the_answer_is_final(stage):
    item = stage.ask_workflow(stage.card())
    for tool, arguments, status in [
        ("inbox_answer", {"selectedOptions": [0, 1]}, 422),
        ("inbox_answer", {"selectedOptions": [0], "answerText": "But"}, 422),
        ("inbox_answer", {}, 422),
        ("inbox_decline", {}, 422),
        ("inbox_done", {}, 422),
        ("inbox_withdraw", {"reason": "No"}, 403),
        ("inbox_action_run", {"action": "dismiss"}, 409),
    ]:
        assert stage.refusal(tool, itemId=item, **arguments)[0] == status, (tool, arguments)

    stage.call("inbox_answer", itemId=item, selectedOptions=[1])
    assert stage.site.post("inbox_answer", itemId=item, selectedOptions=[0]).json["error"]["code"] == "final"
    withdraw(stage, 1)
    assert (stage.ending(item), stage.item(item)["selectedOptions"]) == (("answered",), [1])


def test_it_is_withdrawn_when_its_rule_stops_holding_or_its_card_is_held_deleted_or_finished(stage):
    cards = [stage.card() for _ in range(4)]
    items = [stage.ask_workflow(card) for card in cards]
    kept = stage.ask_workflow(cards[0], rule="other")
    for card in (cards[0], cards[0], 99, "no id"):
        withdraw(stage, card)
    stage.change(cards[1], held=True)
    stage.delete(cards[2])
    stage.change(cards[3], finished=True)
    items.append(stage.ask_workflow(cards[1]))
    stage.settle()

    assert [stage.ending(item) for item in items] == [("withdrawn",)] * 5
    assert stage.state(kept) == "open"
    assert stage.refusal("inbox_answer", itemId=items[0], selectedOptions=[0])[0] == 409


@pytest.mark.parametrize("swept_while_off", [True, False])
def test_it_does_not_outlive_a_card_that_ended_while_the_inbox_was_off(stage, swept_while_off):
    items = [stage.ask_workflow(stage.card()) for _ in "ab"]
    stage.turn(False)
    stage.site.delete_card(1)
    stage.site.change_card(2, finished=True)
    if swept_while_off:
        stage.sweep()
    stage.turn(True)
    stage.sweep()

    assert [stage.state(item) for item in items] == ["withdrawn"] * 2


def test_a_question_for_a_new_card_with_a_deleted_cards_id_survives_that_deletion(stage):
    card = stage.card()
    stage.ask_workflow(card)
    stage.delete(card, settle=False)
    stage.reuse(card)
    item = stage.ask_workflow(card)
    stage.settle()

    assert (stage.state(item), stage.item(item)["cards"][0]["title"]) == ("open", "New")


def test_a_bad_question_is_refused_by_field_and_none_opens_while_the_inbox_is_off(sqlite_stage):
    stage = sqlite_stage
    card = stage.card()
    for bad, field in [
        ({"options": ["Only"]}, "options"),
        ({"options": ["Same", "Same"]}, "options"),
        ({"options": "ab"}, "options"),
        ({"question": " "}, "question"),
        ({"rule": ""}, "rule"),
        ({"card": 99}, "cardId"),
    ]:
        with pytest.raises(InboxError) as refused:
            stage.ask_workflow(**{"card": card, **bad})
        assert refused.value.field == field

    stage.turn(False)
    assert stage.ask_workflow(card) is None
    stage.turn(True)
    assert stage.call("inbox_list")["total"] == 0
