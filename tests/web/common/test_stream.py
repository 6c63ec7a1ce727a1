import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from web.browsing import BACKGROUND, SCRIPT, Browser, decline

from loupe_inbox.protocol import limits
from loupe_inbox.web.common import stream
from support.site import todo

pytestmark = pytest.mark.postgres

LIVE = "/inbox/live?project=1"
POLLING = f"retry: {stream.POLL_MILLISECONDS}\n"


@pytest.fixture
def holding(make_site, database_url):
    return make_site(database_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2})


def news(chunks):
    """Each event of a stream, as it comes."""
    lines = (line for chunk in chunks for line in chunk.decode().splitlines())
    return (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: "))


def from_another_thread(work, *arguments):
    """An open stream keeps its request's context on this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work, *arguments).result()


def test_with_no_budget_the_stream_says_one_thing_and_the_browser_polls(site, owner):
    site.ask("Older", "Newest blocking", todo())
    response = owner.client.get(f"{LIVE}&project=2&project=nonsense&project=%00")
    blocking = {"number": 2, "title": "Newest blocking", "url": f"{owner.home}?item=2"}
    assert list(news([response.data])) == [
        {"1": {"cursor": owner.inbox().inbox.cursor, "open": 3, "blocking": blocking}}
    ]
    assert (response.mimetype, response.headers["Cache-Control"]) == ("text/event-stream", "no-store")
    assert POLLING in response.text


def test_a_held_stream_tells_of_each_change_and_keeps_no_connection(holding):
    holding.token()
    with holding.app.app_context():
        pool = holding.db.engine.pool
    with holding.visitor("reader").get(LIVE) as stream:
        events = news(stream.response)
        assert next(events) == {"1": {"cursor": 1, "open": 0}}
        assert pool.checkedout() == 0
        from_another_thread(holding.ask)
        assert next(events)["1"]["open"] == 1
        from_another_thread(decline, holding, 1)
        assert next(events)["1"]["open"] == 0
        from_another_thread(holding.set_role, "reader", None)
        from_another_thread(holding.ask, "A secret")
        assert list(events) == [{}]


def test_pages_get_half_the_budget_and_a_closed_stream_gives_its_slot_back(holding, monkeypatch):
    monkeypatch.setattr(limits, "HOLD_SECONDS", 0.05)

    def polls(url=LIVE, person="owner"):
        return from_another_thread(lambda: POLLING in holding.visitor(person).get(url).text)

    with holding.visitor().get(LIVE) as stream:
        next(news(stream.response))
        assert polls()
    assert not polls()
    assert polls(f"{LIVE}&poll=1")
    assert polls(person="stranger")


def test_a_board_that_fails_ends_the_stream_in_good_order(sqlite_site, sqlite_owner, caplog):
    sqlite_site.board.role = lambda *ids: 1 / 0
    assert sqlite_owner.client.get(LIVE).text == POLLING + "\n"
    assert "ZeroDivisionError" in caplog.text


def test_with_live_updates_off_nothing_follows(sqlite_site, sqlite_owner):
    card = sqlite_site.add_card()
    sqlite_site.ask(todo(cardIds=[card]))

    def mention_the_stream():
        pages = [sqlite_owner.inbox(), sqlite_owner.card(card), sqlite_owner.get("/inbox/")]
        return ["/inbox/live" in page.source for page in pages]

    assert mention_the_stream() == [True] * 3
    sqlite_site.set_flag("live_updates.enabled", False)
    assert mention_the_stream() == [False] * 3
    assert sqlite_owner.client.get(LIVE).status_code == 204


def test_a_host_can_tell_background_requests_from_visits(sqlite_site):
    seen = []
    sqlite_site.app.before_request(lambda: seen.append(sqlite_site.inbox.is_background_request()))
    owner = Browser(sqlite_site)
    for url, headers, expected in [
        (LIVE, None, True),
        (owner.home, BACKGROUND, True),
        (f"{owner.home}/card?id=1", BACKGROUND, True),
        (owner.home, SCRIPT, False),
        (owner.home, None, False),
        ("/", BACKGROUND, False),
        ("/nowhere", None, False),
    ]:
        owner.get(url, headers=headers)
        assert seen[-1] is expected, url
