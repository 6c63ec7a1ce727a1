import pytest

from loupe_inbox.actions import perform
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ActionInput
from loupe_inbox.runs import controls
from support.stand_in_bridge import StandInBridge


def fits(stage, card):
    return {each["action"] for each in stage.call("inbox_actions", cardId=card)["actions"] if each["fitsCard"]}


def stopped(stage, **report):
    order = stage.worker(stage.card(stage_work="implement"))
    stage.end(order, "blocked", **report)
    return order


def act(stage, action, **more):
    return stage.call("inbox_action_run", itemId=1, action=action, **more)["actionId"]


def statuses(stage):
    return [each["status"] for each in stage.item(1)["actions"]]


def test_what_fits_a_card_follows_its_runs_and_its_queued_work(bridged):
    always = {"open", "start-session", "run-command"}
    assert fits(bridged, bridged.card()) == always
    card = bridged.card(stage_work="implement")
    assert fits(bridged, card) == always | {"send-agent"}
    bridged.request(card)
    assert fits(bridged, card) == always
    order = bridged.bridge.start()
    assert fits(bridged, card) == always
    bridged.end(order, "gave-up")
    assert fits(bridged, card) == always | {"send-agent", "resume-run", "dismiss"}
    bridged.report(card, "running")
    assert fits(bridged, card) == always
    bridged.report(card, "blocked")
    assert fits(bridged, card) == always | {"send-agent", "dismiss"}


@pytest.mark.parametrize(("action", "is_same_session"), [("resume-run", True), ("send-agent", False)])
def test_an_action_queues_once_can_be_cancelled_and_ends_the_wait_when_its_run_starts(bridged, action, is_same_session):
    first = stopped(bridged)
    with pytest.raises(InboxError, match="Only an owner"):
        bridged.by("responder", perform.run, ActionInput(item_id="1", action=action))
    assert act(bridged, action, note="The proxy is back") == act(bridged, action)
    (queued,) = (work for kind in ("stage", "resume") for work in bridged.all_work(kind) if work.state == "queued")
    bridged.by("owner", controls.cancel, queued.id)
    act(bridged, action)
    assert (statuses(bridged), bridged.state(1)) == (["cancelled", "queued"], "open")

    order = bridged.bridge.start()
    bridged.settle()
    assert (order["sessionId"] == first["sessionId"]) == is_same_session
    assert (statuses(bridged), bridged.state(1)) == (["cancelled", "running"], "done")
    bridged.end(order, "blocked")
    assert bridged.waiting(1)["number"] == 2


def test_a_session_starts_with_the_suggested_the_edited_or_no_prompt(bridged):
    stopped(bridged, suggestedActions=[{"action": "start-session", "reason": "Pair on it", "prompt": "Fix the proxy"}])
    for given, prompt in [(None, "Fix the proxy"), ("Look around", "Look around"), ("", "")]:
        assert act(bridged, "start-session", sessionPrompt=given) == act(bridged, "start-session", sessionPrompt=given)
        assert "start-session" not in fits(bridged, 1)
        (order,) = bridged.bridge.poll()["start"]
        assert (order["kind"], order["prompt"], order["itemNumber"], order["cardId"]) == ("session", prompt, 1, "1")
        bridged.end(order, "succeeded")

    assert bridged.state(1) == "open"
    bridged.site.set_flag("inbox.session_prompt_max_length", 5)
    assert bridged.refusal("inbox_action_run", itemId=1, action="start-session", sessionPrompt="123456")[0] == 422


def test_a_session_opens_only_on_an_online_bridge_of_the_owner_who_asked_within_two_minutes(bridged):
    stopped(bridged)
    bridged.site.set_role("neighbour", "OWNER")
    other = StandInBridge(bridged.site, "desktop", user="neighbour")
    act(bridged, "start-session")
    assert bridged.handed(other) == []
    bridged.tend(seconds=119)
    assert statuses(bridged) == ["queued"]
    bridged.tend(seconds=1)
    assert statuses(bridged) == ["expired"]

    refusal = (409, "No bridge can open a session.")
    bridged.tick(minutes=2)
    other.beat()
    assert bridged.refusal("inbox_action_run", itemId=1, action="start-session") == refusal
    bridged.bridge.beat(work={"session": {"action": "worker"}})
    assert bridged.refusal("inbox_action_run", itemId=1, action="start-session") == refusal


def test_a_sessions_token_lasts_twelve_hours_and_only_if_its_terminal_opened(bridged):
    def works(order):
        return bridged.site.post("inbox_list", token=order["token"]).status_code == 200

    stopped(bridged)
    for state in ("refused", "succeeded"):
        act(bridged, "start-session")
        (order,) = bridged.bridge.poll()["start"]
        bridged.end(order, state)
        assert works(order) == (state == "succeeded")
    bridged.tick(hours=12)
    assert not works(order)
