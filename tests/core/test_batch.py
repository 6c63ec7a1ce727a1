import pytest
import sqlalchemy as sa

from loupe_inbox.core import batch, changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.flags import FlagRow
from support.site import question


def changing(site):
    return changes.changing(Actor.loupe(str(site.project)))


def stored():
    return {row.name: row.value for row in db.all(sa.select(FlagRow)) if "." not in row.name}


@pytest.mark.parametrize("rows", [1, 3, 30])
def test_a_read_sees_what_is_waiting(site, rows):
    expected = {f"row {number}": number for number in range(rows)}
    with site.transaction(), changing(site):
        for name, value in expected.items():
            batch.insert(FlagRow, {"name": name, "value": value})
        assert stored() == expected


def test_writes_to_one_table_keep_their_order_and_the_change_sends_the_last(site):
    with site.transaction(), changing(site):
        batch.insert(FlagRow, {"name": "a", "value": 1}, {"name": "b", "value": 1})
        batch.update(FlagRow, {"name": "a"}, value=2)
        batch.update(FlagRow, {"name": "a"}, name="c")
        batch.insert(FlagRow, {"name": "a", "value": 3})
    with site.transaction():
        assert stored() == {"a": 3, "b": 1, "c": 2}


def test_a_query_that_goes_before_the_writes_loses_none(site):
    count = sa.select(sa.func.count()).where(FlagRow.name.startswith(sa.bindparam("start")))
    with site.transaction(), changing(site):
        batch.insert(FlagRow, {"name": "row 1", "value": 1}, {"name": "row 2", "value": 2})
        assert batch.read_before(count, start="row") == (0,)
        assert batch.read_before(sa.select(sa.literal(1))) == (1,)
    with site.transaction():
        assert stored() == {"row 1": 1, "row 2": 2}


def test_what_a_failed_change_left_waiting_is_never_written(site):
    def fail():
        with changing(site):
            batch.insert(FlagRow, {"name": "a", "value": 1})
            raise LookupError

    with site.transaction():
        with pytest.raises(LookupError):
            fail()
        assert stored() == {}


@pytest.mark.parametrize("text", ["open", "it's :p0, %(p1)s or $2 \\ %", '{"loupe_message": "text"}', "null"])
def test_text_that_is_in_several_columns_stays_text_in_each(site, text):
    site.ask(question(text, body=text, key=text, options=[text, "Other"]), agentName=text, context=text)
    site.call("inbox_decline", itemId=1, note=text)
    item = site.item(1)
    said = [item["title"], item["body"], item["key"], item["options"][0], item["closeNote"]]
    assert {*said, item["asks"][0]["agentName"], item["asks"][0]["context"]} == {text}


@pytest.mark.parametrize("driver", ["psycopg", "psycopg2", "pg8000"])
def test_each_driver_takes_the_writes_of_an_ask_and_an_answer(postgres_url, make_site, driver):
    site = make_site(postgres_url.replace("+psycopg", f"+{driver}"))
    site.ask(question("Which 100% format?", cardIds=[site.add_card()]), "Second")
    for number in (1, 2):
        site.call("inbox_answer", itemId=number, selectedOptions=[1])
    waited = site.call("inbox_wait", sessionId="session", timeout=0)
    assert (waited["status"], [item["selectedOptions"] for item in waited["items"]]) == ("closed", [[1], [1]])
    assert [item["number"] for item in site.call("inbox_search", query="format")["items"]] == [1]
