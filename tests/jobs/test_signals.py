from datetime import timedelta

import pytest
from flask import url_for

from loupe_inbox import signals
from support.jobs import queued, run_due
from support.services import eventually
from support.site import question


@pytest.fixture
def connect():
    connected = []

    def connect(signal, receiver, site):
        signal.connect(receiver, site.app, weak=False)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


@pytest.fixture
def listen(connect):
    def listen(site, *names):
        heard = []
        for name in names:
            connect(getattr(signals, name), lambda app, name=name, **about: heard.append((name, app, about)), site)
        return heard

    return listen


def test_an_answered_ask_is_announced_with_the_app_as_sender_and_the_hosts_own_project_id(site, listen):
    heard = listen(site, "item_opened", "item_closed", "ask_closed")
    asked = site.ask()
    item = {"project_id": site.project, "item_id": asked["items"][0]["itemId"]}
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    run_due(site)
    assert heard == [
        ("item_opened", site.app, item),
        ("item_closed", site.app, item),
        ("ask_closed", site.app, {"project_id": site.project, "ask_id": asked["askId"], "session_id": "session"}),
    ]


def test_nothing_is_sent_before_the_commit_or_after_a_rollback(site, listen):
    heard = listen(site, "item_opened")
    with site.app.app_context():
        site.inbox.agent(site.project).ask([question()])
        run_due(site)
        site.db.session.rollback()
    run_due(site)
    assert (heard, queued(site)) == ([], [])


def test_a_receiver_sees_the_committed_item_builds_links_and_has_its_writes_committed(site, connect):
    def record(app, project_id, item_id):
        title = site.inbox.agent(project_id).get(item_id).title
        site.db.session.add(site.host.User(id=99, name=f"{title} {url_for('login')}"))

    connect(signals.item_opened, record, site)
    site.ask("Which format?")
    run_due(site)
    with site.transaction() as session:
        assert session.get(site.host.User, 99).name == "Which format? http://localhost/login"


def test_a_raising_receiver_fails_no_call_starves_no_other_and_is_tried_again(site, connect, listen, stopped_clock):
    tries = []

    def flaky(app, **about):
        tries.append(about)
        site.db.session.add(site.host.User(id=100 + len(tries), name="flaky"))
        if len(tries) == 1:
            raise RuntimeError("The chat is down")

    connect(signals.item_opened, flaky, site)
    heard = listen(site, "item_opened")
    site.ask()
    run_due(site)
    assert (len(tries), len(heard)) == (1, 1)
    stopped_clock.now += timedelta(seconds=1)
    run_due(site)
    assert (len(tries), queued(site)) == (2, [])
    with site.transaction() as session:
        assert [user.id for user in session.query(site.host.User).filter_by(name="flaky")] == [102]


def test_a_receiver_of_one_app_hears_nothing_from_another(sqlite_site, make_site, tmp_path, listen):
    other = make_site(f"sqlite:///{tmp_path}/other.db")
    heard = listen(sqlite_site, "item_opened")
    other.ask()
    assert queued(other) == []
    run_due(other)
    assert heard == []


def test_the_default_runner_sends_signals_by_itself(sqlite_url, make_site, listen):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_JOBS": "thread"})
    heard = listen(site, "item_opened")
    item_id = site.ask()["items"][0]["itemId"]
    assert eventually(lambda: heard) == [("item_opened", site.app, {"project_id": site.project, "item_id": item_id})]


def test_a_reply_is_announced_once_even_if_it_is_sent_twice(site, listen):
    heard = listen(site, "item_replied", "item_closed")
    item_id = site.ask()["items"][0]["itemId"]
    for _ in range(2):
        site.call("inbox_reply", itemId=item_id, body="It is for the finance export.")
    run_due(site)
    assert heard == [("item_replied", site.app, {"project_id": site.project, "item_id": item_id})]
