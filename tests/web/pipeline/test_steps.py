from pipeline.stage import B
from web.browsing import Browser
from web.pipeline.shown import SECRET

from loupe_inbox.protocol.session_calls import PREFIX


def in_order(text, *parts):
    for part in parts:
        assert part in text
        text = text.partition(part)[2]


def test_the_conversation_the_log_and_activity_tell_each_step_by_its_outcome(piped):
    order = piped.worked()
    piped.verify("failed", output=SECRET)
    piped.fix()
    piped.verify("conflict", output="cart.py")
    piped.fix()
    piped.verify(commit=B, output="14 passed")
    piped.tick()
    piped.decide()
    piped.merge()
    piped.end(piped.take("clean-up"), "succeeded")

    rounds = ["Fix round 1 began, for a failed verify step", "Fix round 2 began, for a conflict"]
    in_order(
        piped.page(order).text,
        *(f"Verify aaaaaaa Failed Output {SECRET}", rounds[0], "Fixed it.", "Verify with main Conflict", rounds[1]),
        *("Verify ccccccc Passed", "Approved by owner", "Merge ccccccc into main Merged", "Clean-up Done"),
    )
    lines = piped.site.call(f"{PREFIX}logs", session=order["sessionId"])["lines"]
    in_order(
        "\n".join(each["text"] for each in lines),
        *("Verify: failed (aaaaaaa)", rounds[0], "Run 2 resumed", "Verify: conflict", rounds[1], "Verify: passed"),
        *("Item 1 closed: approved", "Merge: merged (ccccccc into main)", "Clean-up: done"),
    )
    steps = [(each["failed"], each["body"]) for each in lines if each["kind"] == "step"]
    assert steps[:3] == [(True, SECRET), (True, "cart.py"), (False, "")]

    owner = Browser(piped.site)
    in_order(
        owner.get(f"{owner.home}/activity").text,
        *("merged the work of the implement session", "The verify steps passed"),
        *("The verify steps met a conflict", "queued a fix round", "The verify steps failed"),
    )


def test_a_step_prints_as_it_runs_and_readers_get_neither_its_output_nor_its_log(piped):
    order = piped.worked()
    step = piped.take("verify")
    piped.bridge.call("log", workId=step["workId"], offset=0, text=f"\x1b[31m{SECRET}\n")
    assert f"Verify Running Output {SECRET}" in piped.page(order).text
    assert "hunter2" not in piped.page(order, "reader").source

    piped.end(step, "failed", title="The worktree is gone", output=SECRET)
    page = piped.page(order, "responder")
    assert "Verify The worktree is gone Failed" in page.text
    (log,) = [each for each in page.links if step["workId"] in each]
    assert page.browser.get(log).source == f"{SECRET}\n"

    reader = Browser(piped.site, "reader")
    for page in [*piped.pages(order, "reader"), reader.get(f"{reader.home}/activity")]:
        assert ("hunter2" in page.source, log in page.links, "take-over" in page.text) == (False, False, False)
    assert reader.get(log).status == 403
