import pytest
from runs.sessions.owned import checkpoint

from loupe_inbox.runs.sessions import controls
from support.site import question
from support.stand_in_bridge import StandInBridge

CONTROLS = ["pause", "resume", "abort", "take_over", "hand_back", "grant", "run_again"]


def test_a_session_offers_only_what_its_state_allows(owned_on_both):
    owned = owned_on_both
    order = {"sessionId": owned.work(owned.request()).session_id}
    assert owned.offered(order) == ("queued", "abort")

    order = owned.bridge.start()
    assert owned.offered(order) == ("running", "pause message take-over abort")
    item = owned.ask_as(order)
    owned.end(order)
    assert owned.offered(order) == ("waiting", "pause resume message take-over abort")

    owned.answer(item)
    assert owned.offered(order) == ("queued", "pause message take-over abort")
    owned.end(owned.bridge.start(), "failed")
    assert owned.offered(order) == ("failed", "resume message take-over run-again")

    owned.do("resume", order)
    owned.end(owned.bridge.start(), "succeeded")
    assert owned.offered(order) == ("done", "message take-over run-again")
    assert owned.why_not("pause", order) == "Pause does not fit this session now. It is done."


def test_only_a_worktree_can_be_rolled_back(owned):
    plain, own = owned.worker(), owned.in_worktree(checkpoint=checkpoint(1))
    assert "no checkpoints" in owned.why_not("abort", plain, rollback=True)
    assert owned.offered(own) == ("running", "pause message take-over abort abort-and-roll-back")
    assert "It is running" in owned.why_not("roll_back", own, 1)


def test_a_session_that_no_bridge_has_taken_can_be_aborted_and_run_again(owned):
    order = {"sessionId": owned.work(owned.request()).session_id}
    owned.do("abort", order)
    assert (owned.offered(order), owned.handed()) == (("aborted", "run-again"), [])

    again = owned.do("run_again", order)
    assert owned.bridge.start()["sessionId"] == again != order["sessionId"]


@pytest.mark.parametrize(("ending", "then"), [("blocked", "failed"), ("waiting-for-person", "done")])
@pytest.mark.parametrize("how", ["moved", "deleted", "another session"])
def test_a_session_stops_waiting_once_its_card_has_gone_on(owned, how, ending, then):
    order = owned.worker(card := owned.card(column="doing"))
    owned.end(order, ending)
    assert (owned.session(order).state, owned.session(order).ended_at) == ("waiting", None)

    match how:
        case "moved":
            owned.change(card, column="review")
        case "deleted":
            owned.delete(card)
        case _:
            owned.worker(card)

    assert (owned.session(order).state, bool(owned.session(order).ended_at)) == (then, True)


def test_a_session_that_has_finished_waits_while_its_question_is_open(owned):
    order = owned.worker()
    owned.ask_as(order)
    owned.end(order, "succeeded")
    assert owned.bridge.call("endings", sessionIds=[order["sessionId"], "unknown"]) == {
        "ended": {order["sessionId"]: None}
    }

    owned.do("abort", order)
    assert owned.bridge.call("endings", sessionIds=[order["sessionId"]])["ended"][order["sessionId"]]


def test_a_hosts_runs_are_sessions_with_no_controls(owned):
    card = owned.card()
    owned.report(card, "running")
    assert owned.offered({"sessionId": "r1"}) == ("running", "")

    owned.report(card, "succeeded", session_id="chat/7")
    assert owned.offered({"sessionId": "chat/7"}) == ("done", "")
    assert "no such session" in owned.why_not("abort", {"sessionId": "r1"})
    assert "runs this session itself" in owned.why_not("send_message", {"sessionId": "chat/7"}, "Hello")


@pytest.mark.parametrize("control", [*CONTROLS, "send_message", "roll_back"])
def test_every_control_is_for_owners(owned, control):
    order = owned.paused()
    arguments = {"send_message": ["Go on"], "roll_back": [0]}.get(control, [])
    assert "Only an owner" in owned.why_not(control, order, *arguments, person="responder")
    assert (owned.session(order).state, owned.handed()) == ("paused", [])


def test_a_bridge_of_the_first_release_is_offered_and_sent_nothing_new(owned):
    old = StandInBridge(owned.site, "old")
    order = old.start_worker(owned.card())
    assert owned.offered(order) == ("running", "abort")
    assert owned.why_not("pause", order) == "The bridge old is too old for this. Update loupe-inbox there."
    old.end(order, "gave-up")
    assert owned.offered(order) == ("failed", "resume run-again")

    owned.by("owner", controls.resume, order["sessionId"])
    assert old.start()["because"] == "by-hand"


def test_a_session_stops_waiting_when_an_older_one_on_its_card_is_resumed(owned):
    owned.end(older := owned.worker(card := owned.card()), "failed")
    owned.end(newer := owned.worker(card), "blocked")
    owned.do("resume", older)
    owned.bridge.start()
    assert owned.session(newer).state == "failed"


def test_a_session_stops_waiting_when_its_ask_closes_and_no_resume_follows(owned):
    item = owned.ask(question(blocking=True), sessionId="chat")
    owned.report(owned.card(), "succeeded", session_id="chat")
    assert owned.session({"sessionId": "chat"}).state == "waiting"
    owned.answer(item)
    assert owned.session({"sessionId": "chat"}).state == "done"


@pytest.mark.parametrize(("state", "report"), [("blocked", {}), ("failed", {"overBudget": "cost"})])
def test_a_run_that_ends_by_itself_before_it_hears_of_an_abort_opens_no_item(owned, state, report):
    order = owned.worker(owned.card())
    owned.do("abort", order)
    owned.end(order, state, **report)
    assert (owned.session(order).state, owned.open_titles()) == ("aborted", [])
