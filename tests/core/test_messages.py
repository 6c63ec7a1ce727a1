import ast
import json
from pathlib import Path

import pytest
import sqlalchemy as sa

import loupe_inbox
from loupe_inbox.core import db
from loupe_inbox.core.message_catalog import CATALOG
from support import automatic
from support.site import question


def raw(site, query):
    with site.app.app_context():
        return db.run(sa.text(query)).all()


def test_rows_hold_no_english_and_a_new_wording_shows_in_old_rows(site, monkeypatch):
    card = automatic.paused_card(site, title="Export")
    before = site.item(1)
    assert before["title"] == "#1 Paused: fix-limit · Export"
    assert before["body"] == "The workflow paused card 1: fix-limit."
    site.change_card(card, finished=True)
    automatic.recheck(site, card)

    stored = repr([raw(site, f"SELECT * FROM loupe_inbox_{name}") for name in ("item", "wait", "event")])
    assert "wait.pause" in stored
    assert [words for words in ("Paused", "The workflow", "Closed when") if words in stored] == []

    monkeypatch.setitem(CATALOG, "wait.pause", "En pause : {why}")
    monkeypatch.setitem(CATALOG, "ended.card-finished", "La carte est finie.")
    assert site.item(1)["title"] == "#1 En pause : fix-limit · Export"
    assert "En pause : fix-limit" in site.visitor().get(f"/inbox/projects/{site.project}/activity").text
    assert "La carte est finie." in site.visitor().get(site.item(1)["url"]).text


def test_text_that_an_earlier_release_stored_shows_and_is_not_rewritten(site):
    card = automatic.paused_card(site)
    before = site.item(1)
    with site.transaction():
        db.run(
            sa.text("UPDATE loupe_inbox_item SET title = :title, body = :body"),
            title=before["title"],
            body=before["body"],
        )
        db.run(
            sa.text("UPDATE loupe_inbox_wait SET headline = 'Paused: fix-limit', reason = :body"), body=before["body"]
        )
    automatic.recheck(site, card)
    assert site.item(1) == before


@pytest.mark.parametrize("text", [json.dumps({"loupe_message": "closed.deadline"}), '{"loupe_message": ', "{card} {0}"])
def test_an_agents_text_is_never_read_as_a_message(site, text):
    site.ask(question(text.strip(), body=text + "."))
    site.call("inbox_withdraw", itemId=1, reason=text)
    item = site.item(1)
    assert (item["title"], item["body"], item["closeNote"]) == (text.strip(), text + ".", text.strip())
    assert site.call("inbox_search", query="#1")["items"][0]["title"] == text.strip()


def test_a_code_from_a_later_release_shows_as_it_is_stored(site):
    site.ask()
    later = json.dumps({"loupe_message": "closed.later", "fact": 1})
    with site.transaction():
        db.run(sa.text("UPDATE loupe_inbox_item SET close_note = :note"), note=later)
        data = json.dumps({"number": 1, "title": json.loads(later), "linked": False, "has_deadline": False})
        db.run(sa.text("UPDATE loupe_inbox_event SET data = :data WHERE kind = 'item_opened'"), data=data)
    assert site.item(1)["closeNote"] == later
    assert "closed.later" in site.visitor().get(f"/inbox/projects/{site.project}/activity").text


def test_every_code_that_the_source_spells_out_is_in_the_catalog():
    trees = [ast.parse(path.read_text()) for path in Path(loupe_inbox.__file__).parent.rglob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", None) == "message"]
    choices = [
        each for first in firsts for each in ([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])
    ]
    codes = {each.value for each in choices if isinstance(each, ast.Constant)}
    assert len(codes) > 50
    assert codes - CATALOG.keys() == set()
