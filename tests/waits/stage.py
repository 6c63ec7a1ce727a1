"""A site whose board sends its signals, with short ways to change it and to see what then waits."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox import Pause, Person, PullRequest, PullRequestStatus, Refused, Verdict, signals
from loupe_inbox.core import clock, db
from loupe_inbox.core.outbox import Job
from loupe_inbox.items import queries
from loupe_inbox.waits import jobs as wait_jobs
from support import jobs

PAUSE = Pause(id="p1", reason="fix-limit")


class Stage:
    """Each change sends its signal and runs the jobs that are due, but no sweep."""

    def __init__(self, site, stopped_clock):
        self.site, self.clock, self.project = site, stopped_clock, site.project
        self.released = []
        site.board.release_pause = self._release_pause

    def card(self, title="Checkout", **fields):
        id = self.site.add_card(title, project=self.project, **fields)
        self.send("card_changed", card_id=id)
        return id

    def document(self, title="Tech design", **fields):
        return self.site.add_document(title, project=self.project, **{"in_review": True, **fields})

    def change(self, card, **fields):
        self.site.change_card(card, **fields)
        self.send("card_changed", card_id=card)

    def edit(self, document, **fields):
        self.site.change_document(document, **fields)
        self.send("document_changed", document_id=document)

    def delete(self, card, *, settle=True):
        self.tick()
        with self.site.transaction() as session:
            session.delete(session.get(self.site.host.CardRow, card))
            signals.card_deleted.send(self.site.app, project_id=self.project, card_id=card)
        self.tick()
        if settle:
            self.settle()

    def reuse(self, card, **fields):
        with self.site.transaction() as session:
            session.add(self.site.host.CardRow(id=card, project_id=self.project, fields={"title": "New", **fields}))
            signals.card_changed.send(self.site.app, project_id=self.project, card_id=card)

    def report(self, card, state, run="r1", **fields):
        self.tick()
        with self.site.transaction():
            self.site.inbox.report_run(self.project, run, card_id=card, state=state, **fields)
        self.settle()

    def ask_workflow(self, card, rule="unplanned-child", question="Plan it?", options=("Plan", "Detach")):
        with self.site.transaction():
            return self.site.inbox.ask_workflow(self.project, card, rule=rule, question=question, options=options)

    def ask(self, *items, **arguments):
        """The first item's id."""
        self.tick()
        return self.call("inbox_ask", items=items, **{"sessionId": "worker", **arguments})["items"][0]["itemId"]

    def call(self, tool, **arguments):
        result = self.site.call(tool, **arguments)
        self.settle()
        return result

    def refusal(self, tool, **arguments):
        response = self.site.post(tool, **arguments)
        return response.status_code, response.json.get("error", {}).get("message")

    def dismiss(self, item):
        return self.call("inbox_action_run", itemId=item, action="dismiss")

    def send(self, signal, *, settle=True, **ids):
        with self.site.transaction():
            getattr(signals, signal).send(self.site.app, **{"project_id": self.project, **ids})
        if settle:
            self.settle()

    def turn(self, on):
        self.site.set_flag("inbox.enabled", on)

    def tick(self, **span):
        self.clock.now += timedelta(**span or {"seconds": 1})

    def settle(self):
        jobs.run_due(self.site, "sweep", "quick")

    def sweep(self):
        with self.site.app.app_context():
            round = wait_jobs.sweep()
        self.settle()
        return round

    def failed_jobs(self):
        return self.rows(sa.select(Job).where(Job.error.is_not(None)))

    def rows(self, query):
        with self.site.app.app_context():
            return db.all(query)

    def item(self, id):
        return self.site.item(id)

    def state(self, id):
        """Read from the table, because `inbox_get` needs a board that works."""
        with self.site.app.app_context():
            return queries.item(str(self.project), id).state

    def waiting(self, card):
        """The card's open automatic item, or None."""
        found = self.site.call("inbox_list", kind="wait", state="open", cardId=card)["items"]
        assert len(found) <= 1
        return self.item(found[0]["itemId"]) if found else None

    def triggers(self, card):
        item = self.waiting(card)
        return [wait["trigger"] for wait in item["waits"] if not wait["endedAt"]] if item else []

    def ending(self, id):
        """An automatic item's state, and why each of its waits ended."""
        item = self.item(id)
        assert [bool(ask["closedAt"]) for ask in item["asks"]] == [item["state"] != "open"]
        return item["state"], *(wait["endReason"] for wait in item["waits"])

    @contextmanager
    def statements(self):
        seen = []

        def note(connection, cursor, statement, *rest):
            seen.append(statement)

        with self.site.app.app_context():
            engine = self.site.db.engine
        sa.event.listen(engine, "before_cursor_execute", note)
        yield seen
        sa.event.remove(engine, "before_cursor_execute", note)

    def _release_pause(self, project_id, card_id, pause_id, *, user):
        row = self.site.db.session.get(self.site.host.CardRow, card_id, with_for_update=True, populate_existing=True)
        if not (pause := row.fields.get("pause")) or pause.id != pause_id:
            raise Refused("That pause is over.")
        row.fields = {**row.fields, "pause": None}
        self.released.append((project_id, card_id, pause_id, user.name))


def pull_request(id=1, **status):
    fields = {"url": f"https://github.example/pull/{id}", "number": 40 + id}
    return PullRequest(id=id, status=PullRequestStatus(**{"head_sha": "a1", **status}), **fields)


def verdict(id="v1", **fields):
    given = {"approved": True, "version": 1, "reviewer": Person(id=1, name="owner"), "at": clock.now()}
    return Verdict(id=id, **given | fields)


def withdrawn(given):
    return replace(given, withdrawn_by=Person(id=2, name="responder"), withdrawn_at=clock.now())
