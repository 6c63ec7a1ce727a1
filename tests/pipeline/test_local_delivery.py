"""The server's side of local delivery. `test_with_a_bridge.py` has the real bridge and git."""

import pytest
from pipeline.stage import FILE, A, B, C

from loupe_inbox import Refused
from loupe_inbox.runs import controls
from support.site import question


@pytest.mark.postgres
def test_a_card_goes_through_a_fix_round_and_the_gate_to_merged_and_finished(piped):
    piped.set_rules(merge="when-green-and-approved")
    order = piped.worked(card := piped.card())
    assert piped.offered(order)[0] == "running"

    assert piped.verify("failed", output="E  assert 2 == 3")["mergeBase"]
    fix = piped.fix()
    assert (fix["reason"], fix["round"], fix["text"]) == ("verify", 1, "E  assert 2 == 3")
    piped.verify(commit=B)

    (gate,) = piped.gates()
    assert (gate.title, gate.gate) == ("#1 Merge into main? · Checkout", "before-merge")
    said = "The agent says:\n\n> Added the cart.\n\nAfter its last run:\n\n> Fixed it."
    assert gate.body == f"Commit `{B[:12]}` passed verify.\n\n{said}"
    assert gate.diff == f"diff --git a/cart.py b/cart.py\n--- a/cart.py\n+++ b/cart.py\n{FILE['patch']}"
    assert (piped.offered(order)[0], piped.handed()) == ("waiting", [])

    piped.decide()
    assert piped.merge()["commit"] == B
    assert piped.finished == [card]
    piped.end(piped.take("clean-up"), "succeeded")
    pipeline = piped.pipeline(order)
    assert (pipeline.phase, pipeline.outcome, bool(pipeline.ended_at)) == ("done", "merged", True)
    assert (piped.offered(order)[0], piped.open_titles(), piped.handed()) == ("done", [], [])


@pytest.mark.parametrize(
    ("rules", "gate"),
    [
        ({}, "merge"),
        ({"merge": "when-green"}, None),
        ({"merge": "when-green", "gates": ["before-merge"]}, "before-merge"),
    ],
)
def test_the_policy_says_whether_a_person_is_asked(piped, rules, gate):
    piped.set_rules(**rules)
    piped.at_gate()
    assert [each.gate for each in piped.gates()] == ([gate] if gate else [])
    assert [each["kind"] for each in piped.bridge.poll()["start"]] == ([] if gate else ["merge"])


def test_when_the_rounds_run_out_one_item_says_why_and_resume_gives_them_again(piped):
    piped.set_rules(fixRounds=1, hasBlockedSteps=True)
    order = piped.worked()
    piped.verify("failed")
    piped.fix()
    piped.verify("failed", output="[still](http://example.com) red")

    item = piped.parked()
    assert item["title"] == "#1 Parked: No fix round is left for a failed verify step (1 used) · Checkout"
    assert "\n    [still](http://example.com) red" in item["body"]
    assert piped.offered(order) == ("waiting", "resume message take-over roll-back abort abort-and-roll-back")
    blocked = piped.take("parked")
    assert "No fix round is left" in blocked["error"]
    piped.end(blocked, "failed")

    piped.resume()
    assert piped.open_titles() == []
    piped.verify("failed")
    assert piped.fix()["round"] == 2


def test_a_note_with_resume_goes_to_the_agent_first(piped):
    piped.set_rules(fixRounds=0)
    piped.worked()
    piped.verify("failed")
    piped.resume(note="The test is wrong.")
    assert piped.take("resume")["messages"][0]["text"] == "The test is wrong."


def test_a_parked_item_opens_wherever_the_card_has_moved_and_again_after_a_dismissal(piped):
    piped.set_rules(fixRounds=0)
    order = piped.worked(card := piped.card(column="Doing"))
    piped.change(card, column="Review")
    piped.verify("failed")
    piped.dismiss(piped.parked()["itemId"])
    piped.do("resume", order)
    piped.verify("failed")
    assert piped.parked()


def test_conflicts_have_attempts_of_their_own(piped):
    piped.set_rules(fixRounds=0, conflictAttempts=2)
    piped.worked()
    for _ in range(2):
        piped.verify("conflict", output="cart.py")
        assert piped.fix()["reason"] == "conflict"
    piped.verify("conflict")
    assert "a conflict (2 used)" in piped.parked()["title"]


def test_a_base_that_moved_after_the_approval_is_verified_and_asked_about_again(piped):
    piped.at_gate()
    piped.decide()
    piped.merge("moved")
    piped.verify(commit=B)
    (gate,) = piped.gates()
    assert f"You approved `{A[:12]}`" in gate.body
    assert piped.handed() == []
    piped.decide()
    assert piped.merge()["commit"] == B


def test_merges_into_one_base_take_turns(piped):
    piped.set_rules(merge="when-green")
    workers = [piped.worker() for _ in range(3)]
    for each in workers:
        piped.end(each, "succeeded")
    for each, commit in zip(piped.bridge.poll()["start"], (A, B, C), strict=True):
        piped.finish(each, "passed", commit)

    merged = []
    while orders := [each for each in piped.bridge.poll()["start"] if each["kind"] != "clean-up"]:
        (order,) = orders
        merged.append((order["kind"], order["cardId"]))
        piped.finish(order, "merged" if order["kind"] == "merge" else "passed", order["commit"] or "e" * 40)
    assert merged == [("merge", "1"), ("verify", "2"), ("merge", "2"), ("verify", "3"), ("merge", "3")]


