"""`inbox_card_sections`, for a board that shows every card on one page."""

import re
from collections import Counter
from uuid import UUID

import pytest
import sqlalchemy as sa
from jinja2 import DictLoader
from web.browsing import Browser, Html, decline

from loupe_inbox.web.card import items, on_board
from support import automatic
from support.approvals import approval
from support.members import assign, list_members
from support.site import question, review, todo
from support.stand_in_bridge import StandInBridge

EVERY = "{% for id, section in inbox_card_sections(1).items() %}{{ section }}{% endfor %}"


def sections(browser, call, cards, **query):
    """By card, the HTML that `call` gives for `id`, with the form's token left out."""
    browser.site.app.jinja_env.globals["cards"] = cards
    source = "{% set all = inbox_card_sections(project) %}{% for id in cards %}{{ CALL }}<!---->{% endfor %}"
    browser.site.app.jinja_env.globals["project"] = browser.site.project
    browser.site.app.config["PAGES"]["board"] = source.replace("CALL", call)
    html = browser.client.get("/pages/board", query_string=query).text
    return dict(zip(cards, re.sub(r'name="csrf_token" value="[^"]+"', "", html).split("<!---->"), strict=False))


def numbers(html):
    return [int(number) for number in re.findall(r'id="inbox-item-(\d+)"', html)]


def add_cards(site, count):
    """Each has a run, an open item, a closed one and a reply."""
    document = site.add_document()
    for _ in range(count):
        card = site.add_card()
        with site.transaction():
            site.inbox.report_run(site.project, f"run {card}", card_id=card, state="running", session_id=f"s{card}")
            agent = site.inbox.agent(site.project, session_id=f"s{card}")
            asked = [review(f"Design {card}", reviewDocumentId=document, cardIds=[card]), todo(cardIds=[card])]
            first, second = agent.ask(asked).items
            agent.reply(first.number, "One more thing")
            agent.withdraw(second.number, reason="Done already")


def test_a_hundred_cards_take_the_statements_and_board_calls_of_five(site, owner):
    list_members(site)
    statements, calls = [], Counter()

    def counting(name, method):
        return lambda *arguments: calls.update([name]) or method(*arguments)

    def cost(cards):
        statements.clear()
        calls.clear()
        html = owner.host_page(EVERY).source
        assert (len(numbers(html)), html.count("Agent sessions")) == (2 * cards, cards)
        return len(statements), dict(calls)

    for name in ("current_user", "projects", "role", "cards", "documents"):
        setattr(site.board, name, counting(name, getattr(site.board, name)))
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *event: statements.append(event[2]))
    add_cards(site, 5)
    few = cost(5)
    add_cards(site, 95)
    assert cost(100) == few
    assert few[0] < 30


@pytest.mark.postgres
@pytest.mark.parametrize("id_type", [int, UUID])
def test_each_is_what_the_single_section_gives(make_site, database_url, stopped_clock, id_type):
    site = make_site(database_url, id_type=id_type)
    list_members(site)
    busy, shared, working, empty, finished = cards = [site.add_card() for _ in range(5)]
    site.ask(*(todo(f"To-do {number}", cardIds=[busy]) for number in range(13)), approval(cardIds=[shared]))
    site.ask(question(cardIds=[busy, shared]), todo(cardIds=[finished]), sessionId="second", context="Both")
    decline(site, *range(1, 13), 16)
    assign(site, 15, "responder")
    site.change_card(finished, finished=True)
    StandInBridge(site).start_worker(working)
    cards += [automatic.card_in_review(site)[0], automatic.paused_card(site)]

    for person, query in [("owner", {}), ("responder", {"inbox_item": 1}), ("reader", {})]:
        browser = Browser(site, person)
        together = sections(browser, "all[id]", cards, **query)
        assert together == sections(browser, "inbox_card_section(project, id)", cards, **query)
        assert (numbers(together[shared]), numbers(together[finished]), numbers(together[empty])) == (
            [14, 15],
            [16],
            [],
        )
        assert (1 in numbers(together[busy])) == bool(query)
        assert [card for card in cards if "Agent sessions" in together[card]] == [working]
        for card in (busy, shared) if person == "owner" else ():
            html = Html(together[card])
            assert {each["list"] for each in html.all("input") if "list" in each} == {html.all("datalist")[0]["id"]}


