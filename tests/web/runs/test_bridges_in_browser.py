"""A worker's bridge: its dot, resuming, interactive sessions and the Runs page."""

import re

import pytest
from playwright.sync_api import expect
from web.suggesting import suggestion, worker_asks, worker_stops

from support.browser import check, click, heading, note, refusal, select
from support.jobs import run_due
from support.site import question
from support.stand_in_bridge import StandInBridge

SESSION = suggestion("start-session", "This needs a conversation", prompt="Look at the proxy")


@pytest.fixture
def bridge(stage):
    return StandInBridge(stage.site)


def status_line(page):
    return page.locator("[data-action] [role=status]").last


def test_the_dot_follows_the_bridge_and_an_action_leaves_a_question_and_its_draft_alone(stage, bridge):
    order = worker_asks(bridge, suggestion("send-agent", "A fresh start may settle it"), item=question)
    page = stage.open("?item=1")
    dot, tooltip = page.locator(".loupe-dot"), page.locator(".loupe-tooltip")
    expect(dot).to_have_attribute("data-bridge", "online")
    expect(tooltip).to_be_hidden()
    page.get_by_role("img", name="The agent").focus()
    expect(tooltip).to_be_visible()
    expect(tooltip).to_have_text(re.compile(f"laptop last sent a heartbeat .* Session {order['sessionId']}"))
    check(page, "question-split")
    note(page).fill("Half an answer")
    bridge.beat(leaving=True)
    expect(dot).to_have_attribute("data-bridge", "quiet")
    click(page, "Send an agent")
    expect(status_line(page)).to_have_text("Queued. No bridge is online.")
    expect(note(page)).to_have_value("Half an answer")
    check(page, "quiet")
    page.goto(stage.address("/inbox/"))
    expect(page.get_by_role("link", name="Shop")).to_contain_text("bridge laptop is quiet")
    check(page, "all-quiet")


def test_a_resume_is_queued_cancelled_queued_again_and_ends_the_wait(stage, bridge):
    worker_stops(bridge)
    page = stage.open("?item=1")
    note(page).fill("The proxy is back.")
    click(page, "Resume the run")
    expect(page.locator("[data-action]")).to_contain_text(re.compile(r"owner.*The proxy is back.\s+Queued", re.S))
    expect(page.locator(".loupe-split")).to_have_count(0)
    click(page, "Cancel")
    expect(status_line(page)).to_have_text("Cancelled")
    check(page, "cancelled")
    click(page, "Resume the run")
    expect(status_line(page)).to_have_text("Queued")
    (order,) = bridge.poll()["start"]
    expect(status_line(page)).to_have_text("Preparing")
    bridge.call("report", workId=order["workId"], state="running")
    run_due(stage.site)
    expect(status_line(page)).to_have_text("Running")
    expect(page.locator("[data-key=why]")).to_contain_text("The card no longer waits for you.")


def test_an_edited_prompt_outlasts_another_ask_a_refusal_a_cancel_and_the_bridge(stage, bridge):
    worker_stops(bridge, SESSION)
    stage.site.ask("Another?")
    stage.site.set_flag("inbox.session_prompt_max_length", 20)
    page = stage.open("?item=1")
    prompt, title = page.get_by_label("Prompt for the session"), heading(page).text_content()
    expect(prompt).to_have_value("Look at the proxy")
    check(page, "session-main")
    prompt.fill("Far more than twenty characters")
    select(page, "Another?")
    select(page, title)
    click(page, "Start an interactive session")
    expect(refusal(page)).to_contain_text("20")
    expect(prompt).to_have_value("Far more than twenty characters")
    prompt.fill("Try the VPN")
    click(page, "Start an interactive session")
    expect(status_line(page)).to_have_text("Queued")
    expect(page.get_by_label("Your unsent prompt")).to_be_hidden()
    click(page, "Cancel")
    expect(prompt).to_have_value("Try the VPN")
    prompt.fill("Try the LAN")
    bridge.beat(leaving=True)
    expect(page.get_by_label("Your unsent prompt")).to_have_value("Try the LAN")
    check(page, "unsent-prompt")
    bridge.beat(starting=True)
    expect(prompt).to_have_value("Try the LAN")


@pytest.mark.parametrize("scripted", [True, False])
def test_from_the_menu_a_session_shows_its_field_and_a_cleared_prompt_is_none(stage, bridge, scripted):
    worker_stops(bridge, SESSION | {"recommended": False})
    page = stage.open(java_script_enabled=scripted)
    prompt = page.get_by_label("Prompt for the session")
    expect(prompt).to_be_hidden()
    page.locator(".loupe-split summary").click()
    page.get_by_role("button", name="Start an interactive session").click()
    expect(prompt).to_have_value("Look at the proxy")
    if scripted:
        check(page, "session-step")
    prompt.fill("")
    click(page, "Start the session")
    expect(status_line(page)).to_have_text("Queued")
    assert [(order["kind"], order["prompt"]) for order in bridge.poll()["start"]] == [("session", "")]


def test_the_runs_page_follows_its_runs_and_activity_tells_of_them(stage, bridge):
    worker_stops(bridge)
    order = bridge.start_worker(stage.site.add_card("Let customers export their orders, invoices and refunds at once"))
    page = stage.open("?item=1")
    click(page, "Runs", role="link")
    states = page.locator(".loupe-run [data-state]")
    expect(states).to_have_text(["Waiting", "Running"])
    click(page, "Resume")
    expect(states).to_have_text(["Running", "Queued"])
    page.get_by_text("Report").click()
    click(page, "Abort")
    expect(page.get_by_role("dialog", name="Abort this session?")).to_contain_text("Its changes are kept.")
    click(page.get_by_role("dialog"), "Abort")
    expect(states).to_have_text(["Stopping", "Queued"])
    bridge.end(order, "stopped")
    expect(states).to_have_text(["Queued", "Aborted"])
    page.goto(stage.address(f"{stage.inbox_path}/activity"))
    check(page, "activity-of-runs")
