"""A session with a worktree on a stand-in bridge, for the tests of its page."""

from loupe_inbox.protocol.bridge import FEATURES
from support.stand_in_bridge import BASE, WORKTREE, StandInBridge

PATCH = '@@ -1,3 +1,3 @@\n import csv\n-LIMIT = 100\n+LIMIT = 5_000\n NAME = "orders"\n'


def call(id, text, result, tool="Bash", kind="tool-call", **more):
    given = {"kind": kind, "tool": tool, "callId": id, "text": text}
    return given, {"kind": "tool-result", "callId": id, "text": result, **more}


def changed(path="export/orders.py", **fields):
    return {"path": path, "added": 1, "removed": 1, "patch": PATCH} | fields


class Watched:
    """`order` is its newest run."""

    def __init__(self, site, title="Export orders", bridge=None, **news):
        self.site, self.bridge = site, bridge or StandInBridge(site, features=FEATURES)
        self.card = site.add_card(title)
        self.order, self._said = self.bridge.start_worker(self.card), 0
        self.id = self.order["sessionId"]
        self.path = f"{site.prefix}/projects/{site.project}/runs/{self.id}"
        self.tell(**{"workspace": WORKTREE} | news)

    def say(self, *entries, skipping=0):
        self._said += skipping
        for start in range(0, len(entries), 200):
            self.bridge.transcribe(self.order, *entries[start : start + 200], first=self._said + start + 1)
        self._said += len(entries)

    def tell(self, **news):
        self.bridge.tell(self.order, **news)

    def ask(self, *items, **arguments):
        return self.site.ask(*items, sessionId=self.id, token=self.order["token"], **arguments)["items"][0]["number"]

    def checkpoint(self, number, *files, summary="Export the orders"):
        commit, previous = str(number % 10) * 40, str((number - 1) % 10) * 40 if number > 1 else BASE
        made = {"number": number, "commit": commit, "previous": previous, "summary": summary, "cause": "run"}
        self.tell(checkpoint=made)
        if files:
            self.bridge.show_diff(self.order, *files, old=previous, new=commit, total=False)

    def show_diff(self, *files, **options):
        self.bridge.show_diff(self.order, *files, **options)

    def end(self, state="succeeded", **report):
        self.bridge.end(self.order, state, **report)

    def go_on(self):
        self.order, self._said = self.bridge.start(), 0
        self.tell(delivered=[message["id"] for message in self.order["messages"]])
