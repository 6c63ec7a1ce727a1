import pytest
from playwright.sync_api import expect
from web.session.watched import Watched, call, changed

from support.browser import PHONE, check, click, press
from support.site import question

TITLE = "Let customers export their orders, invoices and refunds at once, in whichever format their bookkeeper takes"
FROM_THE_END = "(body) => body.scrollHeight - body.scrollTop - body.clientHeight"


def test_the_conversation_follows_only_a_reader_at_its_end_and_keeps_a_draft(stage):
    watched = Watched(stage.site, TITLE)
    watched.say(*(entry for step in range(50) for entry in call(str(step), f"make step-{step}", "ok")))
    page = stage.open(watched.path)
    body, box = page.get_by_role("group", name="Conversation"), page.get_by_label("Message to the agent")
    box.fill("Leave the refunds out\n\n\n")
    expect(page.get_by_text("make step-49").first).to_be_in_viewport()
    watched.say({"text": "One\n\nTwo\n\nThree"})
    expect(body).to_contain_text("Three")
    assert body.evaluate(FROM_THE_END) < 2

    body.evaluate("(body) => body.scrollTo(0, 0)")
    line = page.locator(".loupe-call summary", has_text="make step-22")
    line.click()
    place = line.bounding_box()["y"]
    click(page, "Show earlier", role="link")
    watched.say({"text": "Four"})
    expect(body).to_contain_text("Four")
    expect(body).to_contain_text("make step-0")
    expect(page.get_by_role("group", name="Result")).to_be_visible()
    assert abs(line.bounding_box()["y"] - place) < 2

    box.focus()
    press(page, "Control+Enter")
    expect(page.locator(".loupe-sent")).to_be_in_viewport()
    expect(box).to_have_value("")
    expect(box).to_be_focused()
    (steer,) = watched.bridge.poll()["steer"]
    assert [message["text"] for message in steer["messages"]] == ["Leave the refunds out"]
    watched.tell(delivered=[steer["messages"][0]["id"]])
    watched.ask(question())
    page.get_by_role("radio").first.check()
    expect(page.locator(".loupe-sent")).to_contain_text("The agent has it")
    check(page, "session")
    click(page, "Send answer")
    expect(page.locator(".loupe-asked > summary")).to_contain_text("Answered by")
    expect(page.locator(".loupe-doing [data-state]")).to_have_text("Running")
    page.set_viewport_size(PHONE)
    click(page, "Details", role="link")
    expect(page.get_by_text("loupe/implement/1-abc")).to_be_visible()


@pytest.mark.only_in_test_all
def test_a_comment_on_a_file_that_loaded_on_demand_is_sent_from_another_tab(stage):
    watched = Watched(stage.site, TITLE)
    watched.checkpoint(1, changed())
    watched.show_diff(*(changed(f"export/part_{number}.py") for number in range(14)))
    page = stage.open(f"{watched.path}?tab=changes")
    page.get_by_text("14 files changed").click()
    click(page, "export/part_13.py", role="link")
    page.get_by_role("group", name="Lines of export/part_13.py").locator(".loupe-plus td").nth(1).click()
    page.keyboard.type("Why so many?")
    check(page, "session-changes")

    page.locator(".loupe-checkpoints a").click()
    expect(page.get_by_label("Message about checkpoint 1")).to_be_visible()
    expect(page.locator("[data-comment]")).to_have_count(0)
    click(page, "Conversation", role="link")
    click(page, "Send")
    expect(page.locator(".loupe-sent")).to_contain_text("Line 2 of export/part_13.py Why so many?")
    expect(page.locator("[data-comment]")).to_have_count(0)


@pytest.mark.only_in_test_all
def test_a_page_that_is_left_following_sheds_its_start_and_a_refusal_keeps_the_draft(stage):
    watched = Watched(stage.site)
    page = stage.open(watched.path)
    for batch in range(4):
        watched.say(*({"text": f"Step {batch}-{step}."} for step in range(150)))
        expect(page.get_by_text(f"Step {batch}-149.")).to_be_in_viewport()
    expect(page.get_by_text("Step 0-0.")).to_have_count(0)

    page.get_by_label("Message to the agent").fill("x" * 10_001)
    click(page, "Send")
    expect(page.locator(".loupe-session-foot .loupe-refusal")).to_contain_text("10,000")
    expect(page.get_by_label("Message to the agent")).to_have_value("x" * 10_001)
    expect(page.get_by_text("Step 3-149.")).to_be_in_viewport()


def test_without_a_script_it_opens_at_its_end_and_an_abort_is_confirmed(stage):
    watched = Watched(stage.site)
    watched.say(*({"text": f"Step {step}."} for step in range(50)))
    page = stage.open(watched.path, java_script_enabled=False)
    expect(page.get_by_text("Step 49.")).to_be_in_viewport()
    page.get_by_label("More controls").click()
    page.get_by_role("button", name="Abort and roll back").click()
    expect(page.get_by_role("dialog")).to_contain_text("what its last run changed in the worktree is undone")
    assert watched.bridge.poll()["stop"] == []
    page.get_by_role("dialog").get_by_role("button", name="Abort and roll back").click()
    expect(page.locator(".loupe-doing")).to_contain_text("Its last run's changes are undone next.")


@pytest.mark.only_in_test_all
def test_the_conversation_goes_on_following_when_a_controls_reply_brings_new_entries(stage):
    watched = Watched(stage.site)
    watched.say(*({"text": f"Step {step}."} for step in range(70)))
    page = stage.open(watched.path)
    page.get_by_label("More controls").click()
    page.get_by_role("button", name="Abort and roll back").click()
    # An open dialog keeps updates back, so these come with the reply.
    watched.say(*({"text": f"Later {step}."} for step in range(5)))
    page.get_by_role("dialog").get_by_role("button", name="Abort and roll back").click()
    expect(page.locator(".loupe-doing")).to_contain_text("Stopping")
    watched.say({"text": "The last words."})
    expect(page.get_by_text("The last words.")).to_be_in_viewport()
