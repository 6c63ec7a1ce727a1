"""Random changes to a board and to its model, with signals that go astray."""

import itertools
from contextlib import contextmanager

from waits.model import Model, ModelCard, ModelRun
from waits.stage import pull_request, verdict

from loupe_inbox import Pause, PullRequest, signals
from support.site import question, review

DELIVERIES = ["before commit"] * 4 + ["after commit", "doubled", "dropped", "late", "rolled back"]
FLAWS = [{}] * 8 + [{"draft": True}, {"state": "merged"}, {"checks": "pending"}, {"merges_unapproved": True}]
FLAWS += [{"merge": merge} for merge in ("behind", "blocked", "conflict", "unknown")]


class Play:
    def __init__(self, stage, random):
        self.stage, self.site, self.random, self.model = stage, stage.site, random, Model()
        self.late, self.reviews, self.free_ids = [], {}, []
        self.has_lost_a_signal = False
        self._serial = itertools.count(100)
        for _ in range(2):
            fields = {"title": "Design", "in_review": True, "version": 1, "tags": ["design"]}
            self.model.documents[self.site.add_document(**fields)] = fields

    def step(self):
        self.stage.tick()
        if len(self.model.cards) < 3:
            return self.add_card()
        of_card = [self.move, self.link, self.pause, self.pause, self.push, self.push, *[self.work] * 5]
        of_document = [self.edit, self.edit, self.judge, self.request_review]
        move = self.random.choice([*of_card, *of_card, *of_document, self.delete, self.switch, self.let_time_pass])
        return move(self.random.choice(sorted(self.model.documents if move in of_document else self.model.cards)))

    def deliver_late_signals(self):
        self.random.shuffle(self.late)
        while self.late:
            with self.site.app.app_context():
                self.late.pop()()

    def add_card(self):
        id = self.free_ids[-1] if self.free_ids else next(self._serial)
        fields = {"title": "Card", "column": "first", "finished": False, "awaited_tags": None, "pause": None}
        fields |= {"documents": [1], "pull_requests": []}
        with self._changing(signals.card_changed, card_id=id) as (session, delivery):
            session.add(self.site.host.CardRow(id=id, project_id=self.site.project, fields=fields))
        if delivery != "rolled back":
            self.model.cards[id], self.free_ids = ModelCard(fields), self.free_ids[:-1]

    def delete(self, id):
        with self._changing(signals.card_deleted, card_id=id) as (session, delivery):
            session.delete(session.get(self.site.host.CardRow, id))
        if delivery != "rolled back":
            del self.model.cards[id]
        # An id is safe to use again only after a signal that commits with the deletion.
        if delivery in ("before commit", "doubled"):
            self.free_ids.append(id)

    def move(self, id):
        # Never to a column that it has been in: nobody could know of a round trip whose signals were both lost.
        fields = {"column": f"column {next(self._serial)}", "awaited_tags": self.random.choice([None, [], ["design"]])}
        fields |= {"finished": True, "pause": None} if self.random.random() < 0.25 else {"finished": False}
        self._change_card(signals.card_moved, id, **fields)

    def link(self, id):
        self._change_card(signals.card_changed, id, documents=self.random.choice([[], [1], [2], [1, 2]]))

    def pause(self, id):
        run = self._run_in_column(id)
        pause = Pause(id=f"pause {next(self._serial)}", reason="limit", run_id=run and run.id)
        self._change_card(signals.card_paused, id, pause=self.random.choice([pause, pause, None]))

    def push(self, id):
        status = {
            "head_sha": self.random.choice("ab"),
            "review": self.random.choice(["required", "not-required", "approved", "changes-requested"]),
            "changes_requested_at": self.stage.clock.now,
            "changed_since_approval": self.random.random() < 0.5,
        }
        read, unread = pull_request(**status, **self.random.choice(FLAWS)), PullRequest(id=2, url="/pull/2")
        self._change_card(signals.pull_request_changed, id, pull_requests=[read, unread])

    def work(self, id):
        card, run, now = self.model.cards[id], self._run_in_column(id), self.stage.clock.now
        if run and not run.ended and not run.question and self.random.random() < 0.4:
            run.question = self.site.ask(question(cardIds=[id]), sessionId=run.id)["items"][0]["itemId"]
            return
        if run and run.question and not run.answered and self.random.random() < 0.6:
            self.site.call("inbox_answer", itemId=run.question, selectedOptions=[0])
            run.answered = now
            return
        if card.runs and not (run := card.runs[-1]).ended:
            run.state = self.random.choice(["blocked", "gave-up", "waiting-for-person", "succeeded", "succeeded"])
            run.ended = now
        elif card.fields["finished"]:
            return
        else:
            kind = self.random.choice(["fix", "fix", "implement"])
            card.runs.append(run := ModelRun(f"run {next(self._serial)}", kind, card.fields["column"], now))
        with self.site.transaction():
            report = {"card_id": id, "state": run.state, "kind": run.kind, "session_id": run.id}
            self.site.inbox.report_run(self.site.project, run.id, **report)

    def edit(self, id):
        new_version = {"version": self.model.documents[id]["version"] + 1, "in_review": True}
        fields = self.random.choice([new_version, {"in_review": True}, {"tags": ["plan"]}, {"tags": ["design"]}])
        self._change_document(signals.document_changed, id, **fields)

    def judge(self, id):
        if self._change_document(signals.document_reviewed, id, in_review=False, verdict=verdict(next(self._serial))):
            self.model.under_agents_review.discard(id)

    def request_review(self, id):
        if id in self.model.under_agents_review:
            self.site.call("inbox_withdraw", itemId=self.reviews[id], reason="Not needed")
        else:
            asked = self.site.ask(review(f"Review {next(self._serial)}", reviewDocumentId=id))
            self.reviews[id] = asked["items"][0]["itemId"]
        self.model.under_agents_review ^= {id}

    def switch(self, id):
        self.model.switches = {name: self.random.random() < 0.85 for name in self.model.switches}
        self.site.call("inbox_settings_update", **self.model.switches)

    def let_time_pass(self, id):
        self.stage.tick(minutes=self.random.choice([6, 11]))

    def _run_in_column(self, id):
        card = self.model.cards[id]
        return next((run for run in card.runs[-1:] if run.column == card.fields["column"]), None)

    def _change_card(self, signal, id, **fields):
        self._change(self.site.host.CardRow, id, self.model.cards[id].fields, fields, signal, card_id=id)

    def _change_document(self, signal, id, **fields):
        return self._change(self.site.host.DocumentRow, id, self.model.documents[id], fields, signal, document_id=id)

    def _change(self, table, id, modelled, fields, signal, **ids):
        with self._changing(signal, **ids) as (session, delivery):
            session.get(table, id).fields = modelled | fields
        if delivery != "rolled back":
            modelled.update(fields)
        return delivery != "rolled back"

    @contextmanager
    def _changing(self, signal, **ids):
        def send():
            signal.send(self.site.app, project_id=self.site.project, **ids)

        delivery, session = self.random.choice(DELIVERIES), self.site.db.session
        with self.site.app.app_context():
            yield session, delivery
            session.flush()
            if delivery in ("before commit", "doubled", "rolled back"):
                send()
            (session.rollback if delivery == "rolled back" else session.commit)()
            if delivery in ("after commit", "doubled"):
                send()
        if delivery == "late":
            self.late.append(send)
        self.has_lost_a_signal |= delivery == "dropped"
