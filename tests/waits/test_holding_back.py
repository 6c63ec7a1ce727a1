"""A worker that asks about its own card and then stops. No test here sweeps."""

import pytest

from loupe_inbox import Pause
from support.site import question, todo

BOTH = ["card-paused", "run-blocked"]


@pytest.fixture
def asked(stage):
    stage.report(stage.card(), "running", session_id="worker")
    return stage.ask(question(cardIds=[1]))


def stop(stage):
    stage.report(1, "blocked")
    stage.change(1, pause=Pause(id=1, reason="run-blocked", run_id="r1"))


def after(stage, **span):
    stage.tick(**span)
    stage.settle()
    return sorted(stage.triggers(1))


def test_the_stop_and_its_pause_are_held_while_the_question_is_open_and_ten_minutes_after_the_answer(stage, asked):
    stop(stage)
    assert after(stage, hours=5) == []

    stage.call("inbox_answer", itemId=asked, selectedOptions=[0])
    assert after(stage, minutes=9, seconds=59) == []
    assert after(stage, seconds=1) == BOTH


@pytest.mark.postgres
def test_the_ten_minutes_count_from_the_end_of_a_run_that_was_still_going_at_the_answer(stage, asked):
    stage.call("inbox_answer", itemId=asked, selectedOptions=[0])
    stage.tick(minutes=30)
    stop(stage)

    assert after(stage, minutes=9, seconds=59) == []
    assert after(stage, seconds=1) == BOTH


def test_a_resumed_worker_opens_nothing_and_its_next_stop_is_not_held_by_the_old_answer(stage, asked):
    stage.report(1, "blocked")
    stage.call("inbox_answer", itemId=asked, selectedOptions=[0])
    stage.report(1, "running", run="r2", session_id="worker")
    assert after(stage, minutes=11) == []

    stage.report(1, "gave-up", run="r2")
    assert stage.triggers(1) == ["run-gave-up"]


def test_the_wait_opens_at_once_when_the_question_is_withdrawn(stage, asked):
    stop(stage)
    stage.call("inbox_withdraw", itemId=asked, reason="Never mind")

    assert sorted(stage.triggers(1)) == BOTH


def test_a_question_holds_back_neither_a_document_nor_a_pause_from_elsewhere(stage, asked):
    stage.report(1, "blocked")
    stage.change(1, documents=[stage.document()], pause=Pause(id=1, reason="budget"))

    assert stage.triggers(1) == ["document-in-review", "card-paused"]


def test_only_the_workers_own_blocking_question_about_its_card_holds_anything_back(stage):
    card, other = stage.card(), stage.card()
    stage.report(card, "running", session_id="worker")
    stage.ask(question(cardIds=[other]), question("Aside", cardIds=[card], blocking=False))
    stage.ask(todo(cardIds=[card], blocking=True))
    anothers = stage.ask(question("Another's", cardIds=[card]), sessionId="another")
    stage.report(card, "blocked")
    assert stage.triggers(card) == ["run-blocked"]

    stage.call("inbox_join", itemId=anothers, sessionId="worker")
    assert stage.triggers(card) == []
