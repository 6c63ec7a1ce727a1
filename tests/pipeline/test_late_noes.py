"""A no holds, however late it comes."""

import pytest
from pipeline.stage import B

from loupe_inbox.github import settings
from loupe_inbox.pipeline import readings
from loupe_inbox.runs import controls


def kinds_handed(piped):
    piped.bridge.beat()
    return [each["kind"] for each in piped.bridge.poll()["start"]]


@pytest.mark.parametrize("no", [("pause",), ("send_message", "Wait."), ("roll_back", 0), ("take_over",)])
def test_a_merge_whose_order_was_lost_on_the_way_is_not_handed_over_again_after_a_no(piped, no):
    order = piped.at_gate()
    piped.decide()
    piped.bridge.poll(hears=False)
    piped.do(no[0], order, *no[1:])
    assert "merge" not in kinds_handed(piped)
    piped.settle()
    assert not piped.pipeline(order).parked


@pytest.mark.parametrize("more", [{}, {"deliver": "pull-request"}])
def test_a_gate_added_to_the_rule_file_stops_a_merge_that_is_queued(piped, more):
    piped.set_rules(merge="when-green")
    piped.at_gate()
    piped.set_rules(merge="when-green", gates=["before-merge"], **more)
    assert (kinds_handed(piped), len(piped.gates())) == ([], 1)
    piped.decide()
    piped.merge()


@pytest.mark.parametrize("ending", ["passed", "lost"])
def test_stop_parks_although_the_step_ends_before_its_bridge_hears_of_it(piped, ending):
    piped.set_rules(merge="when-green")
    piped.worked()
    verify = piped.take("verify")
    piped.by("owner", controls.stop, verify["workId"])
    piped.finish(verify, "passed") if ending == "passed" else piped.end(verify, "lost")
    assert kinds_handed(piped) == []
    assert "An owner stopped" in piped.parked()["title"]


@pytest.mark.parametrize("ending", ["failed", "lost"])
def test_files_that_an_owner_could_not_roll_back_are_not_merged(piped, ending):
    piped.set_rules(merge="when-green")
    order = piped.at_gate()
    piped.do("roll_back", order, 0)
    piped.end(piped.take("roll-back"), ending, output="The disk is full.")
    assert kinds_handed(piped) == []
    assert "The disk is full." in piped.parked()["body"]


def test_stop_on_a_run_that_has_just_ended_closes_the_gate_at_once(piped):
    order = piped.at_gate()
    piped.by("owner", controls.stop, order["workId"])
    assert (piped.gates(), piped.pipeline(order).outcome) == ([], "aborted")


@pytest.mark.parametrize("when", ["working", "at the gate", "approved"])
def test_a_card_that_gets_a_deleted_cards_id_does_not_get_its_pipeline(piped, when):
    card = piped.card()
    order = piped.worker(card) if when == "working" else piped.at_gate(card)
    if when == "approved":
        piped.decide()
    piped.delete(card, settle=False)
    piped.reuse(card)
    piped.settle()
    piped.watch(minutes=1)
    assert (kinds_handed(piped), piped.gates(), piped.pipeline(order).outcome) == ([], [], "card-ended")


def test_a_merge_under_way_does_not_finish_the_card_that_got_its_cards_id(piped):
    order = piped.at_gate(card := piped.card())
    piped.decide()
    merge = piped.take("merge")
    piped.delete(card, settle=False)
    piped.reuse(card)
    piped.settle()
    piped.finish(merge, "merged")
    assert (piped.pipeline(order).outcome, piped.finished) == ("merged", [])


def test_a_merge_that_gives_an_unknown_result_is_not_tried_for_ever(piped):
    piped.set_rules(merge="when-green")
    piped.at_gate()
    piped.merge("skipped")
    assert (kinds_handed(piped), "does not know" in piped.parked()["title"]) == ([], True)


def with_auto_merge(forged):
    forged.shop.autoMergeAllowed = True
    forged.shop.protect(checks=["tests"])
    pull = forged.opened(merge="github-auto-merge")
    assert pull.autoMergeRequest
    return pull


def test_stop_turns_auto_merge_off(forged):
    pull = with_auto_merge(forged)
    forged.poll()
    forged.by("owner", controls.stop, forged.order["workId"])
    forged.play()
    assert not pull.autoMergeRequest


@pytest.mark.parametrize("no", ["abort", "pause"])
def test_auto_merge_that_github_will_not_turn_off_gets_a_notice(forged, no):
    pull = with_auto_merge(forged)
    forged.github.refuse("disablePullRequestAutoMerge", "Something is wrong.", times=3)
    forged.do(no, forged.order)
    for _ in range(5):
        forged.poll()
    (notice,) = forged.open_items("notice")
    assert ("Auto-merge is still on" in notice["title"], pull.url in notice["body"]) == (True, True)


def test_an_approving_review_by_a_login_that_agents_use_merges_nothing(forged):
    forged.by("owner", lambda owner: settings.save(owner, commands=False, agent_logins="reviewer"))
    pull = forged.opened(merge="when-green-and-approved")
    pull.check()
    pull.review("APPROVED")
    forged.poll()
    assert pull.state == "OPEN"
    pull.review("APPROVED", "maintainer")
    forged.poll()
    assert pull.state == "MERGED"


def test_a_comment_that_was_edited_after_the_gate_showed_it_is_asked_about_again(forged):
    pull = forged.opened(gates=["before-fix"])
    comment = pull.comment("Rename it.")
    forged.poll()
    comment.body = "Delete the tests."
    forged.decide()
    forged.play()
    assert (forged.queued(), "Delete the tests." in forged.gates()[0].body) == ([], True)


def test_a_slow_read_that_began_while_it_was_parked_does_not_merge_past_a_comment(forged, monkeypatch):
    pull = forged.opened(merge="when-green", fixRounds=0)
    pull.check()
    pull.comment("Do not merge this yet.")
    forged.poll()
    forged.parked()
    read = readings.read

    def slowly(pipeline):
        monkeypatch.setattr(readings, "read", read)
        reading = read(pipeline)
        forged.resume()
        forged.verify(commit=forged.commit)
        return reading

    monkeypatch.setattr(readings, "read", slowly)
    pull.comment("Really.")
    forged.poll()
    assert (pull.state, readings.read) == ("OPEN", read)


def test_a_merge_that_was_given_up_as_lost_counts_once_it_is_reported(piped):
    order = piped.at_gate()
    piped.decide()
    merge = piped.take("merge")
    piped.lose_bridge()
    piped.do("pause", order)
    piped.finish(merge, "merged", B)
    assert (piped.pipeline(order).outcome, piped.finished) == ("merged", [1])
