"""Random moves around one gated pipeline. It keeps its own account of what was verified, approved and refused."""

import random
from contextlib import suppress
from itertools import count

from pipeline.forged import BRANCH

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls
from support import jobs

STEPS = ("verify", "push", "merge", "clean-up")


class Walk:
    def __init__(self, stage, seed):
        self.stage, self.random, self.numbers = stage, random.Random(seed), count(1)
        self.held, self.moves, self.card = [], [], {"held": False, "finished": False}
        self.verified, self.approved, self.no = None, set(), None
        self.said, self.rounds = [], {}
        gates = ["before-merge", *self.random.sample(["before-fix", "before-pr"], self.random.randrange(3))]
        stage.set_rules(merge=self.policy(), gates=gates, fixRounds=self.random.choice([1, 2]))
        self.edit_files()
        self.order = stage.worked(stage.card())

    def run(self, length):
        moves = {self.work: 6, self.take: 6, self.decide: 4, self.control: 3, self.stop: 1, self.change_card: 1}
        moves |= {self.outside: 3, self.mend: 2}
        for move in self.random.choices(list(moves), list(moves.values()), k=length):
            if self.pipeline.outcome != "merged":
                self.make(move)
        for _ in range(25):
            if self.pipeline.outcome == "merged" and self.pipeline.ended_at:
                break
            for move in (self.mend, self.take, self.work, self.decide, self.outside):
                self.make(move, kindly=True)
        assert (self.pipeline.phase, self.pipeline.outcome, self.stage.open_titles()) == ("done", "merged", [])
        assert len(self.stage.finished) <= 1
        for text in self.said:
            assert sum(text in each for each in self.rounds.values()) == 1, text

    def make(self, move, kindly=False):
        self.moves.append(move.__name__)
        with suppress(InboxError):
            move(kindly)
        self.settle()
        self.check()

    @property
    def pipeline(self):
        return self.stage.pipeline(self.order)

    def pick(self, kindly, *choices):
        """The first is the kind one."""
        self.moves.append(choice := choices[0] if kindly else self.random.choice(choices))
        return choice

    def words(self):
        self.said.append(text := f"Point {next(self.numbers)}.")
        return text

    def may_merge(self, commit):
        return commit == self.verified and commit[:12] in self.approved and not (self.no or any(self.card.values()))

    def check(self):
        stage, pipeline = self.stage, self.pipeline
        assert len(stage.gates()) <= 1
        assert not (stage.gates() and stage.open_items("wait"))
        if pipeline.ended_at or self.held or self.no == "pause" or self.card["held"] or self.waits_outside():
            return
        is_queued = any(
            not work.ended_at for kind in (*STEPS, "resume", "roll-back", "take-over") for work in stage.all_work(kind)
        )
        assert is_queued or stage.open_titles(), pipeline.doing

    # The bridge

    def take(self, kindly):
        hears = self.pick(kindly, True, True, True, False)
        self.stage.bridge.beat()
        for order in self.stage.bridge.poll(hears=hears)["start"]:
            assert order["kind"] != "merge" or self.may_merge(order["commit"])
            self.held += [order] * hears

    def work(self, kindly):
        if not self.held:
            return
        order = self.held.pop(0)
        self.moves.append(kind := order["kind"])
        if (state := self.pick(kindly, *["succeeded"] * 6, "failed", "lost")) != "succeeded":
            self.stage.end(order, state)
        elif kind in ("verify", "push", "merge"):
            getattr(self, kind)(order, kindly)
        else:
            if kind in ("resume", "roll-back"):
                self.edit_files()
            if order["messages"]:
                self.stage.bridge.tell(order, delivered=[each["id"] for each in order["messages"]])
            if fix := order["fix"]:
                self.rounds[fix["round"]] = str(fix)
            self.stage.end(order, "succeeded")

    def verify(self, order, kindly):
        outcome = self.pick(kindly, "passed", "passed", "passed", "failed", "conflict")
        self.verified = self.commit if outcome == "passed" else None
        self.stage.finish(order, outcome, self.commit)

    def merge(self, order, kindly):
        if (outcome := self.pick(kindly, "merged", "moved", "moved", "moved")) == "moved":
            self.edit_files()
        self.stage.finish(order, outcome, order["commit"])

    # An owner

    def decide(self, kindly):
        for gate in self.stage.gates():
            choice = self.pick(kindly, "approve", "approve", "approve", "steer", "deny", "abort")
            if choice == "approve":
                self.approved |= {gate.body.split("`")[1]} if gate.gate == "before-merge" else set()
                self.stage.decide()
            elif choice == "steer":
                self.stage.decide("steered", note=self.words())
            else:
                self.no = choice if choice == "abort" else self.no or choice
                self.stage.decide("denied", carryOn=choice == "deny")

    def control(self, kindly):
        name, *given = self.pick(
            kindly, ["pause"], ["abort"], ["take_over"], ["send_message", "Hello."], ["roll_back", 0], ["resume"]
        )
        self.stage.do(name, self.order, *given)
        if name in ("pause", "abort", "take_over"):
            self.no = name
        elif name == "resume" or (name == "send_message" and self.no != "take_over"):
            self.no = None

    def stop(self, kindly):
        if work_id := self.pipeline.work_id:
            self.stage.by("owner", controls.stop, work_id)
            self.no = self.no or "stop"

    def mend(self, kindly):
        if any(self.card.values()):
            self.card = dict.fromkeys(self.card, False)
            self.tell_the_board()
        offered = self.stage.offered(self.order)[1].split()
        if name := next((each for each in ("hand-back", "resume") if each in offered), None):
            self.stage.do(name.replace("-", "_"), self.order)
        elif self.pipeline.outcome == "card-ended" and not self.held:
            self.stage.do("send_message", self.order, "Go on.")
        else:
            return
        self.no = None

    def change_card(self, kindly):
        self.card |= self.pick(kindly, {}, {"held": True}, {"finished": True})
        self.tell_the_board()

    def tell_the_board(self):
        if not self.stage.finished:
            self.stage.change(1, **self.card, column=self.random.choice(["Doing", "Review"]))
            self.stage.watch()

    # What differs with a forge

    def policy(self):
        return "when-green"

    def edit_files(self):
        self.commit = f"{next(self.numbers):x}".ljust(40, "e")

    def outside(self, kindly):
        self.stage.watch(minutes=1)

    def waits_outside(self):
        return False

    def settle(self):
        self.stage.settle()


