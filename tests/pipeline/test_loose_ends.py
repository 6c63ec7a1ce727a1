"""Nothing that a person said is lost, nothing waits unseen, nothing spins, and one thing gets one item."""

import pytest
from pipeline.stage import B

from loupe_inbox.items import reply
from loupe_inbox.protocol.inputs import ReplyInput
from support.site import question


def test_the_note_of_an_approval_before_a_fix_reaches_the_agent(piped):
    piped.set_rules(gates=["before-fix"])
    piped.worked()
    piped.verify("failed", output="2 != 3")
    piped.decide(note="Leave the test alone.")
    fix = piped.fix()
    assert (fix["text"], fix["instruction"]) == ("2 != 3", "Leave the test alone.")


def test_a_note_with_resume_joins_a_resume_that_the_parking_held_back(piped):
    piped.set_rules(fixRounds=0)
    order = piped.worker()
    item = piped.ask_as(order, question(blocking=False))
    piped.end(order, "succeeded")
    piped.verify("failed")
    piped.by("owner", reply.reply, ReplyInput(item_id=item, body="Take the first."))
    number = piped.parked()["number"]
    piped.resume(note="The test is wrong.")
    assert piped.take("resume")["itemNumber"] == number


def test_a_round_for_a_comment_outlasts_a_card_that_was_finished_by_mistake(forged):
    forged.opened(merge="when-green").comment("Rename it.")
    forged.poll()
    forged.change(1, finished=True)
    forged.watch()
    forged.play()
    forged.change(1, finished=False)
    forged.do("send_message", forged.order, "Go on.")
    assert forged.round()["feedback"][0]["text"] == "Rename it."


def test_a_round_that_ends_after_its_pipeline_is_not_given_again(piped):
    order = piped.worked(card := piped.card())
    piped.verify("failed")
    round = piped.take("resume")
    piped.change(card, finished=True)
    piped.watch()
    piped.end(round, "succeeded")
    piped.do("send_message", order, "One more thing.")
    assert piped.take("resume")["fix"] is None


@pytest.mark.parametrize("ending", ["failed", "blocked", "stopped"])
def test_a_round_that_stops_where_the_card_would_show_no_item_parks(piped, ending):
    piped.worked(card := piped.card(column="Doing"))
    piped.verify("failed", output="2 != 3")
    round = piped.take("resume")
    if ending != "stopped":
        piped.change(card, column="Review")
    piped.end(round, ending, output="The key was refused.")
    assert "The key was refused." in piped.parked()["body"]
    piped.resume()
    assert piped.fix()["text"] == "2 != 3"


def test_a_round_that_fails_has_only_its_usual_item(piped):
    order = piped.worked()
    piped.verify("failed")
    piped.end(piped.take("resume"), "failed")
    assert (len(piped.open_titles()), piped.pipeline(order).parked) == (1, False)


def test_the_sweep_finds_a_parked_card_whose_board_sends_no_signals(piped):
    piped.set_rules(fixRounds=0)
    piped.worked(card := piped.card())
    piped.verify("failed")
    piped.change(card, finished=True)
    piped.site.change_card(card, finished=False)
    piped.sweep()
    assert piped.parked()


def test_the_worktree_stays_while_a_person_has_taken_it_over(forged):
    pull = forged.opened()
    forged.do("take_over", forged.order)
    forged.end(forged.take("take-over"), "succeeded")
    pull.merge()
    forged.poll()
    assert (forged.finished, "clean-up" in forged.played) == ([1], False)
    forged.do("abort", forged.order)
    forged.play()
    assert forged.played[-1] == "clean-up"


def test_a_message_sent_during_the_merge_is_read_before_the_clean_up(piped):
    piped.set_rules(merge="when-green", finishCard=False)
    order = piped.at_gate()
    merge = piped.take("merge")
    piped.do("send_message", order, "Why that name?")
    piped.finish(merge, "merged", B)
    piped.end(piped.take("resume"), "succeeded")
    piped.take("clean-up")


def test_a_write_that_github_accepts_and_does_not_show_is_not_repeated_every_second(forged, monkeypatch):
    monkeypatch.setattr(type(forged.github._mutations), "markPullRequestReadyForReview", lambda *_, **__: None)
    forged.opened(draft=True).check()
    for _ in range(8):
        forged.poll()
    assert len(forged.github.written("markPullRequestReadyForReview")) == 3
    assert "mark the pull request ready" in forged.parked()["title"]


def test_nobody_is_asked_to_review_what_the_pipeline_has_just_merged(forged):
    forged.shop.ci = {"tests": "SUCCESS"}
    pull = forged.opened(merge="when-green", gates=["before-merge"], finishCard=False)
    forged.poll()
    forged.decide()
    forged.play()
    assert (pull.state, forged.open_titles()) == ("MERGED", [])


def test_a_gate_closes_when_the_pull_request_is_left_to_people_on_github(forged):
    forged.shop.ci = {"tests": "SUCCESS"}
    forged.opened(merge="when-green", gates=["before-merge"])
    forged.poll()
    forged.set_rules(merge="manual")
    forged.play()
    assert forged.open_titles() == ["#1 Pull request #1 is ready for review · Checkout"]


def test_no_tool_of_an_agent_decides_or_removes_a_gate(piped):
    piped.at_gate()
    (gate,) = piped.gates()
    calls = {
        "inbox_withdraw": {"reason": "No."},
        "inbox_join": {"sessionId": "other"},
        "inbox_reply": {"body": "Approved."},
        "inbox_answer": {"answerText": "Yes."},
        "inbox_decline": {},
        "inbox_done": {},
        "inbox_action_run": {"action": "dismiss"},
    }
    assert [tool for tool, more in calls.items() if piped.refusal(tool, itemId=gate.id, **more)[0] < 400] == []
    assert (piped.item(gate.id)["state"], piped.handed()) == ("open", [])
