import pytest

from loupe_inbox.actions import available, history, perform
from loupe_inbox.core import board
from loupe_inbox.items import queries
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ActionInput
from support.site import question, review, todo
from support.stand_in_bridge import WORK

PROPOSAL = {
    "command": {"entry": "lint"},
    "proposedEntry": "  action: command\n  run: [make, lint]",
    "recommended": True,
}


def suggestion(action, **more):
    return {"action": action, "reason": f"Try {action}", **more}


def offers(stage, number):
    """What the owner is offered, the main action and its reason."""
    with stage.site.app.app_context():
        item = queries.item(str(stage.project), number)
        past = history.load([queries.details_of(item)])[item.id]
        found = available.offers(past, board.cards(item.project_id, past.card_ids), str(stage.site.users["owner"]))
    return found, *(available.main_offer(found, past) if found else (None, None))


def test_a_stopped_run_keeps_its_title_and_its_first_three_sound_suggestions(bridged):
    unsound = ["open", suggestion("explode"), suggestion("run-command"), suggestion("open", reason="r" * 201)]
    unsound.append(suggestion("start-session", prompt="p" * 2001))
    sound = [suggestion("retry-card", recommended=True), suggestion("resume-run"), suggestion("open")]
    report = {"title": "No proxy", "suggestedActions": [*unsound, *sound, suggestion("dismiss")]}
    bridged.end(bridged.worker(), "blocked", **report)

    item = bridged.waiting(1)
    assert "No proxy" in item["title"]
    assert [each["action"] for each in item["suggestedActions"]] == ["retry-card", "resume-run", "open"]
    found, main, reason = offers(bridged, 1)
    assert [each.action for each in found] == ["resume-run", "open", "start-session", "dismiss"]
    assert (main.action, reason) == ("resume-run", "Try resume-run")


@pytest.mark.parametrize("kind", [todo, question])
def test_an_agents_item_offers_only_what_was_suggested_and_fits_and_stays_open(bridged, kind):
    cards = [bridged.card(), bridged.card(stage_work="implement")]
    suggested = [suggestion("open", cardId=1), suggestion("resume-run", cardId=1)]
    suggested.append(suggestion("send-agent", cardId=2, recommended=True))
    bridged.ask(kind(cardIds=cards, suggestedActions=suggested))

    found, main, reason = offers(bridged, 1)
    assert ([each.action for each in found], main.action, reason) == (
        ["open", "send-agent"],
        "send-agent",
        "Try send-agent",
    )
    for action in ("resume-run", "start-session", "dismiss"):
        assert bridged.refusal("inbox_action_run", itemId=1, action=action)[0] == 409
    bridged.call("inbox_action_run", itemId=1, action="send-agent")
    order = bridged.bridge.start()
    bridged.end(order, "succeeded")
    assert (order["cardId"], bridged.state(1)) == ("2", "open")

    bridged.call("inbox_decline", itemId=1)
    assert bridged.refusal("inbox_action_run", itemId=1, action="send-agent")[0] == 409


def test_an_unsound_suggestion_in_an_ask_is_refused_by_its_field(bridged):
    def command(**more):
        return suggestion("run-command", **{"command": {"entry": "lint"}, **more})

    for suggested, field in [
        ([suggestion("open")] * 4, ""),
        ([suggestion("add-entry")], "[0].action"),
        ([suggestion("open", reason="r" * 201)], "[0].reason"),
        ([suggestion("open", cardId=bridged.card())], "[0].cardId"),
        ([suggestion("open", prompt="Hello")], "[0].prompt"),
        ([suggestion("start-session", prompt="p" * 2001)], "[0].prompt"),
        ([suggestion("run-command")], "[0].command"),
        ([command(proposedEntry="e" * 4001)], "[0].proposedEntry"),
        ([command(command={"entry": "lint", "branch": "b" * 201})], "[0].command.branch"),
        ([command(command={"entry": "a: b"})], "[0].command.entry"),
    ]:
        error = bridged.site.post("inbox_ask", items=[todo(suggestedActions=suggested)]).json["error"]
        assert (error["code"], error["field"]) == ("invalid", f"items[0].suggestedActions{field}")
    of_review = review(reviewDocumentId=bridged.document(), suggestedActions=[suggestion("open")])
    assert bridged.refusal("inbox_ask", items=[of_review])[0] == 422

    longest = [command(proposedEntry="e" * 4000, reason="r" * 200), suggestion("start-session", prompt="p" * 2000)]
    assert (
        len(bridged.item(bridged.ask(todo(suggestedActions=[*longest, suggestion("open")])))["suggestedActions"]) == 3
    )


def test_only_an_owner_on_the_page_adds_the_entry_that_they_read_to_a_bridge_that_accepts_it(bridged):
    def add(person="owner", **more):
        return bridged.by(person, perform.run, ActionInput(item_id=item, action="add-entry", **more))

    _, item = bridged.asked_and_left(todo(suggestedActions=[suggestion("run-command", **PROPOSAL)]))
    ((off,), _, _) = offers(bridged, item)
    assert "does not accept entries" in off.obstacle
    digest = perform.entry_digest(off.command)
    with pytest.raises(InboxError, match="does not fit"):
        add(run_digest=digest)

    bridged.bridge.beat(acceptEntries=True)
    assert offers(bridged, item)[1].label == "Add to rules.yaml"
    assert bridged.refusal("inbox_action_run", itemId=item, action="add-entry", runDigest=digest)[0] == 403
    for person, seen, refusal in [("responder", digest, "Only an owner"), ("owner", None, "Read it again")]:
        with pytest.raises(InboxError, match=refusal):
            add(person, run_digest=seen)
    for state, refusal in [("refused", "file-changed"), ("succeeded", None)]:
        assert add(run_digest=digest) == add(run_digest=digest)
        (order,) = bridged.bridge.poll()["start"]
        assert order["entryText"] == "lint:\n  action: command\n  run: [make, lint]\n"
        bridged.end(order, state, refusal=refusal)
        assert bridged.item(item)["actions"][-1]["refusal"] == refusal

    bridged.bridge.beat(work=WORK | {"lint": {"action": "command", "run": ["make", "lint"]}})
    ((on,), _, _) = offers(bridged, item)
    assert (on.label, on.obstacle, bridged.state(item), bridged.handed()) == ("Run lint on main", None, "open", [])
