from playwright.sync_api import expect
from web.runs.test_transcripts import call

from support.browser import check, click
from support.stand_in_bridge import StandInBridge


def test_an_open_transcript_follows_its_run_and_keeps_an_opened_call_open(stage):
    bridge = StandInBridge(stage.site)
    order = bridge.start_worker(stage.site.add_card("Let customers export their orders, invoices and refunds at once"))
    tests = call("1", "python -m pytest tests/export " + "-k refunds " * 20, "1 failed\n" + "E" * 200, failed=True)
    bridge.transcribe(order, {"text": "I'll start with the **tests** of export/orders.py."}, tests[0])
    page = stage.open(f"{stage.inbox_path}/runs")
    click(page, "Transcript", role="link")
    page.locator(".loupe-call summary").click()

    read = {"kind": "tool-call", "tool": "mcp__loupe-inbox__inbox_ask", "text": '{\n  "title": "Which format?"\n}'}
    bridge.transcribe(order, tests[1], read, first=3)
    expect(page.get_by_role("group", name="Result")).to_be_visible()
    expect(page.locator(".loupe-call summary").first).to_contain_text("Failed")
    usage = {"kind": "usage", "usage": {"inputTokens": 184_220, "outputTokens": 3_904, "dollars": 0.41}}
    bridge.transcribe(order, {"text": "Two things are left:\n\n- refunds\n- the commit"}, usage, first=90)
    commit = {"what": "git commit -m 'Export orders, invoices and refunds in one file'", "unasked": True}
    bridge.end(order, output="Done.", refused=[commit, {"what": "git push --force", "unasked": False}])
    expect(page.locator("[data-state]")).to_have_text("Finished, 2 calls refused")
    check(page, "transcript")
    bridge.end(
        bridge.start_worker(stage.site.add_card()), "failed", title="The key was refused", output="Set a new one."
    )
    click(page, "Runs", role="link")
    expect(page.get_by_text("The key was refused")).to_be_visible()
    check(page, "runs-refused")
