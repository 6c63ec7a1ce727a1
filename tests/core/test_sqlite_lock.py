"""The inbox shares SQLite's one write lock with the host."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from loupe_inbox.core import board, changes, lock_queue, sqlite_lock
from loupe_inbox.core.transactions import transact
from support import host
from support.held_lock import holding, short_limit  # noqa: F401
from support.site import question


def connect(site, **options):
    return closing(sqlite3.connect(sa.make_url(site.database_url).database, isolation_level=None, **options))


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("apps", [1, pytest.param(4, marks=pytest.mark.only_in_test_all)])
def test_none_of_the_hosts_writes_fails_while_ours_follow_one_another(sqlite_url, make_site, journal, apps):
    """Each app has a queue of its own, as each process has."""
    site, done = make_site(sqlite_url), threading.Event()
    with connect(site) as connection:
        connection.execute(f"PRAGMA journal_mode = {journal}")
    ours = [site.app, *(host.build(sqlite_url).app for _ in range(apps - 1))]
    turns = threading.Semaphore(0)

    def change():
        changes.lock(str(site.project))
        turns.release()
        time.sleep(0.05)

    def keep_changing(app):
        with app.app_context():
            while not done.is_set():
                transact(change)

    with ThreadPoolExecutor(3 * apps) as threads, connect(site) as connection:
        writers = [threads.submit(keep_changing, app) for app in ours * 3]
        try:
            for number in range(100, 103 if apps == 1 else 106):
                while turns.acquire(blocking=False):
                    pass
                assert turns.acquire(timeout=30)
                connection.execute("INSERT INTO user (id, name) VALUES (?, 'New')", [number])
        finally:
            done.set()
    assert [each.result() for each in writers] == [None] * 3 * apps


def test_only_a_process_that_crowds_the_lock_keeps_the_quiet_time(monkeypatch):
    now = [1000 * sqlite_lock.PERIOD_SECONDS + 0.001]
    monkeypatch.setattr(sqlite_lock, "time", SimpleNamespace(time=lambda: now[0], monotonic=lambda: now[0]))

    def longest_gap(*, hold, rest):
        usage, gaps = sqlite_lock._Usage(), []
        for _ in range(400):
            gaps.append(usage.pause())
            now[0] += gaps[-1] + hold
            usage.add_hold(hold)
            now[0] += rest
        return max(gaps)

    assert longest_gap(hold=0.01, rest=0.01) == 0
    # SQLite's busy handler sleeps for 0.1 s at most.
    assert longest_gap(hold=0.01, rest=0) > 0.1


@pytest.mark.usefixtures("short_limit")
def test_the_hosts_busy_timeout_is_back_after_a_commit_and_after_a_refusal(sqlite_url, make_site):
    site = make_site(f"{sqlite_url}?timeout=7")

    def timeouts():
        with site.app.app_context(), site.db.engine.connect() as one, site.db.engine.connect() as other:
            return {each.exec_driver_sql("PRAGMA busy_timeout").scalar() for each in (one, other)}

    site.ask()
    assert timeouts() == {7000}
    with holding(site):
        assert site.post("inbox_ask", items=[question()]).status_code == 503
    assert timeouts() == {7000}


@pytest.mark.usefixtures("short_limit")
def test_a_long_reader_that_keeps_commits_out_gets_us_refused_and_no_half_write(sqlite_site):
    site = sqlite_site
    site.token()
    with connect(site) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM user").fetchall()
        refused = site.post("inbox_ask", items=[question()])
        assert (refused.status_code, "Retry-After" in refused.headers) == (503, True)
        assert site.call("inbox_list")["total"] == 0
    assert site.ask()["items"][0]["number"] == 1


def test_a_lock_that_changes_hands_is_not_taken_for_stuck(sqlite_site, monkeypatch):
    site, try_to_begin, commits = sqlite_site, sqlite_lock._try_to_begin, iter(range(10))
    site.token()
    now = [time.monotonic()]
    monkeypatch.setattr(
        sqlite_lock, "time", SimpleNamespace(time=lambda: 0, monotonic=lambda: now[0], sleep=time.sleep)
    )

    def always_too_late(connection):
        with connect(site) as other:
            if (number := next(commits, None)) is None:
                return try_to_begin(connection)
            other.execute("INSERT INTO user (id, name) VALUES (?, 'New')", [100 + number])
        now[0] += lock_queue.LOCK_SECONDS / 2
        return False

    monkeypatch.setattr(sqlite_lock, "_try_to_begin", always_too_late)
    assert site.ask()["items"][0]["number"] == 1


def test_a_board_may_write_a_note_on_a_connection_of_its_own(sqlite_site):
    site, card = sqlite_site, sqlite_site.add_card()

    def note_on_card(project_id, card_id, text):
        with connect(site, timeout=0) as own:
            own.execute("INSERT INTO user (id, name) VALUES (99, ?)", [text])

    site.board.note_on_card = note_on_card
    with site.transaction() as session:
        transact(lambda: board.note_on_card(str(site.project), str(card), "Noted"))
        assert session.get(site.host.User, 99).name == "Noted"


def test_a_hosts_tests_can_roll_our_writes_back_as_in_flask_sqlalchemys_recipe(sqlite_site):
    site = sqlite_site
    site.token()
    with site.app.app_context():
        engines = site.db.engines
    engine = engines[None]
    with engine.connect() as connection, connection.begin() as transaction:
        engines[None] = connection
        try:
            assert site.ask()["items"][0]["number"] == 1
        finally:
            engines[None] = engine
        transaction.rollback()
    assert site.call("inbox_list")["total"] == 0
