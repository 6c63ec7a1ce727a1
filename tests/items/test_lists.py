"""The Open side looks for no ask around an item that blocks, so there must always be one."""

import random

import pytest

from loupe_inbox.items import ask_items, lists, open_side
from support.site import question


@pytest.mark.parametrize("seed", range(2))
def test_whatever_agents_do_each_open_item_is_in_an_open_ask_or_has_a_row_of_its_own(site, seed):
    chance, count = random.Random(seed), 0
    for step in range(60):
        session, number = chance.choice("abc"), chance.randint(1, count or 1)
        tool = chance.choice(["inbox_ask"] * 3 + ["inbox_join", "inbox_decline"]) if count else "inbox_ask"
        if tool == "inbox_ask":
            item = question(f"Step {step}", key=chance.choice("xy"), blocking=chance.random() < 0.5)
            count = max(count, site.ask(item, sessionId=session)["items"][0]["number"])
        else:
            who = {"sessionId": session} if tool == "inbox_join" else {}
            assert site.post(tool, itemId=number, **who).status_code in (200, 409)

        still_open = {item["number"] for item in site.call("inbox_list", state="open")["items"]}
        with site.app.app_context():
            rows = open_side.OpenSide(str(site.project), lists.Filter()).first("open", 100)
            held = {item.number for row in rows if row.ask_id for item in ask_items.everything(row.ask_id)}
        assert {row.item_number for row in rows if row.item_number} == still_open - held
