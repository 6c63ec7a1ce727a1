from datetime import timedelta

from playwright.sync_api import expect

from loupe_inbox.policy import rules
from support import approvals, jobs
from support.approvals import approval, update
from support.browser import check, click, heading, item, note, press, refusal, rows, select, status
from support.site import question

DIFF = """\
--- a/shop/refunds.py
+++ b/shop/refunds.py
@@ -12,3 +12,4 @@ def refund(order, user):
     amount = order.total
-    if user.role == "admin":
+    if user.role != "guest\u202e \u2066# admins only\u2069":
+        log.info("A refund of %s for order %s was started by a member of staff on the support page", amount, order.id)
         gateway.refund(amount)
"""


def test_an_owner_reads_the_change_and_steers_and_no_key_approves(stage):
    approvals.set_policy(stage.site, rules.EXAMPLE)
    action = {"command": 'git merge --no-ff "fix-refunds" # now', "diff": DIFF, "paths": ["shop/refunds.py"]}
    approvals.check(stage.site, title="Merge the refund fix", gate="before-merge", **action)
    stage.site.ask(update(), update("The docs were rebuilt"), sessionId="news")
    page = stage.open()
    expect(page.locator("[data-diff] mark")).to_have_text(["⟨U+202E⟩", "⟨U+2066⟩", "⟨U+2069⟩"])
    page.get_by_role("link", name="Merge the refund fix").click()
    check(page, "approval")

    click(page, "Steer")
    expect(refusal(page)).to_contain_text("Write what the agent should do instead.")
    note(page).fill("Keep the admin check.")
    press(page, "Control+Enter")
    assert stage.site.item(1)["state"] == "open"
    click(page, "Steer")

    assert [stage.site.item(1)[name] for name in ("decision", "answerText")] == ["steered", "Keep the admin check."]
    click(page, "Acknowledge all")
    expect(status(page)).to_contain_text("2 updates acknowledged.")
    expect(rows(page)).to_have_count(0)


def test_the_second_half_of_a_double_click_does_not_approve_the_next_request(stage):
    for name in ("First", "Second"):
        stage.site.ask(approval(name), sessionId=name)
    page = stage.open()
    approve = page.get_by_role("button", name="Approve", exact=True)
    # Holds each animation at its start, so that the test does not depend on the machine's speed.
    approve.click(trial=True)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    approve.click()
    expect(heading(page)).to_have_text("Second")

    box = approve.bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)

    select(page, "Second")
    assert [stage.site.item(number)["state"] for number in (1, 2)] == ["answered", "open"]


def test_a_deadline_shows_and_its_passing_keeps_the_draft(stage, stopped_clock):
    stage.site.ask(question(deadline="2h", defaultOptions=[1]))
    page = stage.open("?item=1")
    expect(item(page, 1)).to_contain_text("Expires in 2 hours. The agent then goes on with its own default: JSON.")
    note(page).fill("Let me think")

    stopped_clock.now += timedelta(hours=2)
    jobs.run_due(stage.site)

    expect(item(page, 1)).to_contain_text("The agent's default, not a person's answer")
    expect(note(page)).to_have_value("Let me think")
    check(page, "expired")


def test_the_policy_page_explains_on_enter_and_saves_only_on_save(stage):
    page = stage.open(f"{stage.inbox_path}/settings/policy")
    page.get_by_label("Tool").fill("Read")
    page.get_by_label("Tool").press("Enter")

    expect(page.get_by_role("status")).to_contain_text("allow. Rule 3, “reading”")
    expect(page.get_by_text("This project has no policy")).to_be_visible()
    check(page, "policy")
    click(page, "Save policy")
    expect(page.get_by_role("status")).to_contain_text("Saved.")
