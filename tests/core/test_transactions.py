import pytest
import sqlalchemy as sa

from loupe_inbox.core import board, changes, outbox, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.errors import InboxError
from support.jobs import queued
from support.site import question


def test_an_ask_inside_the_host_commits_and_rolls_back_with_the_hosts_own_rows(site):
    for end, title in [("rollback", "Lost"), ("commit", "Kept")]:
        with site.app.app_context():
            site.db.session.add(site.host.User(id=99, name=title))
            site.inbox.agent(site.project).ask([question(title)])
            getattr(site.db.session, end)()
    assert [item["title"] for item in site.call("inbox_list")["items"]] == ["Kept"]
    with site.transaction() as session:
        assert session.get(site.host.User, 99).name == "Kept"


def test_waiters_are_woken_when_the_outermost_transaction_ends_and_not_by_a_savepoint(site):
    woken = []
    site.app.extensions["loupe_inbox"].wiring.wakers = [woken.append]
    with site.transaction() as session:
        site.inbox.agent(site.project).ask([question()])
        with session.begin_nested():
            session.add(site.host.User(id=99, name="nested"))
        assert woken == []
    assert [list(each.topics) for each in woken] == [[str(site.project)]]


def test_a_waker_that_raises_does_not_fail_the_hosts_commit(site, caplog):
    site.app.extensions["loupe_inbox"].wiring.wakers = [lambda aftermath: 1 / 0]
    with site.transaction():
        site.inbox.agent(site.project).ask([question()])
    assert "Could not pass on a change" in caplog.text
    assert site.item(1)["state"] == "open"


def test_a_hosts_verdict_is_undone_when_our_part_of_the_change_is_refused(site):
    document = site.add_document()
    reviewer = Actor("person", str(site.project), "owner", user_id="1")

    def review():
        board.record_verdict(reviewer, str(document), version=1, previous_verdict_id=None, approved=True, note="")
        with changes.changing(reviewer):
            raise InboxError("final", "Someone else was first.")

    with site.app.app_context():
        with pytest.raises(InboxError):
            transact(review)
        assert board.documents(str(site.project), [str(document)])[str(document)].verdict is None


def test_a_job_is_undone_when_the_change_after_it_is_refused(site):
    def work():
        outbox.enqueue("quick", "early")
        with changes.changing(Actor.loupe(str(site.project))):
            raise InboxError("final", "Someone else was first.")

    with site.app.app_context(), pytest.raises(InboxError):
        transact(work)
    assert queued(site) == []


def test_work_that_lost_a_race_starts_over_without_its_first_writes(site):
    tries = []

    def work():
        tries.append(outbox.enqueue("quick", f"try {len(tries)}"))
        if len(tries) == 1:
            raise transactions.TryAgain

    with site.app.app_context():
        transact(work)
    assert [job.kind for job in queued(site)] == ["try 1"]


def test_a_database_that_stays_locked_is_reported_as_busy(sqlite_url, make_site, monkeypatch):
    site = make_site(f"{sqlite_url}?timeout=0.01")
    site.token()
    monkeypatch.setattr(transactions, "PATIENCE_SECONDS", 0.1)
    with site.transaction() as session:
        session.execute(sa.update(site.host.User).values(name=site.host.User.name))
        with site.app.app_context():
            refusal = site.post("inbox_ask", items=[question()])
    assert (refusal.status_code, refusal.json["error"]["code"]) == (503, "unavailable")
    assert site.ask()["items"][0]["number"] == 1