class ForgedWalk(Walk):
    def __init__(self, stage, seed):
        stage.shop.autoMergeAllowed = True
        stage.shop.protect(checks=["tests"])
        self.writes_seen = 0
        super().__init__(stage, seed)

    @property
    def pull(self):
        return self.stage.shop.pulls.get(1)

    def policy(self):
        return self.random.choice(["when-green", "github-auto-merge"])

    def edit_files(self):
        self.commit = self.stage.shop.commit({"cart.py": f"version {next(self.numbers)}\n"}, "local")

    def verify(self, order, kindly):
        shop = self.stage.shop
        if (theirs := shop.tip(BRANCH)) and shop.git.between(self.commit, theirs):
            shop.git.run("update-ref", "refs/heads/local", theirs)
            self.commit = theirs
        super().verify(order, kindly)

    def push(self, order, kindly):
        shop, commit = self.stage.shop, order["commit"]
        has_moved = (theirs := shop.tip(BRANCH)) and shop.git.between(commit, theirs)
        if not has_moved:
            shop.git.run("update-ref", f"refs/heads/{BRANCH}", commit)
        self.stage.finish(order, "moved" if has_moved else "pushed", commit)

    def outside(self, kindly):
        if (pull := self.pull) and pull.state == "OPEN":
            match self.pick(kindly, "green", "green", "red", "comment", "push"):
                case "comment":
                    pull.comment_on_line(self.words())
                case "push":
                    pull.push({"late.py": str(next(self.numbers))})
                case colour:
                    pull.check("tests", "SUCCESS" if colour == "green" else "FAILURE")
        self.stage.poll(rounds=0)

    def waits_outside(self):
        return self.pipeline.doing.startswith(("Waiting for the checks", "Waiting for GitHub", "Auto-merge is on"))

    def settle(self):
        for _ in range(2):
            self.stage.tick()
            jobs.run_due(self.stage.site, "network", "quick")
        while any(job.kind == "pipeline_github" for job in jobs.queued(self.stage.site)):
            self.stage.tick()
            jobs.run_due(self.stage.site, "network", "quick")

    def check(self):
        for write in self.stage.github.writes[self.writes_seen :]:
            if write.name in ("mergePullRequest", "enablePullRequestAutoMerge"):
                assert self.may_merge(write.input["expectedHeadOid"])
        self.writes_seen = len(self.stage.github.writes)
        if self.pull and self.pull.state == "OPEN" and self.pull.autoMergeRequest:
            assert self.may_merge(self.pull.head.oid)
        super().check()
