"""Once an owner or the board has said no, nothing that was queued earlier starts."""

import pytest
from actions.test_commands import confirm, suggest, suggested_todo
from runs.test_resume import reply

from loupe_inbox.core.actors import Actor
from loupe_inbox.items import respond
from loupe_inbox.protocol.inputs import AnswerInput
from loupe_inbox.runs import controls
from support.approvals import approval, check, decide, form_sender
from support.site import question, todo

ENDS = {
    "finished": (lambda stage, card: stage.change(card, finished=True), "Its card finished first."),
    "finished with no signal": (lambda stage, card: stage.site.change_card(card, finished=True), "Its card finished"),
    "deleted": (lambda stage, card: stage.delete(card), "Its card was deleted first."),
    "deleted with no signal": (lambda stage, card: stage.site.delete_card(card), "Its card was deleted first."),
}


def cancelled(stage, kind):
    return [work.output for work in stage.all_work(kind) if work.state == "cancelled"]


@pytest.mark.postgres
@pytest.mark.parametrize("how", ["abort", "stop"])
def test_a_stop_sticks_through_replies_and_answers_until_an_owner_resumes(bridged_on_both, how):
    stage = bridged_on_both
    order = stage.worker()
    asked = stage.ask_as(order, question(), approval())
    reply(stage, asked, "Before the stop")
    if how == "abort":
        decide(stage.site, 2, "deny")
    else:
        stage.by("owner", controls.stop, order["workId"])
        decide(stage.site, 2, "approve")
    stage.end(order, "stopped")
    reply(stage, asked)
    stage.answer(asked)

    assert (stage.handed(), set(stage.resumes())) == ([], {"cancelled"})
    assert "Not resumed. An owner stopped the session" in stage.site.visitor().get(stage.item(asked)["url"]).text
    stage.by("owner", controls.resume, order["workId"])
    reply(stage, asked, "And now?")
    resumed = stage.bridge.start()
    stage.answer(stage.ask_as(resumed, question("Next?")))
    stage.end(resumed)
    assert stage.bridge.start()["sessionId"] == order["sessionId"]


def test_the_pilots_answer_does_not_resume_a_stopped_worker(bridged):
    order, item = bridged.asked_and_left()
    bridged.by("owner", controls.stop, order["workId"])
    with bridged.site.transaction():
        respond.answer(Actor.pilot(str(bridged.project)), AnswerInput(item_id=item, selected_options=[0]))

    assert (bridged.item(item)["respondedByPilot"], bridged.handed()) == (True, [])


def test_a_stopped_worker_that_has_not_died_yet_collects_no_approval(bridged):
    order = bridged.worker()
    as_worker = {"token": order["token"], "sessionId": None}
    check(bridged.site, **as_worker)
    decide(bridged.site, 1)
    bridged.by("owner", controls.stop, order["workId"])

    assert check(bridged.site, **as_worker)["decision"] == "deny"


def test_deny_and_carry_on_resumes_the_worker_with_the_denial(bridged):
    order, item = bridged.asked_and_left(approval())

    assert form_sender(bridged.site)(1, "deny-only", text="Not on Fridays").status_code == 303

    assert (bridged.item(item)["decision"], bridged.bridge.start()["sessionId"]) == ("denied", order["sessionId"])


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("is_linked", [True, False])
def test_the_worker_of_a_card_that_has_ended_is_not_resumed(bridged, end, is_linked):
    card = bridged.card("Checkout", number=31)
    _, item = bridged.asked_and_left(question(cardIds=[card] * is_linked), card=card)
    ENDS[end][0](bridged, card)
    if bridged.state(item) == "open":
        bridged.answer(item)

    assert bridged.handed() == []
    (resume,) = bridged.all_work("resume")
    assert (resume.state, ENDS[end][1] in resume.output, resume.card_name) == ("cancelled", True, "#31 Checkout")


