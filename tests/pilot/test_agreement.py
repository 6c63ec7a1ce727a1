"""In shadow mode, how the pilot's advice compares with what a person then did."""

from functools import partial

from loupe_inbox.pilot import agreement
from support.approvals import update
from support.jobs import run_due
from support.site import question, todo
from support.stand_in_bridge import StandInBridge


def test_a_persons_first_step_is_compared_with_the_advice(flight):
    site = flight.site
    flight.save(shadow=True)

    def does(do, **fields):
        return partial(flight.person, do=do, **fields)

    def revise_and_answer(look):
        site.ask(question("Revised", key="it"))
        flight.person(look, "answer", option="0", revision=2)

    for outcome, item, advice, step, agreed in [
        ("keep", None, {}, does("answer", option="0"), True),
        ("keep", update("Only news"), {}, does("acknowledge"), False),
        ("hide", update("More news"), {}, does("acknowledge"), True),
        ("hide", update("Worrying news"), {}, does("reply", text="Why?"), False),
        ("archive", todo(), {}, does("done"), False),
        ("respond", None, {"options": [1]}, does("answer", option="1"), True),
        ("respond", None, {"options": [1]}, does("decline"), False),
        ("respond", None, {"text": "Go ahead."}, does("answer", text="go ahead"), True),
        ("respond", None, {"text": "Go ahead."}, does("answer", text="Carry on"), None),
        ("respond", question(key="it"), {"options": [0]}, revise_and_answer, None),
        ("keep", None, {}, lambda look: site.call("inbox_withdraw", itemId=look.item_id, reason="No"), None),
        ("snooze", None, {}, flight.snooze, True),
    ]:
        look = flight.advised(outcome, item, **advice)
        step(look)
        assert [each.agreed for each in flight.looks() if each.id == look.id] == [agreed], (outcome, item, advice)
    flight.person(look, "answer", option="0")

    with site.app.app_context():
        counted = agreement.by_outcome(str(site.project))
    assert counted == [("archive", 0, 1), ("hide", 1, 2), ("keep", 1, 2), ("respond", 2, 3), ("snooze", 1, 1)]


def test_resuming_a_stopped_run_agrees_with_keeping_it(flight):
    bridge = StandInBridge(flight.site)
    flight.save(shadow=True, defaultOn=True)
    bridge.end(bridge.start_worker(flight.site.add_card()), "blocked", output="No network.")
    run_due(flight.site)

    flight.person(1, "resume-run")

    assert [(look.outcome, look.agreed) for look in flight.looks()] == [("keep", True)]


def test_a_dry_run_and_a_look_that_was_acted_on_are_not_counted(flight):
    look = flight.advised("keep")
    flight.send("pilot", "dry-run", item="1")
    run_due(flight.site)

    flight.person(look, "answer", option="0")

    assert [each.agreed for each in flight.looks()] == [None, None]
