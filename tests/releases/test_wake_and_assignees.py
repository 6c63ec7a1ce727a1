"""A release's commands and bridge with items that have `wake` or an assignee."""

import json

from bridge.test_with_the_inbox import board  # noqa: F401

from support.members import list_members
from support.services import eventually, serving
from support.site import question


def test_an_old_wait_is_woken_once_and_never_takes_that_for_the_end_of_its_ask(old, machine, board):  # noqa: F811
    list_members(board)
    board.ask("Blocks", question("Colour?", wake=True, assignee="responder"))
    with serving(board.app) as address:
        machine.use(address + board.prefix, board.token())
        assert "Colour?" in machine.run(old, "list")
        finish = machine.start(old, "wait", "--session", "session")
        board.call("inbox_answer", itemId=2, answerText="Green")
        assert "Green" in finish(6)

        board.call("inbox_answer", itemId=1, answerText="CSV")
        assert "CSV" in machine.run(old, "wait", "--session", "session")


def test_an_old_bridge_resumes_its_worker_while_its_ask_is_open(old, machine, board):  # noqa: F811
    card, rules = board.add_card(), machine.home / "rules.yaml"
    with serving(board.app) as address:
        machine.use(address + board.prefix, board.token("bridge"))
        machine.set_up_bridge(str(board.project), question("Blocks"))
        # Once resumed, it only notes its prompt.
        said = json.loads(rules.read_text())
        said["accounts"]["default"]["resume"] = ["sh", "-c", "cat > part && mv part prompt"]
        rules.write_text(json.dumps(said))
        with machine.bridge(old):
            with board.transaction():
                board.inbox.request_work(board.project, card, kind="implement")
            (started,) = machine.worker_runs(1)
            (item,) = board.ask(question("Colour?", wake=True), sessionId=started["session"])["items"]
            board.call("inbox_answer", itemId=item["itemId"], answerText="Green")
            eventually((machine.home / "prompt").exists, 60)

    assert (machine.home / "prompt").read_text().startswith("A person has replied to one of your items")
    assert board.item(1)["state"] == "open"
