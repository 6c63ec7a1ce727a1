import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import sqlalchemy as sa

from loupe_inbox.core import lock_queue, transactions
from support.site import question


def begin_explicitly(app, db):
    """SQLAlchemy's recipe for real transactions on SQLite."""
    with app.app_context():
        sa.event.listen(db.engine, "connect", lambda connection, _: setattr(connection, "isolation_level", None))
        sa.event.listen(db.engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))


@pytest.fixture(params=["sqlite", "sqlite-explicit-begin", "postgres", "postgres-repeatable-read"])
def busy_site(request, make_site, monkeypatch):
    # So that a slow machine can't make a writer give up.
    monkeypatch.setattr(transactions, "PATIENCE_SECONDS", 120)
    monkeypatch.setattr(transactions, "REQUEST_SECONDS", 120)
    monkeypatch.setattr(lock_queue, "TURN_SECONDS", 120)
    monkeypatch.setattr(lock_queue, "LOCK_SECONDS", 120)
    database, _, variant = request.param.partition("-")
    options = {
        "explicit-begin": {"before_mount": begin_explicitly},
        "repeatable-read": {"config": {"SQLALCHEMY_ENGINE_OPTIONS": {"isolation_level": "REPEATABLE READ"}}},
    }
    site = make_site(request.getfixturevalue(f"{database}_url"), **options.get(variant, {}))
    site.token()
    return site


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_sixteen_writers_get_gapless_numbers_and_one_open_ask_a_session(busy_site):
    card = busy_site.add_card()

    def write(writer):
        items = [question(f"{writer}.{turn}", cardIds=[card]) for turn in range(3)]
        return [busy_site.ask(item, sessionId=f"s{writer % 4}", requestId=item["title"]) for item in items]

    asked = [each for results in at_once(*(partial(write, writer) for writer in range(16))) for each in results]

    assert sorted(each["items"][0]["number"] for each in asked) == list(range(1, 49))
    assert len({each["askId"] for each in asked}) == 4


def test_an_answer_racing_a_withdrawal_or_another_answer_has_one_winner(busy_site):
    site = busy_site
    for number in range(1, 9):
        site.ask(sessionId=f"s{number}")
        answer = partial(site.post, "inbox_answer", itemId=number)
        withdraw = partial(site.post, "inbox_withdraw", itemId=number, reason="Found it")
        rival, outcome = (withdraw, ("withdrawn", None)) if number % 2 else (partial(answer, answerText="B"), None)

        statuses = [each.status_code for each in at_once(partial(answer, answerText="A"), rival)]

        assert sorted(statuses) == [200, 409]
        won = ("answered", "A") if statuses[0] == 200 else outcome or ("answered", "B")
        assert (site.item(number)["state"], site.item(number)["answerText"]) == won


def test_calls_with_one_request_id_at_once_all_get_the_first_result(busy_site):
    results = at_once(*[partial(busy_site.ask, sessionId=None, requestId="once")] * 6)

    assert results == [results[0]] * 6
    assert busy_site.call("inbox_list")["total"] == 1
