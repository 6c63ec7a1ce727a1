"""What the database reads for a page does not grow with the inbox, and no statement's parameters do."""

import re
from contextlib import contextmanager
from datetime import timedelta
from importlib import import_module

import pytest
import sqlalchemy as sa
from web.browsing import Browser, ask_each

from loupe_inbox.web.item import resume_status
from support.samples import CHECKOUT
from support.site import question, todo
from support.stand_in_bridge import StandInBridge

HOME = "/inbox/projects/1"
SIDES = ["side=open", "side=closed", "side=snoozed", "side=aside"]
FILTERS = ["type=workflow", "type=todo", "card=1"]
PATHS = ["/inbox/", "/inbox/live?project=1&poll=1", f"{HOME}/card?id=1", f"{HOME}?item=2"]
PATHS += [f"{HOME}?{side}&{only}" for side in SIDES for only in ("", *FILTERS)]
PATHS += [f"{HOME}?q=spreadsheets&{only}" for only in FILTERS]
LISTS = [{"kind": "todo"}, {"kind": "todo", "state": "open"}, {"cardId": "1"}]


@pytest.fixture
def filled(monkeypatch):
    """A host with four old to-dos on card 1, and `size` asks of each other sort."""
    monkeypatch.syspath_prepend(CHECKOUT / "benchmarks")
    filling, shop = import_module("parts.filling"), import_module("parts.shop")
    Alike, apps = filling.Alike, []

    def make(url, size):
        sides = ["closed", "open", "snoozed", "aside"]
        asks = [Alike(1, side, filling.TODO | {"blocking": side != "aside"}) for side in sides]
        asks += [Alike(size, side, filling.UPDATE if side == "aside" else {}) for side in sides]
        apps.append(app := shop.set_up(url))
        filling.fill_with(app, shop.inbox, [*asks, Alike(size, fields=filling.UPDATE)])
        return app, shop

    yield make
    for app in apps:
        with app.app_context():
            shop.db.engine.dispose()


def work_of_each(app, shop, *, analyze):
    (client := app.test_client()).post("/login")
    app.config["WTF_CSRF_ENABLED"] = False
    headers = {"Authorization": f"Bearer {shop.token(app, 'agent')}"}
    with app.app_context():
        engine = shop.db.engine
    if analyze:
        with engine.begin() as connection:
            connection.exec_driver_sql("ANALYZE")

    def work(method, path, **options):
        with reading(engine) as read:
            assert client.open(path, method=method, buffered=True, **options).status_code in (200, 303), path
        return sum(read)

    found = {path: work("GET", path) for path in PATHS}
    found |= {str(only): work("POST", f"{shop.TOOLS}/inbox_list", json=only, headers=headers) for only in LISTS}
    return found | {"form": work("POST", f"{HOME}/items/2", data={"do": "done", "revision": "1", "seen": "0"})}


@contextmanager
def reading(engine):
    """Gives a list of amounts: SQLite's instructions, or the rows that PostgreSQL's scans meet."""
    read, statements = [], []

    def note(connection, cursor, statement, parameters, *rest):
        if engine.name == "sqlite":
            cursor.connection.set_progress_handler(lambda: read.append(1), 10)
        elif statement.startswith(("SELECT", "(SELECT")) and "loupe_inbox" in statement:
            statements.append((statement, parameters))

    def scanned(node):
        rows = (node["Actual Rows"] + node.get("Rows Removed by Filter", 0)) * node["Actual Loops"]
        return rows * ("Relation Name" in node or "Index Name" in node) + sum(map(scanned, node.get("Plans", ())))

    sa.event.listen(engine, "before_cursor_execute", note)
    yield read
    sa.event.remove(engine, "before_cursor_execute", note)
    with engine.connect() as connection:
        for statement, parameters in statements:
            plan = connection.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", parameters).scalar()
            read.append(scanned(plan[0]["Plan"]))


def grown(few, many, slack):
    return {name: (few[name], many[name]) for name in few if many[name] > 1.2 * few[name] + slack}


@pytest.mark.parametrize("analyze", [False, pytest.param(True, marks=pytest.mark.only_in_test_all)])
def test_sqlite_works_no_harder_for_five_times_the_asks(filled, tmp_path, analyze):
    few, many = (work_of_each(*filled(f"sqlite:///{tmp_path}/{n}.db", n), analyze=analyze) for n in (110, 550))
    assert min(few.values()) > 0
    assert grown(few, many, slack=20) == {}


@pytest.mark.only_in_test_all
def test_postgresql_reads_no_more_rows_for_three_times_the_asks(filled, postgres):
    """It scans a small table whole, so both are large."""
    with postgres.database() as one, postgres.database() as other:
        few, many = (work_of_each(*filled(url, size), analyze=True) for url, size in ((one, 2000), (other, 6000)))
    assert grown(few, many, slack=100) == {}


def test_a_list_of_many_rows_is_read_in_batches_and_loses_none(site, owner, monkeypatch):
    cards = [site.add_card(f"Card {number}") for number in range(7)]
    ask_each(site, *(make(f"{make.__name__} {card}", cardIds=[card]) for make in (question, todo) for card in cards))
    whole = [vars(row) for row in owner.inbox().inbox.rows]
    monkeypatch.setattr("loupe_inbox.core.db._A_STATEMENT", 3)
    statements = []
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *event: statements.append(event[2]))
    assert [vars(row) for row in owner.inbox().inbox.rows] == whole
    assert len(whole) == 14
    assert [sql for sql in statements if re.search(r" IN \((?!SELECT)([^, ]+, ){3}", sql)] == []


def test_the_row_of_a_long_ask_has_its_first_title_its_open_items_its_hit_and_its_ending(site, owner):
    for batch in range(7):
        site.ask(
            *(todo(f"Step {number}", blocking=number in (0, 130)) for number in range(20 * batch, 20 * batch + 20))
        )
    with site.transaction():
        agent = site.inbox.agent(site.project, session_id="session")
        for number in (each for each in range(2, 141) if each not in (100, 131)):
            agent.withdraw(number, reason="Done already")
    (row,) = owner.inbox().inbox.rows
    assert (row.title, row.open_items, row.selection) == ("Step 0", 3, "1:1,100:1,131:1")
    assert owner.inbox(q='"Step 77"').titles == ["Step 77"]

    site.call("inbox_withdraw", itemId=1, sessionId="session", reason="Done already")
    site.call("inbox_decline", itemId=131)
    (row,) = owner.inbox(side="closed").inbox.rows
    assert (row.title, row.outcome, owner.inbox().titles) == ("Step 0", "declined", ["Step 99"])


@pytest.mark.parametrize("few_asks", [0, 200], ids=["by runs", "by asks"])
def test_all_inboxes_names_a_quiet_bridge_only_while_its_worker_has_an_open_ask(
    site, stopped_clock, monkeypatch, few_asks
):
    monkeypatch.setattr(resume_status, "_FEW_ASKS", few_asks)
    bridge, owner = StandInBridge(site), Browser(site)
    order = bridge.start_worker(site.add_card())
    site.ask("Of a worker", token=order["token"], sessionId=order["sessionId"])
    site.ask("Of another agent")
    assert "is quiet" not in owner.get("/inbox/").text
    stopped_clock.now += timedelta(hours=1)
    assert "is quiet" in owner.get("/inbox/").text
    site.call("inbox_decline", itemId=1)
    assert ("1 open ask" in (text := owner.get("/inbox/").text), "is quiet" in text) == (True, False)
