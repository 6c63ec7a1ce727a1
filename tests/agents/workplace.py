"""A real agent under a real bridge, in a git repository, with the site that the bridge follows."""

import json
import subprocess

import sqlalchemy as sa
from web.browsing import Browser

from loupe_inbox.core import db
from loupe_inbox.runs.models import OPEN, Run, Work
from support import approvals, jobs, processes
from support.services import eventually

SECONDS = 120


class Workplace:
    def __init__(self, agent, site, url, folder):
        self.agent, self.site, self.url, self.model = agent, site, url, agent.model
        self.rules, self.output, self.bridge = folder / "rules.yaml", folder / "bridge.log", None
        (agent.home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
        self.git("commit", "--allow-empty", "--message", "Begin")
        site.token()
        site.token("bridge")
        self.write_rules()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.bridge:
            self.stop_bridge()
            print(self.output.read_text())

    def write_rules(self, *, worktrees=False, budget=(), **account):
        project = {"dir": str(self.agent.project)} | ({"worktrees": True} if worktrees else {})
        rules = {
            "projects": {str(self.site.project): project},
            "accounts": {"default": self.agent.account | {"permissions": "inbox"} | account},
            "work": {"implement": {"prompt": "Implement card {cardNumber}.", "budget": dict(budget)}},
        }
        self.rules.write_text(json.dumps(rules, ensure_ascii=False), encoding="utf-8")

    def start_bridge(self):
        login = {"LOUPE_INBOX_URL": self.url, "LOUPE_INBOX_TOKEN": self.site.token("bridge")}
        how = {"env": self.agent.environment | login, "log": self.output}
        self.bridge = processes.loupe_inbox("bridge", "run", "--rules", self.rules, **how)

    def stop_bridge(self, how="terminate"):
        getattr(self.bridge, how)()
        self.bridge.wait(30)

    def work(self, *steps, **card):
        """Have a worker take a new card, with the model answering these steps."""
        self.model.play(*steps)
        self.request_work(**card)
        if not self.bridge:
            self.start_bridge()

    def request_work(self, **card):
        self.card = self.site.add_card(**card)
        with self.site.transaction():
            self.site.inbox.request_work(self.site.project, self.card, kind="implement")

    def resume(self):
        """As an owner does on Runs, with the bridge's settings and environment as they are now."""
        self.stop_bridge()
        self.start_bridge()
        owner = Browser(self.site, "owner")
        owner.get(f"{owner.home}/runs").send("/runs", "resume")

    def rows(self, query):
        with self.site.app.app_context():
            return db.all(query)

    def runs(self):
        return self.rows(sa.select(Run).order_by(Run.started_seq))

    def ended(self, number=1):
        """That run, counted from 1, once it has ended."""
        return eventually(lambda: [run for run in self.runs()[number - 1 :][:1] if run.state not in OPEN], SECONDS)[0]

    def until_ended(self):
        """A step of the model that takes as long as the run does."""
        self.ended(len(self.runs()))
        return "Too late."

    def queued(self):
        return self.rows(sa.select(Work).where(Work.state == "queued"))

    def open_items(self, kind):
        return [self.site.item(row["number"]) for row in self.site.call("inbox_list", state="open", kind=kind)["items"]]

    def opened(self, kind):
        """The one open item of this kind, once there is one."""
        (item,) = eventually(lambda: self.open_items(kind), SECONDS)
        return item

    def wait_item(self, kind="wait"):
        """The body of the one item that Loupe has opened on the card."""
        jobs.run_due(self.site, "sweep", "quick")
        (item,) = self.open_items(kind)
        return item["body"]

    def decide(self, button, note=""):
        """Press a button of the open approval: approve, steer, deny-only, or deny, which reads Abort."""
        item = self.opened("approval")
        approvals.decide(self.site, item["number"], button, text=note)
        return item

    def git(self, *arguments):
        how = {"cwd": self.agent.project, "env": self.agent.environment, "text": True}
        return subprocess.check_output(["git", *arguments], **how).strip()

    def commits(self):
        return self.git("log", "--format=%s").splitlines()