def test_a_card_that_finished_long_ago_has_a_section_once_the_host_names_it(sqlite_site, sqlite_owner, monkeypatch):
    monkeypatch.setattr(on_board, "RECENT", 1)
    still_open, old, recent, unfinished = cards = [sqlite_site.add_card() for _ in range(4)]
    sqlite_site.ask(*(todo(f"For {card}", cardIds=[card]) for card in cards[:3]))
    decline(sqlite_site, 2, 3)
    for card in cards[:3]:
        sqlite_site.change_card(card, finished=True)
    elsewhere = sqlite_site.add_card(project=sqlite_site.other_project)
    assert sqlite_owner.host_page("{{ inbox_card_sections(1)|sort }}").text == str([still_open, recent, unfinished])
    named = f"{{{{ inbox_card_sections(1, [{old}, {elsewhere}, 99, none, 'nonsense']).values()|join }}}}"
    page = sqlite_owner.host_page(named)
    assert (numbers(page.source), len(page.all("loupe-card"))) == ([2], 1)
    assert sqlite_owner.host_page("{{ inbox_card_sections(1, [])|length }}").text == "0"


def test_fifty_open_items_show_with_the_blocking_and_the_named_among_them(sqlite_site, sqlite_owner):
    card = sqlite_site.add_card()
    for start in range(1, 55, 18):
        sqlite_site.ask(*(todo(f"{n}", cardIds=[card], blocking=n == 54) for n in range(start, start + 18)))
    page = sqlite_owner.card(card, inbox_item=52)
    assert numbers(page.source) == [*range(1, 49), 52, 54]
    assert f"{sqlite_owner.home}?card={card}" in page.links


def test_past_the_most_that_a_statement_names_closed_items_give_way_to_links(site, owner, monkeypatch):
    add_cards(site, 6)
    monkeypatch.setattr(items, "IN_ALL", 4)
    shown = sections(owner, "all[id]", list(range(1, 7)))
    assert sorted(len(numbers(html)) for html in shown.values()) == [0, 0, 1, 1, 1, 1]
    for card, html in shown.items():
        assert numbers(html) == [2 * card - 1] or "See the other open items" in html
        assert ("See the other closed items" in html, "Agent sessions" in html) == (True, True)
    five = owner.host_page("{{ inbox_card_sections(1, range(1, 6)).values()|join }}").source
    assert (len(numbers(five)), "Design 6" in five) == (4, False)


def test_without_scripts_a_refusal_comes_back_to_the_board_in_its_own_section(sqlite_site, sqlite_owner):
    first, second = sqlite_site.add_card(), sqlite_site.add_card()
    sqlite_site.ask(question("First", cardIds=[first]), question("Second", cardIds=[second]))
    refused = sqlite_owner.host_page(EVERY).respond(2, option=9, text="My words")
    assert refused.path == "/pages/mine"
    assert ["My words" in html for html in refused.source.split("</loupe-card>")] == [False, True, False]
    assert refused.respond(2, option=0).path == "/pages/mine"
    assert sqlite_site.item(2)["state"] == "answered"


def test_a_section_that_cannot_be_rendered_leaves_the_rest_of_the_page(sqlite_site, sqlite_owner, caplog):
    sqlite_site.add_card(), sqlite_site.add_card()
    own = "{{ 2 // (section.card_id|int - 1) }}"
    sqlite_site.app.jinja_loader = DictLoader({"loupe_inbox/card_section.html": own})
    assert sqlite_owner.host_page(f"Before {EVERY} after").text == "Before 2 after"
    assert "ZeroDivisionError" in caplog.text
