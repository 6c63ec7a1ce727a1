"""The bridge's side of the protocol, by hand, for tests of the server's side."""

from datetime import UTC, datetime
from itertools import count

COMMAND = {
    "action": "command",
    "description": "Export the design",
    "run": ["make", "export", "NAME={name}"],
    "params": {"name": "[a-z-]+"},
}
WORK = {"implement": {"action": "worker"}, "session": {"action": "interactive"}, "design-export": COMMAND}
CHECKOUT = {"folder": "/code/shop", "branch": "main", "worktrees": {"main": "/code/shop", "fix": "/code/shop-fix"}}
BASE = "b" * 40
WORKTREE = {"folder": "/data/shop/1-abc", "branch": "loupe/implement/1-abc", "base": "main", "baseCommit": BASE}


class StandInBridge:
    """It has sent its first heartbeat. `says` is what its heartbeats hold. Its `features` are those of 0.1.0."""

    def __init__(self, site, name="laptop", user="owner", **says):
        self.site, self.id, self.holding, self.steered = site, f"{name}-id", [], {}
        self.token = site.new_token("bridge", user=user)
        self.says = {"instance": "first", "name": name, "maxWorkers": 3, "work": WORK}
        self.says |= {"features": ["commands", "sessions", "entries"], "projects": {str(site.project): CHECKOUT}}
        self._numbers = count(1)
        self.beat(starting=True, **says)

    def post(self, call, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        path = f"{self.site.prefix}/bridge/v1/{call}"
        return self.site.app.test_client().post(path, json={"bridgeId": self.id, **body}, headers=headers)

    def call(self, call, **body):
        response = self.post(call, **body)
        assert response.status_code == 200, response.text
        return response.json

    def beat(self, *, starting=False, leaving=False, **changes):
        self.says |= changes
        return self.call("heartbeat", starting=starting, leaving=leaving, **self.says)

    def poll(self, *, hears=True, timeout=0):
        """With `hears` false, the reply is lost on the way."""
        given = {"instance": self.says["instance"], "number": next(self._numbers), "holding": self.holding}
        orders = self.call("poll", timeout=timeout, steered=self.steered, **given)
        self.steered |= {each["workId"]: each["version"] for each in orders["steer"] if hears}
        self.holding += [order["workId"] for order in orders["start"] if hears]
        return orders

    def start(self):
        """Take the one piece of work that is ready, and say that it runs."""
        (order,) = self.poll()["start"]
        self.call("report", workId=order["workId"], state="running")
        return order

    def end(self, order, state="succeeded", **report):
        self.call("report", workId=order["workId"], state=state, **report)
        self.holding.remove(order["workId"])

    def transcribe(self, order, *entries, first=1):
        """Entries are numbered from `first`, and are messages unless they have a `kind`."""
        usual = {"at": datetime.now(UTC).isoformat(), "kind": "message"}
        entries = [usual | {"number": number} | entry for number, entry in enumerate(entries, first)]
        self.call("transcript", workId=order["workId"], entries=entries)

    def tell(self, order, **news):
        """Fields of `SessionNews`."""
        now, about = datetime.now(UTC).isoformat(), {"sessionId": order["sessionId"], "workId": order["workId"]}
        self.call("session", sentAt=now, news=[about | {"number": next(self._numbers), "at": now} | news])

    def show_diff(self, order, *files, old=BASE, new="f" * 40, total=True):
        """Each file has the fields of `ChangedFile`, and is modified unless it has a `status`."""
        files = [{"status": "modified", "added": 0, "removed": 0} | file for file in files]
        diff = {"old": old, "new": new, "files": len(files)}
        diff |= {count: sum(file[count] for file in files) for count in ("added", "removed")}
        for offset in range(0, max(len(files), 1), 200):
            part = {"offset": offset, "files": files[offset : offset + 200]}
            self.call("diff", sessionId=order["sessionId"], diff=diff, isTotal=total, **part)

    def start_worker(self, card, kind="implement"):
        with self.site.transaction():
            self.site.inbox.request_work(self.site.project, card, kind=kind)
        return self.start()
