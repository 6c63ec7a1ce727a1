"""One session with a pipeline, whose orders go straight to their handlers. Run as a program, it takes one order."""

import json
import sys
from dataclasses import replace
from pathlib import Path

from bridge.git.shop import SESSION, commit, context_in, git, let_be_killed, write

from loupe_inbox.bridge.jobs import CannotStart, Job
from loupe_inbox.bridge.pipeline.orders import HANDLERS
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.sessions.worktree_use import WorktreeUse
from loupe_inbox.bridge.state import Session
from loupe_inbox.protocol.bridge import Order, Report

BRANCH = "loupe/implement/12-3fa85f64"


def sh(script):
    return ["sh", "-c", script]


def job_for(context, kind, **fields):
    about = {"work_id": "work-2", "project_id": "7", "project": "Shop", "session_id": SESSION, "card_number": "12"}
    context = replace(context, rule_file=RuleFile(context.state.folder.parent / "rules.yaml"))
    return Job(Order(kind=kind, **about | fields), context, lambda: None)


class Line:
    def __init__(self, shop, deliver, **project):
        self.shop, self.deliver, self.project, self.log = shop, deliver, project, ""
        self.checkout, self.remote, self.other = shop.checkout, shop.remote, shop.top / "other"
        self.rules()

    def rules(self, entry=None, **steps):
        entry = {"prompt": "Work.", "steps": steps} | (
            {"pipeline": {"deliver": self.deliver}} if entry is None else entry
        )
        rules = {
            "projects": {"7": {"dir": str(self.checkout), "worktrees": True, **self.project}},
            "accounts": {"default": {"harness": "command", "start": ["true"]}},
            "work": {"implement": entry},
        }
        (self.shop.top / "rules.yaml").write_text(json.dumps(rules))

    def begin(self):
        given = {"base": self.project.get("base"), "copy": [".env"], "local_base": self.deliver == "local"}
        context = self.shop.context
        SessionWorktree.plan(context, SESSION, folder=self.checkout, entry="implement", card_number="12", **given)
        self.path = self.worktree.path
        context.state.save_session(Session(SESSION, "7", str(self.path), "implement", "default", "command", None))
        self.use().open()
        return self

    @property
    def worktree(self):
        return SessionWorktree.of(self.shop.context, SESSION)

    def use(self):
        return WorktreeUse(job_for(self.shop.context, "resume"), self.worktree)

    def works(self, files):
        """As an agent that can't run git."""
        write(self.path, files)
        self.worktree.checkpoint("Work", "run", "work-1")
        return self.worktree.at_commit

    def order(self, kind, **fields):
        job = job_for(self.shop.context, kind, **fields)
        try:
            outcome = HANDLERS[kind](job)
        except CannotStart as error:
            outcome = error.outcome()
        self.log = job.log.part(0) if job.log else ""
        return Report(bridge_id="bridge", work_id="work-2", **outcome)

    def gives(self, outcome, kind, **fields):
        report = self.order(kind, **fields)
        assert (report.state, report.result and report.result.outcome) == ("succeeded", outcome), report.output
        return report

    def verified(self, files=None, **fields):
        write(self.path, files or {})
        return self.gives("passed", "verify", **fields).result.commit

    def pushed(self, files=None):
        return self.gives("pushed", "push", commit=self.verified(files)).result.commit

    def total(self):
        """The files of the total diff that waits to be sent."""
        (wanted,) = (each for each in self.shop.context.state.diffs.unsent() if each.is_total)
        return git(self.checkout, "diff", "--name-only", wanted.old, wanted.new).split()

    def tip(self, name=BRANCH, folder=None):
        return git(folder or self.checkout, "rev-parse", "--quiet", "--verify", f"refs/heads/{name}", check=False)

    def remote_tip(self):
        return self.tip(folder=self.remote)

    def somebody_pushes(self, files, onto=BRANCH, to=BRANCH):
        if not self.other.exists():
            git(self.shop.top, "clone", self.remote, self.other)
        git(self.other, "fetch")
        git(self.other, "checkout", "--detach", f"origin/{onto}")
        made = commit(self.other, files, "By somebody else")
        git(self.other, "push", "--force", "origin", f"HEAD:refs/heads/{to}")
        return made

    def status(self):
        return git(self.path, "status", "--short", "--branch").removeprefix(f"## {BRANCH}")


if __name__ == "__main__":
    let_be_killed(own := context_in(Path(sys.argv[1])))
    order = json.loads(sys.argv[2])
    HANDLERS[order["kind"]](job_for(own, **order))
