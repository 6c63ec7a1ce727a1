"""Pipelines: one that is parked and merged locally, one with a pull request, and a bridge that picks."""

from functools import cached_property

from pipeline.stage import Piped
from releases.story.stage import AWKWARD

from loupe_inbox.pipeline import github_calls, jobs
from loupe_inbox.protocol.bridge import FEATURES
from loupe_inbox.runs import controls
from support.github import TOKEN
from support.jobs import run_due
from support.stand_in_bridge import WORKTREE, StandInBridge


class Delivering(Piped):
    """The story's site, with a bridge of its own."""

    def __init__(self, story, github, folder):
        self.story, self.site, self.clock, self.project = story, story.site, story.clock, story.project
        self.github, self.cart, self.where, self.work = github, github.host("acme/cart", folder), {}, {}

    @cached_property
    def bridge(self):
        return StandInBridge(self.site, "desktop", features=FEATURES, work={})

    def settle(self):
        self.story.settle()

    def begin(self, entry, **pipeline):
        self.work[entry] = {"action": "worker", "pipeline": pipeline}
        checkout = {"folder": "/code/shop", "makesWorktrees": True}
        self.bridge.beat(work=self.work, projects={str(self.project): checkout})
        order = self.bridge.start_worker(self.card(f"To {entry}"), entry)
        self.bridge.tell(order, workspace=WORKTREE)
        self.end(order, "succeeded", output=AWKWARD)
        return order

    def deliver_locally(self):
        order = self.begin("deliver", fixRounds=1, hasBlockedSteps=True)
        self.verify("failed", output=AWKWARD)
        self.fix(replies=[{"number": 1, "text": AWKWARD}])
        self.verify("failed")
        self.end(self.take("parked"), "succeeded")
        self.do("resume", order)
        self.verify()
        self.decide(gate=self.gates()[-1])
        self.merge()
        self.end(self.take("clean-up"), "succeeded")

        self.do("abort", self.begin("abort"))
        self.settle()

        self.begin("park", fixRounds=0)
        self.verify("failed", output=AWKWARD)

    def open_pull_request(self):
        self._push("publish")
        run_due(self.site, "network", "quick")

    def leave_jobs_undone(self, patch):
        """Returns what to do once no job is run any more."""
        pushed = self._push("link")
        self.where = {}
        merging = self.begin("finish", merge="when-green", pick=True)
        self.verify()
        merge = self.take("merge")
        request = self.request(self.card("Not wanted"), "finish")

        def finish():
            patch.setattr(self.github, "token", TOKEN)
            self.by("owner", controls.cancel, request)
            self.finish(merge, "merged")
            for job, order in [(jobs.advance_pipeline, merging), (github_calls.call_github, pushed)]:
                with self.site.transaction():
                    job(str(self.project), order["sessionId"])
            # A bridge that still picks would be looked at for ever.
            self.work["finish"]["pipeline"]["pick"] = False
            self.bridge.beat(work=self.work)

        return finish

    def _push(self, entry):
        commit = self.cart.commit({"cart.py": entry}, branch := f"loupe/{entry}/1-abc")
        order, self.where = self.begin(entry, deliver="pull-request"), {"repository": "acme/cart"}
        self.bridge.tell(order, workspace=WORKTREE | {"branch": branch})
        self.verify(commit=commit)
        self.finish(self.take("push"), "pushed", commit)
        return order
