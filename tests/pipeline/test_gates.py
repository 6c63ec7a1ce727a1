"""What a pipeline's gates show, and what each decision does."""

import pytest
from pipeline.stage import FILE, B

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.diffs import proposed


def test_an_open_gate_is_revised_when_another_card_merges_so_that_one_approval_is_enough(piped):
    piped.at_gate(), piped.at_gate()
    first, second = piped.gates()
    piped.decide(gate=first)
    piped.merge()
    orders = {each["kind"]: each for each in piped.bridge.poll()["start"]}
    assert [each.id for each in piped.gates()] == [second.id]
    piped.finish(orders["verify"], "passed", B, files=[FILE | {"path": "moved.py"}])

    (revised,) = piped.gates()
    assert (revised.id, B[:12] in revised.body, "moved.py" in revised.diff) == (second.id, True, True)
    with pytest.raises(InboxError, match="has changed"):
        piped.decide(gate=second)
    piped.decide(gate=revised)
    assert piped.merge()["commit"] == B


def test_an_approval_while_the_base_is_being_merged_in_is_not_for_the_new_commit(piped):
    piped.at_gate(), piped.at_gate()
    piped.decide(gate=piped.gates()[0])
    piped.merge()
    orders = {each["kind"]: each for each in piped.bridge.poll()["start"]}
    piped.decide()
    piped.finish(orders["verify"], "passed", B)
    assert (B[:12] in piped.gates()[0].body, piped.handed()) == (True, [])


def test_a_steer_with_line_comments_starts_a_round_even_if_none_is_left(piped):
    piped.set_rules(fixRounds=0)
    piped.at_gate()
    piped.decide("steered", lineComments=[{"path": "cart.py", "line": 1, "side": "new", "body": "Name it better."}])
    fix = piped.fix()
    assert fix["reason"] == "steer"
    assert 'On line 1 of "cart.py"' in fix["instruction"]
    piped.verify()
    assert len(piped.gates()) == 1


def test_the_gate_before_a_fix_shows_its_cause_and_a_steer_joins_that_round(piped):
    piped.set_rules(gates=["before-fix"])
    piped.worked()
    piped.verify("failed", output="2 != 3")
    assert "    2 != 3" in piped.gates()[0].body
    assert piped.handed() == []
    piped.decide()
    piped.fix()
    piped.verify("failed", output="2 != 3")
    piped.decide("steered", note="Leave the test alone.")
    fix = piped.fix()
    assert (fix["reason"], fix["text"], fix["instruction"]) == ("verify", "2 != 3", "Leave the test alone.")


def test_deny_parks_and_resume_asks_again(piped):
    piped.at_gate()
    piped.decide("denied", carryOn=True, note="Not this week.")
    assert "Not this week." in piped.parked()["body"]
    assert piped.handed() == []
    piped.resume()
    piped.verify()
    assert (len(piped.gates()), piped.handed()) == (1, [])


def test_abort_ends_it_and_only_an_owner_brings_it_back(piped):
    order = piped.at_gate()
    piped.decide("denied")
    assert (piped.pipeline(order).outcome, piped.offered(order)[0]) == ("aborted", "aborted")
    piped.watch(hours=2)
    assert (piped.open_titles(), piped.handed()) == ([], [])

    piped.do("resume", order)
    piped.fix()
    piped.verify()
    assert len(piped.gates()) == 1


@pytest.mark.parametrize("control", [("send_message", "One more thing."), ("roll_back", 0)])
def test_a_gate_closes_when_the_files_may_change(piped, control):
    order = piped.at_gate()
    piped.do(control[0], order, control[1])
    assert piped.gates() == []
    piped.end(piped.bridge.start(), "succeeded")
    piped.verify(commit=B)
    assert B[:12] in piped.gates()[0].body


def test_a_gate_waits_for_the_diff_but_not_for_ever(piped):
    piped.worked()
    piped.verify(files=None)
    assert piped.gates() == []
    piped.tick(minutes=2)
    piped.settle()
    assert "The diff has not arrived" in piped.gates()[0].body


def test_a_gate_shows_every_kind_of_change_and_names_what_it_leaves_out(piped):
    files = [
        FILE | {"path": 'a "b"\n+++ é.py'},
        {"path": "new file", "status": "added", "newMode": "100644", "patch": "@@ -0,0 +1 @@\n+x\n"},
        {"path": "gone.png", "status": "deleted", "oldMode": "100644", "isBinary": True},
        {"path": "to", "oldPath": "from", "status": "renamed", "oldMode": "100644", "newMode": "100755"},
        {"path": "huge.json", "patch": None},
    ]
    piped.worked()
    piped.verify(files=files)
    (gate,) = piped.gates()
    assert [(each.path, each.status) for each in proposed.files_of(gate.diff)] == [
        (each["path"], each.get("status", "modified")) for each in files[:4]
    ]
    assert "leaves out 1 file" in gate.body
    assert '"huge.json"' in gate.body


def test_a_gate_added_to_the_rule_file_holds_for_a_pipeline_under_way(piped):
    piped.set_rules(merge="when-green")
    piped.worked()
    piped.set_rules(merge="when-green", gates=["before-merge"])
    piped.verify()
    assert (len(piped.gates()), piped.handed()) == (1, [])
