"""Each kind of work for a bridge, and each way in which it ends."""

from releases.story.stage import AWKWARD, LINES
from web.browsing import Browser
from web.suggesting import ENTRY, command, suggestion, write

from support.site import todo


def resumes(story):
    """Two sessions on one card wait for one item. One is resumed, and fails where no wait can tell of it."""
    card = story.card("Shared")
    _, item = story.asked_and_left(card=card)
    second = story.worker(card)
    story.call("inbox_join", itemId=item, token=second["token"])
    story.end(second, "succeeded")
    story.answer(item)
    story.switch(runBlocked=False)
    story.end(story.bridge.start(), "failed", output=LINES)
    story.switch(runBlocked=True)
    story.change(card, finished=True)


def commands(story):
    story.bridge.beat(acceptEntries=True)
    order = story.worker(story.card("Commands"))
    item = story.ask_as(order, todo(cardIds=[order["cardId"]], suggestedActions=[command(), command("lint", ENTRY)]))
    story.end(order, "succeeded", branch="main")

    _confirm(story, item, "add-entry:lint")
    story.end(story.bridge.poll()["start"][0], "refused", refusal="write-failed")
    _confirm(story, item, "run-command:design-export")
    running = story.bridge.start()
    write(story.bridge, running, f"\x1b[32m{LINES}\x1b[0m\n")
    story.submit("runs", "Stop", id=running["workId"])
    story.end(running, "succeeded", exitCode=0, seconds=1.25, output=AWKWARD)
    story.clients["log"] = {"workId": running["workId"], "text": f"{LINES}\n"}


def actions(story):
    card = story.card("Stuck", stage_work="implement")
    suggested = [suggestion("start-session", AWKWARD, prompt=LINES)]
    story.end(story.worker(card), "blocked", output="No network", suggestedActions=suggested)
    item = story.waiting(card)["itemId"]
    for action, kind in [("resume-run", "resume"), ("send-agent", "stage")]:
        story.press(item, action)
        story.submit("runs", "Cancel", id=story.all_work(kind)[-1].id)
    story.press(item, "start-session")
    story.tend(minutes=2, heard=True)
    story.press(item, "start-session", prompt=LINES)
    story.end(story.bridge.poll()["start"][0], "succeeded")


def transcripts(story):
    """A worker finishes although it was refused a call, which leaves a notice."""
    order = story.worker(story.card("Refused"))
    entries = [
        {"text": LINES},
        {"kind": "tool-call", "tool": "Bash", "callId": "1", "text": "git commit"},
        {"kind": "tool-result", "callId": "1", "text": AWKWARD, "failed": True},
        {"kind": "usage", "usage": {"inputTokens": 1200, "outputTokens": 34, "dollars": 0.25}},
    ]
    story.bridge.transcribe(order, *(entry | {"at": story.clock.now.isoformat()} for entry in entries))
    story.end(order, "succeeded", refused=[{"what": "git commit", "unasked": True}])


def no_bridge(story):
    order = story.worker(story.card("Lost"))
    unwanted = story.request(story.card("Unwanted"), "translate")
    story.lose_bridge()
    story.bridge.holding.remove(order["workId"])
    story.tend(minutes=10)
    story.submit("runs", "Cancel", id=unwanted)
    story.tend(hours=2, heard=True)


def _confirm(story, item, do):
    number = story.item(item)["number"]
    page = Browser(story.site).inbox(item=number)
    picked = {each["name"]: each["value"] for each in page.form(f"/items/{number}", do).controls if "checked" in each}
    assert page.respond(number, do, **picked).status == 200


CHAPTERS = [resumes, commands, actions, transcripts, no_bridge]
