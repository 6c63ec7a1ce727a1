from functools import partial

import pytest
from items.test_races import at_once

from loupe_inbox.protocol import commands
from support.site import question, todo
from support.stand_in_bridge import CHECKOUT, COMMAND, WORK


def suggest(entry="design-export", **command):
    command = {"entry": entry, "params": {"name": "home"}, **command}
    return {"action": "run-command", "reason": "It needs your login", "command": command}


def suggested_todo(stage, *suggestions, **fields):
    item = todo(blocking=True, suggestedActions=suggestions or [suggest()], **fields)
    return stage.asked_and_left(item)[1]


def run(stage, item, **more):
    return stage.call("inbox_action_run", itemId=item, action="run-command", **more)


def confirm(stage, item, **more):
    return run(stage, item, runDigest=run(stage, item, **more)["runDigest"], **more)


def why_not(stage, item, **more):
    status, message = stage.refusal("inbox_action_run", itemId=item, action="run-command", **more)
    assert status == 409
    return message


def test_a_preview_runs_nothing_and_the_bridge_gets_just_what_was_confirmed(bridged):
    loose = COMMAND | {"run": ["make", "{cardNumber}", "NAME={name}"], "params": {"name": ".*"}}
    bridged.bridge.beat(work=WORK | {"design-export": loose})
    item = suggested_todo(bridged, cardIds=[bridged.card(number=31)])
    shown = run(bridged, item)
    assert (shown["preview"], shown["bridge"], shown["command"]) == (True, "laptop", ["make", "31", "NAME=home"])
    assert (shown["branch"], shown["branches"], shown["folder"]) == ("main", ["fix", "main"], "/code/shop")
    assert (bridged.handed(), bridged.item(item)["actions"]) == ([], [])

    others = {"branch": "fix", "params": {"name": "a; touch x {cardId}"}}
    for changed in ({"branch": "fix"}, {"params": others["params"]}):
        assert "not the one that was confirmed" in why_not(bridged, item, runDigest=shown["runDigest"], **changed)
    confirm(bridged, item, **others)
    order = bridged.bridge.start()
    assert (others | {"kind": "command", "entry": "design-export", "token": None}).items() <= order.items()
    assert order["digest"] == commands.digest(["make", "31", "NAME=a; touch x {cardId}"], "/code/shop-fix")


def test_a_command_that_changed_since_its_preview_must_be_read_again(bridged):
    item = suggested_todo(bridged)
    digest = run(bridged, item)["runDigest"]
    bridged.bridge.beat(work=WORK | {"design-export": COMMAND | {"run": ["rm", "{name}"]}})
    assert "Read it again" in why_not(bridged, item, runDigest=digest)

    confirm(bridged, item)
    bridged.end(bridged.bridge.start(), "refused", refusal="entry-changed")
    (action,) = bridged.item(item)["actions"]
    assert (action["status"], action["refusal"], bridged.state(item)) == ("refused", "entry-changed", "open")


def test_each_reason_for_a_command_being_off_is_given(bridged):
    def running(*arguments):
        return {"work": WORK | {"design-export": COMMAND | {"run": list(arguments)}}}

    assert "No bridge that follows" in why_not(bridged, bridged.ask(todo(suggestedActions=[suggest()])))
    item, usual = suggested_todo(bridged, suggest(branch="fix")), dict(bridged.bridge.says)
    for says, reason in [
        ({"projects": {}}, "No bridge that follows the project asked for this"),
        ({"features": []}, "too old"),
        ({"work": {"design-export": {"action": "worker"}}}, "not a command in the rules.yaml of laptop"),
        (running("echo", "{workRequestId}"), "{workRequestId}, which is known only at the run"),
        (running("echo", "{project}"), "{project}, which is known only at the run"),
        (running("echo", "{cardId}"), "no single card"),
        (running("echo", "{cardNumber}"), "no single card"),
        ({"projects": {"1": CHECKOUT | {"worktrees": {"main": "/code/shop"}}}}, "no worktree for the branch fix"),
    ]:
        bridged.bridge.beat(**usual | says)
        assert reason in why_not(bridged, item)

    bridged.bridge.beat(**usual)
    for params, reason in [({"name": "a; touch x"}, "pattern"), ({"name": "a\n"}, "pattern"), ({}, "has no value")]:
        assert reason in why_not(bridged, item, params=params)
    bridged.site.set_role("neighbour", "OWNER")
    assert "another owner's machine" in why_not(bridged, item, token=bridged.site.new_token("agent", user="neighbour"))
    confirm(bridged, item)
    assert "already queued or running" in why_not(bridged, item)