@pytest.mark.parametrize("end", ENDS)
def test_a_confirmed_command_is_cancelled_when_its_card_ends(bridged, end):
    card, other = bridged.card(), bridged.card()
    confirm(bridged, suggested_todo(bridged, suggest() | {"cardId": card}, cardIds=[card, other]))
    ENDS[end][0](bridged, card)

    assert bridged.handed() == []
    assert [ENDS[end][1] in why for why in cancelled(bridged, "command")] == [True]


def test_a_card_that_is_finished_and_opened_again_does_not_bring_its_queued_work_back(bridged):
    bridged.request(card := bridged.card())
    bridged.change(card, finished=True)
    bridged.change(card, finished=False)

    assert (bridged.handed(), cancelled(bridged, "stage")) == ([], ["Its card finished first."])


@pytest.mark.parametrize("was_handed", [False, True])
@pytest.mark.parametrize(
    ("tool", "fields"), [("inbox_decline", {}), ("inbox_done", {}), ("inbox_withdraw", {"reason": "Done"})]
)
def test_a_confirmed_command_is_cancelled_with_its_item(bridged, tool, fields, was_handed):
    item = bridged.asked_and_left(todo(suggestedActions=[suggest()]))[1]
    confirm(bridged, item)
    if was_handed:
        bridged.bridge.poll(hears=False)
    bridged.call(tool, itemId=item, **fields)

    assert bridged.handed() == []
    assert cancelled(bridged, "command") == [f"Item 1 was {bridged.state(item)} first."]


def test_dismissing_an_item_cancels_the_agent_that_was_sent_from_it(bridged):
    bridged.end(bridged.worker(card := bridged.card(stage_work="implement")), "blocked")
    item = bridged.waiting(card)["itemId"]
    bridged.call("inbox_action_run", itemId=item, action="send-agent")
    bridged.dismiss(item)

    assert (cancelled(bridged, "stage"), bridged.handed()) == (["Item 1 was dismissed first."], [])


def test_what_an_owner_asks_for_after_the_card_has_finished_goes_ahead(bridged):
    order = bridged.worker(card := bridged.card())
    bridged.change(card, finished=True)
    item = bridged.ask_as(order, todo(suggestedActions=[suggest()], cardIds=[card]))
    bridged.end(order)
    confirm(bridged, item)
    bridged.end(bridged.bridge.start(), "succeeded")

    bridged.by("owner", controls.resume, order["workId"])
    resumed = bridged.bridge.start()
    bridged.answer(bridged.ask_as(resumed))
    bridged.end(resumed)
    assert bridged.bridge.start()["because"] == "ask-closed"


def test_requests_and_commands_wait_for_days_behind_a_paused_bridge(bridged):
    confirm(bridged, suggested_todo(bridged))
    bridged.bridge.beat(paused=True)
    bridged.request()
    bridged.tend(days=3, heard=True)
    bridged.bridge.beat(paused=False)

    assert sorted(order["kind"] for order in bridged.bridge.poll()["start"]) == ["command", "stage"]


def test_a_stopped_session_does_not_take_the_resume_from_one_that_joined_its_question(bridged):
    stopped, item = bridged.asked_and_left()
    bridged.by("owner", controls.stop, stopped["workId"])
    joiner = bridged.worker(int(stopped["cardId"]))
    bridged.call("inbox_join", token=joiner["token"], itemId=item)
    bridged.end(joiner)
    bridged.answer(item)

    assert bridged.bridge.start()["sessionId"] == joiner["sessionId"]


def test_an_owner_runs_a_finished_cards_work_again(bridged):
    order = bridged.worker(card := bridged.card())
    bridged.end(order, "failed")
    bridged.change(card, finished=True)
    bridged.by("owner", controls.run_again, order["workId"])

    assert bridged.bridge.start()["kind"] == "stage"


def test_dismissing_an_item_spares_a_request_that_the_board_has_made_too(bridged):
    bridged.end(bridged.worker(card := bridged.card()), "failed")
    item = bridged.waiting(card)["itemId"]
    bridged.call("inbox_action_run", itemId=item, action="send-agent")
    request = bridged.request(card)
    bridged.dismiss(item)

    assert bridged.handed() == [request]
