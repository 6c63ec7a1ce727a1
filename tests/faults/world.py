"""A board's server, its bridges and their agents, each in a process of its own, and what can be seen of them."""

import json
from datetime import timedelta
from urllib.request import ProxyHandler, Request, build_opener

import sqlalchemy as sa
from faults.programs import PATIENCE, Bridge, Server, is_alive, until

from loupe_inbox.core import clock, db
from loupe_inbox.core.outbox import Job
from loupe_inbox.runs import bridges
from loupe_inbox.runs.models import Work
from support.site import question, todo
from support.trapped_host import Trap

ANSWER = ["answered", [1], "Staging only"]
ASKED_AND_RESUMED = [("stage", "waiting-for-person"), ("resume", "succeeded")]

SUGGESTION = {
    "action": "run-command",
    "reason": "It is ready.",
    "command": {"entry": "export", "params": {"name": "cart"}},
}
EXPORT = todo("Export the design", blocking=True, suggestedActions=[SUGGESTION | {"recommended": True}])


class World:
    """The server runs, and the bridge is yet to be started. `site` shares the server's database."""

    def __init__(self, site, folder, config):
        self.site, self.trap, self.bridges, self._folder = site, Trap(folder), [], folder
        self.server = Server(site.database_url, config, folder)
        self.server.start()
        self.bridge = self.add_bridge()
        self.agents_ask(question())
        (folder / "trace").touch()

    def add_bridge(self):
        home, url = self._folder / f"machine-{len(self.bridges)}", self.server.url + self.site.prefix
        self.bridges.append(Bridge(home, url, self.site.new_token("bridge"), self.site.project, self._folder))
        return self.bridges[-1]

    def close(self):
        self.trap.open()
        for hold in self._folder.glob("hold *"):
            hold.unlink()
        try:
            for bridge in self.bridges:
                bridge.stop()
        finally:
            self.server.kill()

    # The board and its owner

    def request_work(self):
        card = self.site.add_card()
        self._post(f"/projects/{self.site.project}/cards/{card}/start")
        return card

    def call(self, tool, **arguments):
        return self._post(f"{self.site.prefix}/api/v1/{tool}", **arguments)

    def answer(self, number=1):
        self.call("inbox_answer", itemId=number, selectedOptions=ANSWER[1], answerText=ANSWER[2])

    def confirm_command(self):
        command = {"itemId": 1, "action": "run-command", "params": SUGGESTION["command"]["params"]}
        self.call("inbox_action_run", **command, runDigest=self.call("inbox_action_run", **command)["runDigest"])

    # The agents

    def agents_ask(self, item):
        (self._folder / "item.json").write_text(json.dumps(item))

    def hold(self, step):
        (self._folder / f"hold {step}").touch()

    def release(self, step):
        (self._folder / f"hold {step}").unlink(missing_ok=True)

    def traces(self, step=None):
        *whole, _ = (self._folder / "trace").read_text().split("\n")
        return [each for each in map(json.loads, whole) if step in (None, each["step"])]

    def survivors(self):
        return {pid for each in self.traces() for pid in (each["pid"], each.get("child")) if pid and is_alive(pid)}

    # The server

    def work(self):
        with self.site.transaction():
            return [(each.kind, each.state) for each in db.all(sa.select(Work).order_by(Work.seq))]

    def followers(self):
        with self.site.transaction():
            return len(bridges.followers(str(self.site.project)))

    def items(self):
        """Oldest first."""
        return [(each["kind"], each["state"]) for each in reversed(self.site.call("inbox_list")["items"])]

    def settle(self):
        """Wait until no work and no job is left, so that nothing more can start or open. Returns the work."""
        # The job that looks again in ten minutes, in case no resume has come, is not waited for.
        jobs = sa.select(Job.kind).where(Job.due_at.is_(None) | (Job.due_at < clock.now() + timedelta(minutes=5)))
        waiting = sa.union_all(sa.select(Work.kind).where(Work.ended_at.is_(None)), jobs)

        def is_idle():
            with self.site.transaction():
                return db.run(waiting).first() is None

        until(is_idle)
        return self.work()

    def assert_resumed_once(self, response=ANSWER):
        (start,), (resume,), (read,) = self.traces("started"), self.traces("resumed"), self.traces("read")
        assert resume["session"] == start["session"]
        assert resume["folder"] == start["folder"] == str(self.bridge.folder)
        assert read["response"] == response
        assert self.survivors() == set()

    def _post(self, path, **body):
        headers = {"Authorization": f"Bearer {self.site.token()}", "Content-Type": "application/json"}
        request = Request(self.server.url + path, json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)
