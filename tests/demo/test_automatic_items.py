"""The demo's own signals, heard by its background threads."""

import re

from support.services import eventually


def items(demo, card, **filters):
    return demo.agent.list(card_id=card, **filters).items


def test_the_inbox_follows_a_card_through_design_review_a_pause_and_its_end(demo):
    owner, card = demo.visitor(), "/projects/1/cards/6"
    assert not items(demo, 6)

    owner.submit(f"{card}/move", column="design")
    (waiting,) = eventually(lambda: items(demo, 6, state="open"))
    assert waiting.title == "#6 “Gift card design” waits for your review · Gift cards"
    owner.submit("/projects/1/documents/4/verdict", version=1, verdict="approved", note="")
    eventually(lambda: demo.agent.get(waiting.item_id).state == "done")

    for release in (
        lambda item: owner.submit(f"{card}/release", pause=1),
        lambda item: demo.agent.action_run(item.item_id, "retry-card"),
    ):
        owner.submit(f"{card}/pause", reason="legal-check")
        (paused,) = eventually(lambda: items(demo, 6, state="open"))
        assert paused.title == "#6 Paused: legal-check · Gift cards"
        release(paused)
        eventually(lambda: not items(demo, 6, state="open"))
        assert demo.agent.get(paused.item_id).state == "done"

    asked = demo.agent.ask([{"kind": "question", "title": "Which amounts?", "card_ids": [6]}])
    owner.submit(f"{card}/move", column="done")
    assert demo.agent.wait(ask_id=asked.ask_id, timeout=20).items[0].state == "obsolete"


def test_an_unplanned_child_of_an_epic_raises_a_question_whose_answer_starts_it(demo):
    board = demo.visitor().submit("/projects/1/cards/15/children", title="Prices in francs").text
    child = int(re.search(r'/cards/(\d+)"[^>]*>Prices in francs', board)[1])
    (question,) = items(demo, child, kind="workflow")
    demo.agent.answer(question.item_id, selected_options=[1])
    eventually(lambda: demo.column_of(child) == "In progress")
    (asked,) = eventually(lambda: items(demo, child, kind="question"), 60)
    assert "“Prices in francs”" in asked.title


def test_a_finished_card_is_not_paused(demo):
    owner, card = demo.visitor(), "/projects/1/cards/8"
    assert "Paused" in owner.submit(f"{card}/pause", reason="no-translator").text
    assert "Paused" not in owner.submit(f"{card}/move", column="done").text
    assert "Paused" not in owner.submit(f"{card}/pause", reason="from-an-old-page").text


def test_moving_an_unplanned_child_by_hand_withdraws_its_question(demo):
    owner = demo.visitor()
    board = owner.submit("/projects/1/cards/15/children", title="Customs forms").text
    child = int(re.search(r'/cards/(\d+)"[^>]*>Customs forms', board)[1])
    owner.submit(f"/projects/1/cards/{child}/move", column="design")
    assert [item.state for item in items(demo, child)] == ["withdrawn"]


def test_a_verdict_on_the_documents_own_page_completes_the_agents_review(demo):
    (review,) = items(demo, 3, kind="review")
    demo.visitor().submit("/projects/1/documents/1/verdict", version=1, verdict="approved", note="Go ahead.")
    (row,) = demo.agent.wait(item_id=review.item_id, timeout=20).items
    assert (row.review.verdict, row.review.note, row.review.reviewer_name) == ("approved", "Go ahead.", "owner")


def test_the_first_sweep_finds_the_sample_cards_that_wait(demo):
    expected = ["“Stock count design” waits", "Pull request #192 is ready", "Implement worker blocked"]
    owner = demo.visitor()
    eventually(lambda: all(text in owner.get("/inbox/projects/2?type=wait").text for text in expected))
