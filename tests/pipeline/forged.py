"""A stage whose pipelines deliver to the loopback GitHub. The stand-in bridge pushes real commits."""

from pipeline.stage import Piped

from loupe_inbox.core.transactions import transact
from loupe_inbox.github import jobs as github_jobs
from loupe_inbox.github import settings
from support import jobs
from support.stand_in_bridge import WORKTREE

BRANCH = WORKTREE["branch"]


class Forged(Piped):
    """`commit` is where the session's branch is, and `played` lists the steps that the bridge has done."""

    def __init__(self, site, stopped_clock, github, folder):
        self.github, self.shop, self.played = github, github.host("acme/shop", folder), []
        self.shop.ci = {"tests": None}
        super().__init__(site, stopped_clock)
        self.where = {"repository": "acme/shop"}

    def set_rules(self, **pipeline):
        super().set_rules(**{"deliver": "pull-request", **pipeline})

    def opened(self, **rules):
        """The pull request, whose check is running."""
        self.started(**rules)
        (pull,) = self.shop.pulls.values()
        return pull

    def started(self, **rules):
        self.set_rules(**rules)
        self.edit_files()
        self.order = self.worked(self.card())
        self.play()

    def edit_files(self):
        self.commit = self.shop.commit({"cart.py": f"version {len(self.played)}\n"}, "local")

    def round(self, *, changes=True, **report):
        """Plays the fix round that is queued, and all that follows."""
        if changes:
            self.edit_files()
        fix = self.fix(**report)
        self.play()
        return fix

    def play(self, rounds=5):
        """The bridge does its steps, and the server its jobs, until both wait or the agent is wanted."""
        for _ in range(rounds):
            self.tick()
            jobs.run_due(self.site, "network", "quick")
            while kinds := [each.kind for each in self.queued() if each.kind in ("verify", "push", "clean-up")]:
                self.played.append(kinds[0])
                getattr(self, f"_{kinds[0].replace('-', '_')}")(self.take(kinds[0]))
                jobs.run_due(self.site, "network", "quick")

    def poll(self, rounds=5, **span):
        """The reader's round notices what has changed."""
        self.tick(**span or {"minutes": 1})
        self.bridge.beat()
        with self.site.app.app_context():
            transact(github_jobs.start)
        self.play(rounds)

    def queued(self):
        return [
            each
            for kind in ("resume", "verify", "push", "clean-up")
            for each in self.all_work(kind)
            if not each.ended_at
        ]

    def doing(self):
        return self.pipeline(self.order).doing

    def take_commands(self):
        self.by("owner", lambda owner: settings.save(owner, commands=True, agent_logins=""))

    def _verify(self, order):
        theirs = self.shop.tip(BRANCH)
        if theirs and not self.shop.git.between(theirs, self.commit):
            self.commit = theirs
            self.shop.git.run("update-ref", "refs/heads/local", theirs)
        self.finish(order, "passed", self.commit)

    def _push(self, order):
        self.shop.git.run("update-ref", f"refs/heads/{BRANCH}", order["commit"])
        self.finish(order, "pushed", order["commit"])

    def _clean_up(self, order):
        self.end(order, "succeeded")
