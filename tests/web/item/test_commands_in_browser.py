"""Confirming a command or an entry, and watching what the bridge makes of it."""

import re

import pytest
from playwright.sync_api import expect
from web.suggesting import ENTRY, LINT, command, worker_asks, worker_stops, write

from support.browser import check, click, item, note, press, refusal
from support.stand_in_bridge import COMMAND, WORK, StandInBridge

GAP = "log => log.scrollHeight - log.scrollTop - log.clientHeight"


@pytest.fixture
def bridge(stage):
    return StandInBridge(stage.site)


def lines(start, stop):
    return "".join(f"exporting frame {number}\n" for number in range(start, stop))


def status_line(page):
    return page.locator("[data-action] [role=status]").last


def test_a_command_is_confirmed_streams_fails_runs_again_and_closes_its_to_do(stage, bridge):
    worker_asks(bridge, command())
    page = stage.open("?item=1")
    step, log = page.get_by_role("dialog"), page.locator("[data-log]").last
    check(page, "todo-command")
    press(page, "?")
    expect(step).to_contain_text("Snooze")
    press(page, "Escape")
    note(page).fill("Use the fix")
    press(page, "Control+Enter")
    expect(step.get_by_role("listitem")).to_have_text(["make", "export", "NAME=logo"])
    expect(step).to_contain_text("laptop")
    step.get_by_role("radio", name="/code/shop-fix").check()
    press(page, "Enter")
    check(page, "confirm")
    assert (bridge.poll()["start"], stage.site.item(1)["state"]) == ([], "open")
    click(step, "Run")
    expect(status_line(page)).to_have_text("Queued")
    expect(note(page)).to_have_value("")

    order = bridge.start()
    write(bridge, order, lines(0, 60))
    expect(log).to_contain_text("frame 59")
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    assert log.evaluate(GAP) < 2
    check(page, "live")
    log.evaluate("log => log.scrollTop = 100")
    write(bridge, order, lines(60, 90))
    expect(log).to_contain_text("frame 89")
    assert log.evaluate("log => log.scrollTop") == 100

    bridge.end(order, "failed", exitCode=2, output=lines(60, 90))
    expect(status_line(page)).to_have_text("Failed with exit code 2")
    assert log.text_content() == lines(80, 90).strip()
    link, done = page.get_by_role("link", name="Open the full log (90 lines)"), page.get_by_text("Mark complete")
    assert link.bounding_box()["x"] < done.bounding_box()["x"]
    assert link.bounding_box()["y"] == pytest.approx(done.bounding_box()["y"], abs=10)
    check(page, "failed")

    click(page, "Run again")
    click(step, "Run")
    expect(status_line(page)).to_have_text("Queued")
    again = bridge.start()
    assert (again["branch"], again["digest"]) == ("fix", order["digest"])
    bridge.end(again, seconds=14.2, output="done")
    expect(status_line(page)).to_have_text("Succeeded in 14 s")
    expect(page.locator("[data-resume]")).to_have_text("Resume queued")
    expect(page.locator("[data-log]")).to_have_text(["done"])
    expect(link).to_be_visible()
    check(page, "succeeded")


def test_a_log_too_long_to_show_whole_stands_still_while_it_is_read(stage, bridge):
    card = worker_stops(bridge, command())
    page = stage.open(stage.card_path(card))
    click(page, "Run design-export on main")
    click(page, "Run")
    expect(status_line(page)).to_have_text("Queued")
    order, log = bridge.start(), page.locator("[data-log]")
    write(bridge, order, "first " + "." * 199_000 + "\nmiddle\n")
    page.reload()
    page.wait_for_selector("loupe-card[data-started]")
    assert log.evaluate(GAP) < 2
    log.evaluate("log => log.scrollTop = 0")
    write(bridge, order, lines(0, 200))
    expect(log).to_have_attribute("data-held", "")
    assert log.evaluate("log => [log.scrollTop, log.textContent.slice(0, 5)]") == [0, "first"]
    log.evaluate("log => log.scrollTop = log.scrollHeight")
    expect(log).to_contain_text("frame 199")
    assert log.evaluate(GAP) < 2


def test_run_is_off_without_a_worktree_and_a_command_that_changes_must_be_read_again(stage, bridge):
    worker_asks(bridge, command(), branch="feature/" + "a-very-long-name-" * 5)
    page = stage.open("?item=1")
    step = page.get_by_role("dialog")
    check(page, "long-branch")
    note(page).fill("Keep me")
    page.locator(".loupe-split [data-main]").click()
    expect(step.get_by_role("radio", name="no worktree")).to_be_disabled()
    expect(step.get_by_role("button", name="Run")).to_be_disabled()
    check(page, "no-worktree")
    step.get_by_role("radio", name="main").check()
    bridge.beat(work=WORK | {"design-export": COMMAND | {"run": ["make", "clean", "{name}"]}})
    expect(step.get_by_role("listitem")).to_have_text(["make", "export", "NAME=logo"])
    click(step, "Run")
    expect(refusal(page)).to_contain_text("Read it again")
    expect(note(page)).to_have_value("Keep me")
    assert bridge.poll()["start"] == []
    page.locator(".loupe-split [data-main]").click()
    expect(step.get_by_role("listitem")).to_have_text(["make", "clean", "logo"])
    click(step, "Run")
    expect(status_line(page)).to_have_text("Queued")


def test_a_proposed_entry_is_copied_or_added_and_run_turns_on_by_itself(stage, bridge):
    worker_asks(bridge, command("lint", ENTRY))
    page = stage.open("?item=1", permissions=["clipboard-read", "clipboard-write"])
    run = page.get_by_role("button", name="Run lint on main", exact=True)
    expect(run).to_be_disabled()
    check(page, "copy-entry")
    click(page, "Copy: Proposed entry")
    expect(page.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")

    bridge.beat(acceptEntries=True)
    click(page, "Add to rules.yaml")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("laptop.*Nothing runs yet.*make, lint", re.S))
    check(page, "add-entry")
    click(page, "Add the entry")
    expect(status_line(page)).to_have_text("Queued")
    order = bridge.start()
    assert order["entryText"] == copied == "lint:\n  action: command\n  run: [make, lint]\n"
    bridge.end(order)
    bridge.beat(work=WORK | {"lint": LINT})
    expect(status_line(page)).to_have_text("Added to rules.yaml")
    expect(run).to_be_enabled()


def test_without_scripts_a_card_page_confirms_cancels_and_comes_back_to_the_card(stage, bridge):
    card = worker_stops(bridge, command())
    page = stage.open(stage.card_path(card), java_script_enabled=False)
    note(page).fill("From the card")
    click(page, "Run design-export on main")
    page.get_by_role("radio", name="main").press("Enter")
    click(page.get_by_role("dialog"), "Run")
    expect(item(page, 1).locator("[data-action]")).to_contain_text(re.compile(r"From the card\s+Queued"))
    click(page, "Cancel")
    expect(status_line(page)).to_have_text("Cancelled")
    expect(page.get_by_role("button", name="Run design-export on main")).to_be_enabled()
    assert page.url.startswith(stage.address(stage.card_path(card)))