def test_an_aborted_pipeline_starts_again_under_the_rule_file_as_it_is_then(piped):
    piped.set_rules(merge="when-green")
    piped.do("abort", order := piped.worked())
    piped.set_rules(merge="manual")
    piped.do("resume", order)
    piped.fix()
    piped.verify()
    assert (len(piped.gates()), piped.handed()) == (1, [])


def cancel_the_step(piped, order):
    piped.by("owner", controls.cancel, piped.pipeline(order).work_id)


NOES = {
    "abort": lambda piped, order: piped.do("abort", order),
    "stop": lambda piped, order: piped.by("owner", controls.stop, order["workId"]),
    "pause": lambda piped, order: piped.do("pause", order),
    "message": lambda piped, order: piped.do("send_message", order, "Wait."),
    "take over": lambda piped, order: piped.do("take_over", order),
    "cancel": cancel_the_step,
    "hold the card": lambda piped, order: piped.site.change_card(1, held=True),
    "finish the card": lambda piped, order: piped.site.change_card(1, finished=True),
    "delete the card": lambda piped, order: piped.site.delete_card(1),
}


@pytest.mark.parametrize("no", NOES)
def test_a_no_between_the_approval_and_the_bridge_stops_the_merge(piped, no):
    order = piped.at_gate()
    piped.decide()
    NOES[no](piped, order)
    for _ in range(3):
        assert "merge" not in [each["kind"] for each in piped.bridge.poll()["start"]]
        piped.watch(seconds=20)


def test_it_goes_on_when_the_pause_and_the_hold_on_the_card_are_over(piped):
    order = piped.at_gate(card := piped.card())
    piped.do("pause", order)
    piped.decide()
    piped.site.change_card(card, held=True)
    piped.do("resume", order)
    assert piped.handed() == []
    piped.site.change_card(card, held=False)
    piped.watch(minutes=1)
    assert piped.merge()["commit"] == A


def test_a_merge_that_was_under_way_at_the_abort_is_known_as_merged(piped):
    order = piped.at_gate()
    piped.decide()
    merge = piped.take("merge")
    piped.do("abort", order)
    piped.finish(merge, "merged")
    assert (piped.pipeline(order).outcome, piped.finished) == ("merged", [1])


def test_a_round_keeps_its_cause_until_a_run_succeeds_with_it(piped):
    order = piped.worked()
    piped.verify("failed", output="2 != 3")
    piped.by("owner", controls.cancel, piped.all_work("resume")[0].id)
    assert "The fix round was cancelled" in piped.parked()["title"]
    piped.resume()

    asking = piped.take("resume")
    item = piped.ask_as(asking)
    piped.end(asking)
    assert piped.handed() == []
    piped.answer(item)
    assert piped.fix()["text"] == "2 != 3"
    assert piped.pipeline(order).round == 1
    piped.verify()


def test_nothing_is_verified_while_the_agent_has_a_question_open(piped):
    order = piped.worker()
    piped.ask_as(order, question())
    piped.end(order, "succeeded")
    assert piped.handed() == []


def test_a_lost_step_is_repeated_and_the_third_loss_parks(piped):
    piped.worked()
    for _ in range(3):
        piped.end(piped.take("verify"), "lost", output="The bridge died.")
    assert "The bridge could not do the verify steps" in piped.parked()["title"]


def test_losses_that_are_not_in_a_row_park_nothing(piped):
    piped.worked()
    for _ in range(3):
        piped.end(piped.take("verify"), "lost", output="The bridge died.")
        piped.verify("failed")
        piped.fix()
    piped.verify()
    assert len(piped.gates()) == 1


def test_edits_in_the_way_park_it_and_resume_merges_with_the_same_approval(piped):
    piped.at_gate()
    piped.decide()
    piped.end(piped.take("merge"), "failed", title="Your edits are in the way", output="cart.py")
    assert "Parked: Your edits are in the way" in piped.parked()["title"]
    piped.resume()
    piped.verify()
    assert piped.merge()["commit"] == A


def test_an_agent_that_changed_nothing_is_sent_back_by_resume(piped):
    piped.worked()
    piped.verify("empty", files=())
    piped.resume()
    assert piped.take("resume")["because"] == "by-hand"


def test_an_unknown_result_is_no_permission(piped):
    piped.set_rules(merge="when-green")
    piped.worked()
    piped.verify("skipped")
    assert (bool(piped.parked()), piped.handed()) == (True, [])


def test_a_new_session_on_the_card_replaces_the_old_one(piped):
    old = piped.at_gate(card := piped.card())
    piped.worker(card)
    piped.settle()
    assert (piped.pipeline(old).outcome, piped.gates()) == ("replaced", [])


def test_verify_takes_a_slot_and_a_gate_takes_none(piped):
    piped.bridge.beat(maxWorkers=1)
    piped.worked()
    piped.request()
    verify = piped.take("verify")
    assert piped.handed() == []
    piped.finish(verify, "passed")
    piped.take("stage")


@pytest.mark.parametrize("finishes", [True, False])
def test_a_board_that_refuses_to_finish_the_card_gets_a_notice(piped, finishes):
    def refuse(project_id, card_id):
        raise Refused("It has open subtasks.")

    piped.site.board.finish_card = refuse
    piped.set_rules(merge="when-green", finishCard=finishes)
    piped.at_gate()
    piped.merge()
    assert [each["body"].strip() for each in piped.open_items("notice")] == ["It has open subtasks."] * finishes
    piped.take("clean-up")