def test_a_workers_branch_with_no_worktree_needs_another_picked_and_a_plain_folder_needs_none(bridged):
    order = bridged.worker()
    bridged.end(order, "blocked", branch="gone", suggestedActions=[suggest()])
    assert "It has: fix, main" in why_not(bridged, 1)
    assert run(bridged, 1, branch="fix")["folder"] == "/code/shop-fix"

    bridged.bridge.beat(projects={"1": {"folder": "/code/plain"}})
    assert run(bridged, suggested_todo(bridged))["folder"] == "/code/plain"


def test_a_failure_keeps_a_todo_open_and_a_success_closes_it_and_resumes_its_worker(bridged):
    item = suggested_todo(bridged)
    confirm(bridged, item)
    bridged.end(bridged.bridge.start(), "failed", exitCode=2, output="\x1b[31mno rule\x1b[0m")
    assert (bridged.state(item), bridged.handed()) == ("open", [])

    confirm(bridged, item)
    bridged.end(bridged.bridge.start(), "succeeded", exitCode=0, output="exported")
    resume = bridged.bridge.start()
    read = bridged.site.item(item, token=resume["token"])
    results = [(each["status"], each["exitCode"], each["lastLines"]) for each in read["actions"]]
    assert (read["state"], resume["because"]) == ("done", "ask-closed")
    assert results == [("failed", 2, "no rule"), ("succeeded", 0, "exported")]


def test_a_success_answers_no_question_and_undoes_no_decline(bridged):
    _, asked = bridged.asked_and_left(question(suggestedActions=[suggest()]))
    confirm(bridged, asked)
    bridged.end(bridged.bridge.start(), "succeeded")
    assert (bridged.state(asked), bridged.resumes()) == ("open", [])

    declined = suggested_todo(bridged)
    confirm(bridged, declined)
    command = bridged.bridge.start()
    bridged.call("inbox_decline", itemId=declined)
    bridged.end(command, "succeeded")
    assert (bridged.state(declined), bridged.resumes()) == ("declined", ["queued"])


def test_only_a_success_resumes_a_stopped_run_and_a_lost_command_is_not_repeated(bridged):
    order = bridged.worker()
    bridged.end(order, "blocked", suggestedActions=[suggest()])
    confirm(bridged, 1)
    bridged.bridge.start()
    bridged.bridge.holding.clear()
    assert (bridged.handed(), bridged.handed(), bridged.item(1)["actions"][0]["status"]) == ([], [], "lost")

    confirm(bridged, 1)
    bridged.end(bridged.bridge.start(), "succeeded")
    resume = bridged.bridge.start()
    bridged.settle()
    assert (resume["sessionId"], resume["because"], resume["itemNumber"]) == (
        order["sessionId"],
        "command-succeeded",
        1,
    )
    assert bridged.ending(1) == ("done", "resolved")


def test_a_command_waits_for_its_cards_worker_and_for_an_offline_bridge(bridged):
    order = bridged.worker()
    item = bridged.ask_as(order, todo(cardIds=[1], suggestedActions=[suggest()]))
    confirm(bridged, item)
    assert bridged.handed() == []
    bridged.end(order, "succeeded")
    bridged.end(bridged.bridge.start(), "failed")

    bridged.bridge.beat(leaving=True)
    confirm(bridged, item)
    bridged.tend(days=2)
    assert bridged.item(item)["actions"][-1]["status"] == "queued"
    assert [each["title"] for each in bridged.open_items("notice")] == ["No bridge can take work"]


@pytest.mark.postgres
def test_a_confirmation_sent_three_times_at_once_queues_one_command(bridged_on_both):
    stage = bridged_on_both
    stage.bridge.beat(work=WORK | {"other": COMMAND | {"run": ["true"]}})
    item = suggested_todo(stage, suggest("other"), suggest() | {"recommended": True})
    call = {"itemId": item, "action": "run-command", "runDigest": run(stage, item)["runDigest"]}
    results = at_once(*[partial(stage.site.call, "inbox_action_run", **call)] * 3)

    assert len({each["actionId"] for each in results}) == 1
    confirm(stage, item, entry="other")
    assert [work.entry for work in stage.all_work("command")] == ["design-export", "other"]
