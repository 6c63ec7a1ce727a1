from functools import partial

import pytest
from items.test_races import at_once
from waits.stage import verdict

from loupe_inbox.items import reply as item_reply
from loupe_inbox.protocol.inputs import ReplyInput
from loupe_inbox.runs import controls
from support import host
from support.site import question, review, todo
from support.stand_in_bridge import StandInBridge


def reply(stage, item, body="Why?"):
    stage.by("responder", item_reply.reply, ReplyInput(item_id=item, body=body))


@pytest.mark.postgres
def test_an_answer_resumes_the_session_once_on_its_own_bridge_and_no_wait_opens(bridged_on_both):
    stage = bridged_on_both
    other = StandInBridge(stage.site, "desktop")
    order, item = stage.asked_and_left()
    at_once(*[partial(stage.site.call, "inbox_answer", itemId=item, answerText="staging only")] * 3)
    stage.settle()

    assert (stage.resumes(), stage.handed(other)) == (["queued"], [])
    resume = stage.bridge.start()
    assert (resume["kind"], resume["because"]) == ("resume", "ask-closed")
    assert all(resume[name] == order[name] for name in ("sessionId", "cardId", "entry"))
    assert stage.call("inbox_wait", token=resume["token"], timeout=0)["items"][0]["answerText"] == "staging only"
    stage.end(resume, "succeeded")
    stage.tend(hours=1, heard=True)
    assert (stage.resumes(), stage.call("inbox_list")["total"]) == (["succeeded"], 1)


def test_every_kind_of_response_resumes_once_though_the_first_try_fails_and_the_server_restarts(bridged, monkeypatch):
    site, document = bridged.site, bridged.document()
    restarted = host.build(site.database_url, config={"TESTING": True, "LOUPE_INBOX_JOBS": "off"})
    for number, (item, respond) in enumerate(
        [
            (question(), partial(bridged.call, "inbox_answer", selectedOptions=[1])),
            (question(), partial(bridged.call, "inbox_decline")),
            (todo(blocking=True), partial(bridged.call, "inbox_done")),
            (question(), partial(bridged.call, "inbox_withdraw", reason="Settled elsewhere")),
            (question(), lambda itemId: reply(bridged, itemId)),
            (question(cardIds=[site.add_card()]), lambda itemId: bridged.change(1, finished=True)),
            (
                review(reviewDocumentId=document, blocking=True),
                lambda itemId: bridged.edit(document, verdict=verdict()),
            ),
        ],
        start=1,
    ):
        order, id = bridged.asked_and_left(item)
        respond(itemId=id)
        bridged.bridge.poll(hears=False)
        with monkeypatch.context() as patch:
            patch.setattr(site, "app", restarted.app)
            resume = bridged.bridge.start()
        assert resume["sessionId"] == order["sessionId"], item
        bridged.end(resume, "succeeded")
        assert bridged.resumes() == ["succeeded"] * number
    with restarted.app.app_context():
        restarted.db.engine.dispose()


@pytest.mark.lowest
def test_an_answers_resume_waits_twelve_hours_for_its_bridge_with_a_warning_meanwhile(bridged):
    order, item = bridged.asked_and_left()
    bridged.bridge.beat(leaving=True)
    bridged.by("owner", controls.resume, order["workId"])
    bridged.answer(item)
    bridged.tend(hours=12)
    assert [each["title"] for each in bridged.open_items("notice")] == ["No bridge can take work"]
    assert bridged.triggers(1) == ["run-waiting-for-person"]

    bridged.bridge.beat(starting=True, instance="second")
    assert bridged.bridge.start()["because"] == "ask-closed"
    bridged.settle()
    assert (bridged.resumes(), bridged.call("inbox_list", state="open")["items"]) == (["running"], [])


def test_what_a_session_did_itself_and_what_does_not_close_its_ask_resumes_nothing(bridged):
    order = bridged.worker()
    loose = bridged.ask_as(order, todo())
    bridged.call("inbox_withdraw", token=order["token"], itemId=bridged.ask_as(order), reason="Found it")
    bridged.ask_as(order, question(key="k"))
    bridged.ask_as(order, question(key="k", blocking=False))
    first, second = bridged.ask_as(order, question("One?")), bridged.ask_as(order, question("Two?"))
    bridged.call("inbox_reply", token=order["token"], itemId=first, body="Either suits")
    bridged.end(order)
    bridged.call("inbox_done", itemId=loose)
    bridged.call("inbox_reply", itemId=first, body="From another agent")
    bridged.answer(first)
    assert bridged.resumes() == []

    reply(bridged, second)
    bridged.answer(second)
    assert bridged.resumes() == ["queued"]


def test_a_session_that_no_bridge_started_is_not_resumed_whatever_bridge_it_names(bridged):
    bridged.report(bridged.card(), "waiting-for-person", session_id="worker")
    bridged.answer(bridged.ask(question(cardIds=[1]), bridgeId=bridged.bridge.id))

    assert bridged.resumes() == []


def test_an_open_run_resumes_when_it_ends_unless_it_read_the_response_and_then_gave_a_result(bridged):
    for reads, state in [
        (True, "succeeded"),
        (False, "succeeded"),
        (True, "failed"),
        (True, "blocked"),
        (True, "waiting-for-person"),
    ]:
        order = bridged.worker()
        item = bridged.ask_as(order)
        bridged.answer(item)
        assert bridged.handed() == []
        if reads:
            bridged.call("inbox_wait", token=order["token"], timeout=0)
        bridged.end(order, state)

        resumes = bridged.bridge.poll()["start"]
        assert len(resumes) == (not reads or state in ("failed", "waiting-for-person")), (reads, state)
        for resume in resumes:
            bridged.end(resume, "succeeded")


def test_a_reply_after_the_run_has_read_the_answer_still_resumes_it(bridged):
    order = bridged.worker()
    item = bridged.ask_as(order)
    bridged.answer(item)
    bridged.call("inbox_get", token=order["token"], itemId=item, readerSessionId=order["sessionId"])
    reply(bridged, item, "With headers, please")
    bridged.end(order, "succeeded")

    assert bridged.bridge.start()["because"] == "replied"


@pytest.mark.parametrize("has_history", [True, False])
def test_one_session_a_card_resumes_and_the_cards_history_says_why_the_other_did_not(bridged, has_history):
    notes = []
    if has_history:
        bridged.site.board.note_on_card = lambda *note: notes.append(note)
    asker, item = bridged.asked_and_left()
    joiners = []
    for card in (1, None):
        joiners.append(bridged.worker(card))
        bridged.call("inbox_join", token=joiners[-1]["token"], itemId=item)
        bridged.end(joiners[-1], "blocked")
    same_card, other_card = joiners
    bridged.answer(item)

    assert [work.session_id for work in bridged.all_work("resume")] == [asker["sessionId"], other_card["sessionId"]]
    why = f"Session {same_card['sessionId']} was not resumed, because session {asker['sessionId']} took the item first"
    assert [(project, card, text.startswith(why)) for project, card, text in notes] == [(1, 1, True)] * has_history
    bridged.by("owner", controls.resume, same_card["workId"])
    assert (len(bridged.handed()), bridged.resumes()) == (2, ["preparing", "preparing", "queued"])
