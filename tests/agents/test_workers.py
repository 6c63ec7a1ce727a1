"""A card's worker under the bridge, with `permissions: inbox`. Every harness passes the same scenarios."""

import pytest
from playwright.sync_api import expect

from support import browser
from support.site import question
from tests.agents.every_agent import EVERY
from tests.agents.workplace import Workplace

pytestmark = EVERY

COMMIT = "git add --all && git commit --message 'Add the greeting'"


@pytest.fixture
def in_browser(agent, stage, tmp_path):
    with Workplace(agent, stage.site, stage.url + stage.site.prefix, tmp_path) as place:
        yield place


def test_a_card_ends_in_a_commit_with_its_question_and_every_permission_answered_in_the_browser(
    agent, in_browser, stage
):
    place = in_browser
    place.work(
        agent.write("greeting.txt", "hello"),
        lambda: agent.ask(question("Which language?", options=["English", "Welsh"], cardIds=[place.card])),
        agent.end("waiting-for-person", "Asked."),
        lambda: agent.read_responses(place.runs()[0].session_id),
        agent.shell_that_asks(COMMIT),
        agent.end("finished", "Committed."),
        title="Greet the visitor",
        body="Say it warmly.",
    )
    page = stage.open(stage.card_path(place.card))

    edit = place.opened("approval")
    browser.click(browser.item(page, edit["number"]), "Approve")
    assert place.ended().state == "waiting-for-person"
    assert "Greet the visitor" in agent.model.heard()
    assert "Say it warmly." in agent.model.heard()

    asked = browser.item(page, place.opened("question")["number"])
    asked.get_by_text("Welsh").click()
    browser.click(asked, "Send answer")
    commit = place.opened("approval")
    assert '"selectedOptions":[1]' in agent.model.heard().replace("\\", "").replace(" ", "")
    assert place.commits() == ["Begin"]
    browser.click(browser.item(page, commit["number"]), "Approve")
    last = place.ended(2)

    assert (last.state, last.output, last.refused) == ("succeeded", "Committed.", None)
    assert place.commits() == ["Add the greeting", "Begin"]
    assert place.git("show", "HEAD:greeting.txt") == "hello"
    assert "+hello" in edit["diff"]
    assert commit["command"] == COMMIT
    assert [(ask["sessionId"], ask["agentName"].split()[:2]) for ask in commit["asks"]] == [
        (last.session_id, ["implement", "worker"])
    ]
    assert place.queued() == []
    page.goto(stage.address(f"{stage.inbox_path}/runs"))
    expect(page.locator("[data-state]")).to_have_text(["Done"])


def test_deny_and_steer_reach_the_agent_in_the_owners_words_and_an_approval_runs_once(agent, place):
    denied, steered, approved = (f"echo {word} | tee -a log" for word in ("first", "second", "third"))
    place.work(*map(agent.shell_that_asks, [denied, steered, approved]), agent.end("blocked", "No licence."))

    place.decide("deny-only", "Not on a Friday")
    assert place.opened("approval")["command"] == steered
    assert "Not on a Friday" in agent.model.heard()
    place.decide("steer", "Use the third word")
    assert place.opened("approval")["command"] == approved
    assert "Use the third word" in agent.model.heard()
    place.decide("approve", "Mind the cache")
    run = place.ended()

    assert (agent.project / "log").read_text() == "third\n"
    assert agent.model.heard().count("Mind the cache") == 1
    assert [(each["unasked"], each["what"].partition(": ")[2]) for each in run.refused] == [
        (False, denied),
        (False, steered),
    ]
    # The decisions are no news to it any more, so it waits for a person.
    assert (run.state, place.queued(), len(place.runs())) == ("blocked", [], 1)


def test_abort_ends_the_worker_and_nothing_runs(agent, place):
    place.work(agent.shell_that_asks("touch first"), agent.shell_that_asks("touch second"), place.until_ended)

    place.decide("deny", "Stop there")

    assert place.ended().state == "stopped"
    assert (place.git("status", "--porcelain"), place.queued(), place.open_items("approval")) == ("", [], [])


def test_an_approval_outlasts_a_kill_of_the_bridge_and_runs_once(agent, place):
    command = agent.shell_that_asks("echo once | tee -a log")
    place.work(command, command)
    approval = place.opened("approval")

    place.stop_bridge("kill")
    place.start_bridge()
    assert place.ended().state == "waiting-for-person"
    agent.model.play(command, agent.end("finished", "Logged."))
    assert place.decide("approve")["number"] == approval["number"]

    assert place.ended(2).state == "succeeded"
    assert (agent.project / "log").read_text() == "once\n"
    assert len(place.site.call("inbox_list", kind="approval")["items"]) == 1


def test_two_cards_take_turns_in_one_checkout(agent, place):
    def card(name):
        edit = f"git switch --create {name} main && echo {name} | tee {name}.txt"
        return [*map(agent.shell_that_asks, [edit, COMMIT]), agent.end("finished", "Committed.")]

    place.git("branch", "--move", "main")
    place.request_work()
    place.work(*card("one"), *card("two"))
    for _ in range(4):
        place.decide("approve")

    assert [place.ended(number).state for number in (1, 2)] == ["succeeded", "succeeded"]
    assert [place.git("ls-tree", "--name-only", branch) for branch in ("one", "two")] == ["one.txt", "two.txt"]


@pytest.mark.parametrize("fault", ["no key", "a wrong argument"])
def test_a_run_that_could_not_begin_is_resumed_with_its_card_once_the_cause_is_mended(agent, place, fault):
    if fault == "no key":
        agent.sign_out()
    elif "start" in agent.account:
        place.write_rules(start=[*agent.account["start"], "--no-such-flag"])
    else:
        place.write_rules(permissions="harness", args=["--no-such-flag"])
    place.work(agent.end("finished", "Greeted."), title="Greet the visitor")
    first = place.ended()
    assert (first.state, agent.model.requests) == ("failed", [])

    if fault == "no key":
        agent.sign_in()
    place.write_rules()
    place.resume()

    assert (place.ended(2).state, place.ended(2).output) == ("succeeded", "Greeted.")
    assert "Greet the visitor" in agent.model.heard()
