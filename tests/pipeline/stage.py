"""A stage whose stand-in bridge has a pipeline, with short ways to play each of its steps."""

import sqlalchemy as sa
from runs.sessions.owned import Owned

from loupe_inbox.core.transactions import transact
from loupe_inbox.items import decide
from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.pipeline import jobs as pipeline_jobs
from loupe_inbox.pipeline.models import Pipeline
from loupe_inbox.protocol.coercion import read
from support.stand_in_bridge import BASE, CHECKOUT, WORK, WORKTREE

A, B, C = (letter * 40 for letter in "acd")
FILE = {"path": "cart.py", "added": 1, "removed": 1, "patch": "@@ -1 +1 @@\n-old\n+new\n"}


class Piped(Owned):
    def __init__(self, site, stopped_clock):
        super().__init__(site, stopped_clock)
        self.finished, self.where = [], {}
        site.board.finish_card = self._finish_card
        self.set_rules()

    def set_rules(self, **pipeline):
        checkout = {str(self.project): CHECKOUT | {"makesWorktrees": True}}
        self.bridge.beat(projects=checkout, work=WORK | {"implement": {"action": "worker", "pipeline": pipeline}})
        self.settle()

    def worked(self, card=None, workspace=WORKTREE):
        """The order of a session whose agent has finished."""
        order = self.worker(card)
        self.bridge.tell(order, workspace=workspace)
        self.end(order, "succeeded", output="Added the cart.")
        return order

    def take(self, kind):
        order = self.bridge.start()
        assert order["kind"] == kind
        self.settle()
        return order

    def finish(self, order, outcome, commit=A, *, files=(FILE,), output="", **result):
        """With `files` None, the diff is not sent."""
        if order["kind"] == "verify" and files is not None:
            self.bridge.show_diff(order, *files, new=commit)
        result |= {"outcome": outcome, "commit": commit, "base": "main", "baseCommit": BASE} | self.where
        self.end(order, "succeeded", result=result, output=output)
        return order

    def verify(self, outcome="passed", commit=A, **more):
        return self.finish(self.take("verify"), outcome, commit, **more)

    def merge(self, outcome="merged"):
        order = self.take("merge")
        return self.finish(order, outcome, order["commit"])

    def fix(self, **report):
        """Plays a fix round, and gives what it was for."""
        order = self.take("resume")
        self.end(order, "succeeded", **{"output": "Fixed it."} | report)
        return order["fix"]

    def at_gate(self, card=None):
        order = self.worked(card)
        self.verify()
        return order

    def pipeline(self, order):
        (row,) = self.rows(sa.select(Pipeline).filter_by(session_id=order["sessionId"]))
        return row

    def gates(self):
        query = sa.select(Item, Proposal.gate, Proposal.diff).join(Proposal).where(Item.closed_at.is_(None))
        return self.rows(query.order_by(Item.number))

    def decide(self, decision="approved", gate=None, **more):
        (gate,) = [gate] if gate else self.gates()
        given = {"itemId": gate.id, "revision": gate.revision, "decision": decision, **more}
        self.by("owner", decide.decide, read(decide.DecisionInput, given))

    def parked(self):
        (item,) = self.open_items("wait")
        assert [wait["trigger"] for wait in item["waits"] if not wait.get("endedAt")] == ["run-blocked"]
        return item

    def resume(self, **note):
        self.tick()
        self.call("inbox_action_run", itemId=self.parked()["itemId"], action="resume-run", **note)

    def watch(self, **span):
        self.tick(**span)
        with self.site.app.app_context():
            transact(pipeline_jobs.watch)
        self.settle()

    def _finish_card(self, project_id, card_id):
        self.finished.append(card_id)
        row = self.site.db.session.get(self.site.host.CardRow, card_id)
        row.fields = row.fields | {"finished": True}
