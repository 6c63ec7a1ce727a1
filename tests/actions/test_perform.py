import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from waits.stage import PAUSE

from loupe_inbox import Pause, Person, Refused
from loupe_inbox.actions import perform
from loupe_inbox.core import board
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ActionInput
from support.site import todo

RETRY = {"itemId": 1, "action": "retry-card"}


def run_as(stage, person, action):
    with stage.site.app.app_context():
        actor = board.member(Person(id=str(stage.site.users[person]), name=person), stage.project)
        return transact(lambda: perform.run(actor, ActionInput(item_id="1", action=action)))


def test_retry_releases_the_pause_and_keeps_the_note_and_the_item_closes_when_its_wait_ends(stage):
    card = stage.card(pause=PAUSE)
    result = stage.call("inbox_action_run", note="The key is there now", **RETRY)

    assert (result["preview"], result["item"]["state"]) == (False, "open")
    assert [each[:3] for each in stage.released] == [(stage.project, card, "p1")]
    assert stage.ending(1) == ("done", "resolved")
    [action] = stage.item(1)["actions"]
    assert (action["actionId"], action["kind"], action["status"]) == (result["actionId"], "retry-card", "succeeded")
    assert action["note"] == "The key is there now"


@pytest.mark.postgres
def test_a_double_click_releases_once_and_succeeds_each_time(stage):
    stage.card(pause=PAUSE)
    together, token = threading.Barrier(3), stage.site.token()

    def click(_):
        together.wait()
        return stage.site.call("inbox_action_run", token=token, **RETRY)["actionId"]

    with ThreadPoolExecutor(3) as pool:
        ids = set(pool.map(click, range(3)))
    stage.settle()

    assert ids == {stage.call("inbox_action_run", **RETRY)["actionId"]}
    assert len(stage.released) == len(stage.item(1)["actions"]) == 1


def test_a_late_click_never_releases_a_pause_that_the_person_has_not_seen(stage):
    card = stage.card(pause=PAUSE)
    stage.site.change_card(card, pause=Pause(id="p2", reason="budget"))
    assert stage.refusal("inbox_action_run", **RETRY)[0] == 409
    stage.sweep()
    assert stage.refusal("inbox_action_run", revision=1, **RETRY)[0] == 409
    assert stage.released == []

    stage.call("inbox_action_run", revision=2, **RETRY)
    assert [each[2] for each in stage.released] == ["p2"]


@pytest.mark.parametrize(("error", "status"), [(Refused("The budget is spent."), 409), (KeyError("secret"), 503)])
def test_a_board_that_will_not_release_has_its_writes_undone(stage, error, status):
    stage.card(pause=PAUSE)
    real = stage.site.board.release_pause

    def failing(*arguments, **named):
        real(*arguments, **named)
        stage.site.db.session.flush()
        raise error

    stage.site.board.release_pause = failing
    refused, message = stage.refusal("inbox_action_run", **RETRY)
    stage.sweep()

    assert (refused, str(error) in message) == (status, status == 409)
    assert (stage.ending(1), stage.item(1)["actions"]) == (("open", None), [])


def test_dismiss_declines_once_and_ignores_the_note(stage):
    stage.card(pause=PAUSE)
    first = stage.call("inbox_action_run", itemId=1, action="dismiss", note="Not now")

    item = stage.item(1)
    assert (first["item"]["state"], item["closeNote"], item["respondedThroughAgent"]) == ("declined", None, True)
    assert stage.dismiss(1)["actionId"] == first["actionId"]
    assert [(each["kind"], each["note"]) for each in stage.item(1)["actions"]] == [("dismiss", None)]
    assert (stage.refusal("inbox_action_run", **RETRY)[0], stage.released) == (409, [])


def test_what_does_not_fit_is_refused_and_changes_nothing(sqlite_stage):
    stage = sqlite_stage
    stage.card(pause=Pause(id="p1", reason="rule", releasable=False), documents=[stage.document()])
    stage.change(stage.card(pause=PAUSE), pause=None)
    stage.ask(todo())
    for call, status in [
        ({"action": "open"}, 422),
        ({"action": "review"}, 422),
        ({"action": "explode"}, 422),
        ({"note": "n" * 2001}, 422),
        ({}, 409),
        ({"action": "dismiss", "revision": 7}, 409),
        ({"action": "dismiss", "itemId": 2}, 409),
        ({"action": "dismiss", "itemId": 3}, 409),
        ({"itemId": 99}, 404),
        ({"action": "dismiss", "token": stage.site.token("worker")}, 403),
    ]:
        assert stage.refusal("inbox_action_run", **RETRY | call)[0] == status, call

    assert ([stage.state(number) for number in (1, 2, 3)], stage.released) == (["open", "done", "open"], [])


def test_only_an_owner_retries_and_a_responder_may_dismiss(sqlite_stage):
    stage = sqlite_stage
    stage.card(pause=PAUSE)
    for person, action in (("responder", "retry-card"), ("reader", "dismiss")):
        with pytest.raises(InboxError, match="Only an owner"):
            run_as(stage, person, action)

    run_as(stage, "owner", "retry-card")
    run_as(stage, "responder", "dismiss")
    assert [each["requestedBy"] for each in stage.item(1)["actions"]] == ["owner", "responder"]
    assert stage.released == [(stage.project, 1, "p1", "owner")]
