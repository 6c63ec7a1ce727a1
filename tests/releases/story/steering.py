"""A session in a worktree, and each of an owner's controls."""

from functools import partial

from releases.story.stage import AWKWARD, LINES

from loupe_inbox.protocol.bridge import FEATURES
from loupe_inbox.runs.sessions import controls
from support.stand_in_bridge import BASE, WORKTREE

COMMIT = "c" * 40


def one_session(story):
    bridge = story.bridge
    earlier_features = bridge.says["features"]
    bridge.beat(features=FEATURES)
    order = story.worker(story.card("Steered"))

    def do(control, *arguments, **options):
        story.tick()
        story.by("owner", partial(control, **options), order["sessionId"], *arguments)

    bridge.tell(order, workspace=WORKTREE | {"port": 20000, "note": AWKWARD}, budget={"runs": 1})
    do(controls.send_message, LINES, line_comments=[{"path": "a b.py", "line": 1, "side": "new", "body": AWKWARD}])
    bridge.tell(order, delivered=[bridge.poll()["steer"][0]["messages"][0]["id"]])
    do(controls.pause)
    bridge.tell(order, checkpoint={"number": 1, "commit": COMMIT, "previous": BASE, "summary": AWKWARD, "cause": "run"})
    edited = {"path": "a b.py", "added": 1, "removed": 1, "patch": f"@@ -1 +1 @@\n-old\n+{AWKWARD}\n"}
    bridge.show_diff(order, edited, {"path": "big.lock", "added": 90_000, "patch": None}, new=COMMIT)
    story.end(order, "stopped", paused=True, workedSeconds=12.5)

    do(controls.resume)
    story.end(bridge.poll()["start"][0], "not-started", overBudget="runs", title="Used up", workedSeconds=0)
    do(controls.grant)
    do(controls.take_over)
    (opening,) = bridge.poll()["start"]
    bridge.tell(opening, terminal={"folder": "cd /data/shop/1-abc"})
    story.end(opening, "succeeded")
    do(controls.hand_back)

    do(controls.abort, rollback=True)
    (undo,) = bridge.poll()["start"]
    bridge.tell(undo, saved={"ref": "refs/loupe/saved/abc/1", "commit": COMMIT, "cause": "rollback"}, rolledBackTo=0)
    story.end(undo, "succeeded")
    do(controls.run_again)
    story.end(bridge.start(), "succeeded")
    bridge.beat(features=earlier_features)


def readers(story):
    story.submit("settings", readers="save", readers_see_sessions="on")
    story.submit("settings", readers="save")
    story.submit("settings", readers="save", readers_see_sessions="on")


CHAPTERS = [one_session, readers]
